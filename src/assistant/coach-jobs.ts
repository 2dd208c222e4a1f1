/** The coach's jobs. Advice gets only the view, and never the game. */
import { findAdvice, type AdviceRequest } from '../coach/advice.js';
import { findWinningStart, keepsWin } from '../coach/better-line.js';
import type { GameHistory } from '../coach/game-history.js';
import { findGraph, type Graph } from '../coach/graph.js';
import { reasonsFor, type Reason } from '../coach/reasons.js';
import { findReview, type FullReview, type Review } from '../coach/review.js';
import { provideWeights, type Weights } from '../coach/valuation.js';
import type { Situation } from '../coach/view.js';
import type { Work } from '../coach/work.js';
import type { Move } from '../core/moves.js';

export interface ExplainedAdvice {
  readonly moves: readonly Move[];
  /** The reason for each move. */
  readonly reasons: readonly Reason[];
  readonly chance: number;
}

interface Request {
  readonly weights: Weights;
}

export function* advice({ weights, ...request }: Request & AdviceRequest): Work<ExplainedAdvice | null> {
  provideWeights(weights);
  const found = yield* findAdvice(request);
  return (
    found && { moves: found.moves, reasons: reasonsFor(request.view, found.moves), chance: found.chance }
  );
}

export function review({ history, weights }: Request & { history: GameHistory }): Work<FullReview> {
  provideWeights(weights);
  return findReview(history);
}

export function graph({
  history,
  review,
  weights,
}: Request & { history: GameHistory; review: Review }): Work<Graph> {
  provideWeights(weights);
  return findGraph(history, review);
}

/** A line that keeps the win, if `moves` would throw one away. */
export function* correction({
  start,
  moves,
}: {
  start: Situation;
  moves: readonly Move[];
}): Generator<unknown, Move[] | null> {
  const isNeeded = !(yield* keepsWin(start, moves)) && (yield* keepsWin(start, []));
  return isNeeded ? yield* findWinningStart(start) : null;
}
