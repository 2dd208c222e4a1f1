import { FULL_FOUNDATIONS, heightUnit, lowestBit, TWIN } from './bitboards.js';
import type { Layout } from './layout.js';
import { TO_FOUNDATION, type Step } from './steps.js';

/** One irreversible step, packed with the foundation heights that reversible moves must reach before it. */
export type MacroMove = number;

export const macroMove = (heights: number, step: Step): MacroMove => (heights << 7) | step;
export const stepOf = (move: MacroMove): Step => move & 127;
export const heightsAt = (move: MacroMove): number => move >> 7;

/**
 * The queue index of each set of heights. It is checked against the queue, so it never needs clearing and all
 * generators can share it.
 */
const queueIndex = new Uint16Array(FULL_FOUNDATIONS + 1);

/**
 * Generates macro moves by a breadth-first search over reversible moves, whose positions count as one node
 * because each can reach all the others.
 */
export class MoveGenerator {
  /** How many positions have been visited. */
  states = 0;
  readonly #queue: number[] = [];
  #length = 0;
  /** For each queued position, the step that reached it and the cards that can make an irreversible move. */
  readonly #incomingStep: Step[] = [];
  readonly #toColumnA: number[] = [];
  readonly #toColumnB: number[] = [];
  readonly #toFoundationA: number[] = [];
  readonly #toFoundationB: number[] = [];
  #duplicateA = 0;
  #duplicateB = 0;

  /**
   * Writes the moves of the run bases and these talon cards to `out` from `start`, and returns the end index.
   */
  generate(
    board: Layout,
    startHeights: number,
    talonA: number,
    talonB: number,
    out: MacroMove[],
    start: number,
  ): number {
    const cardsA = board.runBasesA | talonA;
    const cardsB = board.runBasesB | talonB;
    let end = start;
    this.#length = 0;
    this.#enqueue(startHeights, 0);
    for (let at = 0; at < this.#length; at++) {
      const heights = this.#queue[at]!;
      board.computeMoves(heights);
      const { needsSpace } = board;
      this.#toColumnA[at] = cardsA & board.placeable & (needsSpace ? -1 : ~board.bottomA);
      this.#toColumnB[at] = cardsB & board.placeable & (needsSpace ? -1 : ~board.bottomB);
      const toFoundationA = (this.#toFoundationA[at] = cardsA & board.toFoundationA);
      const toFoundationB = (this.#toFoundationB[at] = cardsB & board.toFoundationB);
      this.#visitNeighbours(board, at);
      // One destination for each card is enough, because it can then move reversibly to the other.
      const newA = (this.#toColumnA[at]! | toFoundationA) & ~this.#duplicateA;
      const newB = (this.#toColumnB[at]! | toFoundationB) & ~this.#duplicateB;
      for (let rest = newA; rest; rest &= rest - 1)
        out[end++] = macroMove(heights, lowestBit(rest) | (rest & -rest & toFoundationA ? TO_FOUNDATION : 0));
      for (let rest = newB; rest; rest &= rest - 1)
        out[end++] = macroMove(
          heights,
          TWIN | lowestBit(rest) | (rest & -rest & toFoundationB ? TO_FOUNDATION : 0),
        );
    }
    this.states += this.#length;
    return end;
  }

  /** Every set of foundation heights that reversible moves reach from these, nearest first. */
  heightsFrom(board: Layout, heights: number): number[] {
    this.generate(board, heights, 0, 0, [], 0);
    return this.#queue.slice(0, this.#length);
  }

  /** The shortest sequence of reversible steps between two sets of foundation heights. */
  pathBetween(board: Layout, from: number, to: number): Step[] {
    const steps: Step[] = [];
    if (from !== to) this.generate(board, from, 0, 0, [], 0);
    for (let heights = to; heights !== from;) {
      const step = this.#incomingStep[queueIndex[heights]!]!;
      steps.unshift(step);
      heights += step & TO_FOUNDATION ? -heightUnit(step ^ TO_FOUNDATION) : heightUnit(step);
    }
    return steps;
  }

  #visitNeighbours(board: Layout, at: number): void {
    this.#duplicateA = this.#duplicateB = 0;
    for (let rest = board.toFoundationA & board.reversibleA; rest; rest &= rest - 1)
      this.#visitNeighbour(at, lowestBit(rest), TO_FOUNDATION);
    for (let rest = board.toFoundationB & board.reversibleB; rest; rest &= rest - 1)
      this.#visitNeighbour(at, TWIN | lowestBit(rest), TO_FOUNDATION);
    for (let rest = board.fromFoundationA; rest; rest &= rest - 1)
      this.#visitNeighbour(at, lowestBit(rest), 0);
    for (let rest = board.fromFoundationB; rest; rest &= rest - 1)
      this.#visitNeighbour(at, TWIN | lowestBit(rest), 0);
  }

  #visitNeighbour(at: number, card: number, direction: number): void {
    const heights = this.#queue[at]! + (direction ? heightUnit(card) : -heightUnit(card));
    const other = queueIndex[heights]!;
    if (other >= this.#length || this.#queue[other] !== heights) this.#enqueue(heights, card | direction);
    else if (other < at) {
      // The same move from two adjacent positions gives equivalent results, so only the first is kept.
      this.#duplicateA |=
        (this.#toColumnA[at]! & this.#toColumnA[other]!) |
        (this.#toFoundationA[at]! & this.#toFoundationA[other]!);
      this.#duplicateB |=
        (this.#toColumnB[at]! & this.#toColumnB[other]!) |
        (this.#toFoundationB[at]! & this.#toFoundationB[other]!);
    }
  }

  #enqueue(heights: number, incomingStep: Step): void {
    queueIndex[heights] = this.#length;
    this.#incomingStep[this.#length] = incomingStep;
    this.#queue[this.#length++] = heights;
  }
}
