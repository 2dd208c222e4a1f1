import { countBits, firstCard, heightUnit, highestBit, NO_CARD } from './bitboards.js';
import { Board } from './board.js';
import { heightsAt, macroMove, MoveGenerator, stepOf, type MacroMove } from './move-generator.js';
import { MoveOrdering } from './move-ordering.js';
import type { Puzzle } from './puzzle.js';
import { buriedCards, RelaxedGame } from './relaxed-game.js';
import { cardOf, finishingSteps, isToFoundation, TO_FOUNDATION, type Step } from './steps.js';
import { NOT_FOUND, TranspositionTable } from './transposition-table.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

const STATES_PER_YIELD = 250;
/** The unit of the Luby restart schedule. */
const STATES_PER_RUN = 1000;
/** The length of a first run without the relaxation, which costs more than it saves on most deals. */
const STATES_IN_FIRST_RUN = 400;
/** The budget of one relaxed evaluation, so that a hard one cannot stall the search. */
const STATES_PER_EVALUATION = 400;
/** The recycle count that stands for no limit, since it exceeds the size of any talon. */
const UNLIMITED = 31;

/** A node on the search path, with the range of its untried moves in the move stack. */
class Frame {
  heights = 0;
  cursor = 0;
  recycles = 0;
  hasPassLimit = false;
  /** Masks of the talon cards that use up no limited recycle, and of those that need a recycle. */
  reachable = 0;
  nextPass = 0;
  next = 0;
  end = 0;
}

/** The Luby sequence (1 1 2 1 1 2 4 …), which suits restarts when the run length needed is unknown. */
function lubyLength(restart: number): number {
  const half = 1 << highestBit(restart);
  return restart === 2 * half - 1 ? half : lubyLength(restart - half + 1);
}

/**
 * A depth-first search over irreversible moves, with randomized restarts that keep the transposition table so
 * that a bad early choice costs little.
 */
export class Search {
  readonly #board: Board;
  readonly #initialRecycles: number;
  #relaxedGame: RelaxedGame | null = null;
  readonly #generator = new MoveGenerator();
  readonly #ordering: MoveOrdering;
  readonly #table = new TranspositionTable();
  readonly #path: Frame[] = [];
  /** The moves of all frames share one array, so that a node allocates nothing. */
  readonly #moveStack: MacroMove[] = [];
  #depth = 0;
  #forcedStates = 0;

  constructor(puzzle: Puzzle, board = new Board(puzzle)) {
    this.#board = board;
    this.#initialRecycles = Math.min(puzzle.recyclesLeft, UNLIMITED);
    this.#ordering = new MoveOrdering(this.#board);
  }

