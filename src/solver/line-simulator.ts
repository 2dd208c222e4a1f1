import type { Move } from '../core/moves.js';
import { COLUMNS } from '../core/position.js';
import { CARD_SLOTS, firstParentOf, isKing, NO_CARD, packCard, TWIN, unpackCard } from './bitboards.js';
import type { Puzzle } from './puzzle.js';
import { cardOf, isToFoundation, TO_FOUNDATION, type Step } from './steps.js';
import { Talon } from './talon.js';

/** The cost of a line that cannot be played. */
export const IMPOSSIBLE = 1 << 20;

// These are the values of `#location`.
const FACE_DOWN = 0;
const IN_TALON = 1;
const IN_COLUMN = 2;
const ON_FOUNDATION = 3;

/** Each column has a slot after those of the cards, so that an empty column can be treated as a parent. */
const FIRST_COLUMN_SLOT = CARD_SLOTS;
const SLOTS = FIRST_COLUMN_SLOT + COLUMNS.length;

/**
 * Plays lines of steps from a checkpoint, adding the draws, column choices and run shifts that steps omit.
 */
export class LineSimulator {
  readonly #talon: Talon;
  /** The three arrays below share a buffer, so that one copy restores them all. */
  readonly #cards = new Int8Array(3 * SLOTS).fill(NO_CARD);
  readonly #location = this.#cards.subarray(0, SLOTS).fill(FACE_DOWN);
  readonly #below = this.#cards.subarray(SLOTS, 2 * SLOTS);
  readonly #above = this.#cards.subarray(2 * SLOTS);
  #remaining: number;
  #cursor: number;
  #recycles: number;
  #cost = 0;
  #moves: Move[] | null = null;
  /** The position from which lines are played, initially the puzzle's. */
  readonly #checkpoint = { cards: new Int8Array(3 * SLOTS), remaining: 0, cursor: 0, recycles: 0 };

