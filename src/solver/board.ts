import { COLUMNS } from '../core/position.js';
import {
  bitInA,
  bitInB,
  CARD_SLOTS,
  childrenOf,
  countKings,
  heightsOf,
  homeInA,
  homeInB,
  isKing,
  KINGS,
  nextHome,
  NO_CARD,
  packCard,
  parentsOf,
  safeCards,
  SUIT_ORDER,
  topOfHome,
} from './card-sets.js';
import type { Puzzle } from './puzzle.js';
import { Talon } from './talon.js';

/**
 * The kinds of which a card is uncovered in the columns: those with more cards face up than children.
 *
 * This is why a board need not know which card lies on which. If one twin is covered and the other is not,
 * the run on the first can shift to the second, so either can be played. Which moves are possible, give or
 * take such a shift, therefore depends on these counts alone, and so do the counts after the move.
 */
function uncoveredKinds(builtA: number, builtB: number, headsA: number, headsB: number): number {
  const upA = builtA | headsA;
  const upB = builtB | headsB;
  return ((upA | upB) & ~parentsOf(builtA | builtB)) | (upA & upB & ~parentsOf(builtA & builtB));
}

/**
 * A position, packed for searching. Each card is in the talon, face down, a head or loose.
 *
 * A head is the lowest face-up card of a column, unless it is a King with nothing beneath. A loose card is
 * either home on its foundation or built: lying on a parent or, for a King, on the table. Loose cards can
 * always take back their moves, so the foundations' heights are not kept here but given to `look`. All that
 * is for good is to release a head or a talon card, which makes it loose.
 */
export class Board {
  readonly talon: Talon;
  readonly firstHeights: number;
  /** For a head or a face-down card: the card under it, and how many there are. */
  readonly beneath = new Int8Array(CARD_SLOTS).fill(NO_CARD);
  readonly depth = new Int8Array(CARD_SLOTS);
  /** The cards that leave their column empty when they are released. */
  readonly lastA: number = 0;
  readonly lastB: number = 0;

  looseA = 0;
  looseB = 0;
  headsA = 0;
  headsB = 0;
  talonA = 0;
  talonB = 0;
  /** The talon's places that still hold their cards. */
  left = 0;
  /** How many cards each column has yet to release, as the digits of one number. */
  unreleased = 0;
  /** The columns without a head, which are empty or hold a loose King. */
  kingPlaces = COLUMNS.length;

  // What `look` saw.
  /** The kinds that a column would take. */
  placeable = 0;
  emptyColumns = 0;
  /** The cards that a foundation would take: uncovered ones in the columns, and any in the talon. */
  risingA = 0;
  risingB = 0;
  safeA = 0;
  safeB = 0;
  /** The cards that can come back from a foundation and are not safe there. */
  fallingA = 0;
  fallingB = 0;

  /** What each card counts for in `unreleased`. */
  readonly #weight = new Int32Array(CARD_SLOTS);

  constructor(puzzle: Puzzle) {
    const { foundations, tableau } = puzzle.position;
    this.talon = new Talon(puzzle);
    this.left = this.talon.full;
    this.talonA = this.talon.cardsInA(this.left);
    this.talonB = this.talon.cardsInB(this.left);
    this.firstHeights = SUIT_ORDER.reduce((sum, suit, at) => sum + (foundations[suit].length << (4 * at)), 0);
    this.looseA = homeInA(this.firstHeights);
    this.looseB = homeInB(this.firstHeights);

    for (const { down, up } of tableau) {
      up.slice(1).forEach((card) => this.#toggleLoose(packCard(card)));
      const weight = this.unreleased + 1;
      const pile = [...down, ...up.slice(0, 1)].map(packCard);
      pile.forEach((card, depth) => {
        this.beneath[card] = pile[depth - 1] ?? NO_CARD;
        this.depth[card] = depth;
        if (depth || !isKing(card)) this.unreleased += this.#weight[card] = weight;
      });
      const [bottom] = pile;
      if (bottom === undefined) continue;
      this.lastA |= bitInA(bottom);
      this.lastB |= bitInB(bottom);
      this.kingPlaces += this.#toggleTurnedUp(pile.at(-1)!) - 1;
    }
  }

  /** Whether every card is loose, so that all can go home, lowest first. */
  get isCleared(): boolean {
    return !(this.unreleased | this.left);
  }

  /** Makes a head or a talon card loose. The caller has seen that it has somewhere to go. */
  release(card: number): void {
    this.#toggleReleased(card, 1);
  }

  unrelease(card: number): void {
    this.#toggleReleased(card, -1);
  }

  /** Works out which cards can move, with the foundations at these heights. */
  look(heights: number): void {
    const homeA = homeInA(heights);
    const homeB = homeInB(heights);
    const builtA = this.looseA & ~homeA;
    const builtB = this.looseB & ~homeB;
    const uncovered = uncoveredKinds(builtA, builtB, this.headsA, this.headsB);
    this.emptyColumns = this.kingPlaces - countKings(builtA, builtB);
    this.placeable = childrenOf(uncovered) | (this.emptyColumns ? KINGS : 0);
    this.risingA = nextHome(homeA) & (((builtA | this.headsA) & uncovered) | this.talonA);
    this.risingB = nextHome(homeB) & (((builtB | this.headsB) & uncovered) | this.talonB);
    this.safeA = safeCards(homeA, homeB);
    this.safeB = safeCards(homeB, homeA);
    this.fallingA = topOfHome(homeA) & this.placeable & ~this.safeA;
    this.fallingB = topOfHome(homeB) & this.placeable & ~this.safeB;
  }

  /** The heights after sending home every loose card that will go. */
  raise(heights: number): number {
    let homeA = homeInA(heights);
    let homeB = homeInB(heights);
    for (;;) {
      const builtA = this.looseA & ~homeA;
      const builtB = this.looseB & ~homeB;
      const uncovered = uncoveredKinds(builtA, builtB, this.headsA, this.headsB);
      const risingA = nextHome(homeA) & builtA & uncovered;
      // Twins go one at a time, since one of them may have to stay for a child.
      const risingB = nextHome(homeB) & builtB & uncovered & ~risingA;
      if (!(risingA | risingB)) return heightsOf(homeA, homeB);
      homeA |= risingA;
      homeB |= risingB;
    }
  }

  #toggleReleased(card: number, direction: 1 | -1): void {
    this.#toggleLoose(card);
    const place = this.talon.placeOf[card]!;
    if (place >= 0) {
      this.left ^= 1 << place;
      this.talonA ^= bitInA(card);
      this.talonB ^= bitInB(card);
    } else {
      this.#toggleHead(card);
      this.unreleased -= direction * this.#weight[card]!;
      this.kingPlaces += direction * this.#toggleTurnedUp(this.beneath[card]!);
    }
  }

  /** Shows or hides the next card of a column, and returns 1 if the column has no head with it shown. */
  #toggleTurnedUp(card: number): 0 | 1 {
    if (card === NO_CARD) return 1;
    if (this.#weight[card]) {
      this.#toggleHead(card);
      return 0;
    }
    this.#toggleLoose(card);
    return 1;
  }

  #toggleLoose(card: number): void {
    this.looseA ^= bitInA(card);
    this.looseB ^= bitInB(card);
  }

  #toggleHead(card: number): void {
    this.headsA ^= bitInA(card);
    this.headsB ^= bitInB(card);
  }
}
