/**
 * Positions that differ by reversible moves must get the same plan, or asking again after each move could go round
 * in a circle. So a plan is made from one chosen position among them, and then fitted to the real one.
 */
import { countFoundationCards } from '../solver/bitboards.js';
import { heightsAt, stepOf, type MacroMove } from '../solver/move-generator.js';
import { cardOf, type Step } from '../solver/steps.js';
import { generator, heightsAfter, type KnownBoard } from './known-board.js';

/** The board with the highest foundations that reversible moves can reach. */
export function canonical(board: KnownBoard): KnownBoard {
  const [highest] = generator
    .heightsFrom(board, board.heights)
    .sort((a, b) => countFoundationCards(b) - countFoundationCards(a) || b - a);
  return board.withHeights(highest!);
}

/** The move with the same result as `move` that needs the fewest reversible moves first. */
function nearestEquivalent(board: KnownBoard, move: MacroMove): MacroMove {
  const isEquivalent = (other: MacroMove) =>
    cardOf(stepOf(other)) === cardOf(stepOf(move)) &&
    generator.heightsFrom(board.after(other), heightsAfter(other)).includes(heightsAfter(move));
  return board.moves().find(isEquivalent) ?? move;
}

/** The steps that carry out, from `start`, moves that were planned for `canonical(start)`. */
export function stepsOf(start: KnownBoard, moves: readonly MacroMove[]): Step[] {
  const steps: Step[] = [];
  let board = start;
  for (const planned of moves) {
    const move = nearestEquivalent(board, planned);
    steps.push(...generator.pathBetween(board, board.heights, heightsAt(move)), stepOf(move));
    board = board.after(move).withHeights(heightsAfter(move));
  }
  return steps;
}
