import { KlondikeError, quote } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock, type SavedGame } from '../core/saved-game.js';
import { isRecord, sameJson } from '../core/values.js';
import type { GameStore } from '../model/game-store.js';
import type { DealController } from './deal-controller.js';

/** A game may come from another copy of the core, so `instanceof` cannot be used. */
function readGame(value: unknown): KlondikeGame {
  if (isRecord(value) && typeof value.holdClock === 'function') return value as unknown as KlondikeGame;
  throw new KlondikeError('bad-option', `game must be a KlondikeGame, not ${quote(value)}.`);
}

/**
 * Takes what a host assigns to `game` and `state`, and throws for a bad value. It ignores the value that was last
 * assigned and the one that is on the table, so that a framework's re-render never replaces the player's game.
 */
export class Assignments {
  readonly #store: GameStore;
  readonly #deals: DealController;
  #lastGame: unknown;
  #lastState: SavedGame | undefined;

  constructor(store: GameStore, deals: DealController) {
    this.#store = store;
    this.#deals = deals;
  }

  assignGame(value: unknown): void {
    const isRepeat = value === this.#lastGame || value === this.#gameOnTable();
    this.#lastGame = value;
    if (value == null || isRepeat) return;
    const game = readGame(value);
    this.#deals.assign(game, game.status !== 'ready');
  }

  /** Lets the game that was last assigned be assigned again. */
  forgetGame(): void {
    this.#lastGame = undefined;
  }

  assignState(value: unknown, hasRendered: boolean): void {
    if (value == null || value === '') {
      this.#lastState = undefined;
      return;
    }
    const game = KlondikeGame.fromJSON(value);
    const saved = game.toJSON();
    const shown = hasRendered && this.#gameOnTable()?.toJSON();
    const isRepeat = sameJson(saved, this.#lastState) || (shown && equalsIgnoringClock(saved, shown));
    this.#lastState = saved;
    if (!isRepeat) this.#deals.assign(game, true);
  }

  #gameOnTable(): KlondikeGame | undefined {
    const { game, phase } = this.#store.state;
    return phase === 'dealing' ? undefined : game;
  }
}
