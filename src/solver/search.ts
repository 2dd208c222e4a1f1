import { Board } from './board.js';
import { ALL_HOME, countBits, firstCard, heightOf, highestBit, NO_CARD } from './card-sets.js';
import { EasierGame } from './easier-game.js';
import { LostPositions, UNSEEN } from './lost-positions.js';
import { MoveOrder } from './move-order.js';
import type { Puzzle } from './puzzle.js';
import { heightsAt, releaseOf, Releases, stepOf, type Release } from './releases.js';
import { cardOf, goesHome, HOME, type Step } from './steps.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

const STATES_PER_PAUSE = 250;
/** The length of the shortest runs between restarts. */
const STATES_PER_RUN = 1000;
/** How long the easier game may think about one position before the search goes on without its answer. */
const STATES_PER_JUDGEMENT = 400;
/** The count of turns of the waste that stands for no limit. It is more than a talon has cards. */
const UNLIMITED = 31;

/** A position on the path of the search, and how far its releases have been tried. */
class Frame {
  heights = 0;
  cursor = 0;
  recycles = 0;
  isLimited = false;
  /** The talon places that cost no limited turn of the waste, and those that need a turn. */
  inReach = 0;
  nextPass = 0;
  next = 0;
  end = 0;
}

/** 1 1 2 1 1 2 4 1 …: Luby's lengths for restarts, when nothing is known of how long a run needs. */
function lubyLength(run: number): number {
  const half = 1 << highestBit(run);
  return run === 2 * half - 1 ? half : lubyLength(run - half + 1);
}

/**
 * A depth-first search over releases. A release is never undone in play, so no position repeats on a path,
 * and one whose releases all fail is lost for good. Restarts in another order keep those losses: they
 * free the search from a bad early choice, and cost a proof of loss little.
 */
export class Search {
  readonly #board: Board;
  readonly #firstRecycles: number;
  readonly #easierGame: EasierGame;
  readonly #releases: Releases;
  readonly #order: MoveOrder;
  readonly #lost = new LostPositions();
  readonly #path: Frame[] = [];
  /** The releases of every frame on the path, end to end. */
  readonly #choices: Release[] = [];
  #depth = 0;
  #forcedStates = 0;

  constructor(puzzle: Puzzle) {
    this.#board = new Board(puzzle);
    this.#firstRecycles = Math.min(puzzle.recyclesLeft, UNLIMITED);
    this.#easierGame = new EasierGame(this.#board);
    this.#releases = new Releases(this.#board);
    this.#order = new MoveOrder(this.#board);
  }

  get states(): number {
    return this.#easierGame.states + this.#releases.states + this.#forcedStates;
  }

