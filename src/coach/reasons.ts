import { buildsOn, KING, valueOf, type Card } from '../core/cards.js';
import { isSafeAtHome } from '../core/collecting.js';
import { applyMove, type CardMove, type Move } from '../core/moves.js';
import { cardsIn, isColumn, isFoundation, isWon, pileOf, type Position } from '../core/position.js';
import { guessAt, type View } from './view.js';

/**
 * The key of a message that says why a move is advised:
 *
 * - `whyLookFirst`: Look through the stock first, to learn what it holds.
 * - `whyDrawNew`: Draw, to see more of the stock.
 * - `whyDrawKnown`: Keep drawing to reach the card that the advice plays next.
 * - `whyLongestColumn`: This turns up a card in the column that hides the most.
 * - `whyTurnUp`: This turns up a hidden card.
 * - `whySafe`: No card needs this one in a column, so it can safely go home.
 * - `whySpace`: This empties a column, which makes a space for a King.
 * - `whyParent`: This gives another card a place to go.
 * - `whyUncover`: This frees the card beneath it.
 * - `whyRegroup`: Playing this card changes which cards come up from the stock.
 * - `whyHome`: This builds up a foundation, so that the next card can follow.
 * - `whyIntoPlay`: This brings a card from the waste into play.
 * - `whyWin`: Every card is known, and this leads to a win.
 */
export type Reason =
  | 'whyLookFirst'
  | 'whyDrawNew'
  | 'whyDrawKnown'
  | 'whyLongestColumn'
  | 'whyTurnUp'
  | 'whySafe'
  | 'whySpace'
  | 'whyParent'
  | 'whyUncover'
  | 'whyRegroup'
  | 'whyHome'
  | 'whyIntoPlay'
  | 'whyWin';

function reasonForDraw({ stock, recyclesLeft }: View): Reason {
  if (typeof stock !== 'number') return 'whyDrawKnown';
  return recyclesLeft === Infinity ? 'whyLookFirst' : 'whyDrawNew';
}

/** Whether some King is neither at the bottom of a column nor on its foundation. */
const canUseSpace = ({ tableau, foundations }: Position): boolean =>
  tableau.filter(({ down, up }) => !down.length && up[0] && valueOf(up[0]) === KING).length +
    Object.values(foundations).filter((pile) => pile.length === KING).length <
  4;

/** Whether the moves turn the waste over and then play a card that is now in the stock. */
function playsStockInNextPass(stock: readonly Card[], draw: number, moves: readonly Move[]): boolean {
  let drawsLeft = Math.ceil(stock.length / draw);
  for (const move of moves) {
    if (move === 'draw') drawsLeft--;
    else if (drawsLeft < 0 && stock.includes(move.card)) return true;
  }
  return false;
}

function reasonForCard(
  position: Position,
  draw: number,
  { card, to }: CardMove,
  rest: readonly Move[],
): Reason {
  const { stock, tableau } = position;
  const later = rest.filter((move) => move !== 'draw');
  const from = pileOf(position, card)!;
  const { down, up } = cardsIn(position, from);
  const beneath = up[up.indexOf(card) - 1];
  const isRunBase = isColumn(from) && !beneath;
  if (isRunBase && down.length) {
    const hidesMost = tableau.filter((column) => column.down.length >= down.length).length === 1;
    return hidesMost ? 'whyLongestColumn' : 'whyTurnUp';
  }
  if (to === 'foundation' && isSafeAtHome(position, card)) return 'whySafe';
  const hasNext = to === 'foundation' && valueOf(card) < KING;
  if (isRunBase) return hasNext && !(later.length && canUseSpace(position)) ? 'whyHome' : 'whySpace';
  if (!isColumn(from) && later.some((move) => move.to === to && isColumn(to) && buildsOn(move.card, card)))
    return 'whyParent';
  const usesBeneath = beneath && later.some((move) => move.card === beneath || move.to === from);
  if (usesBeneath) return 'whyUncover';
  if (to === 'foundation' && later.some((move) => move.to === to && move.card[1] === card[1]))
    return 'whyHome';
  if (from === 'waste' && draw > 1 && playsStockInNextPass(stock, draw, rest)) return 'whyRegroup';
  if (hasNext) return 'whyHome';
  if (from === 'waste' && (isColumn(to) || !beneath)) return 'whyIntoPlay';
  return isFoundation(from) ? 'whyParent' : 'whyUncover';
}

/** Why `moves[index]` is advised, where `moves` is the whole advice for the view. */
export function reasonForMove(view: View, moves: readonly Move[], index: number): Reason {
  const move = moves[index]!;
  if (move === 'draw') return reasonForDraw(view);
  const after = (start: Position, line: readonly Move[]) =>
    line.reduce((position, next) => applyMove(position, next, view.draw)[0], start);
  const position = after(guessAt(view).position, moves.slice(0, index));
  if (move.to === 'foundation' && isWon(after(position, moves.slice(index)))) return 'whyWin';
  return reasonForCard(position, view.draw, move, moves.slice(index + 1));
}

export const reasonsFor = (view: View, moves: readonly Move[]): Reason[] =>
  moves.map((_, index) => reasonForMove(view, moves, index));
