import fc from 'fast-check';
import { advise } from '../../src/coach/index.js';
import { seededRandom, shuffled } from '../../src/coach/random.js';
import { KlondikeGame, type GameOptions } from '../../src/core/index.js';
import { replay } from '../solver/playing.js';
import { unseenIn } from './claim-checker.js';

export const newGame = (options: GameOptions) => new KlondikeGame({ ...options, now: () => 0 });

/** Plays legal moves chosen by these numbers, for as long as there are any. */
export function playAtRandom(game: KlondikeGame, choices: readonly number[]): KlondikeGame {
  for (const choice of choices) {
    const moves = game.legalMoves();
    if (moves.length) game.play(moves[choice % moves.length]!);
  }
  return game;
}

/** Games under any rules, after up to 80 random moves and then up to 40 pieces of advice. */
export const games = fc
  .record({
    deal: fc.integer({ min: 1, max: 2 ** 31 - 1 }),
    draw: fc.constantFrom(1 as const, 3 as const),
    passes: fc.constantFrom<number | 'unlimited'>('unlimited', 'unlimited', 1, 2, 3, 26),
    scoring: fc.constantFrom('classic' as const, 'windows' as const, 'vegas' as const),
    choices: fc.array(fc.nat(1000), { maxLength: 80, size: 'max' }),
    advised: fc.nat(40),
  })
  .map(({ choices, advised, ...options }) => {
    const game = playAtRandom(newGame(options), choices);
    for (let count = 0; count < advised; count++) replay(game, advise(game, { samples: 1 })?.moves ?? []);
    return game;
  });

/** Another game with the same moves, in which the cards that were never shown have changed places. */
export function lookalike(game: KlondikeGame, seed: number): KlondikeGame {
  const unseen = unseenIn(game);
  const others = shuffled(unseen, seededRandom(seed));
  const start = JSON.parse(JSON.stringify(newGame({ deal: game.deal }).position), (_, value) =>
    unseen.includes(value) ? others[unseen.indexOf(value)] : value,
  );
  return replay(newGame({ ...game.rules, position: start }), game.history);
}

/** Runs the steps, checks that their progress never leaves 0 to 1 or falls, and returns the result. */
export function finishWithProgress<Result>(work: Generator<number, Result>): Result {
  for (let last = 0; ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (!(value >= last - 1e-9 && value <= 1)) throw new Error(`The progress went from ${last} to ${value}.`);
    last = value;
  }
}

/** A deal that the solver cannot decide in ten million states. */
export const TOO_HARD = { deal: 159, draw: 1, passes: 3 } as const;
