import type { GameChange, MoveSource } from './changes.js';
import { Clock } from './clock.js';
import { layOut, randomDeal, readDeal, type Deal, type DealInput } from './deals.js';
import { KlondikeError, quote } from './errors.js';
import { finishingMoves } from './finishing.js';
import { Listeners } from './listeners.js';
import { legalMoves, whyIllegal, type Move, type MoveEffect } from './moves.js';
import { isWon, readPosition, type Position } from './position.js';
import { readRules, type Rules } from './rules.js';
import { readSave, writeSave, type Aids, type SavedGame } from './saved-game.js';
import { scoreParts, type ScoreBreakdown } from './scoring.js';
import { Timeline } from './timeline.js';
import { isRecord } from './values.js';

export type GameStatus = 'ready' | 'playing' | 'won';

export interface GameOptions extends Partial<Rules> {
  /** A deal number or 52 cards. Left out, it is a random deal number. */
  readonly deal?: DealInput | null;
  /** Any valid position, to start from instead of a deal. */
  readonly position?: Position | null;
  /** The clock: a function that returns milliseconds. */
  readonly now?: () => number;
}

export interface PlayOptions {
  /** What subscribers are told of who moved. The default is `'host'`. */
  readonly source?: MoveSource;
}

function refuse(reason: string): never {
  throw new KlondikeError('bad-option', reason);
}

function readNow(options: unknown): () => number {
  if (!isRecord(options)) refuse(`The options must be an object, not ${quote(options)}.`);
  const { now = () => performance.now() } = options;
  return typeof now === 'function'
    ? (now as () => number)
    : refuse(`now must be a function, not ${quote(now)}.`);
}

/** One game of Klondike: its rules, position, history, score and clock. It needs no DOM. */
export class KlondikeGame {
  readonly #deal: Deal | null;
  readonly #rules: Rules;
  readonly #clock: Clock;
  readonly #listeners = new Listeners<GameChange>();
  /** Each reason for which the clock is stopped. */
  readonly #holds = new Set<unknown>();
  #timeline: Timeline;
  #aids: Aids = { undos: 0, hints: 0, restarts: 0, assisted: false };
  #begun = false;
  /** False in a loaded game until it is played again. */
  #inPlay = false;

  constructor(options: GameOptions = {}) {
    this.#clock = new Clock(readNow(options));
    const { deal, position } = options;
    if (deal != null && position != null) refuse('Give a deal or a position, not both.');
    this.#rules = readRules(options);
    this.#deal = position == null ? readDeal(deal ?? randomDeal()) : null;
    this.#timeline = new Timeline(this.#deal ? layOut(this.#deal) : readPosition(position), this.#rules);
  }

  /** Loads a saved game by replaying its moves. Its clock goes on from the next move. */
  static fromJSON(saved: unknown, options: Pick<GameOptions, 'now'> = {}): KlondikeGame {
    const now = readNow(options);
    return readSave(saved, ({ start, rules, moves, moveCount, undoDepth, begun, elapsedMs, aids }) => {
      const game = new KlondikeGame({ ...start, ...rules, now });
      for (const move of moves) game.#timeline.play(move);
      game.#timeline.seek(moveCount, undoDepth);
      game.#clock.reset(elapsedMs);
      game.#begun = begun;
      game.#aids = aids;
      return game;
    });
  }

