import type { Board } from './board.js';
import {
  ACES,
  bitInA,
  bitInB,
  childrenOf,
  countKings,
  KINGS,
  firstCard,
  highestBit,
  lowestBit,
  nextHome,
  NO_CARD,
  parentsOf,
  safeCards,
  TWIN,
} from './card-sets.js';
import { Outlooks, type Outlook } from './outlooks.js';

/** Every bit is set, so that it gives way to any layout in `&` and survives `|`. */
const NO_LAYOUT = -1;

/** The cards of a set that run unbroken from an Ace. */
const fromAces = (cards: number): number => cards & ~(cards + ACES);

/**
 * A game that is won whenever the real one is, and has few enough positions to search outright.
 *
 * In it, the talon's cards are all in reach, and between one release of a head and the next, the loose cards
 * may be laid out afresh in any legal way. A card leaves the talon only when a release cannot do without it
 * as a parent. A real win releases the heads in some order, with a legal layout at each release, and so wins
 * here. If no order works, the real game is lost.
 *
 * Buried talon cards (see `Talon.buried`) are the exception. They are of no use until they are released from
 * the top down, as if they were an eighth column.
 */
export class EasierGame {
  /** How many positions have been examined. */
  states = 0;
  readonly #board: Board;
  readonly #outlooks = new Outlooks();
  #stateLimit = 0;
  /** The cards that were buried in the position being judged, as talon places and as a set. */
  #buried = 0;
  #buriedA = 0;
  #buriedB = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  /** A card whose release has won from the columns and the buried cards being judged, or `NO_CARD`. */
  get advice(): number {
    return this.#outlooks.advice(this.#board.unreleased, this.#buried & this.#board.left);
  }

  /** Judges the board's position. After `undecided`, later questions build on the losses found. */
  judge(buried: number, maxStates: number): Outlook {
    this.#stateLimit = this.states + maxStates;
    if (buried !== this.#buried) {
      this.#buried = buried;
      this.#buriedA = this.#board.talon.cardsInA(buried);
      this.#buriedB = this.#board.talon.cardsInB(buried);
    }
    return this.#visit();
  }

  get #freeA(): number {
    return this.#board.talonA & ~this.#buriedA;
  }

  get #freeB(): number {
    return this.#board.talonB & ~this.#buriedB;
  }

  #visit(): Outlook {
    const { unreleased, left } = this.#board;
    const buried = this.#buried & left;
    if (!(unreleased | buried)) return 'open';
    const known = this.#outlooks.recall(unreleased, buried, left);
    if (known !== 'undecided' || this.states >= this.#stateLimit) return known;
    this.states++;
    const outlook = this.#tryReleases(buried);
    if (outlook === 'lost') this.#outlooks.noteLoss(unreleased, buried, left);
    return outlook;
  }

  #tryReleases(buried: number): Outlook {
    const board = this.#board;
    let { headsA: cardsA, headsB: cardsB } = board;
    if (buried) {
      const top = board.talon.cards[highestBit(buried)]!;
      cardsA |= bitInA(top);
      cardsB |= bitInB(top);
    }
    const usableA = board.looseA | this.#freeA;
    const usableB = board.looseB | this.#freeB;
    const homeA = fromAces(usableA);
    const homeB = fromAces(usableB);
    // A safe card, and all that could lie on it, can be at home in every layout from now on.
    const safeA = cardsA & nextHome(homeA) & safeCards(homeA, homeB);
    const safeB = cardsB & nextHome(homeB) & safeCards(homeB, homeA);
    if (safeA | safeB) return this.#release(firstCard(safeA, safeB), 0);

    // Most cards have no parent in sight, which is much quicker to see than that they have no layout.
    const placeable = childrenOf(usableA | usableB | board.headsA | board.headsB) | KINGS;
    cardsA &= placeable | nextHome(homeA);
    cardsB &= placeable | nextHome(homeB);
    for (let card = this.advice; cardsA | cardsB; card = NO_CARD) {
      if (card === NO_CARD) card = firstCard(cardsA, cardsB);
      cardsA &= ~bitInA(card);
      cardsB &= ~bitInB(card);
      const needed = this.#neededFor(card);
      const outlook = needed === NO_LAYOUT ? 'lost' : this.#release(card, needed);
      if (outlook !== 'lost') return outlook;
    }
    return 'lost';
  }

  /** Judges the position after releasing a card, along with the talon places that it needs. */
  #release(card: number, places: number): Outlook {
    const board = this.#board;
    const { cards } = board.talon;
    board.release(card);
    for (let rest = places; rest; rest &= rest - 1) board.release(cards[lowestBit(rest)]!);
    const outlook = this.#visit();
    for (let rest = places; rest; rest &= rest - 1) board.unrelease(cards[lowestBit(rest)]!);
    board.unrelease(card);
    const { unreleased, left } = board;
    if (outlook === 'open') this.#outlooks.noteWin(unreleased, this.#buried & left, left, card);
    return outlook;
  }

  /** What the layouts with this card loose need, before the card or the space beneath it can be used. */
  #neededFor(card: number): number {
    const looseA = this.#board.looseA | bitInA(card);
    const looseB = this.#board.looseB | bitInB(card);
    return this.#layOut(looseA, looseB, fromAces(looseA | this.#freeA), fromAces(looseB | this.#freeB));
  }

  /**
   * Looks for layouts that have every loose card at home or on a parent, and returns the talon places that
   * all of them need as parents. It starts with every card at home that can be, and finds parents for the
   * rest from the lowest rank up, so that a choice affects only the ranks still to come.
   */
  #layOut(looseA: number, looseB: number, homeA: number, homeB: number): number {
    const board = this.#board;
    const builtA = looseA & ~homeA;
    const builtB = looseB & ~homeB;
    const upA = builtA | (board.headsA & ~looseA);
    const upB = builtB | (board.headsB & ~looseB);
    const lacking = (parentsOf(builtA | builtB) & ~(upA | upB)) | (parentsOf(builtA & builtB) & ~(upA & upB));
    if (!lacking) return countKings(builtA, builtB) <= board.kingPlaces ? 0 : NO_LAYOUT;

    const ranks = lacking | (lacking >> 16);
    const lowestRank = ranks & -ranks;
    const kind = lacking & lowestRank || lowestRank << 16;
    const spareA = kind & (homeA | this.#freeA) & ~upA;
    const spareB = kind & (homeB | this.#freeB) & ~upB;
    // Of two twins in the talon that cannot be at home, either does as well, and neither is needed.
    if (spareA & spareB & ~homeA & ~homeB) return this.#layOut(looseA | kind, looseB, homeA, homeB);

    // A parent that comes from a foundation brings the cards above it down too.
    const staying = ~((kind > 0xffff ? 1 << 29 : 1 << 13) - kind);
    const card = lowestBit(kind);
    let needed = NO_LAYOUT;
    if (spareA) needed = this.#placeOf(card) | this.#layOut(looseA | kind, looseB, homeA & staying, homeB);
    if (spareB && needed)
      needed &= this.#placeOf(card + TWIN) | this.#layOut(looseA, looseB | kind, homeA, homeB & staying);
    return needed;
  }

  /** The bit of a card that is still in the talon, or 0. */
  #placeOf(card: number): number {
    const place = this.#board.talon.placeOf[card]!;
    return place < 0 ? 0 : this.#board.left & (1 << place);
  }
}
