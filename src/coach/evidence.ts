import type { Move } from '../core/moves.js';
import { mean, standardError } from './averages.js';
import { quickChance } from './choice.js';
import { boardAfterLooking, guessesAt } from './estimate.js';
import { findVerdict } from './verdict.js';
import { situationAfter, type Situation, type View } from './view.js';

const GUESSES = 40;
const STATES_PER_GUESS = 2000;
/** The least loss of chance that counts as clear. It must also be two standard errors from none. */
const CLEAR_LOSS = 0.05;

const isClear = (losses: readonly number[]): boolean =>
  mean(losses) >= Math.max(CLEAR_LOSS, 2 * standardError(losses));

function* assess(
  guess: Situation,
  moves: readonly Move[],
): Generator<unknown, { chance: number; wins: number }> {
  const after = moves.reduce(situationAfter, guess);
  const wins = (yield* findVerdict(after, STATES_PER_GUESS)) === 'winnable' ? 1 : 0;
  return { chance: yield* quickChance(boardAfterLooking(after)), wins };
}

/**
 * Whether the view alone shows `move` to be clearly worse than `line`. Both are played on the same guesses at the
 * unseen cards, where both the coach's estimates and the solver's verdicts must favour `line`, and one clearly.
 */
export function* isClearlyWorse(view: View, move: Move, line: readonly Move[]): Generator<unknown, boolean> {
  const losses: number[] = [];
  const winsLost: number[] = [];
  for (const guess of guessesAt(view, GUESSES)) {
    const advised = yield* assess(guess, line);
    const played = yield* assess(guess, [move]);
    losses.push(advised.chance - played.chance);
    winsLost.push(advised.wins - played.wins);
  }
  return mean(losses) > 0 && mean(winsLost) > 0 && (isClear(losses) || isClear(winsLost));
}
