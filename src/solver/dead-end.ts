import { Board } from './board.js';
import { ALL_HOME, countHome } from './card-sets.js';
import type { Puzzle } from './puzzle.js';
import { POSITIONS_PER_PAUSE, progressSteps, quietPositions } from './quiet-moves.js';

/**
 * Whether the game is not won and no line of play can turn up a column card, take a card out of the stock
 * and waste, or put more cards on the foundations than there are now. It yields the states so far.
 */
export function* findingDeadEnd(puzzle: Puzzle): Generator<number, boolean> {
  const board = new Board(puzzle);
  if (board.firstHeights === ALL_HOME) return false;
  let states = 0;
  for (const { heights } of quietPositions(board)) {
    if (countHome(heights) > countHome(board.firstHeights) || progressSteps(board, puzzle).length)
      return false;
    if (++states % POSITIONS_PER_PAUSE === 0) yield states;
  }
  return true;
}
