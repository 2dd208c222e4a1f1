import { lowestBit, TWIN } from './bitboards.js';
import type { Line, LineTree } from './line-tree.js';
import { TO_FOUNDATION } from './steps.js';

/** The bits of a mask up to and including its lowest set bit, or all bits if it has none. */
const throughLowestBit = (mask: number): number => mask ^ (mask - 1);

/**
 * Extends lines by one macro move. A card that is not safe goes to its foundation only when a move needs that, since
 * it costs the same at any time, and so lines do not differ by that timing alone.
 */
export class LineExtender {
  readonly #tree: LineTree;
  /** The line that is being extended, followed by its extensions with reversible steps alone. */
  #queue: Line[] = [];
  #extended: Line[] = [];
  /** For each irreversible step, the cheapest extension that ends with it. */
  readonly #leastCosts = new Int32Array(2 * TO_FOUNDATION);

  constructor(tree: LineTree) {
    this.#tree = tree;
  }

  /** Adds the extensions of a line that has an irreversible move left to `extended`. */
  extend(start: Line, extended: Line[]): void {
    this.#queue = [start];
    this.#extended = extended;
    this.#leastCosts.fill(2 ** 30);
    for (const line of this.#queue) {
      const board = this.#tree.boardAt(line);
      board.computeMoves(line.heights);
      const safeA = board.toFoundationA & board.safeA;
      const safeB = board.toFoundationB & board.safeB;
      const forced =
        this.#playWithoutShift(line, safeA & ~line.snapshot.talonA, TO_FOUNDATION) ??
        this.#playWithoutShift(line, safeB & ~line.snapshot.talonB, TO_FOUNDATION | TWIN);
      if (forced) this.#add(forced);
      else this.#addChoices(line, safeA, safeB);
    }
  }

  #playWithoutShift(line: Line, cards: number, flags: number): Line | undefined {
    for (let rest = cards; rest; rest &= rest - 1) {
      const next = this.#tree.play(line, lowestBit(rest) | flags);
      if (next.cost === line.cost) return next;
    }
    return undefined;
  }

  #addChoices(line: Line, safeA: number, safeB: number): void {
    const board = this.#tree.boardAt(line);
    const { talon, reversibleA, reversibleB, needsSpace } = board;
    const talonMask = this.#talonChoices(line, talon.maskOf(safeA & board.talonA, safeB & board.talonB));
    const cardsA = board.runBasesA | talon.cardsInA(talonMask);
    const cardsB = board.runBasesB | talon.cardsInB(talonMask);
    const toColumnA = cardsA & board.placeable & ~safeA & (needsSpace ? -1 : ~board.bottomA);
    const toColumnB = cardsB & board.placeable & ~safeB & (needsSpace ? -1 : ~board.bottomB);
    this.#addEach(line, (cardsA | reversibleA) & board.toFoundationA, TO_FOUNDATION);
    this.#addEach(line, (cardsB | reversibleB) & board.toFoundationB, TO_FOUNDATION | TWIN);
    this.#addEach(line, toColumnA | board.fromFoundationA, 0);
    this.#addEach(line, toColumnB | board.fromFoundationB, TWIN);
  }

  /** The mask of reachable talon cards, except that in draw 1 no line gains by drawing past a safe one. */
  #talonChoices(line: Line, safeMask: number): number {
    const { talon, remaining } = this.#tree.board;
    const thisPass = talon.inThisPass(remaining, line.cursor);
    const nextPass = this.#tree.recyclesLeft(line) ? talon.inThisPass(remaining, 0) : 0;
    if (talon.draw === 3) return thisPass | nextPass;
    return safeMask & thisPass
      ? thisPass & throughLowestBit(safeMask & thisPass)
      : thisPass | (nextPass & throughLowestBit(safeMask));
  }

  #addEach(line: Line, cards: number, flags: number): void {
    for (let rest = cards; rest; rest &= rest - 1) this.#add(this.#tree.play(line, lowestBit(rest) | flags));
  }

  #add(line: Line): void {
    const { heights, cost, step } = line;
    if (line.snapshot === line.before!.snapshot) {
      if (!this.#queue.some((other) => other.heights === heights && other.cost <= cost))
        this.#queue.push(line);
    } else if (cost < this.#leastCosts[step]!) {
      this.#leastCosts[step] = cost;
      this.#extended.push(line);
    }
  }
}
