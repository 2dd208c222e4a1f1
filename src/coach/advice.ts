import { finishingMoves } from '../core/finishing.js';
import type { Move } from '../core/moves.js';
import { isWon } from '../core/position.js';
import type { Scoring } from '../core/rules.js';
import { NO_CARD } from '../solver/bitboards.js';
import { findHeuristicLine } from '../solver/heuristic-hint.js';
import { heightsAt, stepOf } from '../solver/move-generator.js';
import { cardOf, TO_FOUNDATION, type Step } from '../solver/steps.js';
import { mean } from './averages.js';
import { findOptions } from './choice.js';
import { calibrated, chanceIn, likelyBoards } from './estimate.js';
import { withCardInPassing } from './in-passing.js';
import type { KnownBoard } from './known-board.js';
import { canonical, stepsOf } from './plan-steps.js';
import { macroMovesOf, planForSafeCard } from './plans.js';
import { NO_PRICES, pricesFor } from './prices.js';
import { reasonForMove, type Reason } from './reasons.js';
import { Router } from './router.js';
import { planToCashIn } from './takings.js';
import { GOALS, valueAfterPlan } from './valuation.js';
import { guessAt, type View } from './view.js';
import { atProgress, type Work } from './work.js';

export interface Advice {
  /** At least one move. Play them all, then ask again. Only the last may show an unseen card. */
  moves: Move[];
  /** From 0 to 1: the estimate that following the coach wins from here. */
  chance: number;
  /** The key of a message that says what the moves achieve. */
  reason: Reason;
}

export interface AdviceRequest {
  readonly view: View;
  readonly scoring?: Scoring;
  /** The most rollouts to play. */
  readonly samples?: number;
}

const DEFAULT_SAMPLES = 400;
const POSITIONS_TO_CASH_IN = 3000;
/** A move that turns up a card waits for a look at the stock if the network thinks that it costs this much. */
const DOUBTFUL = 0.03;

/** The steps that send one safe card home, if there is one. */
function safeSteps(board: KnownBoard, { fromTalon }: { fromTalon: boolean }): Step[] | null {
  const isWanted = (card: number) => card !== NO_CARD && (fromTalon || !board.isInTalon(card));
  const card = board.safeCardAmong(board.reversibleA | board.runBasesA, board.reversibleB | board.runBasesB);
  if (isWanted(card)) return [card | TO_FOUNDATION];
  const root = canonical(board);
  const plan = planForSafeCard(root, root.runBasesA, root.runBasesB);
  return plan && isWanted(cardOf(stepOf(plan.last))) ? stepsOf(board, macroMovesOf(plan)) : null;
}

/** The best step that turns up a card at once, unless it should wait for a look at the stock. */
function obviousStep(view: View, board: KnownBoard, chance: number): Step | undefined {
  const moves = board
    .moves()
    .filter((move) => heightsAt(move) === board.heights && board.turnsUp(cardOf(stepOf(move))));
  const boards = moves.length ? likelyBoards(view) : [];
  const [best] = moves
    .map((move) => ({ move, value: mean(boards.map((each) => valueAfterPlan(each.after(move), GOALS.win))) }))
    .sort((a, b) => b.value - a.value);
  return best && chance - best.value < DOUBTFUL ? stepOf(best.move) : undefined;
}

/** The moves that serve the goal, which are none if nothing can make progress. */
function* findMoves(
  router: Router,
  { view, scoring, samples }: Required<AdviceRequest>,
  chance: number,
): Work<Move[]> {
  const { board, safePlan } = router;
  // A safe talon card that stays in reach is not worth drawing for, and is played when it comes up.
  const safe = safeSteps(board, { fromTalon: !board.isOrderFree });
  if (safe) return router.movesOf(safe);
  if (board.canLookFirst) {
    const step = obviousStep(view, board, chance);
    return step === undefined ? ['draw'] : router.movesOf([step]);
  }

  const goal = scoring === 'vegas' && board.hasPassLimit ? GOALS.money : GOALS.win;
  const prices = board.hasPassLimit ? NO_PRICES : pricesFor(scoring, view.draw);
  const options = yield* findOptions(safePlan.board, { goal, drawPrice: prices.draw, samples });
  if (options.length) return router.cheapest(options, prices);
  const lastSafe = safeSteps(board, { fromTalon: true });
  if (lastSafe) return router.movesOf(lastSafe);
  if (scoring === 'vegas') return router.movesToCashIn(planToCashIn(safePlan.board, POSITIONS_TO_CASH_IN));
  return (yield* atProgress(1, findHeuristicLine(guessAt(view)))) ?? [];
}

/** Finds the advice for a view, or `null` if the game is won or nothing can make progress. */
export function* findAdvice({
  view,
  scoring = 'none',
  samples = DEFAULT_SAMPLES,
}: AdviceRequest): Work<Advice | null> {
  // The guess only fills the unseen places, so that the solver's classes can be used. No choice depends on it.
  const guess = guessAt(view);
  const { position, draw, recyclesLeft, isStockSeen } = guess;
  if (isWon(position)) return null;
  const router = new Router(guess);
  const chance = yield* atProgress(0, chanceIn(view));
  const finishing = isStockSeen ? finishingMoves(position, draw, recyclesLeft) : null;
  const planned = finishing ?? (yield* findMoves(router, { view, scoring, samples }, chance));
  if (!planned.length) return null;
  const stakes = { chance, tolerance: pricesFor(scoring, draw).cardInPassing };
  const moves =
    router.board.hasPassLimit || !chance
      ? planned
      : yield* atProgress(1, withCardInPassing(guess, planned, stakes));
  return { moves, chance: calibrated(chance, view), reason: reasonForMove(view, moves, moves.length - 1) };
}
