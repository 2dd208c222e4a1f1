import { sameJson } from '../core/values.js';
import type { Puzzle } from './puzzle.js';
import { Rehearsal } from './rehearsal.js';
import { Search } from './search.js';
import { goesHome, type Step } from './steps.js';
import { tidying } from './tidying.js';

/** The limits on turning the waste over under which a shorter win is looked for, and for how long each. */
const TIGHT_LIMITS = [0, 1, 2, 3, 4, 6];
const STATES_PER_LIMIT = 8000;
/** Tidying nearly always settles in a round or two, but nothing guarantees that it does. */
const MOST_ROUNDS = 20;

/** A win in as few passes as a brief search can manage, if that is fewer than the rules allow. */
function* winningInFewPasses(puzzle: Puzzle): Generator<void, Step[] | undefined> {
  for (const recyclesLeft of TIGHT_LIMITS.filter((limit) => limit < puzzle.recyclesLeft)) {
    const search = new Search({ ...puzzle, recyclesLeft });
    if ((yield* search.running(STATES_PER_LIMIT)) === 'winnable') return search.takeWin();
    // Any higher limit would be the same search again.
    if (recyclesLeft >= puzzle.position.stock.length + puzzle.position.waste.length) break;
  }
  return undefined;
}

/**
 * Makes a win shorter. It pauses often, and yields each better line as it has one, so that it can be stopped
 * at any time. Most of a first win is draws, so it begins by looking for another that takes fewer passes.
 */
export function* shortening(puzzle: Puzzle, win: Step[]): Generator<Step[] | void, void> {
  const rehearsal = new Rehearsal(puzzle);
  const other = yield* winningInFewPasses(puzzle);
  let line = other && rehearsal.costOf(other) < rehearsal.costOf(win) ? other : win;
  yield line;
  yield (line = yield* tidying(puzzle, line, () => true));
  // A player sends cards home as soon as that does no harm.
  yield (line = yield* tidying(puzzle, line, goesHome));
  // Each change may have made an earlier step needless.
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before: Step[] = line;
    yield (line = yield* tidying(puzzle, line, () => false));
    if (sameJson(line, before)) return;
  }
}
