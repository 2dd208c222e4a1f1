import type { PlayerRecord } from '../record/player-record.js';
import { isAutoPlaying, isInView, type Results, type State } from './state.js';
import type { Store } from './store.js';

const showsResults = ({ dialog, game }: State): boolean =>
  game.status === 'won' || ['stats', 'calendar', 'games', 'share'].includes(dialog?.name ?? '');

/** Has the record written once for each command that changed it, and copies to the state what the record holds. */
export class Saving {
  readonly #store: Store;
  readonly #record: PlayerRecord;
  readonly #readResults: () => Results;
  #isWriteDue = false;
  #areResultsStale = true;

  constructor(store: Store, record: PlayerRecord, readResults: () => Results) {
    this.#store = store;
    this.#record = record;
    this.#readResults = readResults;
  }

  /** This page has changed the record. */
  onSaved(): void {
    this.#store.batch(() => (this.#isWriteDue = this.#areResultsStale = true));
  }

  /** The record has been read, or the date has changed. */
  onNews(): void {
    this.#store.batch(() => {
      this.#areResultsStale = true;
      this.#store.setPlayerSettings(this.#record.settings);
      this.#store.setSaveFailing(this.#record.isFailing);
    });
  }

  syncNow(): void {
    this.#isWriteDue = false;
    this.#record.sync();
    this.onNews();
  }

  /** The moves of auto-play are written together, when it ends or has to wait. */
  update(state: State, wasAutoPlaying: boolean): void {
    if (this.#isWriteDue && !(wasAutoPlaying && isAutoPlaying(state) && isInView(state))) {
      this.#isWriteDue = false;
      this.#record.sync();
    }
    if (!this.#areResultsStale || !showsResults(state)) return;
    this.#areResultsStale = false;
    this.#store.setResults(this.#readResults());
  }
}
