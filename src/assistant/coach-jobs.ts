/** The coach's jobs. Advice gets only the view, and never the game. */
import { findAdvice } from '../coach/advice.js';
import type { GameRecord } from '../coach/game-record.js';
import { reasonForMove, type Reason } from '../coach/reasons.js';
import { findReview } from '../coach/review.js';
import { provideWeights, type Weights } from '../coach/valuation.js';
import { situationAfter, viewOfSituation, type View } from '../coach/view.js';
import type { Work } from '../coach/work.js';
import type { Move } from '../core/moves.js';
import type { Findings } from '../model/review.js';

export interface ExplainedAdvice {
  readonly moves: readonly Move[];
  /** The reason for each move. */
  readonly reasons: readonly Reason[];
  readonly chance: number;
}

const reasonsFor = (view: View, moves: readonly Move[]): Reason[] =>
  moves.map((_, index) => reasonForMove(view, moves, index));

export function* advice({ view, weights }: { view: View; weights: Weights }): Work<ExplainedAdvice | null> {
  provideWeights(weights);
  const found = yield* findAdvice({ view });
  return found && { moves: found.moves, reasons: reasonsFor(view, found.moves), chance: found.chance };
}

export function* review({ record, weights }: { record: GameRecord; weights: Weights }): Work<Findings> {
  provideWeights(weights);
  const { review, solverMoves, betterLine, advised } = yield* findReview(record);
  if (review.verdict !== 'lost') return { review, otherLine: solverMoves };
  const before = record.moves
    .slice(0, review.at)
    .reduce(situationAfter, { ...record.start, isStockSeen: false });
  const reasons = advised && reasonsFor(viewOfSituation(before), advised);
  return { review, otherLine: betterLine, reasons };
}