  constructor(puzzle: Puzzle) {
    const { foundations, tableau } = puzzle.position;
    const talon = (this.#talon = new Talon(puzzle));
    this.#remaining = talon.initialRemaining;
    this.#cursor = talon.initialCursor;
    this.#recycles = Math.min(puzzle.recyclesLeft, talon.cards.length);
    for (const card of talon.cards) this.#location[card] = IN_TALON;
    for (const pile of Object.values(foundations))
      for (const card of pile) this.#location[packCard(card)] = ON_FOUNDATION;
    tableau.forEach(({ down, up }, column) => {
      let parent = FIRST_COLUMN_SLOT + column;
      for (const card of [...down, ...up].map(packCard)) {
        this.#above[parent] = card;
        this.#below[card] = parent;
        parent = card;
      }
      for (const card of up) this.#location[packCard(card)] = IN_COLUMN;
    });
    this.#saveCheckpoint();
  }

  /** How many moves the line takes, draws included, or `IMPOSSIBLE`. */
  costOf(line: readonly Step[]): number {
    this.#cost = 0;
    let at = 0;
    while (at < line.length && this.#play(line, at)) at++;
    this.#restoreCheckpoint();
    return at < line.length ? IMPOSSIBLE : this.#cost;
  }

  /** The game moves of a legal line. */
  movesOf(line: readonly Step[]): Move[] {
    const moves: Move[] = (this.#moves = []);
    const cost = this.costOf(line);
    this.#moves = null;
    if (cost === IMPOSSIBLE) throw new Error('The solver made a line that cannot be played.');
    return moves;
  }

  /** Moves the checkpoint past the first step of a legal line. */
  advance(line: readonly Step[]): void {
    this.#play(line, 0);
    this.#saveCheckpoint();
  }

  /** Whether a line can begin with this step. */
  isLegal(step: Step): boolean {
    const card = cardOf(step);
    const location = this.#location[card];
    if (location === FACE_DOWN) return false;
    if (!(isToFoundation(step) ? this.#canMoveToFoundation(card) : this.#canMoveToColumn(card))) return false;
    if (location !== IN_TALON) return true;
    const talon = this.#talon;
    const index = 1 << talon.indexOf[card]!;
    if (talon.inThisPass(this.#remaining, this.#cursor) & index) return true;
    return this.#recycles > 0 && (talon.inThisPass(this.#remaining, 0) & index) !== 0;
  }

  isOnFoundation(card: number): boolean {
    return this.#location[card] === ON_FOUNDATION;
  }

  isInTalon(card: number): boolean {
    return this.#location[card] === IN_TALON;
  }

  #saveCheckpoint(): void {
    const checkpoint = this.#checkpoint;
    checkpoint.cards.set(this.#cards);
    checkpoint.remaining = this.#remaining;
    checkpoint.cursor = this.#cursor;
    checkpoint.recycles = this.#recycles;
  }

  #restoreCheckpoint(): void {
    const checkpoint = this.#checkpoint;
    this.#cards.set(checkpoint.cards);
    this.#remaining = checkpoint.remaining;
    this.#cursor = checkpoint.cursor;
    this.#recycles = checkpoint.recycles;
  }

  #canMoveToFoundation(card: number): boolean {
    if (this.#location[card] === ON_FOUNDATION || (card & 15 && this.#location[card - 1] !== ON_FOUNDATION))
      return false;
    return this.#above[card] === NO_CARD || this.#isUncovered(card ^ TWIN);
  }

  #canMoveToColumn(card: number): boolean {
    if (this.#location[card + 1] === ON_FOUNDATION) return false;
    if (isKing(card)) return this.#emptyColumn() !== NO_CARD;
    const parent = firstParentOf(card);
    return this.#isUncovered(parent) || this.#isUncovered(parent ^ TWIN);
  }

  #play(line: readonly Step[], at: number): boolean {
    const step = line[at]!;
    if (!this.isLegal(step)) return false;
    const card = cardOf(step);
    if (this.isInTalon(card)) this.#drawTo(card);
    if (isToFoundation(step)) this.#moveToFoundation(card);
    else this.#placeOn(card, isKing(card) ? this.#emptyColumn() : this.#chooseParent(card, line, at));
    return true;
  }

  #drawTo(card: number): void {
    const talon = this.#talon;
    const index = talon.indexOf[card]!;
    const inNextPass = !(talon.inThisPass(this.#remaining, this.#cursor) & (1 << index));
    const draws = talon.drawsTo(index, this.#remaining, this.#cursor, inNextPass);
    for (let left = draws; this.#moves && left; left--) this.#moves.push('draw');
    if (inNextPass) this.#recycles--;
    this.#cost += draws;
    this.#remaining ^= 1 << index;
    this.#cursor = index;
  }

  #moveToFoundation(card: number): void {
    const child = this.#above[card]!;
    if (child !== NO_CARD) this.#placeOn(child, card ^ TWIN);
    this.#pickUp(card);
    this.#location[card] = ON_FOUNDATION;
    this.#moves?.push({ card: unpackCard(card), to: 'foundation' });
  }

  /** Of two free parents, takes the one that saves shifting a run when the first of them goes to its foundation. */
  #chooseParent(card: number, line: readonly Step[], at: number): number {
    const parent = firstParentOf(card);
    if (!this.#isUncovered(parent)) return parent ^ TWIN;
    if (!this.#isUncovered(parent ^ TWIN)) return parent;
    let isStillThere = true;
    for (let later = at + 1; later < line.length; later++) {
      const step = line[later]!;
      if (cardOf(step) === card) isStillThere = !isToFoundation(step);
      // A card that leaves first takes the parent that leaves, so that the other is free for its twin.
      if ((step & ~TWIN) === ((parent & ~TWIN) | TO_FOUNDATION))
        return isStillThere ? cardOf(step) ^ TWIN : cardOf(step);
    }
    return parent;
  }

  #emptyColumn(): number {
    for (let slot = FIRST_COLUMN_SLOT; slot < SLOTS; slot++) if (this.#above[slot] === NO_CARD) return slot;
    return NO_CARD;
  }

  #isUncovered(card: number): boolean {
    return this.#location[card] === IN_COLUMN && this.#above[card] === NO_CARD;
  }

  #placeOn(card: number, parent: number): void {
    this.#pickUp(card);
    this.#location[card] = IN_COLUMN;
    this.#below[card] = parent;
    this.#above[parent] = card;
    this.#moves?.push({ card: unpackCard(card), to: COLUMNS[this.#columnOf(card)]! });
  }

  #pickUp(card: number): void {
    this.#cost++;
    if (this.#location[card] !== IN_COLUMN) return;
    const below = this.#below[card]!;
    this.#above[below] = NO_CARD;
    this.#location[below] = IN_COLUMN;
  }

  #columnOf(card: number): number {
    return card >= FIRST_COLUMN_SLOT ? card - FIRST_COLUMN_SLOT : this.#columnOf(this.#below[card]!);
  }
}
