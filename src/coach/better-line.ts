/** The lines that could have been played in place of a losing move. */
import type { Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import { unpackCard } from '../solver/bitboards.js';
import { LineSimulator } from '../solver/line-simulator.js';
import { stepOf } from '../solver/move-generator.js';
import { Search } from '../solver/search.js';
import { shortenWin } from '../solver/shortening.js';
import { cardOf, type Step } from '../solver/steps.js';
import { KnownBoard } from './known-board.js';
import { stepsOf } from './plan-steps.js';
import { emptyPlan, extend, macroMovesOf } from './plans.js';
import { parentIn, rivalMoves, unplayedCards } from './rivals.js';
import { neededSteps } from './router.js';
import { findVerdict } from './verdict.js';
import { situationAfter, unseenCardsOf, viewOfSituation, type Situation } from './view.js';

/** This covers the largest budget of `findLastWinnable`, so that a win that it found is found again. */
export const STATES_PER_WIN = 1_000_000;
const STATES_PER_CHECK = 200_000;
/** How many positions the search for a line of seen cards examines, and how many lines it has the solver check. */
const MAX_POSITIONS = 2000;
const MAX_CHECKS = 12;
const POSITIONS_PER_YIELD = 200;

export function* keepsWin(start: Situation, line: readonly Move[]): Generator<unknown, boolean> {
  return (yield* findVerdict(line.reduce(situationAfter, start), STATES_PER_CHECK)) === 'winnable';
}

/** The move of a rival to the same place, if one can be played at once and keeps the win. */
export function* findRivalMove(start: Situation, move: Move): Generator<unknown, Move[] | undefined> {
  for (const other of rivalMoves(start.position, move)) if (yield* keepsWin(start, [other])) return [other];
  return undefined;
}

/** Whether the line moves only cards that had been seen at its start, and builds on no others. */
function usesSeenCards(start: Situation, line: readonly Move[]): boolean {
  const unseen: (Card | undefined)[] = unseenCardsOf(viewOfSituation(start));
  let situation = start;
  for (const move of line) {
    if (
      move !== 'draw' &&
      (unseen.includes(move.card) || unseen.includes(parentIn(situation.position, move)))
    )
      return false;
    situation = situationAfter(situation, move);
  }
  return true;
}

/** A short line of seen cards that keeps the win, and ends as one of `targets` is played. */
export function* findSeenLine(
  start: Situation,
  targets: readonly Card[],
): Generator<unknown, Move[] | undefined> {
  const unseen = unseenCardsOf(viewOfSituation(start));
  if (targets.every((card) => unseen.includes(card))) return undefined;
  const root = KnownBoard.of(start, true);
  const simulator = new LineSimulator(start);
  const visited = new Set<string>();
  const queue = [emptyPlan(root)];
  let checks = 0;
  for (const [at, plan] of queue.entries()) {
    if (at > MAX_POSITIONS) break;
    if (at % POSITIONS_PER_YIELD === 0) yield;
    for (const move of plan.board.moves()) {
      const card = unpackCard(cardOf(stepOf(move)));
      const next = extend(plan, move);
      if (unseen.includes(card) || visited.has(next.board.key)) continue;
      visited.add(next.board.key);
      if (!targets.includes(card)) {
        queue.push(next);
        continue;
      }
      const line = simulator.movesOf(stepsOf(root, macroMovesOf(next)));
      if (usesSeenCards(start, line) && (yield* keepsWin(start, line))) return line;
      if (++checks === MAX_CHECKS) return undefined;
    }
  }
  return undefined;
}

function* findShortWin(start: Situation): Generator<unknown, Step[]> {
  const search = new Search(start);
  yield* search.run(STATES_PER_WIN);
  let win = search.extractWin();
  for (const shorter of shortenWin(start, win)) {
    win = shorter ?? win;
    yield;
  }
  return win;
}

/**
 * The beginning of the solver's win from a winnable situation. It ends as the first of `targets` is played or, if
 * none is, the first unplayed card.
 */
export function* findSolverLine(start: Situation, targets: readonly Card[]): Generator<unknown, Move[]> {
  const win = yield* findShortWin(start);
  const cards = win.map((step) => unpackCard(cardOf(step)));
  const ends = [targets, unplayedCards(start.position)].map((wanted) =>
    cards.findIndex((card) => wanted.includes(card)),
  );
  const steps = win.slice(0, (ends.find((at) => at >= 0) ?? 0) + 1);
  const simulator = new LineSimulator(start);
  const direct = simulator.movesOf(neededSteps(simulator, steps));
  return (yield* keepsWin(start, direct)) ? direct : simulator.movesOf(steps);
}
