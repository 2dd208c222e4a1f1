import { randomDeal } from '../core/deals.js';
import { KlondikeError } from '../core/errors.js';
import { parse, readRecord, writeRecord } from './format.js';
import { forJoining } from './joining.js';
import { migrate } from './migration.js';
import { EntryReader } from './readers.js';
import { EMPTY_RECORD, merge, type GameEntry, type StoredRecord } from './record.js';
import { removeEntries, setAside, sideEntries, type SideEntry } from './side-entries.js';
import { fold, prune, pruneGames } from './updates.js';

/** `resets` is the number of resets that the change comes after. Applying it twice must do no harm. */
export type Update = (record: StoredRecord, resets: number) => StoredRecord;

interface Change {
  readonly update: Update;
  readonly isClockOnly: boolean;
  resets: number;
  /** Once a try has been made to store it, it is older than a reset or an erasure that is read later. */
  wasTried: boolean;
}

interface Contents {
  record?: StoredRecord;
  format1?: Record<string, unknown>;
  fault?: KlondikeError;
}

const MAX_DROPPED_GAMES = 20;

/**
 * A page's copy of the record: what is known to have been stored, and the page's own changes on top.
 *
 * The changes are applied again after each read, so that they take their logical times from the latest record
 * and count however long the page was offline.
 */
export class Replica {
  /** The record with every change of this page. */
  current = EMPTY_RECORD;
  /** Games that reads have lately taken out of the record, the latest first. */
  droppedGames: readonly GameEntry[] = [];
  hasRead = false;
  #stored = EMPTY_RECORD;
  readonly #changes = new Map<unknown, Change>();
  /** The text that the storage last held, which need not be parsed again. */
  #text: unknown;
  /** Whether this storage has held a record, so that its absence means an erasure. */
  #hasRecord = false;
  /** Whether the storage lacks something of `#stored`. */
  #needsHealing = false;
  /** A text that must be set aside before it is written over. */
  #unreadable: string | undefined;
  /** The side entries that the next write makes redundant. */
  #absorbed: SideEntry[] = [];

  get isDirty(): boolean {
    return this.#needsHealing || this.#changes.size > 0;
  }

  /** Whether the storage lacks nothing but the time on a game's clock. */
  get lacksOnlyClock(): boolean {
    return !this.#needsHealing && [...this.#changes.values()].every(({ isClockOnly }) => isClockOnly);
  }

  /** A change replaces an unsaved one of the same name, so that they do not pile up offline. */
  change(name: unknown, update: Update, isClockOnly: boolean): void {
    const change = { update, isClockOnly, resets: 0, wasTried: false };
    this.#changes.delete(name);
    this.#changes.set(name, change);
    this.#apply(change);
  }

  /** Takes the changes as stored, for a record that has no storage. */
  commit(): void {
    this.#changes.clear();
    this.current = fold(this.current);
  }

  /** What one storage held says nothing about the next. */
  forgetStorage(): void {
    this.#text = this.#unreadable = undefined;
    this.#hasRecord = false;
    this.#absorbed = [];
  }

