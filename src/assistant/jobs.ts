/** The searches that the element asks for. They run the same in a worker and on the main thread. */
import { findGradedDeal } from '../coach/difficulty.js';
import { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import { findHeuristicLine } from '../solver/heuristic-hint.js';
import { puzzleOf, type Puzzle } from '../solver/puzzle.js';
import { solvePuzzle, type Solution } from '../solver/solve-puzzle.js';
import * as coachJobs from './coach-jobs.js';

/** Most winnable deals are won in far fewer states, so another shuffle is quicker than a longer search. */
const STATES_PER_SHUFFLE = 2000;

const SOLVER_JOBS = {
  solve({ puzzle, timeLimitMs }: { puzzle: Puzzle; timeLimitMs: number }): Generator<unknown, Solution> {
    const deadline = performance.now() + timeLimitMs;
    return solvePuzzle(puzzle, { shouldStop: () => performance.now() > deadline });
  },

  plainLine: (puzzle: Puzzle): Generator<unknown, Move[] | null> => findHeuristicLine(puzzle),

  *winnableDeal(rules: Rules): Generator<unknown, { deal: number; moves: Move[] }> {
    for (;;) {
      const game = new KlondikeGame(rules);
      const solution = yield* solvePuzzle(puzzleOf(game), { maxStates: STATES_PER_SHUFFLE });
      if (solution.verdict === 'winnable') return { deal: game.deal as number, moves: solution.moves };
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
