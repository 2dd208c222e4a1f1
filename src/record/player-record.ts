import { KlondikeError } from '../core/errors.js';
import { withBackupText, type Added } from './backup.js';
import type { DailyLog } from './daily-log.js';
import { writeRecord } from './format.js';
import { randomName } from './id-set.js';
import { isSettingName } from './readers.js';
import {
  cached,
  EMPTY_RECORD,
  inOrder,
  isArchived,
  type GameEntry,
  type StoredGame,
  type StoredRecord,
} from './record.js';
import { Replica } from './replica.js';
import type { Settings } from './settings.js';
import type { Statistics } from './statistics.js';
import { StorageSync, type KlondikeStorage } from './storage-sync.js';
import { groupAcrossUndoLimits, statisticsIn, type StatisticsGroup } from './summaries.js';
import {
  withGame,
  withReset,
  withResult,
  withSetting,
  withTotals,
  type SeenGame,
  type SaveReason,
} from './updates.js';

export interface RecordListeners {
  /** A read or a backup has changed the record, or `isLoading`, `isUnread` or `isFailing` has changed. */
  onChange(): void;
  onError(error: KlondikeError): void;
  /** There were too many unfinished games, and these have gone uncounted. */
  onDrop(games: readonly StoredGame[]): void;
}

/** The storage of the device, and that of this tab. Asking for either throws in a sandboxed frame. */
export interface Device {
  readonly localStorage: () => Storage;
  readonly sessionStorage: () => Storage;
}

const FIRST_READ_MS = 3000;

const lastPlayedFirst = cached((games: StoredRecord['games']): readonly GameEntry[] =>
  inOrder(games).reverse(),
);

const knownSettings = cached((settings: StoredRecord['settings']): Partial<Settings> =>
  Object.fromEntries(
    [...settings].filter(([name]) => isSettingName(name)).map(([name, [, value]]) => [name, value]),
  ),
);

/**
 * A player's games, settings and statistics, kept in step with a storage that other pages write to as well.
 * Changes stay in memory until `sync()` or `flush()`.
 */
export class PlayerRecord {
  /** The game that this tab had before it was reloaded, since another tab may have played a later one. */
  tabGameId: string | undefined;
  readonly #device: Device;
  readonly #listeners: RecordListeners;
  readonly #pageName = randomName();
  #gamesDealt = 0;
  readonly #seen = new Map<string, SeenGame>();
  #key: string | undefined;
  #storage: KlondikeStorage | undefined;
  #replica = new Replica('', EMPTY_RECORD, this.#seen);
  /** There is none without a key. */
  #sync: StorageSync | undefined;
  /** Whether this page has changed the record since it last synced. */
  #isSyncDue = false;
  #isActive = false;
  #isLoading = false;
  #loadingTimer: ReturnType<typeof setTimeout> | undefined;
  /** The three flags as the listeners last knew them. */
  #reported = this.#flags;

  /** It starts without a key, and suspended. */
  constructor(device: Device, listeners: RecordListeners) {
    this.#device = device;
    this.#listeners = listeners;
  }

  /** True until the first read under this key has succeeded or failed, or 3 s have passed. */
  get isLoading(): boolean {
    return this.#isLoading && this.isUnread && !this.isFailing;
  }

  /** True until a read of the present key and storage has succeeded. */
  get isUnread(): boolean {
    return this.isPersistent && !this.#replica.hasRead;
  }

  /** Whether the game is not being saved. */
  get isFailing(): boolean {
    return !!this.#sync?.failures;
  }

  /** Whether there is a key, and so a storage. */
  get isPersistent(): boolean {
    return !!this.#sync;
  }

  /** The game last played in the first text that the present storage gave, and the one that the page had by then. */
  get lastPlayedIds(): readonly (string | undefined)[] {
    return this.#replica.lastPlayedIds;
  }

