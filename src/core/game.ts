import type { GameChange, MoveSource } from './changes.js';
import { Clock } from './clock.js';
import { initialPosition, randomDeal, readDeal, type Deal, type DealInput } from './deals.js';
import { Emitter } from './emitter.js';
import { KlondikeError, refuse } from './errors.js';
import { finishingMoves } from './finishing.js';
import { MoveHistory } from './move-history.js';
import { illegalReason, legalMoves, type Move, type MoveEffect } from './moves.js';
import { isWon, readPosition, type Position } from './position.js';
import { readRules, type Rules } from './rules.js';
import { readSave, writeSave, type Aids, type SavedGame } from './saved-game.js';
import { scoreBreakdown, type ScoreBreakdown } from './scoring.js';
import { isObject } from './values.js';

export type GameStatus = 'ready' | 'playing' | 'won';

export interface GameOptions extends Partial<Rules> {
  /** A deal number or 52 cards (default a random deal number). */
  readonly deal?: DealInput | null;
  /** Any valid position, to start from instead of a deal. */
  readonly position?: Position | null;
  /** The clock: a function that returns milliseconds. */
  readonly now?: () => number;
}

export interface PlayOptions {
  /** The `source` reported to subscribers (default `'host'`). */
  readonly source?: MoveSource;
}

function readNow(options: unknown): () => number {
  if (!isObject(options)) refuse('The options', 'an object', options);
  const { now = () => performance.now() } = options;
  return typeof now === 'function' ? (now as () => number) : refuse('now', 'a function', now);
}

/** One game of Klondike, with its rules, position, history, score and clock, and no use of the DOM. */
export class KlondikeGame {
  readonly #deal: Deal | null;
  readonly #rules: Rules;
  readonly #clock: Clock;
  readonly #emitter = new Emitter<GameChange>();
  /** Each reason for which the clock is stopped. */
  readonly #clockHolds = new Set<unknown>();
  #history: MoveHistory;
  #aids: Aids = { undos: 0, hints: 0, restarts: 0, assisted: false };
  #begun = false;
  /** False in a loaded game until its next move or undo, so that loading does not start the clock. */
  #inPlay = false;

