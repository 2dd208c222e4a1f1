import { KlondikeError, messageOf } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import { isSamePoint } from '../core/saved-game.js';
import { sameJson } from '../core/values.js';
import {
  NO_DATA,
  readData,
  readResult,
  writeData,
  writeResult,
  type StoredData,
  type StoredGame,
} from './format.js';
import { enter, erase, statisticsOf } from './ledger.js';
import type { Settings } from './settings.js';
import type { Result, Statistics } from './statistics.js';
import type { Attempt, Store } from './store.js';

/** Receipts are kept for this many of the latest games. */
const RECEIPTS = 8;

const attemptOf = ({ id, request, saved }: StoredGame): Attempt => ({
  id,
  request,
  game: KlondikeGame.fromJSON(saved),
});

/**
 * Keeps everything as one JSON text under the host's key in `localStorage`.
 *
 * Each change starts from what is stored now, so that tabs build on one another's work. Two tabs can still
 * write in the same instant, as `localStorage` has no lock. So each finished game also leaves a receipt under
 * a key of its own, and a game that such a race dropped is entered again from it.
 *
 * When the browser refuses, the data lives on here, and the next change tries again.
 */
export class BrowserStore implements Store {
  attempt: Attempt | undefined;
  readonly #key: string;
  readonly #report: (error: KlondikeError) => void;
  #data = NO_DATA;
  /** The stored text that `#data` already accounts for. */
  #text: string | null = null;
  /** A text that could not be read in full. Nothing is written over it until it has been set aside. */
  #unreadable: string | undefined;
  /** The game as this tab last read or saved it. */
  #ownGame: StoredData['game'];
  #failing = false;

  constructor(key: string, report: (error: KlondikeError) => void) {
    this.#key = key;
    this.#report = report;
    this.#guarded(() => this.#read());
    this.#ownGame = this.#data.game;
    if (this.#ownGame) this.attempt = attemptOf(this.#ownGame);
  }

  get settings(): Partial<Settings> {
    return this.#data.settings;
  }

  get statistics(): readonly Statistics[] {
    this.#guarded(() => this.#read(true));
    return statisticsOf(this.#data.ledger);
  }

  choose(settings: Partial<Settings>): void {
    this.#change((data) => ({ settings: { ...data.settings, ...settings } }));
  }

  record(result: Result): void {
    this.#change(({ ledger }) => ({ ledger: enter(ledger, result) }), true);
    this.#guarded(() => {
      const kept = this.#data.ledger.latest.slice(-RECEIPTS);
      if (kept.includes(result)) localStorage.setItem(this.#receiptKey(result.id), writeResult(result));
      this.#dropReceipts(kept);
    });
  }

  resetStatistics(): void {
    this.#change(({ ledger }) => ({ ledger: erase(ledger) }), true);
    this.#guarded(() => this.#dropReceipts([]));
  }

  saveGame({ id, request, game }: Attempt): void {
    this.#ownGame = { id, request, saved: game.toJSON() };
    this.#change(() => ({ game: this.#ownGame }));
  }

  /** Saves the game, unless another tab has saved one since. */
  touchGame(attempt: Attempt): void {
    this.#guarded(() => this.#read());
    if (sameJson(this.#data.game, this.#ownGame)) this.saveGame(attempt);
  }

  /**
   * Takes in what other tabs have stored. If one has played on in this tab's game and left it unfinished, that
   * becomes the `attempt` and is returned.
   */
  catchUp(): Attempt | undefined {
    this.#guarded(() => this.#read());
    const [stored, own] = [this.#data.game, this.#ownGame];
    if (!stored || stored.id !== own?.id || isSamePoint(stored.saved, own.saved)) return undefined;
    const attempt = attemptOf(stored);
    return attempt.game.status === 'won' ? undefined : (this.attempt = attempt);
  }

  #change(change: (data: StoredData) => Partial<StoredData>, withReceipts = false): void {
    this.#guarded(() => this.#read(withReceipts));
    this.#data = { ...this.#data, ...change(this.#data) };
    this.#guarded(() => {
      this.#setAside();
      const text = writeData(this.#data);
      localStorage.setItem(this.#key, text);
      this.#text = text;
      this.#failing = false;
    });
  }

  /** Takes in what other tabs have stored. */
  #read(withReceipts = false): void {
    const text = localStorage.getItem(this.#key);
    const isNews = text !== this.#text;
    let unsaved: readonly Result[] = [];
    if (isNews) {
      const { data, fault } = text === null ? { data: NO_DATA } : readData(text);
      if (this.#failing) unsaved = this.#data.ledger.latest;
      this.#data = data;
      this.#text = text;
      this.#unreadable = fault && text!;
      if (fault) {
        const message = `The data stored under "${this.#key}" could not be read and is set aside: ${fault.message}`;
        this.#report(new KlondikeError(fault.code, message));
      }
    }
    // A host that removes the key means to erase everything.
    if (text === null) return this.#dropReceipts([], true);
    if (isNews || withReceipts) {
      this.#data = {
        ...this.#data,
        ledger: [...this.#receipts(), ...unsaved].reduce(enter, this.#data.ledger),
      };
    }
  }

  #setAside(): void {
    if (this.#unreadable === undefined) return;
    for (let copy = 1; ; copy++) {
      const key = `${this.#key}:set-aside:${copy}`;
      if ((localStorage.getItem(key) ?? this.#unreadable) !== this.#unreadable) continue;
      localStorage.setItem(key, this.#unreadable);
      this.#unreadable = undefined;
      return;
    }
  }

  #receiptKey(id: string): string {
    return `${this.#key}:result:${id}`;
  }

  #receipts(): Result[] {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.#receiptKey('')))
      .flatMap((key) => readResult(localStorage.getItem(key) ?? '') ?? []);
  }

  /** Removes receipts other than those of `kept`: all of them, or the ones that the ledger has counted. */
  #dropReceipts(kept: readonly Result[], all = false): void {
    const { ledger } = this.#data;
    for (const receipt of this.#receipts()) {
      const isSpent =
        !this.#failing && enter(ledger, receipt) === ledger && !kept.some(({ id }) => id === receipt.id);
      if (all || isSpent) localStorage.removeItem(this.#receiptKey(receipt.id));
    }
  }

  /** Even naming `localStorage` throws in a sandboxed frame. A run of failures is reported once. */
  #guarded(use: () => void): void {
    try {
      use();
    } catch (error) {
      if (this.#failing) return;
      this.#failing = true;
      this.#report(
        new KlondikeError('storage', `The browser's storage is full or refused: ${messageOf(error)}`),
      );
    }
  }
}
