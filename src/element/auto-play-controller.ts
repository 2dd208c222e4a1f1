import type { ReactiveController, ReactiveElement } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import { applyMove, type Move } from '../core/moves.js';
import { isFoundation } from '../core/position.js';
import { recyclePenalty } from '../core/scoring.js';
import type { GameStore, TableChange } from '../model/game-store.js';
import { isAutoPlaying, isSuspended, settingsOf, type State } from '../model/state.js';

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

function shouldAutoComplete(state: State): boolean {
  const { game, finishingMoves } = state;
  if (!finishingMoves || game.position.stock.length) return false;
  return settingsOf(state).autoComplete && !costsPoints(game, finishingMoves);
}

/** Plays a line of moves one by one: for auto-complete, the Finish button, and watching the solver's win. */
export class AutoPlayController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  #line: readonly Move[] = [];
  /** The move count that the line's next move will produce. Any other move is someone else's. */
  #expectedMoveCount: number | undefined;
  #timer: number | undefined;

  constructor(host: ReactiveElement, store: GameStore) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
    store.subscribe((change) => this.#onChange(change));
  }

  hostUpdate(): void {
    this.#schedule();
  }

  /** The line is kept, so that it goes on if the element is only being moved. */
  hostDisconnected(): void {
    this.#schedule();
  }

  finish(): void {
    this.#play('auto-complete', this.#store.state.finishingMoves ?? []);
  }

  watch(moves: readonly Move[]): void {
    this.#play('watching', moves);
  }

  stop(): void {
    if (isAutoPlaying(this.#store.state)) this.#store.update({ phase: 'manual' });
    this.#schedule();
  }

  #onChange(change: TableChange): void {
    const { state } = this.#store;
    if (change.type === 'undo' || change.type === 'deal' || change.type === 'missed') this.stop();
    // A stored game that was left in the middle of auto-complete goes on with it, unless undo had stopped that.
    if (change.type === 'deal' && change.storedId && state.game.status === 'playing' && !state.game.canRedo) {
      if (shouldAutoComplete(state)) this.finish();
    }
    if (change.type !== 'move' || state.phase === 'dealing') return;

    const isOwnMove = change.moveCount === this.#expectedMoveCount;
    this.#expectedMoveCount = undefined;
    // A card that the player has brought down from a foundation must not be sent straight back.
    if (!isOwnMove && isFoundation(change.from)) this.stop();
    else if (state.phase === 'auto-complete' && isOwnMove) this.#play('auto-complete', this.#line.slice(1));
    else if (state.phase === 'auto-complete' || shouldAutoComplete(state)) this.finish();
    else if (state.phase === 'watching') this.watch(isOwnMove ? this.#line.slice(1) : []);
  }

  #play(phase: AutoPhase, line: readonly Move[]): void {
    this.#line = line;
    this.#store.update({ phase: line.length ? phase : 'manual' });
    this.#schedule();
  }

  #schedule(): void {
    const { state } = this.#store;
    if (isAutoPlaying(state) && this.#host.isConnected && !isSuspended(state)) {
      this.#timer ??= window.setTimeout(() => this.#step(), INTERVAL_MS[state.phase as AutoPhase]);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  #step(): void {
    this.#timer = undefined;
    const { game } = this.#store.state;
    const move = this.#line[0]!;
    this.#expectedMoveCount = game.moveCount + 1;
    game.play(move, { source: 'auto' });
  }
}
