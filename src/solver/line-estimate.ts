import {
  ACES,
  ALL_RANK_COLOURS,
  bitInA,
  bitInB,
  CARDS_BY_RANK,
  countBits,
  countFoundationCards,
  highestBit,
  lowestBit,
  nextFoundationCards,
  NO_CARD,
  TWIN,
} from './bitboards.js';
import type { Line, LineTree } from './line-tree.js';
import { fromAces } from './relaxed-game.js';

/**
 * What each feature adds to a line's cost, in moves, tuned on numbered deals. An _inversion_ is a card that lies over
 * a lower one, and a _blocker_ lies over a lower one of its own suit.
 */
const DRAW_1_WEIGHTS = {
  perColumnBlocker: 1.3,
  perColumnInversion: 0.75,
  perWasteBlocker: 0.6,
  perWasteInversion: 0.45,
  perDrawLeft: 0.75,
  perTalonCard: 0,
  perTalonCardSquared: 0.022,
  perHighTalonCard: 0.4,
  perFoundationCard: -0.17,
  /** This applies to each rank that all four foundations could reach by reversible moves. */
  perFinishedRank: -0.55,
  /** These apply to cards that have a place to go. */
  perPlayableRunBase: -0.35,
  perPlayableInThisPass: -0.15,
  perPlayableInNextPass: 0.1,
  playableWasteTop: -0.75,
};

const DRAW_3_WEIGHTS: typeof DRAW_1_WEIGHTS = {
  perColumnBlocker: 0.65,
  perColumnInversion: 1.15,
  perWasteBlocker: 0,
  perWasteInversion: 0.35,
  perDrawLeft: 0.65,
  perTalonCard: 0.4,
  perTalonCardSquared: 0.024,
  perHighTalonCard: 0.35,
  perFoundationCard: -0.12,
  perFinishedRank: -0.65,
  perPlayableRunBase: -0.35,
  perPlayableInThisPass: -0.7,
  perPlayableInNextPass: -0.35,
  playableWasteTop: -0.2,
};

/** The ranks from 8 to King. */
const HIGH_CARDS = 0x1f80 * ACES;

const countCards = (a: number, b: number): number => countBits(a) + countBits(b);

/** Judges how short a win a line leads to. Only lines with the same number of irreversible moves can be compared. */
export class LineEstimate {
  readonly #tree: LineTree;
  readonly #weights: typeof DRAW_1_WEIGHTS;
  /** The face-down cards and run bases that are inversions and blockers, which they stay until they move. */
  readonly #inversionsA: number = 0;
  readonly #inversionsB: number = 0;
  readonly #blockersA: number = 0;
  readonly #blockersB: number = 0;

  constructor(tree: LineTree) {
    const { beneath, talon } = tree.board;
    this.#tree = tree;
    this.#weights = talon.draw === 1 ? DRAW_1_WEIGHTS : DRAW_3_WEIGHTS;
    for (const card of CARDS_BY_RANK) {
      for (let under = beneath[card]!; under !== NO_CARD; under = beneath[under]!) {
        if ((under & 15) >= (card & 15)) continue;
        this.#inversionsA |= bitInA(card);
        this.#inversionsB |= bitInB(card);
        if (under >> 4 !== card >> 4) continue;
        this.#blockersA |= bitInA(card);
        this.#blockersB |= bitInB(card);
      }
    }
  }

  /** A score that is lower for a better line, or `undefined` if every win through it costs more than `maxCost`. */
  scoreOf(line: Line, maxCost: number): number | undefined {
    const weights = this.#weights;
    const { talon } = this.#tree.board;
    const { reversibleA, reversibleB, talonA, talonB, remaining } = line.snapshot;
    const waste = remaining & ((1 << line.cursor) - 1);
    const unmovedA = ALL_RANK_COLOURS & ~(reversibleA | talonA);
    const unmovedB = ALL_RANK_COLOURS & ~(reversibleB | talonB);
    const columnBlockers = countCards(unmovedA & this.#blockersA, unmovedB & this.#blockersB);
    const drawsLeft = talon.drawsThrough(remaining ^ waste);
    // Every stock card must be drawn, and every blocker must move to another column.
    if (line.cost + drawsLeft + columnBlockers > maxCost) return undefined;

    const talonCards = countBits(remaining);
    const finished = fromAces(reversibleA & reversibleB);
    return (
      line.cost +
      weights.perColumnBlocker * columnBlockers +
      weights.perColumnInversion * countCards(unmovedA & this.#inversionsA, unmovedB & this.#inversionsB) +
      weights.perDrawLeft * drawsLeft +
      (weights.perTalonCard + weights.perTalonCardSquared * talonCards) * talonCards +
      weights.perHighTalonCard * countCards(talonA & HIGH_CARDS, talonB & HIGH_CARDS) +
      weights.perFoundationCard * countFoundationCards(line.heights) +
      weights.perFinishedRank * countBits(finished & (finished >> 16)) +
      this.#wasteScore(waste) +
      this.#mobilityScore(line, waste)
    );
  }

  #wasteScore(waste: number): number {
    const { cards } = this.#tree.board.talon;
    let blockers = 0;
    let inversions = 0;
    let lowestRank = 15;
    let underA = 0;
    let underB = 0;
    for (let rest = waste; rest; rest &= rest - 1) {
      const card = cards[lowestBit(rest)]!;
      const rank = card & 15;
      if (((card < TWIN ? underA : underB) >> (card & 16)) & ((1 << rank) - 1)) blockers++;
      // A card just one rank higher is seldom in the way.
      if (rank > lowestRank + 1) inversions++;
      lowestRank = Math.min(lowestRank, rank);
      underA |= bitInA(card);
      underB |= bitInB(card);
    }
    return this.#weights.perWasteBlocker * blockers + this.#weights.perWasteInversion * inversions;
  }

  #mobilityScore(line: Line, waste: number): number {
    const weights = this.#weights;
    const board = this.#tree.boardAt(line);
    const { talon, remaining } = board;
    board.computeMoves(line.heights);
    const playableA = board.placeable | nextFoundationCards(fromAces(board.reversibleA));
    const playableB = board.placeable | nextFoundationCards(fromAces(board.reversibleB));
    const playable = talon.maskOf(playableA & board.talonA, playableB & board.talonB);
    return (
      weights.perPlayableRunBase * countCards(playableA & board.runBasesA, playableB & board.runBasesB) +
      weights.perPlayableInThisPass * countBits(playable & talon.inThisPass(remaining, line.cursor)) +
      weights.perPlayableInNextPass * countBits(playable & waste & talon.inThisPass(remaining, 0)) +
      (waste && playable & (1 << highestBit(waste)) ? weights.playableWasteTop : 0)
    );
  }
}
