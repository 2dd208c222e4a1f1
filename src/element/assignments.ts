import { refuse } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock, type SavedGame } from '../core/saved-game.js';
import { isObject, sameJson } from '../core/values.js';
import type { Assignment } from '../model/model.js';

/** A game may come from another copy of the core, so `instanceof` cannot be used. */
function readGame(value: unknown): KlondikeGame {
  if (isObject(value) && typeof value.holdClock === 'function') return value as unknown as KlondikeGame;
  return refuse('game', 'a KlondikeGame', value);
}

/**
 * Holds what a host assigns to `game` or `state` until the tag updates, so that it takes effect together with the other
 * properties. The value that was last assigned is ignored, so that a framework's re-render never replaces the player's game.
 */
export class Assignments {
  readonly #onPlayed: () => void;
  #lastGame: unknown;
  #lastState: SavedGame | undefined;
  #waiting: Assignment | undefined;
  #unsubscribe: (() => void) | undefined;

  /** `onPlayed` is called if the host plays the game before the update, which then cannot be awaited. */
  constructor(onPlayed: () => void) {
    this.#onPlayed = onPlayed;
  }

  get waiting(): KlondikeGame | undefined {
    return this.#waiting?.game;
  }

  /** It throws for a bad value. */
  set(property: 'game' | 'state', value: unknown, onTable: KlondikeGame | undefined): void {
    const game = property === 'game' ? this.#readGame(value) : this.#readState(value, onTable);
    if (!game) return;
    const assignment = { game, resumed: property === 'state' || game.status !== 'ready' };
    const saved = game.toJSON();
    this.take();
    this.#waiting = assignment;
    if (game === onTable) return;
    this.#unsubscribe = game.subscribe(
      (change) => {
        if (change.type === 'pause' || change.type === 'resume') return;
        this.#waiting = { ...assignment, played: { before: KlondikeGame.fromJSON(saved), change } };
        this.#onPlayed();
      },
      { first: true },
    );
  }

  take(): Assignment | undefined {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    this.#unsubscribe = void this.#unsubscribe?.();
    return waiting;
  }

  /** Drops the game that waits, and lets the one that was last assigned be assigned again. */
  forget(): void {
    this.take();
    this.#lastGame = undefined;
  }

  #readGame(value: unknown): KlondikeGame | undefined {
    const isRepeat = value === this.#lastGame;
    this.#lastGame = value;
    return value == null || isRepeat ? undefined : readGame(value);
  }

  #readState(value: unknown, onTable: KlondikeGame | undefined): KlondikeGame | undefined {
    if (value == null || value === '') return (this.#lastState = undefined);
    const game = KlondikeGame.fromJSON(value);
    const saved = game.toJSON();
    const isRepeat = sameJson(saved, this.#lastState);
    this.#lastState = saved;
    if (isRepeat) return undefined;
    return onTable && equalsIgnoringClock(saved, onTable.toJSON()) ? onTable : game;
  }
}
