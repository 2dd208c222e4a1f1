import type { Move } from '../core/moves.js';
import { COLUMNS } from '../core/position.js';
import { aParentOf, CARD_SLOTS, isKing, NO_CARD, packCard, TWIN, unpackCard } from './card-sets.js';
import type { Puzzle } from './puzzle.js';
import { cardOf, goesHome, HOME, type Step } from './steps.js';
import { Talon } from './talon.js';

/** The cost of a line that cannot be played. */
const IMPOSSIBLE = 1 << 20;

// Where a card is.
const FACE_DOWN = 0;
const IN_TALON = 1;
const IN_COLUMN = 2;
const AT_HOME = 3;

/** The table under each column has a slot after the cards', so that a card can lie on it as on a parent. */
const TABLE = CARD_SLOTS;
const SLOTS = TABLE + COLUMNS.length;

/** Plays lines of steps from a mark, filling in the draws, the columns and the shifts. */
export class Rehearsal {
  readonly #talon: Talon;
  /** The three arrays below share a buffer, so that one copy puts every card back. */
  readonly #cards = new Int8Array(3 * SLOTS).fill(NO_CARD);
  readonly #where = this.#cards.subarray(0, SLOTS).fill(FACE_DOWN);
  readonly #under = this.#cards.subarray(SLOTS, 2 * SLOTS);
  readonly #over = this.#cards.subarray(2 * SLOTS);
  #left: number;
  #cursor: number;
  #recycles: number;
  #cost = 0;
  #moves: Move[] | null = null;
  /** The position from which lines are played. It begins as the puzzle's. */
  readonly #mark = { cards: new Int8Array(3 * SLOTS), left: 0, cursor: 0, recycles: 0 };

  constructor(puzzle: Puzzle) {
    const { foundations, tableau } = puzzle.position;
    const talon = (this.#talon = new Talon(puzzle));
    this.#left = talon.full;
    this.#cursor = talon.firstCursor;
    this.#recycles = Math.min(puzzle.recyclesLeft, talon.cards.length);
    for (const card of talon.cards) this.#where[card] = IN_TALON;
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
    this.#setMark();
  }

  /** How many moves the line takes, draws included, or `IMPOSSIBLE`. */
  costOf(line: readonly Step[]): number {
    this.#cost = 0;
    let at = 0;
    while (at < line.length && this.#play(line, at)) at++;
    this.#returnToMark();
    return at < line.length ? IMPOSSIBLE : this.#cost;
  }

  /** The moves of a line that can be played. */
  movesOf(line: readonly Step[]): Move[] {
    const moves: Move[] = (this.#moves = []);
    const cost = this.costOf(line);
    this.#moves = null;
    if (cost === IMPOSSIBLE) throw new Error('The solver made a line that cannot be played.');
    return moves;
  }

  /** Moves the mark past the first step of a line that can be played. */
  advance(line: readonly Step[]): void {
    this.#play(line, 0);
    this.#setMark();
  }

  /** Whether a line can begin with this step. */
  allows(step: Step): boolean {
    const card = cardOf(step);
    const where = this.#where[card];
    if (where === FACE_DOWN) return false;
    if (!(goesHome(step) ? this.#canGoHome(card) : this.#canGoToColumn(card))) return false;
    if (where !== IN_TALON) return true;
    const talon = this.#talon;
    const place = 1 << talon.placeOf[card]!;
    if (talon.inThisPass(this.#left, this.#cursor) & place) return true;
    return this.#recycles > 0 && (talon.inThisPass(this.#left, 0) & place) !== 0;
  }

  isHome(card: number): boolean {
    return this.#where[card] === AT_HOME;
  }

  isInTalon(card: number): boolean {
    return this.#where[card] === IN_TALON;
  }

  #setMark(): void {
    const mark = this.#mark;
    mark.cards.set(this.#cards);
    mark.left = this.#left;
    mark.cursor = this.#cursor;
    mark.recycles = this.#recycles;
  }

  #returnToMark(): void {
    const mark = this.#mark;
    this.#cards.set(mark.cards);
    this.#left = mark.left;
    this.#cursor = mark.cursor;
    this.#recycles = mark.recycles;
  }

  #canGoHome(card: number): boolean {
    if (this.#where[card] === AT_HOME || (card & 15 && this.#where[card - 1] !== AT_HOME)) return false;
    return this.#over[card] === NO_CARD || this.#isUncovered(card ^ TWIN);
  }

  #canGoToColumn(card: number): boolean {
    if (this.#where[card + 1] === AT_HOME) return false;
    if (isKing(card)) return this.#emptyColumn() !== NO_CARD;
    const parent = aParentOf(card);
    return this.#isUncovered(parent) || this.#isUncovered(parent ^ TWIN);
  }

  #play(line: readonly Step[], at: number): boolean {
    const step = line[at]!;
    if (!this.allows(step)) return false;
    const card = cardOf(step);
    if (this.isInTalon(card)) this.#drawTo(card);
    if (goesHome(step)) this.#sendHome(card);
    else this.#lay(card, isKing(card) ? this.#emptyColumn() : this.#chooseParent(card, line, at));
    return true;
  }

  #drawTo(card: number): void {
    const talon = this.#talon;
    const place = talon.placeOf[card]!;
    const inNextPass = !(talon.inThisPass(this.#left, this.#cursor) & (1 << place));
    const draws = talon.drawsTo(place, this.#left, this.#cursor, inNextPass);
    this.#moves?.push(...Array<Move>(draws).fill('draw'));
    if (inNextPass) this.#recycles--;
    this.#cost += draws;
    this.#left ^= 1 << place;
    this.#cursor = place;
  }

  #sendHome(card: number): void {
    const child = this.#over[card]!;
    if (child !== NO_CARD) this.#lay(child, card ^ TWIN);
    this.#lift(card);
    this.#where[card] = AT_HOME;
    this.#moves?.push({ card: unpackCard(card), to: 'foundation' });
  }

  /** Of two free parents, takes the one that stays longer, which spares a shift when the other goes home. */
  #chooseParent(card: number, line: readonly Step[], at: number): number {
    const parent = aParentOf(card);
    const twin = parent ^ TWIN;
    if (!this.#isUncovered(parent)) return twin;
    if (!this.#isUncovered(twin)) return parent;
    for (let later = at + 1; later < line.length; later++) {
      if (line[later] === (parent | HOME)) return twin;
      if (line[later] === (twin | HOME)) break;
    }
    return parent;
  }

  #emptyColumn(): number {
    for (let slot = TABLE; slot < SLOTS; slot++) if (this.#over[slot] === NO_CARD) return slot;
    return NO_CARD;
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
