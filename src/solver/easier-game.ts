import type { Board } from './board.js';
import {
  ACES,
  bitInA,
  bitInB,
  countKings,
  firstCard,
  nextHome,
  NO_CARD,
  parentsOf,
  safeCards,
} from './card-sets.js';

export type Outlook = 'open' | 'lost' | 'undecided';

/** Marks an entry as filled in, since an empty talon is 0. */
const KNOWN = 1 << 24;

/** The cards of a set that run unbroken from an Ace. */
const fromAces = (cards: number): number => cards & ~(cards + ACES);

/**
 * A game that is won whenever the real one is, and has few enough positions to search outright.
 *
 * In it, the talon's cards are all in reach and may go back to the talon, and between one release of a head
 * and the next, the loose cards may be laid out afresh in any legal way. So a position is only how many cards
 * each column has released: at most 8! for a deal. A real win releases the heads in some order, with a legal
 * layout at each release, and so wins here. If no order works, the real game is lost under any rules.
 */
export class EasierGame {
  /** How many positions have been examined. */
  states = 0;
  readonly #board: Board;
  /**
   * For each position, a talon with which it was lost and one with which it was won. A card in the talon
   * may do all that a loose one does, so a loss holds for any smaller talon, and a win for any larger.
   */
  readonly #lostWith: Int32Array;
  readonly #wonWith: Int32Array;
  /** For each position, one more than the head whose release last won. */
  readonly #winningHead: Int8Array;
  #stateLimit = 0;

  constructor(board: Board) {
    this.#board = board;
    this.#lostWith = new Int32Array(board.unreleased + 1);
    this.#wonWith = new Int32Array(board.unreleased + 1);
    this.#winningHead = new Int8Array(board.unreleased + 1);
  }

  /** The head that last began a win from the board's columns, or `NO_CARD`. */
  get advice(): number {
    return this.#winningHead[this.#board.unreleased]! - 1;
  }

  /** Judges the board's position. After `undecided`, asking again carries on from the losses found. */
  judge(maxStates: number): Outlook {
    this.#stateLimit = this.states + maxStates;
    return this.#visit();
  }

  #visit(): Outlook {
    const { unreleased, left } = this.#board;
    const wonWith = this.#wonWith[unreleased]!;
    if (!unreleased || (wonWith & ~left) === KNOWN) return 'open';
    if (!((left | KNOWN) & ~this.#lostWith[unreleased]!)) return 'lost';
    if (this.states >= this.#stateLimit) return 'undecided';
    this.states++;
    const outlook = this.#tryHeads();
    if (outlook === 'open') this.#wonWith[unreleased] = left | KNOWN;
    else if (outlook === 'lost') this.#lostWith[unreleased] = left | KNOWN;
    return outlook;
  }

  #tryHeads(): Outlook {
    const board = this.#board;
    let { headsA, headsB } = board;
    // The argument for safe cards holds in this game too.
    const homeA = fromAces(board.looseA | board.talonA);
    const homeB = fromAces(board.looseB | board.talonB);
    const safeA = headsA & nextHome(homeA) & safeCards(homeA, homeB);
    const safeB = headsB & nextHome(homeB) & safeCards(homeB, homeA);
    if (safeA | safeB) return this.#release(firstCard(safeA, safeB));

    for (let head = this.advice; headsA | headsB; head = NO_CARD) {
      if (head === NO_CARD) head = firstCard(headsA, headsB);
      headsA &= ~bitInA(head);
      headsB &= ~bitInB(head);
      const outlook = this.#canRelease(head) ? this.#release(head) : 'lost';
      if (outlook !== 'lost') return outlook;
    }
    return 'lost';
  }

  #release(head: number): Outlook {
    const board = this.#board;
    board.release(head);
    const outlook = this.#visit();
    board.unrelease(head);
    if (outlook === 'open') this.#winningHead[board.unreleased] = head + 1;
    return outlook;
  }

  /** Whether there is a layout with this head loose, before the card or the space beneath it can be used. */
  #canRelease(head: number): boolean {
    const board = this.#board;
    const looseA = board.looseA | bitInA(head);
    const looseB = board.looseB | bitInB(head);
    return this.#canLayOut(looseA, looseB, fromAces(looseA | board.talonA), fromAces(looseB | board.talonB));
  }

  /**
   * Whether every loose card can be at home or on a parent. It starts with all at home that can be, and finds
   * parents for the rest from the lowest rank up, so that a choice affects only the ranks still to come.
   */
  #canLayOut(looseA: number, looseB: number, homeA: number, homeB: number): boolean {
    const board = this.#board;
    for (;;) {
      const builtA = looseA & ~homeA;
      const builtB = looseB & ~homeB;
      const upA = builtA | (board.headsA & ~looseA);
      const upB = builtB | (board.headsB & ~looseB);
      const lacking =
        (parentsOf(builtA | builtB) & ~(upA | upB)) | (parentsOf(builtA & builtB) & ~(upA & upB));
      if (!lacking) return countKings(builtA, builtB) <= board.kingPlaces;

      const ranks = lacking | (lacking >> 16);
      const lowestRank = ranks & -ranks;
      const kind = lacking & lowestRank || lowestRank << 16;
      // A parent that cannot be at home anyway is the better twin: it brings no other card down with it.
      if (kind & board.talonA & ~looseA & ~homeA) looseA |= kind;
      else if (kind & board.talonB & ~looseB & ~homeB) looseB |= kind;
      else {
        const kept = ~((kind > 0xffff ? 1 << 29 : 1 << 13) - kind);
        if (kind & homeA && this.#canLayOut(looseA | kind, looseB, homeA & kept, homeB)) return true;
        if (!(kind & homeB)) return false;
        looseB |= kind;
        homeB &= kept;
      }
    }
  }
}
