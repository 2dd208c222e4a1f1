<script setup>
import { reactive, ref } from 'vue';
import { KlondikeGame } from 'klondike-solitaire-element';

const moves = ref(0);
const lang = ref('en');
const state = reactive({ game: undefined });
</script>

<template>
  <p>
    <button id="spanish" @click="lang = 'es'">Español</button>
    <button id="own-game" @click="state.game = new KlondikeGame({ deal: 3 })">Our own game</button>
    <button id="draw" @click="state.game.play('draw')">Draw</button>
    Moves: <output>{{ moves }}</output>
  </p>
  <klondike-solitaire
    :deal="2"
    :lang="lang"
    :game="state.game"
    @klondike-move="moves = $event.detail.moveCount"
  />
</template>
