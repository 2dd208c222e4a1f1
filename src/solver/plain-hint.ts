import type { Move } from '../core/moves.js';
import { Board } from './board.js';
import { cardsOf, childrenOf, countHome, kindOf } from './card-sets.js';
import type { Puzzle } from './puzzle.js';
import { POSITIONS_PER_PAUSE, progressSteps, quietPositions } from './quiet-moves.js';
import { Rehearsal } from './rehearsal.js';
import { cardOf, goesHome, HOME, type Step } from './steps.js';

// What counts against a line. A draw counts 1.
const QUIET_STEP = 8;
const DEEPEST_COLUMN = 6;
const TALON_TO_HOME = 7;
const TALON_TO_HOLD_A_HEAD = 8;
const TALON_TO_COLUMN = 12;

function drawbackOf(step: Step, board: Board): number {
  const { talon, left } = board;
  const card = cardOf(step);
  const place = talon.placeOf[card]!;
  if (place < 0) return DEEPEST_COLUMN - board.depth[card]!;
  const inNextPass = !(talon.inThisPass(left, talon.firstCursor) & (1 << place));
  const draws = talon.drawsTo(place, left, talon.firstCursor, inNextPass);
  if (goesHome(step)) return draws + TALON_TO_HOME;
  const holdsHead = childrenOf(kindOf(card)) & (board.headsA | board.headsB);
  return draws + (holdsHead ? TALON_TO_HOLD_A_HEAD : TALON_TO_COLUMN);
}

/**
 * The most useful short line that makes progress, or `null` at a dead end and after a win. It never looks at
 * a face-down column card. It yields the states so far.
 *
 * Asking again after every move cannot go round in circles. A safe card goes home first, and no line takes
 * it back. Next comes the line with the least against it that turns up a card or takes one from the talon,
 * and each of its moves leaves less against the rest. Only when there is none does a line aim at the
 * foundations, and then by the shortest way to the most that they can hold, not just to one card more.
 */
export function* findingPlainLine(puzzle: Puzzle): Generator<number, Move[] | null> {
  const board = new Board(puzzle);
  const rehearsal = new Rehearsal(puzzle);
  board.look(board.firstHeights);
  const [safeCard] = cardsOf(
    board.risingA & board.safeA & ~board.talonA,
    board.risingB & board.safeB & ~board.talonB,
  );
  if (safeCard !== undefined) return rehearsal.movesOf([safeCard | HOME]);

  let best: readonly Step[] | undefined;
  let leastDrawback = Infinity;
  let highest: readonly Step[] | undefined;
  let mostHome = countHome(board.firstHeights);
  let states = 0;
  for (const { heights, steps } of quietPositions(board)) {
    if (QUIET_STEP * steps.length >= leastDrawback) break;
    for (const step of progressSteps(board, puzzle)) {
      const drawback = QUIET_STEP * steps.length + drawbackOf(step, board);
      if (drawback < leastDrawback) [best, leastDrawback] = [[...steps, step], drawback];
    }
    if (countHome(heights) > mostHome) [highest, mostHome] = [steps, countHome(heights)];
    if (++states % POSITIONS_PER_PAUSE === 0) yield states;
  }
  const line = best ?? highest;
  return line ? rehearsal.movesOf(line) : null;
}