  markTried(): void {
    if (this.hasRead) for (const change of this.#changes.values()) change.wasTried = true;
  }

  /**
   * Merges in a text that was read, and throws if it must not be written over. `localKey` is given only for
   * the default storage, where there are side entries.
   */
  read(text: unknown, localKey?: string): { hasNews?: boolean; fault?: KlondikeError | undefined } {
    if (text === this.#text) return {};
    const reader = new EntryReader();
    const { record, format1, fault: refusal } = text === null ? {} : this.#open(text, reader);
    if (refusal && !localKey) throw refusal;

    const before = this.#stored;
    const isErased = this.#hasRecord && (text === null || isSuccessor(record, before, !!localKey));
    let stored = isErased ? EMPTY_RECORD : before;
    if (record && this.#hasRecord) stored = merge(record, stored);
    else if (record) stored = { ...merge(record, forJoining(stored, record)), generation: record.generation };
    if (text === null) {
      // A new page cannot know of an erasure, so each record that is begun in `localStorage` is marked as new.
      stored = { ...stored, generation: localKey ? randomDeal() : isErased ? before.generation + 1 : 0 };
      if (localKey)
        removeEntries([...sideEntries(localKey, 'result'), ...sideEntries(localKey, 'set-aside')]);
    }

    const receipts = localKey ? sideEntries(localKey, 'result') : [];
    this.#absorbed = [...receipts];
    stored = prune(localKey ? this.#withSetAsideCopies(stored, localKey) : stored);
    if (format1 || receipts.length) stored = prune(migrate(stored, format1, receipts, reader));

    const fault = refusal ?? (reader.fault ? new KlondikeError('bad-save', reader.fault) : undefined);
    const merged = writeRecord(stored);
    const lacksSome = merged !== writeRecord(record ?? { ...EMPTY_RECORD, generation: stored.generation });
    // Healing over a newer release's text would make two open tabs write in turn without end.
    this.#needsHealing = !refusal && (lacksSome || !!format1 || this.#absorbed.length > 0);
    this.#unreadable = fault && localKey ? (text as string) : undefined;
    this.#text = text;
    this.hasRead = true;
    this.#hasRecord = text !== null;
    if (isErased) for (const [name, { wasTried }] of this.#changes) if (wasTried) this.#changes.delete(name);
    const { games } = this.current;
    this.#rebase(stored);
    const dropped = [...games.values()].filter(({ id }) => !this.current.games.has(id));
    this.droppedGames = [...dropped, ...this.droppedGames].slice(0, MAX_DROPPED_GAMES);
    return { hasNews: merged !== writeRecord({ ...before, generation: stored.generation }), fault };
  }

  /** The record as it would be with a text from `localStorage` merged in. */
  peek(text: string | null): StoredRecord {
    if (text === this.#text) return this.current;
    const record = text === null ? EMPTY_RECORD : this.#open(text, new EntryReader()).record;
    if (!record) return this.current;
    const isErased = this.#hasRecord && (text === null || isSuccessor(record, this.#stored, true));
    return isErased ? record : prune(merge(record, this.current));
  }

  /** The text to write, unless the storage holds it already, and a function to call once it is stored. */
  prepareWrite(localKey?: string): [text: string | undefined, onStored: () => void] {
    const changes = [...this.#changes];
    // A write that seemed to fail may have been stored, and a result that is folded can no longer be recognised.
    const folded = changes.some(([, { wasTried }]) => wasTried) ? this.#stored : fold(this.#stored);
    if (folded !== this.#stored) this.#rebase(folded);
    this.markTried();
    const record = this.current;
    const text = writeRecord(record);
    if (localKey && this.#unreadable !== undefined) setAside(localKey, this.#unreadable);
    const onStored = () => {
      for (const [name, change] of changes)
        if (this.#changes.get(name) === change) this.#changes.delete(name);
      this.#stored = record;
      this.#text = text;
      this.#hasRecord = true;
      this.#needsHealing = false;
      this.#unreadable = undefined;
      removeEntries(this.#absorbed.splice(0));
    };
    return [text === this.#text ? undefined : text, onStored];
  }

  /** The earlier release sets a record in format 2 aside before it writes format 1 over it. */
  #withSetAsideCopies(record: StoredRecord, key: string): StoredRecord {
    for (const entry of sideEntries(key, 'set-aside')) {
      const reader = new EntryReader();
      const copy = this.#open(entry[1], reader).record;
      if (copy) record = merge(record, copy);
      if (copy && !reader.fault) this.#absorbed.push(entry);
    }
    return record;
  }

  #open(text: unknown, reader: EntryReader): Contents {
    try {
      const fields = parse(text);
      return fields.version === 1
        ? { format1: fields }
        : { record: readRecord(fields, this.#stored, reader) };
    } catch (fault) {
      return { fault: fault as KlondikeError };
    }
  }

  #rebase(stored: StoredRecord): void {
    this.current = this.#stored = stored;
    for (const change of this.#changes.values()) this.#apply(change);
  }

  #apply(change: Change): void {
    if (!change.wasTried) change.resets = this.current.totals.resets;
    this.current = pruneGames(change.update(this.current, change.resets));
  }
}

/** Whether `record` was begun after `known` had been erased. */
const isSuccessor = (record: StoredRecord | undefined, known: StoredRecord, isLocal: boolean): boolean =>
  !!record?.generation &&
  (isLocal ? record.generation !== known.generation : record.generation > known.generation);
