import type { Position } from '../core/position.js';
import { bitInA, bitInB, CARD_SLOTS, countBits, highestBit, lowestBit, packCard, TWIN } from './bitboards.js';

/** The part of a puzzle that makes its talon. */
interface TalonSource {
  readonly position: Pick<Position, 'stock' | 'waste'>;
  readonly draw: 1 | 3;
}

/**
 * The waste and stock as one array in drawing order, which draws never change, so that the whole state is a
 * mask of `remaining` indexes and a `cursor` at which the waste ends.
 */
export class Talon {
  readonly draw: 1 | 3;
  readonly cards: readonly number[];
  /** Each card's index in `cards`, or -1. */
  readonly indexOf = new Int8Array(CARD_SLOTS).fill(-1);
  readonly initialRemaining: number;
  readonly initialCursor: number;

  constructor({ position: { stock, waste }, draw }: TalonSource) {
    this.draw = draw;
    this.cards = [...waste, ...[...stock].reverse()].map(packCard);
    this.cards.forEach((card, index) => (this.indexOf[card] = index));
    this.initialRemaining = (1 << this.cards.length) - 1;
    this.initialCursor = waste.length;
  }

  /** The mask of cards that are on top of the waste now or will be before the next recycle. */
  inThisPass(remaining: number, cursor: number): number {
    const waste = remaining & ((1 << cursor) - 1);
    let stock = remaining ^ waste;
    let talonMask = waste && 1 << highestBit(waste);
    if (this.draw === 1 || !stock) return talonMask | stock;
    talonMask |= 1 << highestBit(stock);
    while (stock) {
      stock &= stock - 1;
      stock &= stock - 1;
      talonMask |= stock & -stock;
      stock &= stock - 1;
    }
    return talonMask;
  }

  /** The mask of cards that only a recycle makes reachable; further recycles add none. */
  inNextPass(remaining: number, thisPass: number): number {
    return this.inThisPass(remaining, 0) & ~thisPass;
  }

  /**
   * The mask of cards that can be taken without making another unreachable, which in draw 3 is at most the
   * last because taking a card regroups all that follow it.
   */
  safeToTake(remaining: number, cursor: number, hasPassLimit: boolean): number {
    if (this.draw === 1) {
      const waste = remaining & ((1 << cursor) - 1);
      const stock = remaining ^ waste;
      return hasPassLimit ? (waste && 1 << highestBit(waste)) | (stock & -stock) : remaining;
    }
    if (hasPassLimit || !remaining || this.inThisPass(remaining, cursor) & ~this.inThisPass(remaining, 0))
      return 0;
    return 1 << highestBit(remaining);
  }

  /** The number of draws, counting a recycle, that bring a reachable card to the top of the waste. */
  drawsTo(index: number, remaining: number, cursor: number, inNextPass: boolean): number {
    const stock = remaining & -(1 << cursor);
    const upToCard = (2 << index) - 1;
    return inNextPass
      ? this.drawsThrough(stock) + 1 + this.drawsThrough(remaining & upToCard)
      : this.drawsThrough(stock & upToCard);
  }

  /** Word `A` of the set of cards in a talon mask. */
  cardsInA(talonMask: number): number {
    let cards = 0;
    for (let rest = talonMask; rest; rest &= rest - 1) cards |= bitInA(this.cards[lowestBit(rest)]!);
    return cards;
  }

  cardsInB(talonMask: number): number {
    let cards = 0;
    for (let rest = talonMask; rest; rest &= rest - 1) cards |= bitInB(this.cards[lowestBit(rest)]!);
    return cards;
  }

  /** The talon mask of a set of talon cards. */
  maskOf(cardsA: number, cardsB: number): number {
    let talonMask = 0;
    for (let rest = cardsA; rest; rest &= rest - 1) talonMask |= 1 << this.indexOf[lowestBit(rest)]!;
    for (let rest = cardsB; rest; rest &= rest - 1) talonMask |= 1 << this.indexOf[TWIN + lowestBit(rest)]!;
    return talonMask;
  }

  /** The number of draws that turn these cards. */
  drawsThrough(talonMask: number): number {
    const count = countBits(talonMask);
    return this.draw === 1 ? count : ((count + 2) / 3) | 0;
  }
}
