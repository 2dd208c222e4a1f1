import { randomDeal } from '../core/deals.js';
import { KlondikeError } from '../core/errors.js';
import { parse, readRecord, VERSION, writeRecord } from './format.js';
import { randomName } from './id-set.js';
import { difference, isEmpty, merge } from './merge.js';
import { EntryReader } from './readers.js';
import {
  EMPTY_RECORD,
  inOrder,
  mapValues,
  currentTotalsName,
  type GameEntry,
  type StoredRecord,
} from './record.js';
import { removeEntries, setAside, sideEntries, type SideEntry } from './side-entries.js';
import { afterErasure, withinLimits, withTotals, type SeenGame } from './updates.js';

/** A text as far as it could be read. Without `record`, none of it could. */
interface Contents {
  readonly record?: StoredRecord;
  readonly isEarlierFormat?: boolean;
  readonly fault?: KlondikeError | undefined;
}

/** A page's copy of the record of one key in one storage. */
export class Replica {
  hasRead = false;
  /** The game last played in the first text that was read, and the one that the page had by then. */
  lastPlayedIds: (string | undefined)[] = [];
  /** What has happened since the page was last told. */
  readonly unreported = { hasChanged: false, faults: [] as KlondikeError[], dropped: [] as GameEntry[] };
  readonly #key: string;
  /** The games that have been in this page's record, or in one that it had before. */
  readonly #seen: Map<string, SeenGame>;
  #current = EMPTY_RECORD;
  /** What the storage held when it was last read or written. */
  #stored = EMPTY_RECORD;
  /** That text, which need not be parsed again. */
  #text: unknown = null;
  #isEarlierFormat = false;
  /** A text that must be set aside before it is written over. */
  #unreadable: string | undefined;
  /** The side entries that the next write makes redundant. */
  #absorbed: SideEntry[] = [];
  /** What this page last put in `key:unsent`. */
  #unsentText: string | undefined;

  constructor(key: string, record: StoredRecord, seen: Map<string, SeenGame>) {
    this.#key = key;
    this.#seen = seen;
    this.current = { ...record, storageId: randomName(), generation: 0 };
  }

  /** The record with every change of this page. */
  get current(): StoredRecord {
    return this.#current;
  }