  /** Searches, with frequent pauses, to a verdict or until it has examined more than `maxStates`. */
  *running(maxStates: number): Generator<void, Verdict> {
    const board = this.#board;
    if (board.isCleared) return 'winnable';
    for (let run = 1; ; run++) {
      this.#enter(board.firstHeights, board.talon.firstCursor, this.#firstRecycles);
      const restartAt = this.states + STATES_PER_RUN * lubyLength(run);
      while (this.states < restartAt) {
        this.#advance(Math.min(this.states + STATES_PER_PAUSE, restartAt, maxStates + 1));
        if (this.states > maxStates) return 'unknown';
        if (board.isCleared) return 'winnable';
        if (!this.#depth) return 'unwinnable';
        yield;
        if (this.#lost.isCrowded) yield* this.#lost.growing();
      }
      while (this.#depth) this.#leave();
      this.#order.blur();
    }
  }

  /** Every step of the win that was found. This uses the search up. */
  takeWin(): Step[] {
    const board = this.#board;
    const releases = this.#path.slice(0, this.#depth).map(({ next }) => this.#choices[next - 1]!);
    for (const release of releases) board.unrelease(cardOf(stepOf(release)));
    const steps: Step[] = [];
    let heights = board.firstHeights;
    for (const release of releases) {
      steps.push(...this.#releases.route(heights, heightsAt(release)), stepOf(release));
      heights = this.#release(release);
    }
    return [...steps, ...this.#releases.route(heights, ALL_HOME)];
  }

  #advance(stateLimit: number): void {
    const board = this.#board;
    while (this.#depth && this.states < stateLimit) {
      const frame = this.#path[this.#depth - 1]!;
      if (frame.next === frame.end) {
        this.#lost.add(this.#talonKey(frame.recycles), board.unreleased, frame.heights, frame.inReach);
        this.#leave();
        continue;
      }
      const release = this.#choices[frame.next++]!;
      const card = cardOf(stepOf(release));
      const place = board.talon.placeOf[card]!;
      const isTurn = place >= 0 && !(frame.inReach & (1 << place));
      const heights = this.#release(release);
      if (board.isCleared) return;
      if (!this.#enter(heights, place < 0 ? frame.cursor : place, frame.recycles - (isTurn ? 1 : 0)))
        board.unrelease(card);
    }
  }

  /** Makes a release, and returns the heights after it. */
  #release(release: Release): number {
    const step = stepOf(release);
    this.#board.release(cardOf(step));
    return heightsAt(release) + (goesHome(step) ? heightOf(cardOf(step)) : 0);
  }

  #leave(): void {
    if (--this.#depth) this.#board.unrelease(cardOf(this.#choices[this.#path[this.#depth - 1]!.next - 1]!));
  }

  #talonKey(recycles: number): number {
    return this.#board.left | (recycles << 24);
  }

  /** Adds the board's position to the path, unless it is seen to be lost. */
  #enter(firstHeights: number, cursor: number, recyclesLeft: number): boolean {
    const board = this.#board;
    const { talon, left } = board;
    const heights = board.raise(firstHeights);
    // No card needs more than one turn of the waste, so a turn for each card is as good as no limit.
    const isLimited = recyclesLeft < countBits(left);
    const recycles = isLimited ? recyclesLeft : UNLIMITED;
    const thisPass = talon.inThisPass(left, cursor);
    const nextPass = recycles ? talon.inNextPass(left, thisPass) : 0;
    const inReach = isLimited ? thisPass : thisPass | nextPass;
    const refuted = this.#lost.refuted(this.#talonKey(recycles), board.unreleased, heights);
    if (refuted !== UNSEEN && !(inReach & ~refuted)) return false;
    const buried = talon.buried(left, cursor, recycles > 0);
    if (this.#easierGame.judge(buried, STATES_PER_JUDGEMENT) === 'lost') {
      this.#lost.add(this.#talonKey(recycles), board.unreleased, heights, inReach);
      return false;
    }

    const start = this.#depth && this.#path[this.#depth - 1]!.end;
    const frame = (this.#path[this.#depth++] ??= new Frame());
    frame.heights = heights;
    frame.cursor = cursor;
    frame.recycles = recycles;
    frame.isLimited = isLimited;
    frame.inReach = inReach;
    frame.nextPass = nextPass;
    frame.next = start;
    this.#listChoices(frame, refuted === UNSEEN ? thisPass | nextPass : inReach & ~refuted);
    return true;
  }

  #listChoices(frame: Frame, places: number): void {
    const { talon } = this.#board;
    const safeCard = this.#safeRelease(frame);
    if (safeCard !== NO_CARD) {
      this.#choices[frame.next] = releaseOf(frame.heights, safeCard | HOME);
      frame.end = frame.next + 1;
      this.#forcedStates++;
      return;
    }
    const talonA = talon.cardsInA(places);
    const talonB = talon.cardsInB(places);
    frame.end = this.#releases.list(frame.heights, talonA, talonB, this.#choices, frame.next);
    this.#order.sort(this.#choices, frame.next, frame.end, frame, this.#easierGame.advice);
  }

  /**
   * A safe card that can go home at no cost, so that nothing else need be tried; or `NO_CARD`. A head only
   * turns up the next card sooner, and a talon card must leave every other in reach.
   */
  #safeRelease({ heights, cursor, isLimited }: Frame): number {
    const board = this.#board;
    const { talon } = board;
    board.look(heights);
    let cardsA = board.risingA & board.safeA & ~board.looseA;
    let cardsB = board.risingB & board.safeB & ~board.looseB;
    if ((cardsA & board.talonA) | (cardsB & board.talonB)) {
      const places = talon.harmless(board.left, cursor, isLimited);
      cardsA &= board.headsA | talon.cardsInA(places);
      cardsB &= board.headsB | talon.cardsInB(places);
    }
    return cardsA | cardsB ? firstCard(cardsA, cardsB) : NO_CARD;
  }
}
