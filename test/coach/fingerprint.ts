import { FEATURE_COUNT, FeatureList } from '../../src/coach/features.js';
import { DRAWING, KnownBoard } from '../../src/coach/known-board.js';
import { findPlans } from '../../src/coach/plans.js';
import { finish } from '../../src/coach/work.js';
import { initialPosition } from '../../src/core/deals.js';

const DEALS = 40;
const BUDGET = { usual: 20, most: 100 };

/** The ends of the plans in some games that are played without a network. */
function* sampleBoards(): Generator<KnownBoard> {
  for (let deal = 1; deal <= DEALS; deal++) {
    const recyclesLeft = [Infinity, Infinity, 0, 2, 5][deal % 5]!;
    const puzzle = { position: initialPosition(deal), draw: deal % 2 ? 1 : 3, recyclesLeft } as const;
    for (let board = KnownBoard.of(puzzle, recyclesLeft === Infinity); ;) {
      const plans = finish(findPlans(board.settled(), BUDGET)).filter((plan) => plan.board.pending);
      const ends = plans.map((plan) => plan.board.settled());
      yield* ends;
      const end = ends[deal % ends.length];
      if (!end) break;
      const { talon, pending, unseenCards } = end;
      const faceDown = unseenCards.filter((card) => talon.indexOf[card]! < 0);
      board = pending === DRAWING ? end.drawFrom(talon) : end.turnUp(faceDown[deal % faceDown.length]!);
    }
  }
}

/** A hash of what the networks are shown, which changes when a feature, its row or the plans do. */
export function fingerprintOfFeatures(features = new FeatureList()): number {
  let hash = FEATURE_COUNT;
  for (const board of sampleBoards()) {
    const { rows, length } = features.describe(board);
    for (const row of rows.slice(0, length).sort()) hash = (Math.imul(hash, 31) + row) >>> 0;
  }
  return hash;
}
