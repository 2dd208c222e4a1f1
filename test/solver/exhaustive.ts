/** Searches that know nothing but the core's own moves, to hold the solver against. */
import { KlondikeGame, type Move, type Position } from '../../src/core/index.js';
import { applyMove, legalMoves } from '../../src/core/moves.js';
import { cardsHome, isWon } from '../../src/core/position.js';
import type { Puzzle } from '../../src/solver/puzzle.js';

/** Only the order of the columns is left out. */
const keyOf = ({ position: { stock, waste, tableau }, recyclesLeft }: Puzzle) =>
  [recyclesLeft, stock, waste, ...tableau.map(({ down, up }) => `${down}|${up}`).sort()].join('/');

export function after(puzzle: Puzzle, move: Move): Puzzle {
  const [position, { to }] = applyMove(puzzle.position, move, puzzle.draw);
  return { ...puzzle, position, recyclesLeft: puzzle.recyclesLeft - (to === 'stock' ? 1 : 0) };
}

const countFaceDown = ({ tableau }: Position) => tableau.reduce((count, { down }) => count + down.length, 0);
const countTalon = ({ stock, waste }: Position) => stock.length + waste.length;
const workLeft = (position: Position) =>
  52 - cardsHome(position) + 3 * (countFaceDown(position) + countTalon(position));

/** Whether any line reaches a goal, or `undefined` if there are more than `limit` positions to look at. */
function canReach(
  start: Puzzle,
  isGoal: (position: Position) => boolean,
  limit: number,
): boolean | undefined {
  const seen = new Set([keyOf(start)]);
  // Positions wait in buckets by the work left, which finds goals sooner and leaves none out.
  const waiting: Puzzle[][] = [[start]];
  while (seen.size <= limit) {
    const puzzle = waiting.find((bucket) => bucket?.length)?.pop();
    if (!puzzle) return false;
    if (isGoal(puzzle.position)) return true;
    for (const move of legalMoves(puzzle.position, puzzle.recyclesLeft > 0)) {
      const next = after(puzzle, move);
      const key = keyOf(next);
      if (!seen.has(key)) (waiting[workLeft(next.position)] ??= []).push(next);
      seen.add(key);
    }
  }
  return undefined;
}

export const isProgress = (from: Position, to: Position) =>
  countFaceDown(to) < countFaceDown(from) ||
  countTalon(to) < countTalon(from) ||
  cardsHome(to) > cardsHome(from);

export const canWin = (puzzle: Puzzle, limit: number) => canReach(puzzle, isWon, limit);

export const canProgress = (puzzle: Puzzle, limit: number) =>
  canReach(puzzle, (position) => isProgress(puzzle.position, position), limit);

export const gameOf = ({ position, draw, recyclesLeft }: Puzzle) =>
  new KlondikeGame({ position, draw, passes: recyclesLeft === Infinity ? 'unlimited' : recyclesLeft + 1 });

/** Plays the moves, which throws if one is illegal, and returns the game. */
export function replay(game: KlondikeGame, moves: readonly Move[]): KlondikeGame {
  for (const move of moves) game.play(move);
  return game;
}

export function finish<T>(work: Generator<unknown, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
