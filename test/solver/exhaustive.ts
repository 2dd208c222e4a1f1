/** Searches that try every legal move, to hold the solver against. */
import type { Move } from '../../src/core/index.js';
import { applyMove, legalMoves } from '../../src/core/moves.js';
import type { Puzzle } from '../../src/solver/puzzle.js';
import { countsOf, plainOf, successors, type Plain } from './plain-rules.js';

/** Whether any line from a puzzle reaches a goal, or `undefined` if there are too many positions. */
export type Exhaustive = (start: Puzzle, isGoal: (plain: Plain) => boolean) => boolean | undefined;

export const movesIn = ({ position, recyclesLeft }: Puzzle) => legalMoves(position, recyclesLeft > 0);

export function after(puzzle: Puzzle, move: Move): Puzzle {
  const [position, { to }] = applyMove(puzzle.position, move, puzzle.draw);
  return { ...puzzle, position, recyclesLeft: puzzle.recyclesLeft - (to === 'stock' ? 1 : 0) };
}

function canReach<State>(
  start: State,
  expand: (state: State) => State[],
  keyOf: (state: State) => Plain,
  isGoal: (plain: Plain) => boolean,
  limit: number,
): boolean | undefined {
  if (isGoal(keyOf(start))) return true;
  const seen = new Set([keyOf(start)]);
  // Positions wait in buckets by the work left, which finds goals sooner and leaves none out.
  const waiting: State[][] = [[start]];
  while (seen.size <= limit) {
    const state = waiting.find((bucket) => bucket?.length)?.pop();
    if (!state) return false;
    for (const next of expand(state)) {
      const key = keyOf(next);
      if (seen.has(key)) continue;
      if (isGoal(key)) return true;
      seen.add(key);
      const [faceDown, talon, away] = countsOf(key);
      (waiting[3 * (faceDown + talon) + away] ??= []).push(next);
    }
  }
  return undefined;
}

export const overCoreMoves =
  (limit: number): Exhaustive =>
  (start, isGoal) =>
    canReach(start, (puzzle) => movesIn(puzzle).map((move) => after(puzzle, move)), plainOf, isGoal, limit);

export const overPlainRules =
  (limit: number): Exhaustive =>
  (start, isGoal) =>
    canReach(plainOf(start), successors, (plain) => plain, isGoal, limit);

export const isCleared = (plain: Plain) => countsOf(plain)[2] === 0;

/** Whether, since a puzzle, a card has turned up or left the talon, or more cards are at home. */
export function isProgressFrom(puzzle: Puzzle): (plain: Plain) => boolean {
  const before = countsOf(plainOf(puzzle));
  return (plain) => countsOf(plain).some((count, at) => count < before[at]);
}
