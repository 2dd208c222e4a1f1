/** The coach's chance through a game, and where it fell. No step of this looks at a hidden card. */
import { applyMove, type Move } from '../core/moves.js';
import { packCard } from '../solver/bitboards.js';
import { macroMove } from '../solver/move-generator.js';
import { TO_FOUNDATION } from '../solver/steps.js';
import { findAdvice } from './advice.js';
import { mean } from './averages.js';
import { calibrated, chanceIn, likelyBoards } from './estimate.js';
import { isClearlyWorse } from './evidence.js';
import { situationsOf, type GameRecord } from './game-record.js';
import { rivalMoves } from './rivals.js';
import { GOALS, valueAfterPlan } from './valuation.js';
import { guessAt, viewOfSituation, type View } from './view.js';
import { atProgress, between, type Work } from './work.js';

/** A fall in the chance at `history[at]`. */
export interface Drop {
  readonly at: number;
  readonly move: Move;
  readonly from: number;
  readonly to: number;
  /** A clearly better line if the move caused the drop, and none if the card that it showed did. */
  readonly line?: readonly Move[];
}

export interface Picture {
  readonly chances: readonly number[];
  /** The largest drops, in the order of play. */
  readonly drops: readonly Drop[];
}

/** For each cause, the least drop that is worth showing, and how many are shown. */
const BY_MOVES = { least: 0.06, count: 3 };
const BY_CARDS = { least: 0.15, count: 2 };
/** How many drops are examined for a better line. */
const MAX_SUSPECTS = 5;

function* viewsOf(record: GameRecord): Generator<void, View[]> {
  return (yield* situationsOf(record)).map(viewOfSituation);
}

function* chancesIn(views: readonly View[]): Work<number[]> {
  const chances: number[] = [];
  for (const view of views)
    chances.push(calibrated(yield* atProgress(chances.length / views.length, chanceIn(view)), view));
  return chances;
}

/** The chance before the first move, and after each. */
export function* findChances(record: GameRecord): Work<number[]> {
  return yield* chancesIn(yield* atProgress(0, viewsOf(record)));
}

/** The chance once a move has been chosen, and before any card that it shows is known. */
function chanceOfChoice(view: View, move: Move, before: number, after: number): number {
  if (move === 'draw' && typeof view.stock !== 'number') return after;
  if (move !== 'draw' && !applyMove(guessAt(view).position, move, view.draw)[1].flipped) return after;
  const boards = likelyBoards(view);
  // A look through the stock that costs no pass gives nothing up.
  if (move === 'draw' && !boards[0]!.hasPassLimit) return before;
  const ends = boards.map((board) =>
    move === 'draw'
      ? board.drawing()
      : board.after(
          macroMove(board.heights, packCard(move.card) | (move.to === 'foundation' ? TO_FOUNDATION : 0)),
        ),
  );
  return calibrated(mean(ends.map((end) => valueAfterPlan(end, GOALS.win))), view);
}

const largest = (drops: readonly Drop[], least: number, count: number): Drop[] =>
  drops
    .filter(({ from, to }) => from - to >= least)
    .sort((a, b) => b.from - b.to - (a.from - a.to))
    .slice(0, count);

/** Another card for the same place, or else the coach's advice, if the seen cards show it to be clearly better. */
function* findBetterLine(view: View, move: Move): Generator<unknown, readonly Move[] | undefined> {
  for (const other of rivalMoves(guessAt(view).position, move))
    if (yield* isClearlyWorse(view, move, [other])) return [other];
  const advice = yield* findAdvice({ view });
  return advice && (yield* isClearlyWorse(view, move, advice.moves)) ? advice.moves : undefined;
}

export function* findPicture(record: GameRecord): Work<Picture> {
  const views = yield* atProgress(0, viewsOf(record));
  const chances = yield* between(0, 0.5, chancesIn(views));
  const byMoves: Drop[] = [];
  const byCards: Drop[] = [];
  for (const [at, move] of record.moves.entries()) {
    const [from, to] = [chances[at]!, chances[at + 1]!];
    const chosen = chanceOfChoice(views[at]!, move, from, to);
    byMoves.push({ at, move, from, to: chosen });
    byCards.push({ at, move, from: Math.min(from, chosen), to });
    yield 0.5;
  }
  const faults: Drop[] = [];
  for (const drop of largest(byMoves, BY_MOVES.least, MAX_SUSPECTS)) {
    const line = yield* atProgress(0.5, findBetterLine(views[drop.at]!, drop.move));
    if (line && faults.push({ ...drop, line }) === BY_MOVES.count) break;
  }
  const others = byCards.filter(({ at }) => !faults.some((fault) => fault.at === at));
  const drops = [...faults, ...largest(others, BY_CARDS.least, BY_CARDS.count)];
  return { chances, drops: drops.sort((a, b) => a.at - b.at) };
}