  set current(changed: StoredRecord) {
    const [record, dropped] = withinLimits(changed);
    const before = this.#current.games;

    // A game that was dropped before comes in again with each text that still has it.
    this.unreported.dropped.push(...dropped.filter(({ id }) => before.has(id) || !this.#seen.has(id)));
    for (const { id, totalsName, stepOffset, isUncounted } of changed.games.values())
      this.#seen.set(id, { totalsName, stepOffset, isUncounted });
    this.#current = record;
  }

  /** The record for a backup or another storage, which must not add up games that this storage may never get. */
  get portable(): StoredRecord {
    const record = this.#current;
    const results = mapValues(record.results, (result) =>
      this.hasRead && result.totalsName === currentTotalsName(record) && !this.#stored.results.has(result.id)
        ? { ...result, totalsName: undefined }
        : result,
    );
    return { ...record, results };
  }

  /** Whether the storage lacks anything. */
  get isDirty(): boolean {
    return (
      this.#isEarlierFormat || this.#absorbed.length > 0 || !isEmpty(difference(this.#current, this.#stored))
    );
  }

  /** Merges in a text, and throws if that must not be written over. `device` is set if it is the storage. */
  read(text: unknown, device?: Storage): void {
    if (this.hasRead && text === this.#text) return;
    const before = this.#current;
    const {
      record,
      isEarlierFormat = false,
      fault,
    } = text === null ? { record: EMPTY_RECORD } : this.#open(text);
    if (fault) {
      const outcome = device ? 'is set aside' : record ? 'is used in part' : 'is left alone';
      const message = `The data stored under "${this.#key}" could not be read and ${outcome}: ${fault.message}`;
      if (!record && !device) throw new KlondikeError(fault.code, message);
      this.unreported.faults.push(new KlondikeError(fault.code, message));
    }

    if (record) this.#takeIn(record, text === null, isEarlierFormat, device);
    // A newer release's text is written over only for a change of this page, or two tabs would take turns for ever.
    else if (fault?.code !== 'newer-save') this.#stored = EMPTY_RECORD;
    if (!this.hasRead && record)
      this.lastPlayedIds = [record, before].map(({ games }) => inOrder(games).at(-1)?.id);
    this.#unreadable = fault && device ? (text as string) : undefined;
    this.#isEarlierFormat = isEarlierFormat;
    this.#text = text;
    this.hasRead = true;
    this.#noteChangeFrom(before);
  }

  /** Merges in a text of a moment ago, unless the record has been erased since, and returns whether that added anything. */
  mergeMissedText(text: string): boolean {
    const before = this.#current;
    const { record } = this.#open(text);
    if (!record || this.#isOtherGeneration(record)) return false;
    this.current = merge(before, record);
    this.#noteChangeFrom(before);
    return !isEmpty(difference(this.#current, before));
  }

  /** The text to write, and a function to call once it is stored. */
  prepareWrite(device?: Storage): [text: string, onStored: () => void] {
    const [sent, absorbed] = [this.#current, this.#absorbed];
    const record = withTotals(sent);
    const text = writeRecord(record);
    if (device && this.#unreadable !== undefined) setAside(device, this.#key, this.#unreadable);
    const onStored = () => {
      this.current = sent === this.#current ? record : merge(record, this.#current);
      this.#stored = record;
      this.#text = text;
      this.#isEarlierFormat = false;
      this.#unreadable = undefined;
      this.#absorbed = [];
      if (device) removeEntries(device, absorbed);
    };
    return [text, onStored];
  }

  /** Whether the storage answered with this text last time. */
  isLastText(text: unknown): boolean {
    return text === this.#text;
  }

  /** Takes in what other pages have left in `key:unsent`, and leaves there all that the storage lacks. */
  keepUnsent(device: Storage): void {
    const [name, before] = [`${this.#key}:unsent`, this.#current];
    const waiting = device.getItem(name);
    if (waiting !== null && waiting !== this.#unsentText) {
      const { record, fault } = this.#open(waiting);
      // A newer release will send its own changes.
      if (fault?.code === 'newer-save') return;
      if (record) this.current = merge(before, record);
      this.#noteChangeFrom(before);
    }
    const unsent = difference(this.#current, this.#stored);
    const text = isEmpty(unsent) ? undefined : writeRecord(unsent);
    if (!text) device.removeItem(name);
    // Writing the same changes again would wake the other tabs, which would do likewise.
    else if (text !== this.#unsentText) device.setItem(name, text);
    this.#unsentText = text;
  }

  /** A text of generation 0, such as `key:unsent`, does not say which record it belongs to. */
  #isOtherGeneration({ generation }: StoredRecord): boolean {
    return generation !== 0 && generation !== this.#current.generation;
  }

  #takeIn(record: StoredRecord, isMissing: boolean, isEarlierFormat: boolean, device?: Storage): void {
    let own = this.#current;
    const isErased =
      this.#text !== null && (isMissing || (this.#isOtherGeneration(record) && !isEarlierFormat));
    // A page cannot know whether an empty storage was erased, so it gives each new record a random generation.
    const generation = isMissing ? randomDeal() : record.generation;
    if (isErased) own = afterErasure(own, this.#stored);
    this.#stored = record;
    const merged = merge(record, own);
    const all = device ? this.#withSideEntries(merged, device, isMissing) : merged;
    this.current = { ...all, storageId: record.storageId || own.storageId, generation };
  }

  /** An earlier release sets the record aside before it writes over it, and format 1 stored each result twice. */
  #withSideEntries(record: StoredRecord, device: Storage, isErased: boolean): StoredRecord {
    const [results, copies] = [
      sideEntries(device, this.#key, 'result'),
      sideEntries(device, this.#key, 'set-aside'),
    ];
    this.#absorbed = [];
    if (isErased) removeEntries(device, [...results, ...copies]);
    for (const entry of isErased ? [] : [...copies, ...results]) {
      const { record: copy, fault } = this.#open(entry[1], record);
      if (copy) record = merge(record, copy);
      if (!fault || results.includes(entry)) this.#absorbed.push(entry);
    }
    return record;
  }

  #open(text: unknown, known = this.#current): Contents {
    const reader = new EntryReader();
    try {
      const fields = parse(text);
      const record = readRecord(fields, known, reader);
      const fault = reader.fault ? new KlondikeError('bad-save', reader.fault) : undefined;
      return { record, isEarlierFormat: fields.version !== VERSION, fault };
    } catch (fault) {
      return { fault: fault as KlondikeError };
    }
  }

  #noteChangeFrom(before: StoredRecord): void {
    const after = this.#current;
    this.unreported.hasChanged ||= !isEmpty(difference(after, before)) || !isEmpty(difference(before, after));
  }
}
