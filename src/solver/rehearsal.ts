import type { Move } from '../core/moves.js';
import { COLUMNS } from '../core/position.js';
import { aParentOf, CARD_SLOTS, isKing, NO_CARD, packCard, TWIN, unpackCard } from './card-sets.js';
import type { Puzzle } from './puzzle.js';
import { cardOf, goesHome, HOME, type Step } from './steps.js';
import { Talon } from './talon.js';

/** The cost of a line that cannot be played. */
export const IMPOSSIBLE = 1 << 20;

// Where a card is.
const FACE_DOWN = 0;
const IN_TALON = 1;
const IN_COLUMN = 2;
const AT_HOME = 3;

/** The table under each column has a slot after the cards', so that a card can lie on it as on a parent. */
const TABLE = CARD_SLOTS;
const SLOTS = TABLE + COLUMNS.length;

/** Plays lines of steps from one position, filling in the draws, the columns and the shifts. */
export class Rehearsal {
  readonly talon: Talon;
  readonly #firstRecycles: number;
  /** The three arrays below share a buffer, so that one copy puts every card back. */
  readonly #cards = new Int8Array(3 * SLOTS).fill(NO_CARD);
  readonly #where = this.#cards.subarray(0, SLOTS).fill(FACE_DOWN);
  readonly #under = this.#cards.subarray(SLOTS, 2 * SLOTS);
  readonly #over = this.#cards.subarray(2 * SLOTS);
  readonly #firstCards: Int8Array;
  #left = 0;
  #cursor = 0;
  #recycles = 0;
  #cost = 0;
  #moves: Move[] | null = null;

  constructor(puzzle: Puzzle) {
    const { foundations, tableau } = puzzle.position;
    this.talon = new Talon(puzzle);
    this.#firstRecycles = Math.min(puzzle.recyclesLeft, this.talon.cards.length);
    for (const card of this.talon.cards) this.#where[card] = IN_TALON;
    for (const card of Object.values(foundations).flat()) this.#where[packCard(card)] = AT_HOME;
    tableau.forEach(({ down, up }, column) => {
      let parent = TABLE + column;
      for (const card of [...down, ...up].map(packCard)) {
        this.#over[parent] = card;
        this.#under[card] = parent;
        parent = card;
      }
      for (const card of up) this.#where[packCard(card)] = IN_COLUMN;
    });
    this.#firstCards = this.#cards.slice();
  }

  /** How many moves the line takes, draws included, or `IMPOSSIBLE`. */
  costOf(line: readonly Step[]): number {
    this.#cards.set(this.#firstCards);
    this.#left = this.talon.full;
    this.#cursor = this.talon.firstCursor;
    this.#recycles = this.#firstRecycles;
    this.#cost = 0;
    for (let at = 0; at < line.length; at++) if (!this.#play(line, at)) return IMPOSSIBLE;
    return this.#cost;
  }

  /** The moves of a line that can be played. */
  movesOf(line: readonly Step[]): Move[] {
    const moves: Move[] = (this.#moves = []);
    const cost = this.costOf(line);
    this.#moves = null;
    if (cost === IMPOSSIBLE) throw new Error('The solver made a line that cannot be played.');
    return moves;
  }

  #play(line: readonly Step[], at: number): boolean {
    const step = line[at]!;
    const card = cardOf(step);
    const where = this.#where[card];
    if (where === FACE_DOWN || (where === IN_TALON && !this.#drawTo(card))) return false;
    if (goesHome(step)) return where !== AT_HOME && this.#sendHome(card);
    if (where === AT_HOME && this.#where[card + 1] === AT_HOME) return false;
    const parent = isKing(card) ? this.#emptyColumn() : this.#chooseParent(card, line, at);
    if (parent !== NO_CARD) this.#lay(card, parent);
    return parent !== NO_CARD;
  }

  #drawTo(card: number): boolean {
    const { talon } = this;
    const place = talon.placeOf[card]!;
    const inNextPass = !(talon.inThisPass(this.#left, this.#cursor) & (1 << place));
    if (inNextPass && !(this.#recycles-- && talon.inThisPass(this.#left, 0) & (1 << place))) return false;
    const draws = talon.drawsTo(place, this.#left, this.#cursor, inNextPass);
    this.#moves?.push(...Array<Move>(draws).fill('draw'));
    this.#cost += draws;
    this.#left ^= 1 << place;
    this.#cursor = place;
    return true;
  }

  #sendHome(card: number): boolean {
    if (card & 15 && this.#where[card - 1] !== AT_HOME) return false;
    const child = this.#over[card]!;
    if (child !== NO_CARD) {
      if (!this.#isUncovered(card ^ TWIN)) return false;
      this.#lay(child, card ^ TWIN);
    }
    this.#lift(card);
    this.#where[card] = AT_HOME;
    this.#moves?.push({ card: unpackCard(card), to: 'foundation' });
    return true;
  }

  /** Of two free parents, takes the one that stays longer, which spares a shift when the other goes home. */
  #chooseParent(card: number, line: readonly Step[], at: number): number {
    const parent = aParentOf(card);
    const twin = parent ^ TWIN;
    if (!this.#isUncovered(parent)) return this.#isUncovered(twin) ? twin : NO_CARD;
    if (!this.#isUncovered(twin)) return parent;
    for (let later = at + 1; later < line.length; later++) {
      if (line[later] === (parent | HOME)) return twin;
      if (line[later] === (twin | HOME)) break;
    }
    return parent;
  }

  #emptyColumn(): number {
    return this.#over.indexOf(NO_CARD, TABLE);
  }

  #isUncovered(card: number): boolean {
    return this.#where[card] === IN_COLUMN && this.#over[card] === NO_CARD;
  }

  #lay(card: number, parent: number): void {
    this.#lift(card);
    this.#where[card] = IN_COLUMN;
    this.#under[card] = parent;
    this.#over[parent] = card;
    this.#moves?.push({ card: unpackCard(card), to: COLUMNS[this.#columnOf(card)]! });
  }

  #lift(card: number): void {
    this.#cost++;
    if (this.#where[card] !== IN_COLUMN) return;
    const under = this.#under[card]!;
    this.#over[under] = NO_CARD;
    this.#where[under] = IN_COLUMN;
  }

  #columnOf(card: number): number {
    return card >= TABLE ? card - TABLE : this.#columnOf(this.#under[card]!);
  }
}
