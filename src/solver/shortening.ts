import { BeamSearch } from './beam-search.js';
import { LineSimulator } from './line-simulator.js';
import type { Puzzle } from './puzzle.js';
import { isToFoundation, type Step } from './steps.js';

/** The narrow beam soon gives a fair win, for a caller who stops early and as a bound for the wide one. */
const BEAM_WIDTHS = [20, 300];

/** The beam may lose the line that leaves out a needless move, and a player would notice that move. */
function withoutNeedlessSteps(simulator: LineSimulator, win: Step[]): Step[] {
  let steps = win;
  for (let at = steps.length - 1; at >= 0; at--) {
    if (isToFoundation(steps[at]!)) continue;
    const fewer = [...steps.slice(0, at), ...steps.slice(at + 1)];
    if (simulator.costOf(fewer) < simulator.costOf(steps)) steps = fewer;
  }
  return steps;
}

/** Shortens a win, yielding often, and yielding each shorter win so that the caller can stop at any time. */
export function* shortenWin(puzzle: Puzzle, win: Step[]): Generator<Step[] | void, void> {
  const beamSearch = new BeamSearch(puzzle);
  const simulator = new LineSimulator(puzzle);
  let best = win;
  for (const width of BEAM_WIDTHS)
    yield (best = withoutNeedlessSteps(simulator, yield* beamSearch.run(best, width)));
}
