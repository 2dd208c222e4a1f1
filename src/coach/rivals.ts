/** Two cards fit each place in a column, and four each space. Only one of them can have it. */
import { buildsOn, KING, valueOf, type Card } from '../core/cards.js';
import { legalMovesOf, type CardMove, type Move } from '../core/moves.js';
import { cardsIn, isColumn, type Position } from '../core/position.js';

/** The card on which a move builds, if any. */
export const parentIn = (position: Position, { to }: CardMove): Card | undefined =>
  isColumn(to) ? cardsIn(position, to).up.at(-1) : undefined;

/** The cards that still need a place: those of the talon, and those that lie where they were dealt. */
export function unplayedCards({ stock, waste, tableau }: Position): Card[] {
  const dealt = tableau.flatMap(({ down, up: [base] }) =>
    base && (down.length || valueOf(base) < KING) ? [...down, base] : [],
  );
  return [...stock, ...waste, ...dealt];
}

/** The other unplayed cards that fit the place in a column that `move` takes. */
export function rivalsFor(position: Position, move: Move): Card[] {
  if (move === 'draw' || move.to === 'foundation') return [];
  const parent = parentIn(position, move);
  const fits = (card: Card) => (parent ? buildsOn(card, parent) : valueOf(card) === KING);
  return unplayedCards(position).filter((card) => card !== move.card && fits(card));
}

/** The moves of the rivals that could go to that place at once. */
export const rivalMoves = (position: Position, move: Move): CardMove[] =>
  rivalsFor(position, move)
    .flatMap((card) => legalMovesOf(position, card))
    .filter(({ to }) => move !== 'draw' && to === move.to);
