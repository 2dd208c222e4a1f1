import type { Board } from './board.js';
import { ALL_HOME, heightOf, lowestBit, TWIN } from './card-sets.js';
import { HOME, type Step } from './steps.js';

/** A step that releases a card, with the foundations' heights at which it is made. */
export type Release = number;

export const releaseOf = (heights: number, step: Step): Release => (heights << 7) | step;
export const stepOf = (release: Release): Step => release & 127;
export const heightsAt = (release: Release): number => release >> 7;

/**
 * Lists the ways to release a card. It walks through every height of the foundations that loose cards
 * can bring about by going home and coming back. Those moves can all be undone, so the positions of
 * one walk are won or lost together, and the search treats them as one.
 */
export class Releases {
  /** How many positions have been walked through. */
  states = 0;
  readonly #board: Board;
  readonly #walk: number[] = [];
  #length = 0;
  /** Where in the walk each height is. An entry is stale unless the walk agrees. */
  readonly #indexOf = new Uint16Array(ALL_HOME + 1);
  /** For each position of the walk: the step to it, and the cards that it can release each way. */
  readonly #arrival: Step[] = [];
  readonly #toColumnA: number[] = [];
  readonly #toColumnB: number[] = [];
  readonly #toHomeA: number[] = [];
  readonly #toHomeB: number[] = [];
  #repeatedA = 0;
  #repeatedB = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  /** Writes the releases of heads and of these talon cards to `out` from `start` on; returns their end. */
  list(firstHeights: number, talonA: number, talonB: number, out: Release[], start: number): number {
    const board = this.#board;
    const cardsA = board.headsA | talonA;
    const cardsB = board.headsB | talonB;
    let end = start;
    this.#length = 0;
    this.#enqueue(firstHeights, 0);
    for (let at = 0; at < this.#length; at++) {
      const heights = this.#walk[at]!;
      board.look(heights);
      // Moving a column's last card to another column gains only the space. Any win can put that move
      // off until a King is about to use the space, and then no other column is empty.
      const needsSpace = !board.emptyColumns && board.kingPlaces < 4;
      this.#toColumnA[at] = cardsA & board.placeable & (needsSpace ? -1 : ~board.lastA);
      this.#toColumnB[at] = cardsB & board.placeable & (needsSpace ? -1 : ~board.lastB);
      const toHomeA = (this.#toHomeA[at] = cardsA & board.risingA);
      const toHomeB = (this.#toHomeB[at] = cardsB & board.risingB);
      this.#meetNeighbours(at);
      // Where a card can go both ways, one is enough: once loose, it can go from either to the other.
      const newA = (this.#toColumnA[at]! | toHomeA) & ~this.#repeatedA;
      const newB = (this.#toColumnB[at]! | toHomeB) & ~this.#repeatedB;
      for (let rest = newA; rest; rest &= rest - 1)
        out[end++] = releaseOf(heights, lowestBit(rest) | (rest & -rest & toHomeA ? HOME : 0));
      for (let rest = newB; rest; rest &= rest - 1)
        out[end++] = releaseOf(heights, TWIN | lowestBit(rest) | (rest & -rest & toHomeB ? HOME : 0));
    }
    this.states += this.#length;
    return end;
  }

  /** The fewest steps of loose cards from one height of the foundations to another of its walk. */
  route(from: number, to: number): Step[] {
    const steps: Step[] = [];
    if (from !== to) this.list(from, 0, 0, [], 0);
    for (let heights = to; heights !== from;) {
      const step = this.#arrival[this.#indexOf[heights]!]!;
      steps.unshift(step);
      heights += step & HOME ? -heightOf(step ^ HOME) : heightOf(step);
    }
    return steps;
  }

  #meetNeighbours(at: number): void {
    const board = this.#board;
    this.#repeatedA = this.#repeatedB = 0;
    for (let rest = board.risingA & board.looseA; rest; rest &= rest - 1)
      this.#meet(at, lowestBit(rest), HOME);
    for (let rest = board.risingB & board.looseB; rest; rest &= rest - 1)
      this.#meet(at, TWIN | lowestBit(rest), HOME);
    for (let rest = board.fallingA; rest; rest &= rest - 1) this.#meet(at, lowestBit(rest), 0);
    for (let rest = board.fallingB; rest; rest &= rest - 1) this.#meet(at, TWIN | lowestBit(rest), 0);
  }

  #meet(at: number, card: number, home: number): void {
    const heights = this.#walk[at]! + (home ? heightOf(card) : -heightOf(card));
    const other = this.#indexOf[heights]!;
    if (other >= this.#length || this.#walk[other] !== heights) this.#enqueue(heights, card | home);
    else if (other < at) {
      // The same release from two neighbours gives two neighbours again, so the first stands for both.
      this.#repeatedA |=
        (this.#toColumnA[at]! & this.#toColumnA[other]!) | (this.#toHomeA[at]! & this.#toHomeA[other]!);
      this.#repeatedB |=
        (this.#toColumnB[at]! & this.#toColumnB[other]!) | (this.#toHomeB[at]! & this.#toHomeB[other]!);
    }
  }

  #enqueue(heights: number, arrival: Step): void {
    this.#indexOf[heights] = this.#length;
    this.#arrival[this.#length] = arrival;
    this.#walk[this.#length++] = heights;
  }
}
