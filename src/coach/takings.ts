/** Vegas scoring pays for each card on a foundation, whether or not the game is won. */
import { DECK } from '../core/cards.js';
import { countFoundationCards } from '../solver/bitboards.js';
import { stepOf } from '../solver/move-generator.js';
import { cardOf } from '../solver/steps.js';
import type { KnownBoard } from './known-board.js';
import { emptyPlan, extend, type Plan } from './plans.js';

/** The share of the deck that is on the foundations. */
export const shareOnFoundations = ({ heights }: KnownBoard): number =>
  countFoundationCards(heights) / DECK.length;

/** The line that leaves the most cards on the foundations without turning one up, among `most` positions. */
export function planToCashIn(root: KnownBoard, most: number): Plan {
  let best = emptyPlan(root);
  const visited = new Set([root.hash]);
  const queue = [best];
  for (const plan of queue) {
    const { board } = plan;
    if (shareOnFoundations(board) > shareOnFoundations(best.board)) best = plan;
    if (queue.length >= most) continue;
    for (const move of board.moves()) {
      if (board.turnsUp(cardOf(stepOf(move)))) continue;
      const next = extend(plan, move);
      if (!visited.has(next.board.hash)) queue.push(next);
      visited.add(next.board.hash);
    }
  }
  return best;
}
