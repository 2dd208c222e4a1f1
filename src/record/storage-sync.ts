import { KlondikeError, messageOf } from '../core/errors.js';
import type { StoredRecord } from './record.js';
import type { Replica } from './replica.js';

/** Where the record is kept. `localStorage`, `sessionStorage` and localForage all fit. */
export interface KlondikeStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, text: string): unknown;
}

export interface SyncListeners {
  /** Something was read, or `isLoading` or `isFailing` has changed. */
  onChange(): void;
  onError(error: KlondikeError): void;
}

const FIRST_READ_MS = 3000;
const TIME_LIMIT_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;
const SECOND_READ_MS = 2000;
const STALE_READ_MS = 60_000;

const isThenable = (value: unknown): boolean =>
  typeof (value as PromiseLike<unknown> | null)?.then === 'function';

/** Decides when a replica is read and written: one call at a time, each write after a read, and with retries. */
export class StorageSync {
  isLoading = true;
  /** The host's storage, or `undefined` for `localStorage`. A change takes effect with the next read. */
  storage: KlondikeStorage | undefined;
  readonly #key: string;
  readonly #replica: Replica;
  readonly #listeners: SyncListeners;
  /** The storage that was last asked for the text, and so the only one that may be written to. */
  #source: KlondikeStorage | undefined;
  #isAsync = false;
  /** The call that is awaited, with its record if `writeNow` made it. The answer to any other is late. */
  #call: { readonly lastWrite?: StoredRecord } | undefined;
  /** The time limit of the call, or the wait for a retry or a second read. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #holds = 0;
  #isSuspended = false;
  /** Whether the text last read may be written over. */
  #mayWrite = false;
  /** When that text was read, by the wall clock, which also runs while the device sleeps. */
  #readAt = 0;
  #mustRead = false;
  #needsSecondRead = false;
  #ignoresHolds = false;
  #hasNews = false;
  /** The callers of `flush()`, of whom the first `#served` wait for the present write. */
  readonly #waiters: ((error?: KlondikeError) => void)[] = [];
  #served = 0;

  constructor(key: string, storage: KlondikeStorage | undefined, replica: Replica, listeners: SyncListeners) {
    this.#key = key;
    this.storage = this.#source = storage;
    this.#replica = replica;
    this.#listeners = listeners;
  }

  get isFailing(): boolean {
    return this.#failures > 0;
  }

