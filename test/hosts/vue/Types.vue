<!-- Only checked: what a template accepts for the tag, and what it rejects. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { KlondikeGame } from 'klondike-solitaire-element';

const table = useTemplateRef('table');
const undo = (): boolean | undefined => table.value?.undo();
</script>

<template>
  <klondike-solitaire
    id="a"
    key="a"
    ref="table"
    class="table"
    style="height: 600px"
    lang="es"
    @click="undo"
  />
  <klondike-solitaire :deal="7" draw="3" undo-limit="unlimited" four-color :sound="false" />
  <klondike-solitaire no-toolbar no-win-dialog locked="draw passes" card-images="/deck/{card}.svg" />
  <klondike-solitaire :game="new KlondikeGame()" :cardImages="(card) => card.toLowerCase()" />
  <klondike-solitaire @klondike-win="$event.detail.score.toFixed()" />
  <klondike-viewer puzzle step="last" four-color @klondike-solved="$event.detail.mistakes.toFixed()" />

  <!-- @vue-expect-error: a step is a number or last -->
  <klondike-viewer step="first" />
  <!-- @vue-expect-error: a draw is of 1 or 3 -->
  <klondike-solitaire :draw="7" />
  <!-- @vue-expect-error: a limit is a number or unlimited -->
  <klondike-solitaire undo-limit="many" />
  <!-- @vue-expect-error: there is no such message -->
  <klondike-solitaire :messages="{ jokers: 'Jokers' }" />
  <!-- @vue-expect-error: a win's detail has no `flipped` -->
  <klondike-solitaire @klondike-win="$event.detail.flipped" />
  <!-- @vue-expect-error: there is no such attribute -->
  <klondike-solitaire jokers />
</template>
