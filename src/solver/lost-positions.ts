/** What `refuted` gives for a position of which nothing is known. */
export const UNSEEN = -1;

/** An entry is three words of key, the last never 0, and the talon places that were refuted. */
const ENTRY = 4;
const FIRST_CAPACITY = 1 << 9;
/** 32 MB. */
const LAST_CAPACITY = 1 << 21;
const GROWTH = 4;
const PROBES = 8;
const ENTRIES_PER_PAUSE = 4096;

/**
 * The positions that are proven lost, under their whole keys.
 *
 * The talon's cursor is not in the key. Taking a card leads to the same position wherever the cursor was,
 * so an entry gathers the places that were in reach each time the position was lost, and any cursor that
 * reaches no others is lost too. A full table overwrites entries, which costs time and never a verdict.
 */
export class LostPositions {
  #words = new Int32Array(FIRST_CAPACITY * ENTRY);
  #size = 0;

  get isCrowded(): boolean {
    const capacity = this.#words.length / ENTRY;
    return this.#size > capacity / 2 && capacity < LAST_CAPACITY;
  }

  refuted(talon: number, columns: number, heights: number): number {
    const at = this.#find(talon, columns, ~heights);
    return at >= 0 ? this.#words[at + 3]! : UNSEEN;
  }

  add(talon: number, columns: number, heights: number, places: number): void {
    const words = this.#words;
    const found = this.#find(talon, columns, ~heights);
    if (found >= 0) {
      words[found + 3]! |= places;
      return;
    }
    const at = ~found;
    if (!words[at + 2]) this.#size++;
    words[at] = talon;
    words[at + 1] = columns;
    words[at + 2] = ~heights;
    words[at + 3] = places;
  }

  /** Moves to a larger table, pausing often. */
  *growing(): Generator<void, void> {
    const old = this.#words;
    this.#words = new Int32Array(old.length * GROWTH);
    this.#size = 0;
    for (let from = 0; from < old.length; from += ENTRIES_PER_PAUSE * ENTRY) {
      this.#addAll(old.subarray(from, from + ENTRIES_PER_PAUSE * ENTRY));
      yield;
    }
  }

  #addAll(words: Int32Array): void {
    for (let at = 0; at < words.length; at += ENTRY)
      if (words[at + 2]) this.add(words[at]!, words[at + 1]!, ~words[at + 2]!, words[at + 3]!);
  }

  /** Where the key is, or the complement of where it should go. */
  #find(first: number, second: number, third: number): number {
    const words = this.#words;
    let hash = Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x7feb352d) ^ Math.imul(third, 0x2c1b3c6d);
    hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
    // The high bits keep their order as the table grows, so growing touches new memory a little at a time.
    const start = (hash >>> (Math.clz32(words.length) + 1)) & -ENTRY;
    for (let probe = 0; probe < PROBES; probe++) {
      const at = (start + probe * ENTRY) & (words.length - 1);
      if (!words[at + 2]) return ~at;
      if (words[at] === first && words[at + 1] === second && words[at + 2] === third) return at;
    }
    return ~start;
  }
}
