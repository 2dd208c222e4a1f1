import { DECK, type Card } from '../core/cards.js';
import type { KlondikeGame } from '../core/game.js';
import { applyMove, type Move } from '../core/moves.js';
import type { Position } from '../core/position.js';
import type { Puzzle } from '../solver/puzzle.js';

/** All that a player has seen of a position, as plain data. The coach's advice is a function of this alone. */
export interface View {
  readonly columns: readonly { readonly faceDown: number; readonly up: readonly Card[] }[];
  readonly foundations: Position['foundations'];
  readonly waste: readonly Card[];
  /** The stock's cards once it has been drawn through, and until then only their number. */
  readonly stock: readonly Card[] | number;
  readonly draw: 1 | 3;
  /** `Infinity` with unlimited passes. */
  readonly recyclesLeft: number;
}

/** A position with all its cards, and whether the player has been through its stock. */
export interface Situation extends Puzzle {
  readonly isStockSeen: boolean;
}

export type ViewedGame = Pick<KlondikeGame, 'position' | 'rules' | 'pass' | 'recyclesLeft'>;

export const situationOf = ({ position, rules, pass, recyclesLeft }: ViewedGame): Situation => ({
  position,
  draw: rules.draw,
  recyclesLeft,
  isStockSeen: pass > 1,
});

export const viewOf = (game: ViewedGame): View => viewOfSituation(situationOf(game));

export function viewOfSituation({ position, draw, recyclesLeft, isStockSeen }: Situation): View {
  const { tableau, foundations, waste, stock } = position;
  return {
    columns: tableau.map(({ down, up }) => ({ faceDown: down.length, up })),
    foundations,
    waste,
    stock: isStockSeen || !stock.length ? stock : stock.length,
    draw,
    recyclesLeft,
  };
}

/** The cards that the view does not show, in the order of the deck. */
export function unseenCardsOf({ columns, foundations, waste, stock }: View): Card[] {
  const piles = [waste, ...Object.values(foundations), ...columns.map(({ up }) => up)];
  const seen = new Set(typeof stock === 'number' ? piles.flat() : [...stock, ...piles.flat()]);
  return DECK.filter((card) => !seen.has(card));
}

/** One situation that fits the view, with the unseen cards dealt out in this order. */
export function guessAt(view: View, unseenCards: readonly Card[] = unseenCardsOf(view)): Situation {
  const { foundations, waste, stock, draw, recyclesLeft } = view;
  const cards = [...unseenCards];
  const tableau = view.columns.map(({ faceDown, up }) => ({ down: cards.splice(0, faceDown), up }));
  const isStockSeen = typeof stock !== 'number';
  return {
    position: { tableau, foundations, waste, stock: isStockSeen ? stock : cards },
    draw,
    recyclesLeft,
    isStockSeen,
  };
}

/** The situation after a legal move. */
export function situationAfter(situation: Situation, move: Move): Situation {
  const [position, { to }] = applyMove(situation.position, move, situation.draw);
  if (to !== 'stock') return { ...situation, position };
  return { ...situation, position, recyclesLeft: situation.recyclesLeft - 1, isStockSeen: true };
}
