/** Describes a board to the value network as a list of table rows. Any change here needs the weights fitted again. */
import {
  countBits,
  countKings,
  firstParentOf,
  foundationCardsA,
  foundationCardsB,
  isKing,
  lowestBit,
  parentsOf,
  rankColourOf,
  TWIN,
} from '../solver/bitboards.js';
import type { KnownBoard } from './known-board.js';
import { Prospects } from './prospects.js';

let rows = 0;

/** Reserves a row for each combination of some small numbers, and returns the first. */
function table(...sizes: number[]): number {
  const first = rows;
  rows += sizes.reduce((product, size) => product * size);
  return first;
}

const RANKS = 13;
const DEPTHS = 7;
/** How soon a card could move: at once, with reachable, attainable or any talon cards, or not yet. */
const DELAYS = 5;
const NOT_YET = 4;
/** A delay as one of: at once, with talon cards, not yet. */
const COARSE_DELAY = [0, 1, 1, 2, 2];
/** The ways to have at most two parents among those that are unseen, in the talon and free, and one for a King. */
const SUPPLIES = 11;
const FIRST_SUPPLY_BY_UNSEEN = [0, 6, 9];
const FIRST_SUPPLY_BY_TALON = [[0, 3, 5], [0, 2], [0]];
/** Whether the twin needs no parent, may come to need one, or is a run base. */
const RIVALS = 3;
/** The number of unseen lower cards of the suit, up to three. */
const BLOCKERS = 4;
/** How much the run bases need a card: see `#needOf`. */
const NEEDS = 4;
/** See `#accessOf`. */
const ACCESSES = 17;
const RECYCLE_CLASSES = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6];

const PENDING = table(8);
const FACE_DOWN = table(43);
const TALON_SIZE = table(25);
const SPACES = table(5, 3, 3);
const STUCK_COLUMNS = table(8, 4);
const BASE_RANK = table(RANKS, DEPTHS);
const BASE_DELAY = table(DEPTHS, DELAYS, DELAYS);
const BASE_SUPPLY = table(SUPPLIES, RIVALS, BLOCKERS);
const BASE_RISK = table(DEPTHS, 4, BLOCKERS);
const UNSEEN_RANK = table(RANKS, DELAYS, 2);
const UNSEEN_SUPPLY = table(SUPPLIES, RIVALS, BLOCKERS);
const UNSEEN_NEED = table(NEEDS, DELAYS, 3);
const TALON_RANK = table(RANKS, 3, 3);
const TALON_SUPPLY = table(SUPPLIES, RIVALS, 2);
const TALON_ACCESS = table(ACCESSES, 2, NEEDS, 3);
const TALON_PLACE = table(24, DELAYS);
const TALON_BLOCKED = table(9, 8);
const TALON_FREEDOM = table(6, 8);
const FIRST_SHIFTERS = table(9, 9);
const LUCK = table(3, 3, 9);
const PASSES = table(7, 9);
const TALON_ZONE = table(8, 4, 3);

export const FEATURE_COUNT = rows;
/** More than the rows of any one board. */
const MAX_FEATURES = 256;

/** Turns boards into features, reusing one list because it runs for every position that is valued. */
export class FeatureList {
  readonly rows = new Uint16Array(MAX_FEATURES);
  length = 0;
  #board!: KnownBoard;
  /** The prospects with no talon cards, with the reachable ones and with all. */
  readonly #atOnce = new Prospects();
  readonly #soon = new Prospects();
  readonly #eventually = new Prospects();
  readonly #later = new Prospects();
  #attainable = 0;
  #builtA = 0;
  #builtB = 0;
  /** The rank-colours that would take a run base with cards beneath, and those that would take such a parent. */
  #wantedParents = 0;
  #wantedGrandparents = 0;