  /** The unfinished games, the last win and the last untouched deals, with the last played first. */
  get games(): readonly GameEntry[] {
    return lastPlayedFirst(this.#replica.current.games);
  }

  /** A new object stands for every change, so that what is worked out from the record can be kept until then. */
  get revision(): object {
    return this.#replica.current;
  }

  get settings(): Partial<Settings> {
    return knownSettings(this.#replica.current.settings);
  }

  get statistics(): readonly Statistics[] {
    return statisticsIn(this.#replica.current);
  }

  get dailyLog(): DailyLog {
    return this.#replica.current.dailyLog;
  }

  /**
   * The key names the player. What was played under one key stays with it, and what was played under none, or in
   * another storage under the same key, is added.
   */
  open(key: string | undefined, storage: KlondikeStorage | undefined): void {
    key ||= undefined;
    const isSameKey = key === this.#key;
    if (isSameKey && (!key || storage === this.#storage)) return;
    const previous = this.#sync;
    if (!isSameKey) {
      this.#sync = undefined;
      // The old key's changes get one more try, and wait in `key:unsent` if that fails.
      previous?.setActive(false);
      previous?.sync();
    }
    this.#isLoading = !isSameKey || this.isLoading;
    const record = isSameKey || !previous ? this.#replica.portable : EMPTY_RECORD;
    const replica = (this.#replica = new Replica(key ?? '', record, this.#seen));
    replica.unreported.hasChanged = !isSameKey;
    [this.#key, this.#storage] = [key, storage];
    if (!isSameKey) this.tabGameId = this.swapTabGame(undefined);
    if (key) {
      const onStep = (error?: KlondikeError) => this.#sync === sync && this.#report(error);
      const sync = new StorageSync({ key, storage, device: this.#device.localStorage, replica, onStep });
      if (isSameKey) previous!.handOver(sync);
      this.#sync = sync;
    }
    this.#setActive(this.#isActive);
    this.sync();
  }

  /** Notes the game that this tab should get back after a reload, and returns the one that was noted before. */
  swapTabGame(id: string | undefined): string | undefined {
    if (!this.#key) return undefined;
    try {
      const [storage, name] = [this.#device.sessionStorage(), `${this.#key}:tab`];
      const before = storage.getItem(name) ?? undefined;
      if (id) storage.setItem(name, id);
      else storage.removeItem(name);
      return before;
    } catch {
      // A storage that refuses costs only a notice, as the game itself is in the record.
      return undefined;
    }
  }

  gameOf(id: string): StoredGame | undefined {
    return this.#replica.current.games.get(id);
  }

  /** Whether a game was won or given up, and is not being played on. One that was erased or dropped is not over. */
  isOver(id: string): boolean {
    const record = this.#replica.current;
    if (record.games.get(id)?.status === 'playing') return false;
    return record.results.has(id) || isArchived(record, { id, at: 0 });
  }

  newGameId(): string {
    return `${this.#pageName}.${++this.#gamesDealt}`;
  }

  /** It also logs the day of a daily deal, but never counts a game. */
  saveGame(game: StoredGame, how: SaveReason): void {
    this.#change((record) => withGame(record, game, how, this.#seen.get(game.id)));
  }

  /** Counts a game as it stands, won or lost, once. */
  endGame(game: StoredGame): void {
    this.#change((record) => withResult(record, game, this.#seen.get(game.id)));
  }

  changeSettings(settings: Partial<Settings>): void {
    for (const [name, value] of Object.entries(settings))
      if (value !== undefined) this.#change((record) => withSetting(record, name, value));
  }

  statisticsAcrossUndoLimits(): readonly StatisticsGroup[] {
    return groupAcrossUndoLimits(this.#replica.current);
  }

  resetStatistics(): void {
    this.#change(withReset);
  }

  /** Reads, merges, and writes if the storage lacks anything. */
  sync(): void {
    this.#isSyncDue = false;
    if (this.#sync) this.#sync.sync();
    else this.#report();
  }

  syncIfChanged(): void {
    if (this.#isSyncDue) this.sync();
  }

  /** Reads the default storage, without a write. The listeners hear of it at the next `sync()`. */
  peek(): void {
    try {
      const device = this.#device.localStorage();
      if (this.#key && !this.#storage) this.#replica.read(device.getItem(this.#key), device);
    } catch {
      // The next `sync()` reports a storage that refuses.
    }
  }

  /** Takes a text that another tab wrote to this entry of `localStorage`, and that is no longer there. */
  mergeMissedText(entry: string, text: string): void {
    if (!this.#key || ![this.#key, `${this.#key}:unsent`].includes(entry)) return;
    this.peek();
    if (this.#replica.mergeMissedText(text)) this.sync();
  }

  /** Resolves when the storage in force holds all that the page has, and rejects if that try fails. */
  async flush(): Promise<void> {
    await this.#sync?.flush();
  }

  /** Clears every timer. */
  suspend(): void {
    this.#setActive(false);
  }

  resume(): void {
    this.#setActive(true);
  }

  /** It rejects if the storage has never answered, as the text would then lack what is stored. */
  async export(): Promise<string> {
    const [key, first] = [this.#key, this.#replica];
    const replica = () => (key === this.#key ? this.#replica : first);
    // A player whose storage is failing needs the backup most, and should not wait for it.
    if (this.isUnread || !this.isFailing) {
      await this.flush().catch((error: unknown) => {
        if (!replica().hasRead) throw error;
      });
    }
    return writeRecord(withTotals(replica().portable));
  }

  /** Adds a text that `export()` gave or that any release stored, and throws if it is anything else. */
  addBackup(text: unknown): Added {
    this.peek();
    const [record, added] = withBackupText(this.#replica.current, text);
    this.#replica.current = record;
    this.#replica.unreported.hasChanged = true;
    return added;
  }

  /** Stores a backup that has just been added. Any failure has the code `storage`, which tells a host that it was added. */
  async storeBackup(): Promise<void> {
    const stored = this.flush();
    this.#report();
    await stored.catch((error: KlondikeError) => {
      throw new KlondikeError('storage', error.message);
    });
  }

  get #flags(): string {
    return [this.isLoading, this.isUnread, this.isFailing].join();
  }

  #change(update: (record: StoredRecord) => StoredRecord): void {
    this.#replica.current = update(this.#replica.current);
    this.#isSyncDue = true;
  }

  #setActive(isActive: boolean): void {
    this.#isActive = isActive;
    this.#sync?.setActive(isActive);
    clearTimeout(this.#loadingTimer);
    if (!isActive || !this.isLoading) return;
    this.#loadingTimer = setTimeout(() => {
      this.#isLoading = false;
      this.#report();
    }, FIRST_READ_MS);
  }

  #report(error?: KlondikeError): void {
    const { unreported } = this.#replica;
    const hasChanged = unreported.hasChanged || this.#reported !== this.#flags;
    const [faults, dropped] = [unreported.faults.splice(0), unreported.dropped.splice(0)];
    unreported.hasChanged = false;
    this.#reported = this.#flags;
    if (!this.isLoading) {
      this.#isLoading = false;
      clearTimeout(this.#loadingTimer);
    }
    for (const fault of error ? [...faults, error] : faults) this.#listeners.onError(fault);
    if (dropped.length) this.#listeners.onDrop(dropped);
    if (hasChanged) this.#listeners.onChange();
  }
}