  constructor(options: GameOptions = {}) {
    this.#clock = new Clock(readNow(options));
    const { deal, position } = options;
    if (deal != null && position != null)
      throw new KlondikeError('bad-option', 'Give a deal or a position, not both.');
    this.#rules = readRules(options);
    this.#deal = position == null ? readDeal(deal ?? randomDeal()) : null;
    this.#history = new MoveHistory(
      this.#deal ? initialPosition(this.#deal) : readPosition(position),
      this.#rules,
    );
  }

  /** Loads a saved game by replaying its moves, with the clock stopped until the next move. */
  static fromJSON(saved: unknown, options: Pick<GameOptions, 'now'> = {}): KlondikeGame {
    const now = readNow(options);
    return readSave(saved, ({ start, rules, moves, moveCount, undoDepth, begun, elapsedMs, aids }) => {
      const game = new KlondikeGame({ ...start, ...rules, now });
      for (const move of moves) game.#history.play(move);
      game.#history.seek(moveCount, undoDepth);
      game.#clock.reset(elapsedMs);
      game.#begun = begun;
      game.#aids = aids;
      return game;
    });
  }

  /**
   * A custom tag stops Vue from wrapping the game in a proxy, through which private fields cannot be read.
   */
  get [Symbol.toStringTag](): string {
    return 'KlondikeGame';
  }

  /** The deal number or the 52 cards; `null` for a game that began from a position. */
  get deal(): Deal | null {
    return this.#deal;
  }

  get rules(): Rules {
    return this.#rules;
  }

  get position(): Position {
    return this.#history.current.position;
  }

  /** The pass through the stock, counted from 1. */
  get pass(): number {
    return this.#history.current.pass;
  }

  /** How many more times the waste can be turned over; `Infinity` with unlimited passes. */
  get recyclesLeft(): number {
    return this.#history.recyclesLeft;
  }

  get status(): GameStatus {
    return isWon(this.position) ? 'won' : this.#begun ? 'playing' : 'ready';
  }

  /** Whether `pause()` or a `holdClock()` is in force. */
  get paused(): boolean {
    return this.#clockHolds.size > 0;
  }

  /** Whether `elapsedMs` is growing. */
  get clockRunning(): boolean {
    return this.#clock.running;
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get breakdown(): ScoreBreakdown {
    return scoreBreakdown(this.#rules.scoring, this.#history.current, this.moveCount, this.elapsedMs);
  }

  get score(): number {
    const { cards, time, moves } = this.breakdown;
    return cards + time + moves;
  }

  get moveCount(): number {
    return this.#history.moveCount;
  }

  /** The moves played and not undone. */
  get history(): Move[] {
    return this.#history.moves;
  }

  get canUndo(): boolean {
    return this.#history.undoDepth > 0 && this.status !== 'won';
  }

  get canRedo(): boolean {
    return !!this.redoMove;
  }

  /** The move that `redo()` would play. */
  get redoMove(): Move | null {
    return this.#history.redoMove;
  }

  get aids(): Aids {
    return { ...this.#aids };
  }

  /** Every legal move, including useless ones. */
  legalMoves(): Move[] {
    return legalMoves(this.position, this.recyclesLeft > 0);
  }

  isLegal(move: Move): boolean {
    return !illegalReason(this.position, move, this.recyclesLeft > 0);
  }

  /** When no column card is face down, moves that win by drawing and playing to the foundations; else `null`. */
  finishingMoves(): Move[] | null {
    return finishingMoves(this.position, this.#rules.draw, this.recyclesLeft);
  }

  /** Plays a move, or throws `illegal-move`. */
  play(move: Move, options?: PlayOptions): void {
    this.#afterMove(this.#history.play(move), options);
  }

  /** Takes back the last move, and returns whether it could. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const { move } = this.#history.back();
    this.#countAid('undos');
    this.#setInPlay(true);
    this.#emitter.emit({ type: 'undo', move, moveCount: this.moveCount, score: this.score });
    return true;
  }

  /** Plays the last undone move again, and returns whether there was one. */
  redo(options?: PlayOptions): boolean {
    if (!this.canRedo) return false;
    this.#afterMove(this.#history.forward(), options);
    return true;
  }

  /** Begins the same deal again, with the clock at zero. */
  restart(): void {
    this.#history = new MoveHistory(this.#history.start, this.#rules);
    this.#begun = this.#inPlay = false;
    this.#clock.reset(0);
    this.#countAid('restarts');
    this.#emitter.emit({ type: 'restart', deal: this.#deal, rules: this.#rules, resumed: false });
  }

  /** Stops the clock, and nothing else, until `resume()`. */
  pause(): void {
    this.#setHold('pause', true);
  }

  resume(): void {
    this.#setHold('pause', false);
  }

  /** Lets the clock of a loaded game run without waiting for its next move. */
  startClock(): void {
    this.#setInPlay(this.status === 'playing');
  }

  /**
   * Stops the clock until the returned function is called, whatever `pause()` and other holds do. `lateMs` is
   * how long ago it should have stopped, and is taken off it.
   */
  holdClock(lateMs = 0): () => void {
    const setHold = (held: boolean) => {
      try {
        this.#setHold(release, held);
      } catch (error) {
        // A listener's error is thrown later, because the caller must still get the way to release the clock.
        queueMicrotask(() => {
          throw error;
        });
      }
    };
    const release = () => setHold(false);
    if (lateMs > 0) this.#clock.reset(Math.max(0, this.elapsedMs - lateMs));
    setHold(true);
    return release;
  }

  /** Records in `aids` that the player had a hint, or that a solver played for them. */
  recordAid(aid: 'hint' | 'assisted'): void {
    if (aid === 'hint') this.#countAid('hints');
    else if (aid === 'assisted') this.#aids = { ...this.#aids, assisted: true };
    else refuse('An aid', '"hint" or "assisted"', aid);
  }

  /**
   * Calls `listener` after every change until the returned function is called, and with `first` before the
   * existing listeners, so that it sees the game before they can change it.
   */
  subscribe(listener: (change: GameChange) => void, options?: { readonly first?: boolean }): () => void {
    if (typeof listener !== 'function') refuse('A listener', 'a function', listener);
    return this.#emitter.add(listener, options?.first);
  }

  toJSON(): SavedGame {
    return writeSave({
      deal: this.#deal,
      rules: this.#rules,
      history: this.#history,
      begun: this.#begun,
      elapsedMs: this.elapsedMs,
      aids: this.#aids,
    });
  }

  #afterMove(effect: MoveEffect, options?: PlayOptions): void {
    this.#begun = true;
    this.#setInPlay(this.status !== 'won');
    const source = options?.source ?? 'host';
    this.#emitter.emit({ type: 'move', ...effect, source, moveCount: this.moveCount, score: this.score });
  }

  #countAid(aid: 'undos' | 'hints' | 'restarts'): void {
    this.#aids = { ...this.#aids, [aid]: this.#aids[aid] + 1 };
  }

  #setInPlay(inPlay: boolean): void {
    this.#inPlay = inPlay;
    this.#clock.running = inPlay && !this.paused;
  }

  #setHold(reason: unknown, held: boolean): void {
    const wasPaused = this.paused;
    if (held) this.#clockHolds.add(reason);
    else this.#clockHolds.delete(reason);
    if (this.paused === wasPaused) return;
    this.#setInPlay(this.#inPlay);
    this.#emitter.emit({ type: held ? 'pause' : 'resume' });
  }
}

/** A copy of the game at its start, and the moves that lead from there to the game. */
export function startOf(game: Pick<KlondikeGame, 'toJSON'>): { start: KlondikeGame; moves: Move[] } {
  const start = KlondikeGame.fromJSON(game.toJSON());
  const moves = start.history;
  start.restart();
  return { start, moves };
}
