import type { Board } from './board.js';
import { CARD_SLOTS, childrenOf, countBits, countHome, kindOf, NO_CARD, TWIN } from './card-sets.js';
import { heightsAt, stepOf, type Release } from './releases.js';
import { cardOf, goesHome } from './steps.js';

/** What each trait adds to the merit of a release. The figures were tuned on numbered deals. */
const WITH_PASSES_TO_SPARE = {
  /** A head: one that turns a card up, for each card beneath it, and one that empties its column. */
  turnsUp: 70,
  perCardBeneath: 3,
  empties: 58,
  /** The easier game won by releasing this card. */
  advised: 28,
  /** A talon card that goes home, and one that a head can follow there. */
  talonToHome: 45,
  leadsHeadHome: 24,
  /** A talon card that goes to a column, and one that can hold the advised card, a head or its parent. */
  talonToColumn: 36,
  holdsAdvised: 30,
  holdsHead: 22,
  holdsParentOfHead: 28,
  /** What it costs to reach a talon card, and how many cards come after it. */
  perDraw: -0.4,
  perLaterCard: -1,
  turnsWasteOver: -20,
  /** Each card that must first come back from a foundation. */
  perCardFromHome: -3,
  /** How widely merits are scattered after a restart. */
  blur: 160,
};
type Weights = typeof WITH_PASSES_TO_SPARE;

const WITH_LIMITED_PASSES: Weights = {
  turnsUp: 70,
  perCardBeneath: 3,
  empties: 54,
  advised: 13,
  talonToHome: 47,
  leadsHeadHome: 17,
  talonToColumn: 48,
  holdsAdvised: 0,
  holdsHead: 4,
  holdsParentOfHead: 0,
  perDraw: -7,
  perLaterCard: 2,
  turnsWasteOver: -45,
  perCardFromHome: -1,
  blur: 55,
};

/** A talon card with this many from it to the end neither gains nor loses by its place. */
const USUAL_LATER_CARDS = 6;

/** Where the talon and the foundations stand when a release is chosen. */
export interface Standing {
  readonly heights: number;
  readonly cursor: number;
  /** The talon places that need a turn of the waste. */
  readonly nextPass: number;
  readonly isLimited: boolean;
}

/** Guesses which releases lead to a win. It decides only what is tried first, never what is tried. */
export class MoveOrder {
  readonly #board: Board;
  readonly #merits: number[] = [];
  /** For each step, from 0 to 1. It holds for a whole run, so that each run follows a plan of its own. */
  readonly #whims = new Float32Array(2 * CARD_SLOTS);
  #random = 1;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Blurs the guesses in a new way. The ways come in the same order in every search. */
  blur(): void {
    for (let step = 0; step < this.#whims.length; step++) {
      this.#random = (Math.imul(this.#random, 1664525) + 1013904223) & 0x3fff_ffff;
      this.#whims[step] = this.#random / 0x4000_0000;
    }
  }

  /** Sorts part of a list, best first. */
  sort(releases: Release[], start: number, end: number, standing: Standing, advice: number): void {
    const weights = standing.isLimited ? WITH_LIMITED_PASSES : WITH_PASSES_TO_SPARE;
    const merits = this.#merits;
    for (let next = start; next < end; next++) {
      const release = releases[next]!;
      const merit = this.#merit(release, standing, advice, weights);
      let at = next;
      for (; at > start && merits[at - start - 1]! < merit; at--) {
        releases[at] = releases[at - 1]!;
        merits[at - start] = merits[at - start - 1]!;
      }
      releases[at] = release;
      merits[at - start] = merit;
    }
  }

  #merit(release: Release, standing: Standing, advice: number, weights: Weights): number {
    const { talon, left, depth } = this.#board;
    const step = stepOf(release);
    const card = cardOf(step);
    const place = talon.placeOf[card]!;
    const merit =
      weights.blur * this.#whims[step]! +
      weights.perCardFromHome * (countHome(standing.heights) - countHome(heightsAt(release))) +
      (card === advice ? weights.advised : 0);
    if (place < 0)
      return merit + (depth[card] ? weights.turnsUp + weights.perCardBeneath * depth[card] : weights.empties);

    const inNextPass = (standing.nextPass & (1 << place)) !== 0;
    return (
      merit +
      weights.perDraw * talon.drawsTo(place, left, standing.cursor, inNextPass) +
      weights.perLaterCard * (countBits(left >> place) - USUAL_LATER_CARDS) +
      (inNextPass ? weights.turnsWasteOver : 0) +
      (goesHome(step) ? this.#meritAtHome(card, weights) : this.#meritInColumn(card, advice, weights))
    );
  }

  #meritAtHome(card: number, weights: Weights): number {
    const heads = card < TWIN ? this.#board.headsA : this.#board.headsB;
    return weights.talonToHome + ((kindOf(card) << 1) & heads ? weights.leadsHeadHome : 0);
  }

  #meritInColumn(card: number, advice: number, weights: Weights): number {
    const { headsA, headsB, talonA, talonB } = this.#board;
    const child = childrenOf(kindOf(card));
    let merit = weights.talonToColumn;
    if (advice !== NO_CARD && child & kindOf(advice)) merit += weights.holdsAdvised;
    if (child & (headsA | headsB)) merit += weights.holdsHead;
    else if (childrenOf(child & (talonA | talonB)) & (headsA | headsB)) merit += weights.holdsParentOfHead;
    return merit;
  }
}