  get states(): number {
    return (this.#relaxedGame?.states ?? 0) + this.#generator.states + this.#forcedStates;
  }

  /** Searches to a verdict or past `maxStates`, yielding often so that the caller can pause or cancel. */
  *run(maxStates: number, statesInFirstRun = STATES_IN_FIRST_RUN): Generator<void, Verdict> {
    const board = this.#board;
    if (board.isCleared) return 'winnable';
    for (let restart = 0; ; restart++) {
      this.#push(board.initialHeights, board.talon.initialCursor, this.#initialRecycles);
      const restartAt = restart ? this.states + STATES_PER_RUN * lubyLength(restart) : statesInFirstRun;
      while (this.states < restartAt) {
        this.#advance(Math.min(this.states + STATES_PER_YIELD, restartAt, maxStates + 1));
        if (this.states > maxStates) return 'unknown';
        if (board.isCleared) return 'winnable';
        if (!this.#depth) return 'unwinnable';
        yield;
        if (this.#table.needsGrowth) yield* this.#table.grow();
      }
      while (this.#depth) this.#pop();
      if (restart) this.#ordering.randomize();
      else this.#relaxedGame = new RelaxedGame(board);
    }
  }

  /**
   * Searches without restarts from a later position of the puzzle, to which the caller has set the board, and leaves
   * the board anywhere. The losses that one call proves help the next.
   */
  *probe(heights: number, cursor: number, recyclesLeft: number, maxStates: number): Generator<void, Verdict> {
    const board = this.#board;
    this.#relaxedGame ??= new RelaxedGame(board);
    this.#depth = 0;
    if (!board.isCleared && this.#push(heights, cursor, Math.min(recyclesLeft, UNLIMITED)))
      this.#advance(this.states + maxStates);
    yield;
    if (this.#table.needsGrowth) yield* this.#table.grow();
    if (board.isCleared) return 'winnable';
    return this.#depth ? 'unknown' : 'unwinnable';
  }

  /** Returns the steps of the win and unwinds the board, so it can be called only once. */
  extractWin(): Step[] {
    const board = this.#board;
    const moves = this.#path.slice(0, this.#depth).map(({ next }) => this.#moveStack[next - 1]!);
    for (const move of moves) board.unmakeMove(cardOf(stepOf(move)));
    const steps: Step[] = [];
    let heights = board.initialHeights;
    for (const move of moves) {
      steps.push(...this.#generator.pathBetween(board, heights, heightsAt(move)), stepOf(move));
      heights = this.#makeMove(move);
    }
    return [...steps, ...finishingSteps(heights)];
  }

  #advance(stateLimit: number): void {
    const board = this.#board;
    while (this.#depth && this.states < stateLimit) {
      const frame = this.#path[this.#depth - 1]!;
      if (frame.next === frame.end) {
        this.#table.store(this.#talonKey(frame.recycles), board.columnsKey, frame.heights, frame.reachable);
        this.#pop();
        continue;
      }
      const move = this.#moveStack[frame.next++]!;
      const card = cardOf(stepOf(move));
      const index = board.talon.indexOf[card]!;
      const needsRecycle = index >= 0 && !(frame.reachable & (1 << index));
      const heights = this.#makeMove(move);
      if (board.isCleared) return;
      if (!this.#push(heights, index < 0 ? frame.cursor : index, frame.recycles - (needsRecycle ? 1 : 0)))
        board.unmakeMove(card);
    }
  }

  /** Makes a move, and returns the foundation heights after it. */
  #makeMove(move: MacroMove): number {
    const step = stepOf(move);
    this.#board.makeMove(cardOf(step));
    return heightsAt(move) + (isToFoundation(step) ? heightUnit(cardOf(step)) : 0);
  }

  #pop(): void {
    if (--this.#depth)
      this.#board.unmakeMove(cardOf(this.#moveStack[this.#path[this.#depth - 1]!.next - 1]!));
  }

  #talonKey(recycles: number): number {
    return this.#board.remaining | (recycles << 24);
  }

  /** Pushes the board's position onto the path, unless the table or the relaxation proves it lost. */
  #push(startHeights: number, cursor: number, recyclesLeft: number): boolean {
    const board = this.#board;
    const { talon, remaining } = board;
    const heights = board.raiseFoundations(startHeights);
    // No card needs more than one recycle, so one recycle for each talon card is the same as no limit.
    const hasPassLimit = recyclesLeft < countBits(remaining);
    const recycles = hasPassLimit ? recyclesLeft : UNLIMITED;
    const thisPass = talon.inThisPass(remaining, cursor);
    const nextPass = recycles ? talon.inNextPass(remaining, thisPass) : 0;
    const reachable = hasPassLimit ? thisPass : thisPass | nextPass;
    const refuted = this.#table.lookup(this.#talonKey(recycles), board.columnsKey, heights);
    if (refuted !== NOT_FOUND && !(reachable & ~refuted)) return false;
    if (
      this.#relaxedGame?.evaluate(buriedCards(board, cursor, recycles > 0), STATES_PER_EVALUATION) === 'lost'
    ) {
      this.#table.store(this.#talonKey(recycles), board.columnsKey, heights, reachable);
      return false;
    }

    const start = this.#depth && this.#path[this.#depth - 1]!.end;
    const frame = (this.#path[this.#depth++] ??= new Frame());
    frame.heights = heights;
    frame.cursor = cursor;
    frame.recycles = recycles;
    frame.hasPassLimit = hasPassLimit;
    frame.reachable = reachable;
    frame.nextPass = nextPass;
    frame.next = start;
    this.#generateMoves(frame, refuted === NOT_FOUND ? thisPass | nextPass : reachable & ~refuted);
    return true;
  }

  #generateMoves(frame: Frame, talonMask: number): void {
    const board = this.#board;
    const { talon } = board;
    const safeCard = this.#forcedSafeCard(frame);
    if (safeCard !== NO_CARD) {
      this.#moveStack[frame.next] = macroMove(frame.heights, safeCard | TO_FOUNDATION);
      frame.end = frame.next + 1;
      this.#forcedStates++;
      return;
    }
    const isWholeTalon = talonMask === board.remaining;
    const talonA = isWholeTalon ? board.talonA : talon.cardsInA(talonMask);
    const talonB = isWholeTalon ? board.talonB : talon.cardsInB(talonMask);
    frame.end = this.#generator.generate(board, frame.heights, talonA, talonB, this.#moveStack, frame.next);
    this.#ordering.sort(
      this.#moveStack,
      frame.next,
      frame.end,
      frame,
      this.#relaxedGame?.bestCard ?? NO_CARD,
    );
  }

  /**
   * A safe card whose move to a foundation dominates all other moves because it makes no talon card
   * unreachable, or `NO_CARD`.
   */
  #forcedSafeCard({ heights, cursor, hasPassLimit }: Frame): number {
    const board = this.#board;
    const { talon } = board;
    board.computeMoves(heights);
    let cardsA = board.toFoundationA & board.safeA & ~board.reversibleA;
    let cardsB = board.toFoundationB & board.safeB & ~board.reversibleB;
    if ((cardsA & board.talonA) | (cardsB & board.talonB)) {
      const talonMask = talon.safeToTake(board.remaining, cursor, hasPassLimit);
      cardsA &= board.runBasesA | talon.cardsInA(talonMask);
      cardsB &= board.runBasesB | talon.cardsInB(talonMask);
    }
    return cardsA | cardsB ? firstCard(cardsA, cardsB) : NO_CARD;
  }
}