  describe(board: KnownBoard): this {
    const { talon, reachable, runBasesA, runBasesB } = board;
    this.#board = board;
    this.length = 0;
    this.#builtA = board.reversibleA & ~foundationCardsA(board.heights);
    this.#builtB = board.reversibleB & ~foundationCardsB(board.heights);
    this.#atOnce.estimate(board, 0, 0);
    this.#soon.estimate(board, talon.cardsInA(reachable), talon.cardsInB(reachable));
    this.#later.estimate(board, board.talonA, board.talonB);
    this.#findAttainable(reachable);
    const deepBases = (runBasesA & ~board.bottomA) | (runBasesB & ~board.bottomB);
    this.#wantedParents = parentsOf(deepBases & ~this.#atOnce.toColumn);
    this.#wantedGrandparents = parentsOf(
      this.#wantedParents & (board.talonA | board.talonB) & ~this.#atOnce.toColumn,
    );

    this.#addTotals();
    for (let rest = runBasesA; rest; rest &= rest - 1) this.#addRunBase(lowestBit(rest));
    for (let rest = runBasesB; rest; rest &= rest - 1) this.#addRunBase(TWIN + lowestBit(rest));
    for (let rest = board.unseenA; rest; rest &= rest - 1) this.#addUnseen(lowestBit(rest));
    for (let rest = board.unseenB; rest; rest &= rest - 1) this.#addUnseen(TWIN + lowestBit(rest));
    this.#addTalon(reachable);
    return this;
  }

  /** Finds the talon cards that could become reachable as others are played, and the prospects with them. */
  #findAttainable(reachable: number): void {
    const board = this.#board;
    const { talon } = board;
    const prospects = this.#eventually.copy(this.#soon);
    let attainable = reachable;
    while (talon.draw === 3) {
      const before = attainable;
      let played = 0;
      let place = 0;
      let previous = 0;
      for (let rest = board.remaining & board.seen; rest; rest &= rest - 1, place++) {
        const bit = rest & -rest;
        if (played > 1 || (place - played) % 3 === 2) attainable |= bit;
        if (attainable & bit && prospects.canMove(talon.cards[lowestBit(bit)]!)) {
          attainable |= previous;
          played++;
        }
        previous = bit;
      }
      if (attainable === before) break;
      prospects.estimate(board, talon.cardsInA(attainable), talon.cardsInB(attainable));
    }
    this.#attainable = attainable;
  }

  #add(row: number): void {
    this.rows[this.length++] = row;
  }

  #addTotals(): void {
    const board = this.#board;
    const later = this.#eventually;
    const deepA = board.runBasesA & ~board.bottomA;
    const deepB = board.runBasesB & ~board.bottomB;
    const spaces = Math.min(board.kingColumns - countKings(this.#builtA, this.#builtB), 2);
    const kingsLeft = 4 - countKings(board.reversibleA, board.reversibleB);
    const movable =
      countBits(deepA & (later.toColumn | later.toFoundationA)) +
      countBits(deepB & (later.toColumn | later.toFoundationB));
    this.#add(PENDING + board.pending);
    this.#add(FACE_DOWN + board.faceDown);
    this.#add(TALON_SIZE + countBits(board.remaining));
    this.#add(SPACES + (kingsLeft * 3 + spaces) * 3 + Math.min(countKings(deepA, deepB), 2));
    this.#add(STUCK_COLUMNS + (countBits(deepA) + countBits(deepB) - movable) * 4 + Math.min(movable, 3));
    const soon = this.#soon;
    const lucky =
      countBits(board.unseenA & (soon.toColumn | soon.toFoundationA | this.#wantedParents)) +
      countBits(board.unseenB & (soon.toColumn | soon.toFoundationB | this.#wantedParents));
    const luck = Math.floor((8 * lucky) / (countBits(board.unseenA) + countBits(board.unseenB)));
    this.#add(LUCK + (Math.min(movable, 2) * 3 + Math.min(board.pending - 1, 2)) * 9 + luck);
    if (!board.hasPassLimit) return;
    const unseenDraws = Math.ceil(countBits(board.unseenStock) / 3);
    this.#add(PASSES + RECYCLE_CLASSES[Math.min(board.recycles, 9)]! * 9 + unseenDraws);
  }

  #addRunBase(card: number): void {
    const depth = this.#board.depth[card]!;
    const supply = this.#supplyOf(card);
    const blockers = this.#blockersOf(card);
    const unseenParents = isKing(card) ? 3 : countParents(card, this.#board.unseenA, this.#board.unseenB);
    this.#add(BASE_RANK + (card & 15) * DEPTHS + depth);
    this.#add(BASE_DELAY + (depth * DELAYS + this.#columnDelay(card)) * DELAYS + this.#foundationDelay(card));
    if (depth) this.#add(BASE_SUPPLY + supply * BLOCKERS + blockers);
    if (this.#delayOf(card) >= NOT_YET - 1)
      this.#add(BASE_RISK + (depth * 4 + unseenParents) * BLOCKERS + blockers);
  }

  #addUnseen(card: number): void {
    const toColumn = this.#columnDelay(card);
    const toFoundation = this.#foundationDelay(card);
    const need = this.#needOf(card);
    this.#add(UNSEEN_RANK + ((card & 15) * DELAYS + toColumn) * 2 + (toFoundation < NOT_YET ? 1 : 0));
    this.#add(UNSEEN_SUPPLY + this.#supplyOf(card) * BLOCKERS + this.#blockersOf(card));
    if (need || toFoundation < NOT_YET)
      this.#add(UNSEEN_NEED + (need * DELAYS + toColumn) * 3 + COARSE_DELAY[toFoundation]!);
  }

  #addTalon(reachable: number): void {
    const board = this.#board;
    const { cards, draw } = board.talon;
    let place = 0;
    let shifters = 0;
    let playable = 0;
    let first = 8;
    let second = 8;
    for (let rest = board.remaining & board.seen; rest; rest &= rest - 1, place++) {
      const index = lowestBit(rest);
      const card = cards[index]!;
      const delay = this.#delayOf(card);
      const coarseDelay = COARSE_DELAY[delay]!;
      const isReachable = (reachable >> index) & 1;
      const isAttainable = (this.#attainable >> index) & 1;
      const access = draw === 1 ? isReachable : this.#accessOf(rest, place, shifters, isReachable);
      this.#add(TALON_RANK + ((card & 15) * 3 + coarseDelay) * 3 + isReachable + isAttainable);
      this.#add(TALON_ACCESS + ((access * 2 + isAttainable) * NEEDS + this.#needOf(card)) * 3 + coarseDelay);
      if (delay) this.#add(TALON_SUPPLY + this.#supplyOf(card) * 2 + Math.min(this.#blockersOf(card), 1));
      if (!board.isOrderFree) this.#add(TALON_PLACE + place * DELAYS + delay);
      if (board.hasPassLimit)
        this.#add(TALON_ZONE + (this.#zoneOf(index) * 4 + Math.min(board.recycles, 3)) * 3 + coarseDelay);
      if (!delay && place % 3 === 2) shifters = Math.min(shifters + 1, 2);
      if (isReachable && delay <= 1) {
        if (playable === 0) first = (place / 3) | 0;
        if (playable++ === 1) second = (place / 3) | 0;
      }
    }
    const groups = Math.min((place / 3) | 0, 7);
    const blocked = countBits(board.remaining & ~this.#attainable);
    this.#add(TALON_BLOCKED + Math.min((blocked + 1) >> 1, 8) * 8 + groups);
    this.#add(TALON_FREEDOM + Math.min(playable, 5) * 8 + groups);
    this.#add(FIRST_SHIFTERS + first * 9 + second);
  }

  /**
   * How the first card of `rest` can be reached in draw 3: as the last card, in this pass only, or by its place in
   * its group of three, the earlier cards whose removal would regroup it, and whether those on top of it can move.
   */
  #accessOf(rest: number, place: number, shifters: number, isReachable: number): number {
    const above = rest & (rest - 1);
    if (place % 3 === 2) return shifters;
    if (!above) return 3;
    if (isReachable) return 4;
    if (place % 3 === 1) return 5 + 2 * shifters + this.#canMoveSoon(above);
    return 11 + 2 * shifters + (this.#canMoveSoon(above) & this.#canMoveSoon(above & (above - 1)));
  }

  /** 1 if a talon mask is empty or its first card could move with reachable cards, and otherwise 0. */
  #canMoveSoon(mask: number): number {
    return !mask || this.#delayOf(this.#board.talon.cards[lowestBit(mask)]!) <= 1 ? 1 : 0;
  }

  /** A talon card's depth in the waste (0 to 3), or else its distance into the stock (4 to 7). */
  #zoneOf(index: number): number {
    const { remaining, cursor } = this.#board;
    const waste = remaining & ((1 << cursor) - 1);
    if (index < cursor) return Math.min(countBits(waste >> index) - 1, 3);
    return 4 + Math.min(countBits((remaining ^ waste) & ((1 << index) - 1)) >> 2, 3);
  }

  #delayOf(card: number): number {
    return Math.min(this.#columnDelay(card), this.#foundationDelay(card));
  }

  #columnDelay(card: number): number {
    const bit = card & 31;
    return (
      NOT_YET -
      ((this.#atOnce.toColumn >> bit) & 1) -
      ((this.#soon.toColumn >> bit) & 1) -
      ((this.#eventually.toColumn >> bit) & 1) -
      ((this.#later.toColumn >> bit) & 1)
    );
  }

  #foundationDelay(card: number): number {
    return (
      NOT_YET -
      holds(card, this.#atOnce.toFoundationA, this.#atOnce.toFoundationB) -
      holds(card, this.#soon.toFoundationA, this.#soon.toFoundationB) -
      holds(card, this.#eventually.toFoundationA, this.#eventually.toFoundationB) -
      holds(card, this.#later.toFoundationA, this.#later.toFoundationB)
    );
  }

  /** Where a card's parents are, and whether its twin competes for them. */
  #supplyOf(card: number): number {
    const board = this.#board;
    const twin = card ^ TWIN;
    const rival =
      1 - holds(twin, board.reversibleA, board.reversibleB) + holds(twin, board.runBasesA, board.runBasesB);
    if (isKing(card)) return (SUPPLIES - 1) * RIVALS + rival;
    const unseen = countParents(card, board.unseenA, board.unseenB);
    const inTalon = countParents(card, board.talonA, board.talonB);
    const free = Math.max(2 - unseen - inTalon - holds(twin, this.#builtA, this.#builtB), 0);
    return (
      (FIRST_SUPPLY_BY_UNSEEN[unseen]! + FIRST_SUPPLY_BY_TALON[unseen]![inTalon]! + free) * RIVALS + rival
    );
  }

  #blockersOf(card: number): number {
    const unseen = card < TWIN ? this.#board.unseenA : this.#board.unseenB;
    return Math.min(countBits(unseen & (rankColourOf(card) - rankColourOf(card & 16))), BLOCKERS - 1);
  }

  /** 3 for the only parent in sight of a stuck run base, 2 for one of two, 1 for a less direct use, or 0. */
  #needOf(card: number): number {
    const board = this.#board;
    const bit = rankColourOf(card);
    if (bit & this.#wantedParents) return 3 - holds(card ^ TWIN, board.talonA, board.talonB);
    if (bit & this.#wantedGrandparents) return 1;
    const deepBases = card < TWIN ? board.runBasesA & ~board.bottomA : board.runBasesB & ~board.bottomB;
    return deepBases & ((bit << 1) | (bit << 2)) ? 1 : 0;
  }
}

/** 1 if the set holds the card, and otherwise 0. */
const holds = (card: number, a: number, b: number): number => ((card < TWIN ? a : b) >> (card & 31)) & 1;

function countParents(card: number, a: number, b: number): number {
  const bit = firstParentOf(card) & 31;
  return ((a >> bit) & 1) + ((b >> bit) & 1);
}
