import { KlondikeError, quote } from '../core/errors.js';
import type { KlondikeGame } from '../core/game.js';
import { isRecord } from '../core/values.js';

/** A game may come from another copy of the core, so it is known by what it can do. */
export function readGame(value: unknown): KlondikeGame {
  if (isRecord(value) && typeof value.holdClock === 'function') return value as unknown as KlondikeGame;
  throw new KlondikeError('bad-option', `game must be a KlondikeGame, not ${quote(value)}.`);
}
