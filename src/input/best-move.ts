import { KING, valueOf, type Card } from '../core/cards.js';
import { legalMovesOf, type CardMove } from '../core/moves.js';
import { cardsIn, isColumn, type PileId, type Position } from '../core/position.js';

/**
 * Where a tapped card goes: to its foundation, or else to the next column on its right that takes it,
 * so that tapping again tries the other one.
 */
export function bestMove(position: Position, pile: PileId, card: Card): CardMove | undefined {
  const moves = legalMovesOf(position, card);
  if (moves[0]?.to === 'foundation') return moves[0];
  if (!isColumn(pile)) return moves[0];
  if (valueOf(card) === KING && !cardsIn(position, pile).down.length) return undefined;
  return moves.find(({ to }) => to > pile) ?? moves[0];
}