  /** A synchronous storage is cheap to try, so only an asynchronous one waits for its retry. */
  save(): void {
    const mayTry = !this.#holds && !(this.#failures && this.#isAsync);
    if (!this.#call && (this.#mustRead || (mayTry && this.#replica.isDirty))) this.#read();
  }

  refresh(): void {
    this.#mustRead = true;
    this.save();
  }

  /** Only a host's storage is read again, as `localStorage` reports a late write with its `storage` event. */
  readAgainSoon(): void {
    this.#needsSecondRead = true;
    if (!this.#call) this.#setTimer();
  }

  /** The record with what `localStorage` holds now. A host's storage is not asked. */
  peek(): StoredRecord | undefined {
    try {
      return this.#source ? undefined : this.#replica.peek(localStorage.getItem(this.#key));
    } catch {
      // The next read reports a storage that refuses.
      return undefined;
    }
  }

  hold(): () => void {
    let isHeld = true;
    this.#holds++;
    return () => {
      if (isHeld) this.#holds--;
      isHeld = false;
      this.save();
    };
  }

  flush(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiters.push((error) => (error && this.#replica.isDirty ? reject(error) : resolve()));
      this.refresh();
    });
  }

  /** An ordinary write that is in flight is repeated, as the closing page may cancel it. */
  writeNow(): void {
    if (!this.#replica.isDirty || this.#call?.lastWrite === this.#replica.current) return;
    // Another device may have stored games since an old read, and a clock is not worth writing over them.
    const isNeedlessRisk = this.#replica.lacksOnlyClock && Date.now() - this.#readAt > STALE_READ_MS;
    if (this.#isAsync && this.#mayWrite && !isNeedlessRisk) this.#write(true);
    else this.#saveDespiteHolds();
  }

  suspend(): void {
    this.#isSuspended = true;
    clearTimeout(this.#timer);
    if (this.#replica.isDirty) this.#saveDespiteHolds();
  }

  resume(): void {
    this.#isSuspended = this.#mayWrite = false;
    this.#setTimer();
    this.refresh();
  }

  get #localKey(): string | undefined {
    return this.#source ? undefined : this.#key;
  }

  #saveDespiteHolds(): void {
    this.#ignoresHolds = true;
    this.refresh();
  }

  #read(): void {
    if (this.#source !== this.storage) {
      this.#source = this.storage;
      this.#isAsync = this.#mayWrite = false;
      this.#replica.forgetStorage();
    }
    const source = this.#source;
    this.#mustRead = false;
    this.#start(
      {},
      () => (source ?? localStorage).getItem(this.#key),
      (text) => this.#received(text),
      // A slow read is still shown, so that the player's game does not wait for the next one.
      (text) => {
        if (this.#mayWrite || source !== this.#source || text == null) return;
        this.#merge(text);
        this.#notify();
      },
    );
  }

  /** Returns an error if the text must not be written over. */
  #merge(text: unknown): KlondikeError | undefined {
    let news;
    try {
      news = this.#replica.read(text ?? null, this.#localKey);
    } catch (error) {
      return error instanceof KlondikeError ? this.#unreadable(error, 'is left alone') : failure(error);
    }
    this.#hasNews ||= !!news.hasNews;
    if (news.fault)
      this.#listeners.onError(
        this.#unreadable(news.fault, this.#source ? 'is used in part' : 'is set aside'),
      );
    return undefined;
  }

  #received(text: unknown): void {
    const error = this.#merge(text);
    this.#mayWrite = !error;
    this.#readAt = Date.now();
    if (error) return this.#finish(error);
    this.#stopLoading();
    const isHeld = this.#holds && !this.#ignoresHolds && !this.#waiters.length;
    this.#ignoresHolds = false;
    this.#served = this.#waiters.length;
    if (this.#replica.isDirty && !isHeld) this.#write();
    else this.#finish(undefined, !this.#replica.isDirty);
    this.#notify();
  }

  #write(isLast = false): void {
    let onStored: () => void;
    const call: { lastWrite?: StoredRecord } = {};
    this.#start(
      call,
      () => {
        let text;
        [text, onStored] = this.#replica.prepareWrite(this.#localKey);
        if (isLast) call.lastWrite = this.#replica.current;
        return text && (this.#source ?? localStorage).setItem(this.#key, text);
      },
      () => {
        onStored();
        this.#finish(undefined, true);
      },
      // A late write may have replaced a newer one.
      () => this.refresh(),
    );
  }

  /** Calls the storage in place of any call that is awaited, and goes on at once if it answers at once. */
  #start(
    call: object,
    use: () => unknown,
    onAnswer: (answer: unknown) => void,
    onLate: typeof onAnswer,
  ): void {
    this.#call = call;
    let answer: unknown;
    try {
      answer = use();
    } catch (error) {
      return this.#finish(failure(error));
    }
    if (!isThenable(answer)) return onAnswer(answer);
    this.#isAsync = true;
    this.#setTimer();
    void Promise.resolve(answer).then(
      (value) => (this.#call === call ? onAnswer : onLate)(value),
      (error) => this.#call === call && this.#finish(failure(error)),
    );
  }

  #finish(error?: KlondikeError, isSaved = false): void {
    const wasFailing = this.isFailing;
    this.#call = undefined;
    if (error) {
      this.#failures++;
      this.#replica.markTried();
      this.#stopLoading();
    } else if (isSaved) this.#failures = 0;
    this.#hasNews ||= wasFailing !== this.isFailing;
    for (const settle of this.#waiters.splice(0, error ? Infinity : this.#served)) settle(error);
    this.#served = 0;
    this.#setTimer();
    if (error && !wasFailing) this.#listeners.onError(error);
    this.#notify();
    if (!error || this.#mustRead) this.save();
  }

  #setTimer(): void {
    clearTimeout(this.#timer);
    if (this.#isSuspended) return;
    const after = (ms: number, action: () => void) => (this.#timer = setTimeout(action, ms));
    if (this.#call && this.isLoading) {
      after(FIRST_READ_MS, () => {
        this.#stopLoading();
        this.#read();
        this.#notify();
      });
    } else if (this.#call) {
      // The limit grows so that a storage that is always slow still gets to answer.
      after(TIME_LIMIT_MS * Math.min(this.#failures + 1, 6), () =>
        this.#finish(failure(new Error('no answer'))),
      );
    } else if (this.#failures) {
      after(Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 1), MAX_RETRY_MS), () => this.refresh());
    } else if (this.#needsSecondRead && this.storage) {
      after(SECOND_READ_MS, () => {
        this.#needsSecondRead = false;
        this.refresh();
      });
    }
  }

  #stopLoading(): void {
    this.#hasNews ||= this.isLoading;
    this.isLoading = false;
  }

  #notify(): void {
    if (!this.#hasNews) return;
    this.#hasNews = false;
    this.#listeners.onChange();
  }

  #unreadable({ code, message }: KlondikeError, outcome: string): KlondikeError {
    return new KlondikeError(
      code,
      `The data stored under "${this.#key}" could not be read and ${outcome}: ${message}`,
    );
  }
}

const failure = (error: unknown): KlondikeError =>
  new KlondikeError('storage', `The storage is full, refused or out of reach: ${messageOf(error)}`);