  /** Also tells Vue not to wrap a game in a proxy, through which private fields cannot be read. */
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
    return this.#timeline.present.position;
  }

  /** The pass through the stock, counted from 1. */
  get pass(): number {
    return this.#timeline.present.pass;
  }

  /** How many more times the waste can be turned over; `Infinity` with unlimited passes. */
  get recyclesLeft(): number {
    return this.#timeline.recyclesLeft;
  }

  get status(): GameStatus {
    return isWon(this.position) ? 'won' : this.#begun ? 'playing' : 'ready';
  }

  /** Whether `pause()` or a `holdClock()` is in force. */
  get paused(): boolean {
    return this.#holds.size > 0;
  }

  /** Whether `elapsedMs` is growing. */
  get clockRunning(): boolean {
    return this.#clock.running;
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get breakdown(): ScoreBreakdown {
    return scoreParts(this.#rules.scoring, this.#timeline.present, this.moveCount, this.elapsedMs);
  }

  get score(): number {
    const { cards, time, moves } = this.breakdown;
    return cards + time + moves;
  }

  get moveCount(): number {
    return this.#timeline.moveCount;
  }

  /** The moves that stand. */
  get history(): Move[] {
    return this.#timeline.moves.slice(0, this.moveCount);
  }

  get canUndo(): boolean {
    return this.#timeline.undoDepth > 0 && this.status !== 'won';
  }

  get canRedo(): boolean {
    return !!this.redoMove;
  }

  /** The move that `redo()` would play. */
  get redoMove(): Move | null {
    return this.#timeline.redoMove;
  }

  get aids(): Aids {
    return { ...this.#aids };
  }

  /** Every legal move, pointless ones too. */
  legalMoves(): Move[] {
    return legalMoves(this.position, this.recyclesLeft > 0);
  }

  isLegal(move: Move): boolean {
    return !whyIllegal(this.position, move, this.recyclesLeft > 0);
  }

  /** When no column card is face down, moves that win by drawing and playing to the foundations; else `null`. */
  finishingMoves(): Move[] | null {
    return finishingMoves(this.position, this.#rules.draw, this.recyclesLeft);
  }

  /** Plays a move, or throws `illegal-move`. */
  play(move: Move, options?: PlayOptions): void {
    this.#moved(this.#timeline.play(move), options);
  }

  /** Takes back the last move, and returns whether it could. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const { move } = this.#timeline.back();
    this.#count('undos');
    this.#setInPlay(true);
    this.#listeners.tell({ type: 'undo', move, moveCount: this.moveCount, score: this.score });
    return true;
  }

  /** Plays the last undone move again, and returns whether there was one. */
  redo(options?: PlayOptions): boolean {
    if (!this.canRedo) return false;
    this.#moved(this.#timeline.forward(), options);
    return true;
  }

  /** Begins the same deal again, with the clock at zero. */
  restart(): void {
    this.#timeline = new Timeline(this.#timeline.start, this.#rules);
    this.#begun = this.#inPlay = false;
    this.#clock.reset(0);
    this.#count('restarts');
    this.#listeners.tell({ type: 'restart', deal: this.#deal, rules: this.#rules, resumed: false });
  }

  /** Stops the clock, and nothing else, until `resume()`. */
  pause(): void {
    this.#hold('pause', true);
  }

  resume(): void {
    this.#hold('pause', false);
  }

  /** Stops the clock until the returned function is called, whatever `pause()` and other holds do. */
  holdClock(): () => void {
    const release = () => this.#hold(release, false);
    this.#hold(release, true);
    return release;
  }

  /** Notes in `aids` that the player had a hint, or that a solver played for them. */
  recordAid(aid: 'hint' | 'assisted'): void {
    if (aid === 'hint') this.#count('hints');
    else if (aid === 'assisted') this.#aids = { ...this.#aids, assisted: true };
    else refuse(`An aid is "hint" or "assisted", not ${quote(aid)}.`);
  }

  /**
   * Calls `listener` after every change, until the returned function is called. With `first` it goes ahead of
   * the present listeners, and so sees the game before they can act on it.
   */
  subscribe(listener: (change: GameChange) => void, options?: { readonly first?: boolean }): () => void {
    if (typeof listener !== 'function') refuse(`A listener must be a function, not ${quote(listener)}.`);
    return this.#listeners.add(listener, options?.first);
  }

  toJSON(): SavedGame {
    const { start, moves, moveCount, undoDepth } = this.#timeline;
    return writeSave({
      start: this.#deal ? { deal: this.#deal } : { position: start },
      rules: this.#rules,
      moves,
      moveCount,
      undoDepth,
      begun: this.#begun,
      elapsedMs: this.elapsedMs,
      aids: this.#aids,
    });
  }

  #moved(effect: MoveEffect, options?: PlayOptions): void {
    this.#begun = true;
    this.#setInPlay(this.status !== 'won');
    const source = options?.source ?? 'host';
    this.#listeners.tell({ type: 'move', ...effect, source, moveCount: this.moveCount, score: this.score });
  }

  #count(aid: 'undos' | 'hints' | 'restarts'): void {
    this.#aids = { ...this.#aids, [aid]: this.#aids[aid] + 1 };
  }

  #setInPlay(inPlay: boolean): void {
    this.#inPlay = inPlay;
    this.#clock.running = inPlay && !this.paused;
  }

  #hold(reason: unknown, held: boolean): void {
    const wasPaused = this.paused;
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    if (this.paused === wasPaused) return;
    this.#setInPlay(this.#inPlay);
    this.#listeners.tell({ type: held ? 'pause' : 'resume' });
  }
}
