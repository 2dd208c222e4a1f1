import { buildsOn, isCard, KING, suitOf, valueOf, type Card } from './cards.js';
import { quote } from './errors.js';
import {
  cardsIn,
  columnIndex,
  COLUMNS,
  foundationSuit,
  isColumn,
  isFoundation,
  isWon,
  movableCards,
  pileOf,
  PILES,
  type ColumnCards,
  type ColumnId,
  type PileId,
  type Position,
} from './position.js';
import { deepFreeze, isObject } from './values.js';

export interface CardMove {
  /** The card to move, with any cards on top of it in a column. */
  readonly card: Card;
  readonly to: 'foundation' | ColumnId;
}

/** `'draw'` turns cards from the stock, or turns the waste over when the stock is empty. */
export type Move = 'draw' | CardMove;

/** What a move did. */
export interface MoveEffect {
  readonly move: Move;
  /** The cards that changed piles, in the order in which they now lie. */
  readonly cards: readonly Card[];
  readonly from: PileId;
  readonly to: PileId;
  /** The card that the move uncovered and turned up. */
  readonly flipped: Card | null;
}

const DESTINATIONS: readonly CardMove['to'][] = ['foundation', ...COLUMNS];

export const isMove = (value: unknown): value is Move =>
  value === 'draw' || (isObject(value) && isCard(value.card) && DESTINATIONS.includes(value.to as ColumnId));

/** The pile on which a card move ends. */
export const destinationOf = ({ card, to }: CardMove): PileId =>
  to === 'foundation' ? `foundation-${suitOf(card)}` : to;

function illegalCardMoveReason(position: Position, move: CardMove): string | undefined {
  const { card } = move;
  const from = pileOf(position, card);
  if (!from) return `${card} is face down`;
  const movable = movableCards(position, from);
  const to = destinationOf(move);
  const { up } = cardsIn(position, to);
  const top = up.at(-1);
  if (from === to) return `${card} is in ${to} already`;
  if (isColumn(to) ? !movable.includes(card) : movable.at(-1) !== card)
    return `${card} is covered in ${from}`;
  if (!isColumn(to))
    return valueOf(card) === up.length + 1 ? undefined : `${card} is not the next card for ${to}`;
  if (top) return buildsOn(card, top) ? undefined : `${card} cannot go on ${top} in ${to}`;
  return valueOf(card) === KING ? undefined : `only a King fills the empty ${to}, not ${card}`;
}

/** Why `move` cannot be played, or `undefined` if it can. */
export function illegalReason(position: Position, move: unknown, canRecycle: boolean): string | undefined {
  if (!isMove(move))
    return `${quote(move)} is not "draw" or { card, to: "foundation" | "tableau-0" to "tableau-6" }`;
  if (isWon(position)) return 'the game is won';
  if (move !== 'draw') return illegalCardMoveReason(position, move);
  if (position.stock.length) return undefined;
  if (!position.waste.length) return 'the stock and the waste are empty';
  return canRecycle ? undefined : 'no pass through the stock is left';
}

/** Every legal move of one card: to its foundation first, then to the columns from left to right. */
export const legalMovesOf = (position: Position, card: Card): CardMove[] =>
  DESTINATIONS.map((to) => ({ card, to })).filter((move) => !illegalReason(position, move, false));

export function legalMoves(position: Position, canRecycle: boolean): Move[] {
  const cards = PILES.flatMap((pile) => movableCards(position, pile));
  const moves: Move[] = cards.flatMap((card) => legalMovesOf(position, card));
  return illegalReason(position, 'draw', canRecycle) ? moves : [...moves, 'draw'];
}

/** Unchanged piles keep their identity, so that a view can skip rendering them. */
function withPile(position: Position, pile: PileId, { down, up }: ColumnCards): Position {
  if (isColumn(pile)) {
    const tableau = [...position.tableau];
    tableau[columnIndex(pile)] = { down, up };
    return { ...position, tableau };
  }
  if (!isFoundation(pile)) return { ...position, waste: up };
  return { ...position, foundations: { ...position.foundations, [foundationSuit(pile)]: up } };
}

type Outcome = readonly [after: Position, effect: MoveEffect];

function drawCards(position: Position, count: number): Outcome {
  const { stock, waste } = position;
  const effect = { move: 'draw', flipped: null } as const;
  if (!stock.length) {
    const cards = [...waste].reverse();
    return [
      { ...position, stock: cards, waste: [] },
      { ...effect, cards, from: 'waste', to: 'stock' },
    ];
  }
  const cards = stock.slice(-count).reverse();
  const after = { ...position, stock: stock.slice(0, -count), waste: [...waste, ...cards] };
  return [after, { ...effect, cards, from: 'stock', to: 'waste' }];
}

function moveCards(position: Position, move: CardMove): Outcome {
  const from = pileOf(position, move.card)!;
  const to = destinationOf(move);
  const { down, up } = cardsIn(position, from);
  const target = cardsIn(position, to);
  const depth = up.indexOf(move.card);
  const cards = up.slice(depth);
  const flipped = depth ? null : (down.at(-1) ?? null);
  const left = flipped ? { down: down.slice(0, -1), up: [flipped] } : { down, up: up.slice(0, depth) };
  const after = withPile(withPile(position, from, left), to, { ...target, up: [...target.up, ...cards] });
  return [after, { move: { card: move.card, to: move.to }, cards, from, to, flipped }];
}

/** Plays a move that is known to be legal. */
export const applyMove = (position: Position, move: Move, draw: number): Outcome =>
  deepFreeze(move === 'draw' ? drawCards(position, draw) : moveCards(position, move));
