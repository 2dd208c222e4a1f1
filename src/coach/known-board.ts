import {
  bitInA,
  bitInB,
  cardsOf,
  firstCard,
  heightUnit,
  highestBit,
  isKing,
  lowestBit,
  NO_CARD,
  packCard,
} from '../solver/bitboards.js';
import { Board } from '../solver/board.js';
import { Layout } from '../solver/layout.js';
import { heightsAt, macroMove, MoveGenerator, stepOf, type MacroMove } from '../solver/move-generator.js';
import type { Puzzle } from '../solver/puzzle.js';
import { cardOf, isToFoundation, TO_FOUNDATION } from '../solver/steps.js';
import type { Talon } from '../solver/talon.js';

/** The recycle count that stands for no limit, since it covers a look at the stock and then each of its cards. */
const UNLIMITED = 25;

/** The value of `pending` while unseen cards are being drawn from the stock. */
export const DRAWING = 7;

/** It keeps nothing between calls, so all boards share it. */
export const generator = new MoveGenerator();

export const heightsAfter = (move: MacroMove): number =>
  heightsAt(move) + (isToFoundation(stepOf(move)) ? heightUnit(cardOf(stepOf(move))) : 0);

/**
 * A position as a player knows it, in the solver's model. A face-down card has no identity until `turnUp` gives
 * it one. Each move returns a new board.
 */
export class KnownBoard extends Layout {
  /** Only the cards in `seen` are read from it. */
  talon: Talon;
  /** The number of face-down cards under each run base. */
  depth: Int8Array;
  heights = 0;
  /** Masks of the talon indexes that still hold a card, and of those whose card has been seen. */
  remaining = 0;
  seen = 0;
  cursor = 0;
  recycles = 0;
  /** The cards that are face down in a column, or in the stock and never drawn. */
  unseenA = 0;
  unseenB = 0;
  faceDown = 0;
  /** What is about to be shown: nothing (0), the top of this many face-down cards, or `DRAWING`. */
  pending = 0;

  private constructor(talon: Talon, depth: Int8Array) {
    super();
    this.talon = talon;
    this.depth = depth;
  }

  /** What is known of a puzzle whose stock has been seen, or has not. */
  static of(puzzle: Puzzle, isStockSeen: boolean): KnownBoard {
    const whole = new Board(puzzle);
    const { talon } = whole;
    const board = new KnownBoard(talon, whole.depth);
    board.#copyLayout(whole);
    board.bottomA &= whole.runBasesA;
    board.bottomB &= whole.runBasesB;
    board.heights = whole.initialHeights;
    board.remaining = talon.initialRemaining;
    board.cursor = talon.initialCursor;
    board.recycles = Math.min(puzzle.recyclesLeft, UNLIMITED);
    board.seen = isStockSeen ? board.remaining : (1 << board.cursor) - 1;
    board.talonA = talon.cardsInA(board.seen);
    board.talonB = talon.cardsInB(board.seen);
    board.unseenA = whole.talonA & ~board.talonA;
    board.unseenB = whole.talonB & ~board.talonB;
    for (const card of puzzle.position.tableau.flatMap(({ down }) => down).map(packCard)) {
      board.unseenA |= bitInA(card);
      board.unseenB |= bitInB(card);
      board.faceDown++;
    }
    return board;
  }

  get hasPassLimit(): boolean {
    return this.recycles < UNLIMITED;
  }

  /** Whether every talon card is always in reach, so that a move gains nothing by being early. */
  get isOrderFree(): boolean {
    return this.talon.draw === 1 && !this.hasPassLimit;
  }

  /** The mask of stock cards that have never been drawn. */
  get unseenStock(): number {
    return this.remaining & ~this.seen;
  }

  /** Whether the stock has unseen cards, and a look at them costs only moves. */
  get canLookFirst(): boolean {
    return this.unseenStock !== 0 && !this.hasPassLimit;
  }

  get unseenCards(): number[] {
    return cardsOf(this.unseenA, this.unseenB);
  }

  /** Whether only reversible cards are left, which is a win. */
  get isCleared(): boolean {
    return !(this.runBasesA | this.runBasesB | this.remaining | this.faceDown);
  }

  /** The mask of talon cards that can be brought to the top of the waste without showing an unseen card. */
  get reachable(): number {
    const { talon, remaining } = this;
    const thisPass = talon.inThisPass(remaining, this.cursor);
    if (this.unseenStock) return thisPass & this.seen;
    return this.recycles ? thisPass | talon.inThisPass(remaining, 0) : thisPass;
  }

