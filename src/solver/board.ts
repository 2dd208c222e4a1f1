import {
  bitInA,
  bitInB,
  CARD_SLOTS,
  foundationCardsA,
  foundationCardsB,
  isKing,
  NO_CARD,
  packCard,
  SUIT_ORDER,
} from './bitboards.js';
import { Layout } from './layout.js';
import type { Puzzle } from './puzzle.js';
import { Talon } from './talon.js';

/**
 * A search position as bitboards, without the foundation heights because reversible moves change those freely
 * (docs/contributing/solver.md describes the model).
 */
export class Board extends Layout {
  readonly talon: Talon;
  readonly initialHeights: number;
  /** For a run base or a face-down card, the card directly under it and the number of cards under it. */
  readonly beneath = new Int8Array(CARD_SLOTS).fill(NO_CARD);
  readonly depth = new Int8Array(CARD_SLOTS);
  /** One bit for each talon index that still holds its card. */
  remaining = 0;
  /**
   * The number of irreversible moves left in each column, as a mixed-radix number so that it can be a hash
   * key.
   */
  columnsKey = 0;
  /** Each card's digit weight in `columnsKey`. */
  readonly #weight = Array<number>(CARD_SLOTS).fill(0);

  constructor(puzzle: Puzzle) {
    super();
    const { foundations, tableau } = puzzle.position;
    this.talon = new Talon(puzzle);
    this.remaining = this.talon.initialRemaining;
    this.talonA = this.talon.cardsInA(this.remaining);
    this.talonB = this.talon.cardsInB(this.remaining);
    this.initialHeights = SUIT_ORDER.reduce(
      (sum, suit, at) => sum + (foundations[suit].length << (4 * at)),
      0,
    );
    this.reversibleA = foundationCardsA(this.initialHeights);
    this.reversibleB = foundationCardsB(this.initialHeights);

    for (const { down, up } of tableau) {
      if (!up.length) continue;
      for (let at = 1; at < up.length; at++) this.#toggleReversible(packCard(up[at]!));
      const weight = this.columnsKey + 1;
      let top = NO_CARD;
      for (let depth = 0; depth <= down.length; depth++) {
        const card = packCard(depth < down.length ? down[depth]! : up[0]!);
        this.beneath[card] = top;
        this.depth[card] = depth;
        if (depth || !isKing(card)) this.columnsKey += this.#weight[card] = weight;
        top = card;
      }
      const bottom = packCard(down[0] ?? up[0]!);
      this.bottomA |= bitInA(bottom);
      this.bottomB |= bitInB(bottom);
      this.kingColumns += this.#toggleTurnedUp(top) - 1;
    }
  }

  /**
   * Whether no irreversible move is left, which is a win because the cards can then be played in rank order.
   */
  get isCleared(): boolean {
    return !(this.columnsKey | this.remaining);
  }

  /** Makes the irreversible move of a run base or a talon card, which the caller has checked is legal. */
  makeMove(card: number): void {
    this.#toggleMove(card, 1);
  }

  unmakeMove(card: number): void {
    this.#toggleMove(card, -1);
  }

  #toggleMove(card: number, direction: 1 | -1): void {
    this.#toggleReversible(card);
    const index = this.talon.indexOf[card]!;
    if (index >= 0) {
      this.remaining ^= 1 << index;
      this.talonA ^= bitInA(card);
      this.talonB ^= bitInB(card);
    } else {
      this.#toggleRunBase(card);
      this.columnsKey -= direction * this.#weight[card]!;
      this.kingColumns += direction * this.#toggleTurnedUp(this.beneath[card]!);
    }
  }

  /**
   * Toggles the next card of a column face up, and returns 1 if that leaves the column without a run base.
   */
  #toggleTurnedUp(card: number): 0 | 1 {
    if (card === NO_CARD) return 1;
    if (this.#weight[card]) {
      this.#toggleRunBase(card);
      return 0;
    }
    this.#toggleReversible(card);
    return 1;
  }

  #toggleReversible(card: number): void {
    this.reversibleA ^= bitInA(card);
    this.reversibleB ^= bitInB(card);
  }

  #toggleRunBase(card: number): void {
    this.runBasesA ^= bitInA(card);
    this.runBasesB ^= bitInB(card);
  }
}
