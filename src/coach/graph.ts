/** The graph of a review: the coach's chance at each move, and where it fell, in agreement with the verdict. */
import { applyMove, type Move } from '../core/moves.js';
import { macroMove } from '../solver/move-generator.js';
import { mean } from './averages.js';
import { makesMove, stepOfMove } from './better-line.js';
import { chancesIn } from './chances.js';
import { calibrated, likelyBoards } from './estimate.js';
import { situationsOf, type GameHistory } from './game-history.js';
import { findMistake, type Lesson } from './lesson.js';
import type { Review } from './review.js';
import { GOALS, valueAfterPlan } from './valuation.js';
import { viewOfSituation, type Situation } from './view.js';
import { atProgress, between, type Work } from './work.js';

/** A fall in the chance at `history[at]`. It has a lesson if the move was a mistake, and none if it showed an unlucky card. */
export interface Drop {
  readonly at: number;
  readonly lesson?: Lesson;
}

export interface Graph {
  /** Before the first move, and after each. It is 0 where the game is known to be lost, and nowhere else. */
  readonly chances: readonly number[];
  /** The largest drops before the losing move, in the order of play. */
  readonly drops: readonly Drop[];
}

/** The shares of one fall that are due to the choice of the move, and to the card that it showed. */
interface Fall {
  readonly at: number;
  readonly byMove: number;
  readonly byCard: number;
}

/** For each cause, the least drop that is worth showing, and how many are shown. */
const BY_MOVES = { least: 0.06, count: 3 };
const BY_CARDS = { least: 0.15, count: 2 };
/** How many drops are examined for a mistake. */
const MAX_SUSPECTS = 5;
/** The coach may see no way at all to win a game that can be won. */
const LEAST_CHANCE = 0.01;

/** The chance once a move has been chosen, and before any card that it shows is known. */
function chanceOfChoice(situation: Situation, move: Move, before: number, after: number): number {
  const view = viewOfSituation(situation);
  if (move === 'draw' && typeof view.stock !== 'number') return after;
  if (move !== 'draw' && !applyMove(situation.position, move, view.draw)[1].flipped) return after;
  const boards = likelyBoards(view);
  // A look through the stock that costs no pass gives nothing up.
  if (move === 'draw' && !boards[0]!.hasPassLimit) return before;
  const ends = boards.map((board) =>
    move === 'draw' ? board.drawing() : board.after(macroMove(board.heights, stepOfMove(move))),
  );
  return calibrated(mean(ends.map((end) => valueAfterPlan(end, GOALS.win))), view);
}

/** The moves at which this cause did most of the harm, and at least `least` of it, worst first. */
const worstBy = (falls: readonly Fall[], cause: 'byMove' | 'byCard', least: number): number[] =>
  falls
    .filter((fall) => fall[cause] >= Math.max(least, fall.byMove, fall.byCard))
    .sort((a, b) => b[cause] - a[cause])
    .map(({ at }) => at);

export function* findGraph(history: GameHistory, review: Review): Work<Graph> {
  const { moves } = history;
  const situations = yield* atProgress(0, situationsOf(history));
  const losingMove = review.verdict === 'lost' ? moves[review.at] : undefined;
  const firstLost =
    review.verdict === 'lost' ? review.at + 1 : review.verdict === 'never-winnable' ? 0 : situations.length;
  const estimates = yield* between(0, 0.5, chancesIn(situations.slice(0, firstLost)));
  const chances = situations.map((_, at) => (at < firstLost ? Math.max(estimates[at]!, LEAST_CHANCE) : 0));

  const falls: Fall[] = [];
  for (let at = 0; at + 1 < firstLost; at++) {
    const [from, to] = [chances[at]!, chances[at + 1]!];
    if (to >= from) continue;
    const chosen = Math.min(from, Math.max(to, chanceOfChoice(situations[at]!, moves[at]!, from, to)));
    falls.push({ at, byMove: from - chosen, byCard: chosen - to });
    yield 0.5;
  }

  const mistakes: Drop[] = [];
  for (const at of worstBy(falls, 'byMove', BY_MOVES.least).slice(0, MAX_SUSPECTS)) {
    const lesson = yield* atProgress(0.5, findMistake(situations[at]!, moves[at]!));
    if (!lesson || (losingMove && makesMove(lesson.line, losingMove))) continue;
    if (mistakes.push({ at, lesson }) === BY_MOVES.count) break;
  }
  const unlucky = worstBy(falls, 'byCard', BY_CARDS.least).slice(0, BY_CARDS.count);
  return { chances, drops: [...mistakes, ...unlucky.map((at) => ({ at }))].sort((a, b) => a.at - b.at) };
}