  get #talonState(): number {
    return this.hasPassLimit ? this.cursor + 32 * this.recycles : this.reachable;
  }

  /** Equal only for boards of one search that have the same future. A proof needs this, and not the hash. */
  get key(): string {
    return `${this.remaining} ${this.#talonState} ${this.runBasesA} ${this.runBasesB} ${this.heights}`;
  }

  /** Equal for boards of one search that have the same future, and almost never for others. */
  get hash(): number {
    let hash = Math.imul(this.remaining, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ this.#talonState, 0x7feb352d);
    hash = Math.imul(hash ^ (hash >>> 15) ^ this.runBasesA, 0x846ca68b);
    hash = Math.imul(hash ^ (hash >>> 15) ^ this.runBasesB, 0x2c1b3c6d);
    return Math.imul(hash ^ (hash >>> 15) ^ this.heights, 0x9e3779b1) >> 2;
  }

  /** The macro moves of the run bases and the reachable talon cards. */
  moves(): MacroMove[] {
    const { talon, reachable } = this;
    const moves: MacroMove[] = [];
    generator.generate(this, this.heights, talon.cardsInA(reachable), talon.cardsInB(reachable), moves, 0);
    return moves;
  }

  isInTalon(card: number): boolean {
    return ((this.talonA & bitInA(card)) | (this.talonB & bitInB(card))) !== 0;
  }

  /** Whether moving this run base or talon card turns up a face-down card. */
  turnsUp(card: number): boolean {
    return !this.isInTalon(card) && this.depth[card]! > 0;
  }

  withHeights(heights: number): KnownBoard {
    const board = this.#copy();
    board.heights = heights;
    return board;
  }

  after(move: MacroMove): KnownBoard {
    const board = this.#copy();
    board.#play(move);
    return board;
  }

  /** The board as the next unseen cards are about to be drawn. */
  drawing(): KnownBoard {
    const board = this.#copy();
    board.pending = DRAWING;
    return board;
  }

  /** The board once the pending face-down card has proved to be `card`. */
  turnUp(card: number): KnownBoard {
    const board = this.#copy();
    const depth = this.pending - 1;
    const inA = bitInA(card);
    const inB = bitInB(card);
    board.pending = 0;
    board.faceDown--;
    board.unseenA ^= inA;
    board.unseenB ^= inB;
    if (!depth && isKing(card)) {
      board.reversibleA |= inA;
      board.reversibleB |= inB;
      board.kingColumns++;
    } else {
      board.runBasesA |= inA;
      board.runBasesB |= inB;
      board.bottomA |= depth ? 0 : inA;
      board.bottomB |= depth ? 0 : inB;
      board.depth = this.depth.slice();
      board.depth[card] = depth;
    }
    board.heights = board.raiseFoundations(board.heights);
    return board;
  }

  /** The board once `count` unseen stock cards have been drawn and have proved to be those of `talon`. */
  drawFrom(talon: Talon, count: number = talon.draw): KnownBoard {
    const board = this.#copy();
    const drawn = this.unseenStock & ((1 << (lowestBit(this.unseenStock) + count)) - 1);
    board.talon = talon;
    board.pending = 0;
    board.seen |= drawn;
    board.cursor = highestBit(drawn) + 1;
    board.talonA |= talon.cardsInA(drawn);
    board.talonB |= talon.cardsInB(drawn);
    board.unseenA &= ~board.talonA;
    board.unseenB &= ~board.talonB;
    return board;
  }

  /** The board after each safe move that shows no card. */
  settled(): KnownBoard {
    const card = this.safeCardAmong(this.bottomA, this.bottomB);
    return card === NO_CARD ? this : this.after(macroMove(this.heights, card | TO_FOUNDATION)).settled();
  }

  /**
   * A card whose move to its foundation can lose no win, or `NO_CARD`. It is one of these column cards, or else
   * the talon card that needs the fewest draws.
   */
  safeCardAmong(columnCardsA: number, columnCardsB: number): number {
    this.computeMoves(this.heights);
    const safeA = this.toFoundationA & this.safeA;
    const safeB = this.toFoundationB & this.safeB;
    if ((safeA & columnCardsA) | (safeB & columnCardsB))
      return firstCard(safeA & columnCardsA, safeB & columnCardsB);
    if (!((safeA & this.talonA) | (safeB & this.talonB))) return NO_CARD;

    const { talon, remaining, cursor } = this;
    let mask = 0;
    for (const card of cardsOf(safeA & this.talonA, safeB & this.talonB)) mask |= 1 << talon.indexOf[card]!;
    mask &= talon.safeToTake(remaining, cursor, this.hasPassLimit) & this.reachable;
    return mask ? talon.cards[lowestBit(mask & talon.inThisPass(remaining, cursor) || mask)]! : NO_CARD;
  }

  #play(move: MacroMove): void {
    const card = cardOf(stepOf(move));
    const inA = bitInA(card);
    const inB = bitInB(card);
    if (this.isInTalon(card)) {
      const index = this.talon.indexOf[card]!;
      if (this.hasPassLimit && !(this.talon.inThisPass(this.remaining, this.cursor) & (1 << index)))
        this.recycles--;
      this.remaining ^= 1 << index;
      this.cursor = index;
      this.talonA ^= inA;
      this.talonB ^= inB;
    } else {
      this.runBasesA ^= inA;
      this.runBasesB ^= inB;
      this.bottomA &= ~inA;
      this.bottomB &= ~inB;
      if (this.depth[card]) this.pending = this.depth[card];
      else this.kingColumns++;
    }
    this.reversibleA |= inA;
    this.reversibleB |= inB;
    this.heights = this.raiseFoundations(heightsAfter(move));
  }

  #copyLayout(from: Layout): void {
    this.reversibleA = from.reversibleA;
    this.reversibleB = from.reversibleB;
    this.runBasesA = from.runBasesA;
    this.runBasesB = from.runBasesB;
    this.bottomA = from.bottomA;
    this.bottomB = from.bottomB;
    this.talonA = from.talonA;
    this.talonB = from.talonB;
    this.kingColumns = from.kingColumns;
  }

  #copy(): KnownBoard {
    const board = new KnownBoard(this.talon, this.depth);
    board.#copyLayout(this);
    board.heights = this.heights;
    board.remaining = this.remaining;
    board.seen = this.seen;
    board.cursor = this.cursor;
    board.recycles = this.recycles;
    board.unseenA = this.unseenA;
    board.unseenB = this.unseenB;
    board.faceDown = this.faceDown;
    board.pending = this.pending;
    return board;
  }
}
