import { COLUMNS } from '../core/position.js';
import {
  childrenOf,
  countKings,
  foundationCardsA,
  foundationCardsB,
  heightsOf,
  KINGS,
  nextFoundationCards,
  parentsOf,
  safeCards,
  topFoundationCards,
} from './bitboards.js';

/**
 * The rank-colours with an uncovered column card, found by counting alone because a run can always shift
 * between twins and so expose either one.
 */
function uncoveredRankColours(builtA: number, builtB: number, runBasesA: number, runBasesB: number): number {
  const upA = builtA | runBasesA;
  const upB = builtB | runBasesB;
  return ((upA | upB) & ~parentsOf(builtA | builtB)) | (upA & upB & ~parentsOf(builtA & builtB));
}

/** The cards that can move, as bitboards, and the moves that they have. It holds no face-down card's place. */
export class Layout {
  /** The bottom card of each column, since moving it empties the column. */
  bottomA = 0;
  bottomB = 0;

  /** The foundation cards, built cards and Kings at the bottom of a column, whose moves are reversible. */
  reversibleA = 0;
  reversibleB = 0;
  /** The lowest face-up card of each column, except a King at the bottom. */
  runBasesA = 0;
  runBasesB = 0;
  talonA = 0;
  talonB = 0;
  /** The number of columns that are empty or start with a face-up King. */
  kingColumns = COLUMNS.length;

  // `computeMoves` writes the fields below, so that it allocates nothing.
  /** The rank-colours that some column accepts. */
  placeable = 0;
  emptyColumns = 0;
  /** The uncovered column cards and the talon cards that a foundation accepts. */
  toFoundationA = 0;
  toFoundationB = 0;
  safeA = 0;
  safeB = 0;
  /** The foundation cards that can return to a column, except safe ones, which no win needs there. */
  fromFoundationA = 0;
  fromFoundationB = 0;

  /**
   * Whether a King could use another empty column. Until then a column's bottom card need not move to another, since
   * that gains only the space.
   */
  get needsSpace(): boolean {
    return !this.emptyColumns && this.kingColumns < 4;
  }

  /** Computes which cards can move with the foundations at these heights. */
  computeMoves(heights: number): void {
    const foundationA = foundationCardsA(heights);
    const foundationB = foundationCardsB(heights);
    const builtA = this.reversibleA & ~foundationA;
    const builtB = this.reversibleB & ~foundationB;
    const uncovered = uncoveredRankColours(builtA, builtB, this.runBasesA, this.runBasesB);
    this.emptyColumns = this.kingColumns - countKings(builtA, builtB);
    this.placeable = childrenOf(uncovered) | (this.emptyColumns ? KINGS : 0);
    this.toFoundationA =
      nextFoundationCards(foundationA) & (((builtA | this.runBasesA) & uncovered) | this.talonA);
    this.toFoundationB =
      nextFoundationCards(foundationB) & (((builtB | this.runBasesB) & uncovered) | this.talonB);
    this.safeA = safeCards(foundationA, foundationB);
    this.safeB = safeCards(foundationB, foundationA);
    this.fromFoundationA = topFoundationCards(foundationA) & this.placeable & ~this.safeA;
    this.fromFoundationB = topFoundationCards(foundationB) & this.placeable & ~this.safeB;
  }

  /** The heights after every reversible move to a foundation, so that equivalent positions share a key. */
  raiseFoundations(heights: number): number {
    let foundationA = foundationCardsA(heights);
    let foundationB = foundationCardsB(heights);
    for (;;) {
      const builtA = this.reversibleA & ~foundationA;
      const builtB = this.reversibleB & ~foundationB;
      const uncovered = uncoveredRankColours(builtA, builtB, this.runBasesA, this.runBasesB);
      const toFoundationA = nextFoundationCards(foundationA) & builtA & uncovered;
      // Twins move one at a time, because one of them may have to stay as a parent.
      const toFoundationB = nextFoundationCards(foundationB) & builtB & uncovered & ~toFoundationA;
      if (!(toFoundationA | toFoundationB)) return heightsOf(foundationA, foundationB);
      foundationA |= toFoundationA;
      foundationB |= toFoundationB;
    }
  }
}
