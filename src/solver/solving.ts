import type { Move } from '../core/moves.js';
import type { Puzzle } from './puzzle.js';
import { Rehearsal } from './rehearsal.js';
import { Search, type Verdict } from './search.js';
import { shortening } from './shortening.js';

/** `unwinnable` is a proof. `states` is how many positions the search examined. */
export type Solution =
  | { verdict: 'winnable'; moves: Move[]; states: number }
  | { verdict: 'unwinnable' | 'unknown'; states: number };

const DEFAULT_MAX_STATES = 10_000_000;

export interface SolvingOptions {
  readonly maxStates?: number;
  readonly shorten?: boolean;
  /** Asked after each pause. Stopping gives `unknown`, or a win that was found with less shortening. */
  readonly shouldStop?: () => boolean;
}

/** Solves a puzzle, yielding the states so far after each fraction of a millisecond. Drop it to cancel. */
export function* solving(puzzle: Puzzle, options: SolvingOptions = {}): Generator<number, Solution> {
  const { maxStates = DEFAULT_MAX_STATES, shorten = true, shouldStop } = options;
  const search = new Search(puzzle);
  const running = search.running(maxStates);
  let verdict: Verdict | void = undefined;
  while (!verdict) {
    verdict = shouldStop?.() ? 'unknown' : running.next().value;
    if (!verdict) yield search.states;
  }
  const states = Math.min(search.states, maxStates);
  if (verdict !== 'winnable') return { verdict, states };

  let line = search.takeWin();
  if (shorten) {
    for (const shorter of shortening(puzzle, line)) {
      if (shorter) line = shorter;
      yield states;
      if (shouldStop?.()) break;
    }
  }
  return { verdict, moves: new Rehearsal(puzzle).movesOf(line), states };
}
