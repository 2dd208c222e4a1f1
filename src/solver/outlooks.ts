import { NO_CARD } from './card-sets.js';

/** An entry is two words of key, a talon with which it was lost, one with which it was won, and a card. */
const ENTRY = 5;
const BURIED = 1;
const LOST_WITH = 2;
const WON_WITH = 3;
const ADVICE = 4;
/** Marks a word as filled in, since an empty talon is 0. */
const KNOWN = 1 << 24;
const FIRST_BITS = 10;
/** 5 MB. */
const LAST_BITS = 18;

export type Outlook = 'open' | 'lost' | 'undecided';

/**
 * What is remembered of the easier game's positions, each named by its columns and its buried talon places.
 *
 * There, a card in the talon may do all that a loose one does. So a loss holds for any smaller talon, and a
 * win for any larger. Forgetting costs only time: a newcomer takes its slot from whatever was in it.
 */
export class Outlooks {
  #bits = FIRST_BITS;
  #words = new Int32Array(ENTRY << FIRST_BITS);
  #claims = 0;

  recall(columns: number, buried: number, left: number): Outlook {
    const at = this.#find(columns, buried);
    if (at < 0) return 'undecided';
    if ((this.#words[at + WON_WITH]! & ~left) === KNOWN) return 'open';
    return (left | KNOWN) & ~this.#words[at + LOST_WITH]! ? 'undecided' : 'lost';
  }

  /** The card whose release last began a win from here, or `NO_CARD`. */
  advice(columns: number, buried: number): number {
    const at = this.#find(columns, buried);
    return at < 0 ? NO_CARD : this.#words[at + ADVICE]!;
  }

  noteLoss(columns: number, buried: number, left: number): void {
    const at = this.#claim(columns, buried);
    this.#words[at + LOST_WITH] = left | KNOWN;
  }

  noteWin(columns: number, buried: number, left: number, card: number): void {
    const at = this.#claim(columns, buried);
    this.#words[at + WON_WITH] = left | KNOWN;
    this.#words[at + ADVICE] = card;
  }

  /** Where the key is, or the complement of where it should go. */
  #find(columns: number, buried: number): number {
    const hash = Math.imul(columns + Math.imul(buried, 0x2c1b3c6d), 0x9e3779b1);
    const at = ENTRY * (hash >>> (32 - this.#bits));
    return this.#words[at] === columns && this.#words[at + BURIED] === (buried | KNOWN) ? at : ~at;
  }

  #claim(columns: number, buried: number): number {
    const found = this.#find(columns, buried);
    if (found >= 0) return found;
    if (++this.#claims >> this.#bits && this.#bits < LAST_BITS) {
      this.#bits += 2;
      this.#words = new Int32Array(ENTRY << this.#bits);
      return this.#claim(columns, buried);
    }
    const words = this.#words;
    const at = ~found;
    words[at] = columns;
    words[at + BURIED] = buried | KNOWN;
    words[at + LOST_WITH] = words[at + WON_WITH] = 0;
    words[at + ADVICE] = NO_CARD;
    return at;
  }
}
