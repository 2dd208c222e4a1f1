import type { KlondikeGame } from '../core/game.js';
import { applyMove, type Move } from '../core/moves.js';
import { isFoundation } from '../core/position.js';
import { recyclePenalty } from '../core/scoring.js';
import { after } from '../core/timers.js';
import { TIME_SCALE } from '../record/settings.js';
import { isAutoPlaying, isInView, type State } from './state.js';
import type { CardChange, Store } from './store.js';

/** Milliseconds between moves. The solver's win is played slowly enough to be followed. */
const INTERVAL_MS = { 'auto-complete': 110, watching: 550 };

type AutoPhase = keyof typeof INTERVAL_MS;

/** Whether playing `moves` would turn the waste over at a price. */
function costsPoints({ position, pass, rules }: KlondikeGame, moves: readonly Move[]): boolean {
  return (
    rules.scoring === 'windows' &&
    moves.some((move) => {
      const [after, { to }] = applyMove(position, move, rules.draw);
      position = after;
      return to === 'stock' && recyclePenalty(rules.draw, pass++) > 0;
    })
  );
}

function shouldAutoComplete({ game, finishingMoves, settings, options }: State): boolean {
  if (options.readonly || !finishingMoves || game.position.stock.length) return false;
  return settings.autoComplete && !costsPoints(game, finishingMoves);
}

/** Plays a line of moves one by one: for auto-complete, the Finish button, and watching the solver's win. */
export class AutoPlay {
  readonly #store: Store;
  #line: readonly Move[] = [];
  /** The move count that the line's next move will produce. Any other move is someone else's. */
  #expectedMoveCount: number | undefined;
  #cancelStep: (() => void) | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  finish(): void {
    this.#play('auto-complete', this.#store.state.finishingMoves ?? []);
  }

  watch(moves: readonly Move[]): void {
    this.#play('watching', moves);
  }

  /** A stored game that was left in the middle of auto-complete goes on with it, unless undo had stopped that. */
  resume(): void {
    const { state } = this.#store;
    if (state.game.status === 'playing' && !state.game.canRedo && shouldAutoComplete(state)) this.finish();
  }

  onCardsChanged(change: CardChange): void {
    const { state } = this.#store;
    if (change.type !== 'move') return this.#store.stopAutoPlay();
    if (state.phase === 'dealing') return;
    const isOwnMove = change.moveCount === this.#expectedMoveCount;
    this.#expectedMoveCount = undefined;
    // A card that the player has brought down from a foundation must not be sent straight back.
    if (!isOwnMove && isFoundation(change.from)) this.#store.stopAutoPlay();
    else if (state.phase === 'auto-complete' && isOwnMove) this.#play('auto-complete', this.#line.slice(1));
    else if (state.phase === 'auto-complete' || shouldAutoComplete(state)) this.finish();
    else if (state.phase === 'watching') this.watch(isOwnMove ? this.#line.slice(1) : []);
  }

  /** The line is kept while the cards are out of view or the table is `readonly`, and goes on afterwards. */
  update(state: State): void {
    if (!isAutoPlaying(state) || !isInView(state) || state.options.readonly)
      return (this.#cancelStep = void this.#cancelStep?.());
    const interval = INTERVAL_MS[state.phase as AutoPhase] * TIME_SCALE[state.settings.speed];
    this.#cancelStep ??= after(interval, () => this.#step());
  }

  #play(phase: AutoPhase, line: readonly Move[]): void {
    this.#line = line;
    if (line.length) this.#store.startAutoPlay(phase);
    else this.#store.stopAutoPlay();
  }

  #step(): void {
    const { game } = this.#store.state;
    this.#cancelStep = undefined;
    this.#expectedMoveCount = game.moveCount + 1;
    game.play(this.#line[0]!, { source: 'auto' });
  }
}
