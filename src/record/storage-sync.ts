import { KlondikeError, messageOf } from '../core/errors.js';
import type { StoredRecord } from './record.js';
import type { Replica } from './replica.js';

/** Where the record is kept. `localStorage`, `sessionStorage` and localForage all fit. */
export interface KlondikeStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, text: string): unknown;
}

/** A caller of `flush()`. */
type Waiter = (error?: KlondikeError) => void;

export interface SyncOptions {
  readonly key: string;
  /** The host's storage. Without one, `device` is the storage. */
  readonly storage: KlondikeStorage | undefined;
  /** Gives `localStorage`, and may throw. */
  readonly device: () => Storage;
  readonly replica: Replica;
  /** Called after each step, with the error if the storage has just begun to fail. */
  readonly onStep: (error?: KlondikeError) => void;
}

const TIME_LIMIT_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;
/** How often in a row a write may lose to another device's before that counts as a failure. */
const MAX_CONFLICTS = 10;
const NO_ANSWER = new Error('no answer');

const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | null)?.then === 'function';

/** Keeps a replica in step with one storage: read, merge, and write if the storage lacks anything. */
export class StorageSync {
  /** How many tries in a row have failed. */
  failures = 0;
  readonly #options: SyncOptions;
  /** `suspended` sets no timers, and `stopped` makes no more calls. */
  #state: 'active' | 'suspended' | 'stopped' = 'suspended';
  #isAsync = false;
  #isRunning = false;
  /** Whether a try has been asked for since the last one began. */
  #isWanted = false;
  readonly #waiters: Waiter[] = [];
  /** The record at the last call of `sync()`. */
  #synced: StoredRecord | undefined;
  /** Fails the call that is awaited. */
  #giveUp: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: SyncOptions) {
    this.#options = options;
  }

  /** While an asynchronous storage fails, new moves wait for the retry. */
  sync(): void {
    const { replica, onStep } = this.#options;
    const waits =
      this.failures && this.#isAsync && this.#state === 'active' && this.#synced !== replica.current;
    if (!waits) this.#request();
    this.#keepUnsent();
    this.#synced = replica.current;
    onStep();
  }

  flush(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiters.push((error) => (error ? reject(error) : resolve()));
      this.#request();
      this.#keepUnsent();
      this.#setTimer();
    });
  }

  setActive(isActive: boolean): void {
    this.#state = isActive ? 'active' : 'suspended';
    this.#setTimer();
  }

  /** Leaves the work, and the callers of `flush()`, to the storage that replaces this one. */
  handOver(next: StorageSync): void {
    this.#state = 'stopped';
    next.#waiters.push(...this.#waiters.splice(0));
    this.#setTimer();
  }

  #request(): void {
    this.#isWanted = true;
    if (!this.#isRunning) void this.#run();
  }

  /** Only promises are awaited, so with a synchronous storage it has all happened when this returns. */
  async #run(): Promise<void> {
    const { key, replica, onStep } = this.#options;
    let refusal: { error: unknown; count: number } | undefined;
    this.#isRunning = true;
    while (this.#isWanted && !this.#isStopped()) {
      this.#isWanted = false;
      try {
        const device = this.#options.storage ? undefined : this.#options.device();
        const storage = this.#options.storage ?? device!;

        const reading = storage.getItem(key);
        const text = (isPromise(reading) ? await this.#answerTo(reading) : reading) ?? null;
        if (this.#isStopped()) break;
        // A write that was refused because another device had written first is no failure.
        if (refusal && (replica.isLastText(text) || refusal.count > MAX_CONFLICTS)) throw refusal.error;
        replica.read(text, device);
        this.#keepUnsent();

        if (replica.isDirty) {
          const [merged, onStored] = replica.prepareWrite(device);
          try {
            const writing = storage.setItem(key, merged);
            if (isPromise(writing)) await this.#answerTo(writing);
          } catch (error) {
            if (error === NO_ANSWER) throw error;
            refusal = { error, count: (refusal?.count ?? 0) + 1 };
            this.#isWanted = true;
            continue;
          }
          onStored();
          this.#keepUnsent();
        }

        this.failures = 0;
        // A caller of `flush()` also waits for the changes that were made during the write.
        this.#isWanted ||= this.#waiters.length > 0 && replica.isDirty;
        if (!this.#isWanted) for (const settle of this.#waiters.splice(0)) settle();
        onStep();
      } catch (cause) {
        const error = errorFor(cause);
        // An active page has the retry, but a page that is leaving gets the try that it asked for.
        if (this.#state === 'active' && this.#isAsync) this.#isWanted = false;
        for (const settle of this.#waiters.splice(0)) settle(error);
        onStep(this.failures++ ? undefined : error);
      }
      refusal = undefined;
    }
    this.#isRunning = false;
    this.#setTimer();
  }

  #isStopped(): boolean {
    return this.#state === 'stopped';
  }

  /** Waits for a call, but not for ever. */
  async #answerTo(call: PromiseLike<unknown>): Promise<unknown> {
    this.#isAsync = true;
    this.#keepUnsent();
    try {
      return await new Promise((resolve, reject) => {
        this.#giveUp = () => {
          reject(NO_ANSWER);
          // A write that arrives late may replace a newer one.
          call.then(
            () => this.#state === 'active' && this.#request(),
            () => {},
          );
        };
        call.then(resolve, reject);
        this.#setTimer();
        // The page need not wait for a write to see what was read.
        this.#options.onStep();
      });
    } finally {
      this.#giveUp = undefined;
    }
  }

  #keepUnsent(): void {
    const { replica, device } = this.#options;
    try {
      if (this.#isAsync && !this.#isStopped()) replica.keepUnsent(device());
    } catch {
      // A device that keeps nothing must not keep the changes from the host's storage.
    }
  }

  #setTimer(): void {
    clearTimeout(this.#timer);
    const isActive = this.#state === 'active';
    if (this.#giveUp && (isActive || this.#waiters.length)) {
      // The limit grows so that a storage that is always slow still gets to answer.
      this.#timer = setTimeout(this.#giveUp, TIME_LIMIT_MS * Math.min(this.failures + 1, 6));
    } else if (this.failures && isActive) {
      const wait = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), MAX_RETRY_MS);
      this.#timer = setTimeout(() => this.#request(), wait);
    }
  }
}

const errorFor = (cause: unknown): KlondikeError =>
  cause instanceof KlondikeError
    ? cause
    : new KlondikeError('storage', `The storage is full, refused or out of reach: ${messageOf(cause)}`);
