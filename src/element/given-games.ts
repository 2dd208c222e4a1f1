import { KlondikeError, quote } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import { isSamePoint, type SavedGame } from '../core/saved-game.js';
import { isRecord, sameJson } from '../core/values.js';
import type { Engine } from './engine.js';

/** A game may come from another copy of the core, so it is known by what it can do. */
function readGame(value: unknown): KlondikeGame {
  if (isRecord(value) && typeof value.holdClock === 'function') return value as unknown as KlondikeGame;
  throw new KlondikeError('bad-option', `game must be a KlondikeGame, not ${quote(value)}.`);
}

/**
 * Takes the games that a host assigns, live or saved, and throws for a bad one. Neither a re-render nor a host
 * that hands back what it has just read starts the game over.
 */
export class GivenGames {
  readonly #engine: Engine;
  #lastGame: unknown;
  #lastState: SavedGame | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  takeGame(value: unknown): void {
    const { dealer, game: present } = this.#engine;
    const isEcho = value === this.#lastGame || (value === present && !dealer.pending);
    this.#lastGame = value;
    if (value == null || isEcho) return;
    const game = readGame(value);
    dealer.give(game, game.status !== 'ready');
  }

  /** Lets the game that was last assigned be assigned again. */
  forgetGame(): void {
    this.#lastGame = undefined;
  }

  takeState(value: unknown): void {
    const { host, dealer, game: present } = this.#engine;
    if (value == null || value === '') {
      this.#lastState = undefined;
      return;
    }
    const game = KlondikeGame.fromJSON(value);
    const last = this.#lastState;
    this.#lastState = game.toJSON();
    const isEcho = host.hasUpdated && !dealer.pending && isSamePoint(this.#lastState, present.toJSON());
    if (!isEcho && !sameJson(last, this.#lastState)) dealer.give(game, true);
  }
}
