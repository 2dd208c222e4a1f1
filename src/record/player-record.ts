import type { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock } from '../core/saved-game.js';
import { sameJson } from '../core/values.js';
import type { DailyLog } from './daily-log.js';
import { SETTING_NAMES } from './readers.js';
import {
  gameSteps,
  inOrder,
  mergeDailyLogs,
  mergeGames,
  type DealOrigin,
  type GameEntry,
  type SavedFields,
  type StoredGame,
  type StoredRecord,
} from './record.js';
import { Replica, type Update } from './replica.js';
import type { Settings } from './settings.js';
import type { Result, Statistics } from './statistics.js';
import { StorageSync, type KlondikeStorage, type SyncListeners } from './storage-sync.js';
import { groupAcrossUndoLimits, statisticsIn, type StatisticsGroup } from './summaries.js';
import { withGame, withReset, withResult, withSetting } from './updates.js';

export interface PlayerRecordOptions extends SyncListeners {
  /** Without a key the record lives in memory alone. */
  readonly key?: string | undefined;
  /** The default is `localStorage`. */
  readonly storage?: KlondikeStorage | undefined;
}

export interface GameToSave {
  /** Each deal and each restart has an id of its own. */
  readonly id: string;
  readonly origin: DealOrigin;
  readonly game: KlondikeGame;
  /** The host has assigned this state, so it replaces the stored one even if that was played further. */
  readonly isAssigned?: boolean;
}

/** A player's games, settings and statistics, kept in step with a storage that other pages write to as well. */
export class PlayerRecord {
  readonly #replica = new Replica();
  readonly #sync: StorageSync | undefined;
  #storage: KlondikeStorage | undefined;

  /** A synchronous storage has been read when this returns, and `onError` may have been called. */
  constructor(options: PlayerRecordOptions) {
    const { key, storage } = options;
    this.#storage = storage;
    if (!key) return;
    let isConstructed = false;
    this.#sync = new StorageSync(key, storage, this.#replica, {
      onChange: () => isConstructed && options.onChange(),
      onError: (error) => options.onError(error),
    });
    this.#sync.refresh();
    isConstructed = true;
  }

  /** Assigning another storage keeps this record and merges it with the one stored there. */
  get storage(): KlondikeStorage | undefined {
    return this.#storage;
  }

  set storage(storage: KlondikeStorage | undefined) {
    if (storage === this.#storage) return;
    this.#storage = storage;
    if (this.#sync) this.#sync.storage = storage;
    this.refresh();
  }

  /** True until the first read has succeeded or failed, or 3 s have passed. */
  get isLoading(): boolean {
    return !!this.#sync?.isLoading;
  }

  /** Whether there is a key, and so a storage. */
  get isPersistent(): boolean {
    return !!this.#sync;
  }

  /** True until a read has succeeded. */
  get isUnread(): boolean {
    return this.isPersistent && !this.#replica.hasRead;
  }

  /** Whether the game is not being saved. */
  get isFailing(): boolean {
    return !!this.#sync?.isFailing;
  }

  get settings(): Partial<Settings> {
    const known = [...this.#replica.current.settings].filter(([name]) => SETTING_NAMES.includes(name));
    return Object.fromEntries(known.map(([name, [, value]]) => [name, value]));
  }

  get statistics(): readonly Statistics[] {
    return statisticsIn(this.#replica.current);
  }

  /** The unfinished games and then the others, each with the last played first. */
  get games(): readonly StoredGame[] {
    const rankOf = ({ status }: StoredGame) => Number(status !== 'playing');
    return inOrder(this.#replica.current.games)
      .reverse()
      .sort((a, b) => rankOf(a) - rankOf(b));
  }

  get dailyLog(): DailyLog {
    return this.#replica.current.dailyLog;
  }

  /** The record with what other tabs have put in `localStorage` since the last read. Nothing is changed. */
  latest(): StoredRecord {
    return this.#sync?.peek() ?? this.#replica.current;
  }

  statisticsAcrossUndoLimits(): readonly StatisticsGroup[] {
    return groupAcrossUndoLimits(this.#replica.current);
  }

  gameOf(id: string): StoredGame | undefined {
    return this.#replica.current.games.get(id);
  }

  /** A state that is behind the stored one does not replace it. */
  saveGame({ id, origin, game, isAssigned }: GameToSave): void {
    const saved = game.toJSON() as SavedFields;
    const stored = this.#replica.current.games.get(id);
    const known = stored ?? this.#replica.droppedGames.find((dropped) => dropped.id === id);
    const isMoved = !known || !equalsIgnoringClock(known.saved, saved);
    // A very long game is saved from a later position, so its saved steps stop growing.
    const replaces = isMoved && (isAssigned || saved.moveCount !== game.moveCount);
    const stepOffset = known && replaces ? gameSteps(known) + 1 : (known?.stepOffset ?? 0);
    let entry: GameEntry = {
      id,
      origin: structuredClone(origin),
      saved,
      status: game.status,
      at: 0,
      stepOffset,
    };
    if (stored) entry = mergeGames(stored, entry);
    if (sameJson(entry, stored)) return;
    if (isMoved) this.#change(`move ${id}`, (record) => withGame(record, entry));
    // The clock alone must not bring back a game that has been erased or has ended.
    else if (stored)
      this.#change(
        `clock ${id}`,
        (record) => (record.games.has(id) ? withGame(record, entry) : record),
        true,
      );
  }

  /** Counts a game once. A win replaces a loss, and so does a loss that was played further. */
  endGame(result: Result): void {
    const steps = result.steps + (this.#replica.current.games.get(result.id)?.stepOffset ?? 0);
    this.#change(Symbol(), (record, resets) => withResult(record, { ...result, steps }, resets));
  }

  /** Notes how the game with this id, of a daily deal, stands. A day keeps its best result. */
  logDay(id: string, log: DailyLog): void {
    this.#change(`day ${id}`, (record) => ({ ...record, dailyLog: mergeDailyLogs(record.dailyLog, log) }));
  }

  changeSettings(settings: Partial<Settings>): void {
    this.batch(() => {
      for (const [name, value] of Object.entries(settings)) {
        if (value !== undefined) this.#change(name, (record) => withSetting(record, name, value));
      }
    });
  }

  resetStatistics(): void {
    this.#change(Symbol(), withReset);
  }

  /** Makes one write of all the changes. */
  batch(changes: () => void): void {
    const release = this.hold();
    try {
      changes();
    } finally {
      release();
    }
  }

  /** Until the returned function is called, only `flush`, `writeNow` and `suspend` write. */
  hold(): () => void {
    return this.#sync?.hold() ?? (() => {});
  }

  /** Reads and merges, and writes again whatever another page has written over. */
  refresh(): void {
    this.#sync?.refresh();
  }

  /** For when the player arrives, as the last write of the page that they left may still be on its way. */
  readAgainSoon(): void {
    this.#sync?.readAgainSoon();
  }

  /** Resolves when all changes so far are stored, and rejects if that try fails. */
  async flush(): Promise<void> {
    await this.#sync?.flush();
  }

  /** For `pagehide`: starts the write without waiting for a read. */
  writeNow(): void {
    this.#sync?.writeNow();
  }

  /** Clears every timer. The changes so far get one more try. */
  suspend(): void {
    this.#sync?.suspend();
  }

  /** Reads before anything more is written. */
  resume(): void {
    this.#sync?.resume();
  }

  #change(name: unknown, update: Update, isClockOnly = false): void {
    this.#replica.change(name, update, isClockOnly);
    if (this.#sync) this.#sync.save();
    else this.#replica.commit();
  }
}
