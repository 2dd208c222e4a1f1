/**
 * Cards as small numbers, and sets of cards as bits.
 *
 * A card is `16 * suit + rank`, with the Ace at rank 0 and the suits in the order C D S H. A set of cards
 * takes two words: `A` for clubs and diamonds, `B` for spades and hearts, each with black in its low half.
 * So twins, the two cards of one rank and colour, have the same bit in their words, and one word can also
 * stand for a set of kinds, a kind being a rank and a colour.
 */
import { RANKS, rankOf, suitOf, type Card, type Suit } from '../core/cards.js';

export const SUIT_ORDER: readonly Suit[] = ['C', 'D', 'S', 'H'];
export const NO_CARD = -1;
/** The length of an array indexed by card. */
export const CARD_SLOTS = 64;
/** What word `B` adds to the numbers of its cards; `card ^ TWIN` is a card's twin. */
export const TWIN = 32;
const KING_RANK = 12;

export const ACES = 0x0001_0001;
export const KINGS = ACES << KING_RANK;
export const ALL_KINDS = 0x1fff_1fff;

export const packCard = (card: Card): number =>
  16 * SUIT_ORDER.indexOf(suitOf(card)) + RANKS.indexOf(rankOf(card));
export const unpackCard = (card: number): Card => `${RANKS[card & 15]!}${SUIT_ORDER[card >> 4]!}`;

export const isKing = (card: number): boolean => (card & 15) === KING_RANK;
export const kindOf = (card: number): number => 1 << (card & 31);
export const bitInA = (card: number): number => (card < TWIN ? 1 << card : 0);
export const bitInB = (card: number): number => (card < TWIN ? 0 : 1 << (card - TWIN));
/** One of the two cards on which `card` may lie. */
export const aParentOf = (card: number): number => (card ^ 16) + 1;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);
/** The first card of a set that is not empty. */
export const firstCard = (a: number, b: number): number => (a ? lowestBit(a) : TWIN + lowestBit(b));

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x5555_5555);
  const nibbles = (pairs & 0x3333_3333) + ((pairs >> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f_0f0f, 0x0101_0101) >> 24;
}

export function cardsOf(a: number, b: number): number[] {
  const cards = [];
  for (let rest = a; rest; rest &= rest - 1) cards.push(lowestBit(rest));
  for (let rest = b; rest; rest &= rest - 1) cards.push(TWIN + lowestBit(rest));
  return cards;
}

const otherColour = (kinds: number): number => (kinds << 16) | (kinds >>> 16);
/** The kinds on which these kinds may lie. */
export const parentsOf = (kinds: number): number => (otherColour(kinds) << 1) & ALL_KINDS;
/** The kinds that may lie on these kinds. */
export const childrenOf = (kinds: number): number => (otherColour(kinds) >>> 1) & ALL_KINDS;

export const countKings = (a: number, b: number): number =>
  ((a >> 12) & 1) + (a >> 28) + ((b >> 12) & 1) + (b >> 28);

// The foundations are either a set of cards, called `home`, or `heights`: four bits for each suit.

export const ALL_HOME = 0xdddd;
/** What one card of this suit adds to `heights`. */
export const heightOf = (card: number): number => 1 << ((card >> 4) << 2);
export const homeInA = (heights: number): number =>
  (1 << (heights & 15)) + (0x10000 << ((heights >> 4) & 15)) - ACES;
export const homeInB = (heights: number): number => homeInA(heights >> 8);
export const countHome = (heights: number): number =>
  (heights & 15) + ((heights >> 4) & 15) + ((heights >> 8) & 15) + (heights >> 12);

const twoHeights = (home: number): number =>
  (32 - Math.clz32(home & 0xffff)) | ((32 - Math.clz32(home >> 16)) << 4);
export const heightsOf = (homeA: number, homeB: number): number =>
  twoHeights(homeA) | (twoHeights(homeB) << 8);

/** The cards that these foundations take next. */
export const nextHome = (home: number): number => (home + ACES) & ALL_KINDS;
export const topOfHome = (home: number): number => home & ~(home >> 1);

/**
 * The cards of one word that are safe at home: both foundations of the other colour are within two ranks
 * of the card, and the other one of its own colour is within three (Blake and Gent's rule).
 *
 * No win needs a safe card in a column. Take any win, and send home instead whatever it lays on that card
 * or on those below it: a child is at most the next card of its foundation, and so is a child's child.
 * Every other card keeps its parent, and the stock is drawn as before.
 */
export const safeCards = (home: number, otherHome: number): number =>
  ((otherColour(home & otherHome) << 2) | (3 * ACES)) & ((otherHome << 3) | (7 * ACES)) & ALL_KINDS;
