import type { Board } from './board.js';
import { childrenOf, countHome, isKing, kindOf, TWIN } from './card-sets.js';
import { heightsAt, stepOf, type Release } from './releases.js';
import { cardOf, goesHome } from './steps.js';

export const W = ((globalThis as unknown as { W: Record<string, number> }).W = {
  head: 70,
  depth: 2,
  last: 50,
  home: 50,
  col: 40,
  useful: 15,
  chain: 8,
  draws: 1,
  drawsL: 2,
  recycle: 20,
  fall: 6,
  advice: 10,
  noise: 30,
  safe: 5,
  king: 0,
  unit: 1000,
  cap: 300,
  hhome: 0,
  uhome: 10,
  twin: 0,
  ...(globalThis as unknown as { W?: object }).W,
});

const RELEASE_BITS = 23;
const TOP_MERIT = 127;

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
  #random = 1;
  #noise = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  /** From now on, blurs the guesses with noise that is the same on every run. */
  blur(): void {
    this.#noise = W.noise;
  }

  /** Sorts part of a list, best first, by writing each release's merit into its spare bits. */
  sort(releases: Release[], start: number, end: number, standing: Standing, advice: number): void {
    for (let next = start; next < end; next++) {
      const release = releases[next]!;
      const merit = this.#merit(release, standing, advice) + this.#jitter();
      const ranked = (Math.max(0, Math.min(TOP_MERIT, merit)) << RELEASE_BITS) | release;
      let at = next;
      for (; at > start && releases[at - 1]! < ranked; at--) releases[at] = releases[at - 1]!;
      releases[at] = ranked;
    }
  }

  #merit(release: Release, standing: Standing, advice: number): number {
    const board = this.#board;
    const step = stepOf(release);
    const card = cardOf(step);
    const place = board.talon.placeOf[card]!;
    const fallen = W.fall * (countHome(standing.heights) - countHome(heightsAt(release)));
    if (place < 0) {
      const depth = board.depth[card]!;
      return (
        (depth ? W.head + W.depth * depth : W.last) +
        (card === advice ? W.advice : 0) +
        (goesHome(step) ? W.hhome : 0) -
        fallen
      );
    }
    const inNextPass = (standing.nextPass & (1 << place)) !== 0;
    const draws = board.talon.drawsTo(place, board.left, standing.cursor, inNextPass);
    const delay = standing.isLimited ? W.drawsL * draws + (inNextPass ? W.recycle : 0) : W.draws * draws;
    const heads = board.headsA | board.headsB;
    const child = childrenOf(kindOf(card));
    let merit;
    if (goesHome(step)) {
      merit = W.home + ((kindOf(card) << 1) & (card < TWIN ? board.headsA : board.headsB) ? W.uhome : 0);
    } else {
      merit = W.col + (isKing(card) ? W.king : 0);
      if (child & heads) merit += W.useful;
      else if (childrenOf(child & (board.talonA | board.talonB)) & heads) merit += W.chain;
      if (kindOf(card) & heads) merit -= W.twin;
    }
    return merit - (delay >> 0) - fallen;
  }

  #jitter(): number {
    this.#random = (Math.imul(this.#random, 1664525) + 1013904223) & 0x3fffffff;
    return ((this.#random >> 20) * this.#noise) >> 10;
  }
}
