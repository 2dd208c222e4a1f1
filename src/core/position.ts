import { assertFullDeck, buildsOn, isCard, KING, RANKS, SUITS, type Card, type Suit } from './cards.js';
import { KlondikeError, quote } from './errors.js';
import { deepFreeze, isObject } from './values.js';

export type Column = 0 | 1 | 2 | 3 | 4 | 5 | 6;
export type ColumnId = `tableau-${Column}`;
type FoundationId = `foundation-${Suit}`;
export type PileId = 'stock' | 'waste' | FoundationId | ColumnId;

export interface ColumnCards {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

/** The immutable location of every card, with the top card last in each array. */
export interface Position {
  readonly stock: readonly Card[];
  readonly waste: readonly Card[];
  readonly foundations: Readonly<Record<Suit, readonly Card[]>>;
  readonly tableau: readonly ColumnCards[];
}

export const COLUMNS = [0, 1, 2, 3, 4, 5, 6].map((column) => `tableau-${column}`) as readonly ColumnId[];
export const FOUNDATIONS = SUITS.map((suit) => `foundation-${suit}`) as readonly FoundationId[];
export const PILES: readonly PileId[] = ['stock', 'waste', ...FOUNDATIONS, ...COLUMNS];

export const isColumn = (pile: unknown): pile is ColumnId => COLUMNS.includes(pile as ColumnId);
export const isFoundation = (pile: unknown): pile is FoundationId =>
  FOUNDATIONS.includes(pile as FoundationId);
export const columnIndex = (pile: ColumnId): number => COLUMNS.indexOf(pile);
export const foundationSuit = (pile: FoundationId): Suit => pile.at(-1) as Suit;

const NO_CARDS: readonly Card[] = [];

/** The face-down and face-up cards of any pile. */
export function cardsIn(position: Position, pile: PileId): ColumnCards {
  if (pile === 'stock') return { down: position.stock, up: NO_CARDS };
  if (pile === 'waste') return { down: NO_CARDS, up: position.waste };
  if (isFoundation(pile)) return { down: NO_CARDS, up: position.foundations[foundationSuit(pile)] };
  return position.tableau[columnIndex(pile)]!;
}

/** The pile in which `card` lies face up, if it does. */
export const pileOf = (position: Position, card: Card): PileId | undefined =>
  PILES.find((pile) => cardsIn(position, pile).up.includes(card));

/** The cards of a pile that can be picked up: all the face-up ones in a column, elsewhere the top one. */
export function movableCards(position: Position, pile: PileId): readonly Card[] {
  const { up } = cardsIn(position, pile);
  return isColumn(pile) ? up : up.slice(-1);
}

export const cardsHome = ({ foundations }: Position): number =>
  SUITS.reduce((count, suit) => count + foundations[suit].length, 0);

export const isWon = (position: Position): boolean => cardsHome(position) === SUITS.length * KING;

export const bySuit = <T>(value: (suit: Suit) => T): Record<Suit, T> =>
  Object.fromEntries(SUITS.map((suit) => [suit, value(suit)])) as Record<Suit, T>;

function fail(reason: string): never {
  throw new KlondikeError('bad-position', `Not a valid position: ${reason}.`);
}

function readCards(value: unknown, place: string): Card[] {
  if (!Array.isArray(value) || value.length > 52) fail(`${place} is not a list of up to 52 cards`);
  return [...(value as unknown[])].map((card) =>
    isCard(card) ? card : fail(`${quote(card)} in ${place} is not a card`),
  );
}

function readColumn(value: unknown, pile: ColumnId): ColumnCards {
  if (!isObject(value)) fail(`${pile} is not { down, up }`);
  const down = readCards(value.down, `${pile}.down`);
  const up = readCards(value.up, `${pile}.up`);
  if (down.length > 6) fail(`${pile} has more than 6 cards face down`);
  if (down.length && !up.length) fail(`${pile} has a face-down card uncovered`);
  up.forEach((card, index) => {
    const parent = up[index - 1];
    if (parent && !buildsOn(card, parent)) fail(`${card} cannot lie on ${parent} in ${pile}`);
  });
  return { down, up };
}

function readFoundation(value: unknown, suit: Suit): Card[] {
  const cards = readCards(value, `foundation-${suit}`);
  const misplaced = cards.find((card, index) => card !== `${RANKS[index]}${suit}`);
  if (misplaced) fail(`${misplaced} is out of order in foundation-${suit}`);
  return cards;
}

/** Validates an untrusted position, and returns a copy. */
export function copyPosition(value: unknown): Position {
  if (!isObject(value)) fail(`${quote(value)} is not an object`);
  const { foundations, tableau } = value;
  if (!isObject(foundations)) fail('foundations is not { C, D, H, S }');
  if (!Array.isArray(tableau) || tableau.length !== COLUMNS.length)
    fail('tableau is not a list of 7 columns');
  const position: Position = {
    stock: readCards(value.stock, 'stock'),
    waste: readCards(value.waste, 'waste'),
    foundations: bySuit((suit) => readFoundation(foundations[suit], suit)),
    tableau: COLUMNS.map((pile, index) => readColumn(tableau[index], pile)),
  };
  const cards: Card[] = [];
  for (const { down, up } of PILES.map((pile) => cardsIn(position, pile))) cards.push(...down, ...up);
  assertFullDeck(cards, 'bad-position');
  if (position.stock.length + position.waste.length > 24) fail('stock and waste hold more than 24 cards');
  return position;
}

/** Validates an untrusted position, and returns a frozen copy so that the caller cannot change it later. */
export const readPosition = (value: unknown): Position => deepFreeze(copyPosition(value));
