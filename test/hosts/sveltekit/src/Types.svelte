<!-- Only checked. Each line that ends in "refused" must get an error, and no other line may. -->
<script lang="ts">
  import { KlondikeGame, type KlondikeSolitaire } from 'klondike-solitaire-element';

  let table: KlondikeSolitaire;
</script>

<klondike-solitaire bind:this={table} id="a" class="table" style="height: 600px" lang="es"></klondike-solitaire>
<klondike-solitaire deal={7} draw="3" undo-limit="unlimited" four-color sound={false}></klondike-solitaire>
<klondike-solitaire no-toolbar no-win-dialog locked="draw" card-images={'/{card}.svg'}></klondike-solitaire>
<klondike-solitaire game={new KlondikeGame()} cardImages={(card) => card.toLowerCase()}></klondike-solitaire>
<klondike-solitaire onklondike-win={({ detail }) => detail.score.toFixed()}></klondike-solitaire>
<klondike-viewer puzzle step={2} onklondike-step={({ detail }) => detail.step.toFixed()}></klondike-viewer>

<klondike-viewer step="first"></klondike-viewer> <!-- refused -->
<klondike-solitaire draw={7}></klondike-solitaire> <!-- refused -->
<klondike-solitaire undo-limit="many"></klondike-solitaire> <!-- refused -->
<klondike-solitaire messages={{ jokers: 'Jokers' }}></klondike-solitaire> <!-- refused -->
<klondike-solitaire onklondike-win={({ detail }) => detail.flipped}></klondike-solitaire> <!-- refused -->
<klondike-solitaire id={[]}></klondike-solitaire> <!-- refused -->
<klondike-solitaire jokers></klondike-solitaire> <!-- refused -->
