import { KlondikeGame, type Move } from '../../src/core/index.js';
import type { Puzzle } from '../../src/solver/puzzle.js';

export const gameOf = ({ position, draw, recyclesLeft }: Puzzle) =>
  new KlondikeGame({ position, draw, passes: recyclesLeft === Infinity ? 'unlimited' : recyclesLeft + 1 });

/** Plays the moves, which throws if one is illegal, and returns the game. */
export function replay(game: KlondikeGame, moves: readonly Move[]): KlondikeGame {
  for (const move of moves) game.play(move);
  return game;
}

/** Runs a generator to its end, and returns its result. */
export function finish<T>(work: Generator<unknown, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
