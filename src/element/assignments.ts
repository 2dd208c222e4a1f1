import { refuse } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock, type SavedGame } from '../core/saved-game.js';
import { isRecord, sameJson } from '../core/values.js';
import type { State } from '../model/state.js';

export interface Assignment {
  readonly game: KlondikeGame;
  /** Whether it was loaded or is under way. */
  readonly resumed: boolean;
}

/** A game may come from another copy of the core, so `instanceof` cannot be used. */
function readGame(value: unknown): KlondikeGame {
  if (isRecord(value) && typeof value.holdClock === 'function') return value as unknown as KlondikeGame;
  return refuse('game', 'a KlondikeGame', value);
}

const gameOnTable = ({ game, phase }: State): KlondikeGame | undefined =>
  phase === 'dealing' ? undefined : game;

/**
 * Reads what a host assigns to `game` and `state`, and throws for a bad value. It ignores the value that was last
 * assigned and the one that is on the table, so that a framework's re-render never replaces the player's game.
 */
export class Assignments {
  #lastGame: unknown;
  #lastState: SavedGame | undefined;

  readGame(value: unknown, state: State): Assignment | undefined {
    const isRepeat = value === this.#lastGame || value === gameOnTable(state);
    this.#lastGame = value;
    if (value == null || isRepeat) return undefined;
    const game = readGame(value);
    return { game, resumed: game.status !== 'ready' };
  }

  /** Lets the game that was last assigned be assigned again. */
  forgetGame(): void {
    this.#lastGame = undefined;
  }

  readState(value: unknown, state: State): Assignment | undefined {
    if (value == null || value === '') return (this.#lastState = undefined);
    const game = KlondikeGame.fromJSON(value);
    const saved = game.toJSON();
    const shown = state.hasRendered && gameOnTable(state)?.toJSON();
    const isRepeat = sameJson(saved, this.#lastState) || (shown && equalsIgnoringClock(saved, shown));
    this.#lastState = saved;
    return isRepeat ? undefined : { game, resumed: true };
  }
}
