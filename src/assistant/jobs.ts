/** The searches that the element asks for. They run the same in a worker and on the main thread. */
import { findGradedDeal } from '../coach/difficulty.js';
import { KlondikeGame } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import { findHeuristicLine } from '../solver/heuristic-hint.js';
import { puzzleOf, type Puzzle } from '../solver/puzzle.js';
import { completeSolution, findFirstSolution, type FirstSolution } from '../solver/solve-puzzle.js';
import * as coachJobs from './coach-jobs.js';

/** Most winnable deals are won in far fewer states, so another shuffle is quicker than a longer search. */
const STATES_PER_SHUFFLE = 2000;

interface TimedRequest {
  readonly puzzle: Puzzle;
  readonly timeLimitMs: number;
}

function stoppingAfter(timeLimitMs: number): { shouldStop: () => boolean } {
  const deadline = performance.now() + timeLimitMs;
  return { shouldStop: () => performance.now() > deadline };
}

const SOLVER_JOBS = {
  search: ({ puzzle, timeLimitMs }: TimedRequest) => findFirstSolution(puzzle, stoppingAfter(timeLimitMs)),

  shorten: ({ puzzle, first, timeLimitMs }: TimedRequest & { first: FirstSolution }) =>
    completeSolution(puzzle, first, stoppingAfter(timeLimitMs)),

  plainLine: findHeuristicLine,

  *winnableDeal(rules: Rules): Generator<unknown, number> {
    for (;;) {
      const game = new KlondikeGame(rules);
      const { verdict } = yield* findFirstSolution(puzzleOf(game), { maxStates: STATES_PER_SHUFFLE });
      if (verdict === 'winnable') return game.deal as number;
      yield;
    }
  },

  gradedDeal: findGradedDeal,
};

const JOBS: typeof SOLVER_JOBS & typeof coachJobs = { ...SOLVER_JOBS, ...coachJobs };

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ResultOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<unknown, infer Result> ? Result : never;

export const startJob = <Name extends JobName>(name: Name, input: InputOf<Name>) =>
  JOBS[name](input as never) as Generator<unknown, ResultOf<Name>>;
