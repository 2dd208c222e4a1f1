/** The coach's chance through a game. No step of this looks at a hidden card. */
import { calibrated, chanceIn } from './estimate.js';
import { situationsOf, type GameHistory } from './game-history.js';
import { viewOfSituation, type Situation } from './view.js';
import { atProgress, type Work } from './work.js';

export function* chancesIn(situations: readonly Situation[]): Work<number[]> {
  const chances: number[] = [];
  for (const situation of situations) {
    const view = viewOfSituation(situation);
    chances.push(calibrated(yield* atProgress(chances.length / situations.length, chanceIn(view)), view));
  }
  return chances;
}

/** The chance before the first move, and after each. */
export function* findChances(history: GameHistory): Work<number[]> {
  return yield* chancesIn(yield* atProgress(0, situationsOf(history)));
}
