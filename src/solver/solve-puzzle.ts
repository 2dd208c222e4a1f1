import type { Move } from '../core/moves.js';
import { LineSimulator } from './line-simulator.js';
import type { Puzzle } from './puzzle.js';
import { Search, type Verdict } from './search.js';
import { shortenWin } from './shortening.js';
import type { Step } from './steps.js';

/** A verdict, in which `unwinnable` is a proof, with the number of positions examined. */
export type Solution =
  | { verdict: 'winnable'; moves: Move[]; states: number }
  | { verdict: 'unwinnable' | 'unknown'; states: number };

/** A solution whose win is still as the search found it. */
export type FirstSolution =
  | { verdict: 'winnable'; win: Step[]; states: number }
  | { verdict: 'unwinnable' | 'unknown'; states: number };

const DEFAULT_MAX_STATES = 10_000_000;

interface SolvingOptions {
  readonly maxStates?: number;
  readonly shorten?: boolean;
  /** Polled after each yield; stopping gives `unknown`, or a less shortened win if one was found. */
  readonly shouldStop?: () => boolean;
}

/** Searches for any win, yielding the state count. */
export function* findFirstSolution(
  puzzle: Puzzle,
  options: SolvingOptions,
): Generator<number, FirstSolution> {
  const { maxStates = DEFAULT_MAX_STATES, shouldStop } = options;
  const search = new Search(puzzle);
  const searchRun = search.run(maxStates);
  let verdict: Verdict | void = undefined;
  while (!verdict) {
    verdict = shouldStop?.() ? 'unknown' : searchRun.next().value;
    if (!verdict) yield search.states;
  }
  const states = Math.min(search.states, maxStates);
  return verdict === 'winnable' ? { verdict, win: search.extractWin(), states } : { verdict, states };
}

/** Shortens the win of a first solution, if it has one, and turns it into moves. */
export function* completeSolution(
  puzzle: Puzzle,
  first: FirstSolution,
  { shorten = true, shouldStop }: SolvingOptions,
): Generator<number, Solution> {
  if (first.verdict !== 'winnable') return first;
  const { verdict, states } = first;
  let { win } = first;
  for (const shorter of shorten ? shortenWin(puzzle, win) : []) {
    if (shorter) win = shorter;
    yield states;
    if (shouldStop?.()) break;
  }
  return { verdict, moves: new LineSimulator(puzzle).movesOf(win), states };
}

/** Solves a puzzle, yielding the state count about every 0.1 ms so that the caller can pause or cancel. */
export function* solvePuzzle(puzzle: Puzzle, options: SolvingOptions = {}): Generator<number, Solution> {
  return yield* completeSolution(puzzle, yield* findFirstSolution(puzzle, options), options);
}
