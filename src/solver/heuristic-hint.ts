import type { Move } from '../core/moves.js';
import { cardsOf, childrenOf, countFoundationCards, rankColourOf } from './bitboards.js';
import { Board } from './board.js';
import { LineSimulator } from './line-simulator.js';
import type { Puzzle } from './puzzle.js';
import { POSITIONS_PER_YIELD, progressSteps, quietPositions } from './quiet-moves.js';
import { cardOf, isToFoundation, TO_FOUNDATION, type Step } from './steps.js';

// These costs are in units of one draw.
const QUIET_STEP_COST = 8;
const MAX_COLUMN_DEPTH = 6;
const TALON_TO_FOUNDATION_COST = 7;
const TALON_AS_PARENT_COST = 8;
const TALON_TO_COLUMN_COST = 12;

function stepCost(step: Step, board: Board): number {
  const { talon, remaining } = board;
  const card = cardOf(step);
  const index = talon.indexOf[card]!;
  if (index < 0) return MAX_COLUMN_DEPTH - board.depth[card]!;
  const inNextPass = !(talon.inThisPass(remaining, talon.initialCursor) & (1 << index));
  const draws = talon.drawsTo(index, remaining, talon.initialCursor, inNextPass);
  if (isToFoundation(step)) return draws + TALON_TO_FOUNDATION_COST;
  const parentOfRunBase = childrenOf(rankColourOf(card)) & (board.runBasesA | board.runBasesB);
  return draws + (parentOfRunBase ? TALON_AS_PARENT_COST : TALON_TO_COLUMN_COST);
}

/**
 * Returns the cheapest line that makes progress, or `null` if there is none, without reading face-down column
 * cards so that a hint reveals nothing (docs/contributing/solver.md shows why hints cannot cycle).
 */
export function* findHeuristicLine(puzzle: Puzzle): Generator<number, Move[] | null> {
  const board = new Board(puzzle);
  const simulator = new LineSimulator(puzzle);
  board.computeMoves(board.initialHeights);
  const [safeCard] = cardsOf(
    board.toFoundationA & board.safeA & ~board.talonA,
    board.toFoundationB & board.safeB & ~board.talonB,
  );
  if (safeCard !== undefined) return simulator.movesOf([safeCard | TO_FOUNDATION]);

  let best: readonly Step[] | undefined;
  let bestCost = Infinity;
  let highest: readonly Step[] | undefined;
  let mostOnFoundations = countFoundationCards(board.initialHeights);
  let states = 0;
  for (const { heights, steps } of quietPositions(board)) {
    if (QUIET_STEP_COST * steps.length >= bestCost) break;
    for (const step of progressSteps(board, puzzle)) {
      const cost = QUIET_STEP_COST * steps.length + stepCost(step, board);
      if (cost < bestCost) [best, bestCost] = [[...steps, step], cost];
    }
    if (countFoundationCards(heights) > mostOnFoundations)
      [highest, mostOnFoundations] = [steps, countFoundationCards(heights)];
    if (++states % POSITIONS_PER_YIELD === 0) yield states;
  }
  const line = best ?? highest;
  return line ? simulator.movesOf(line) : null;
}
