import type { MessageKey } from '../locales/messages.js';
import type { AssistedModel } from '../model/services.js';
import { LOAD_FAILED } from '../model/state.js';
import type { Store } from '../model/store.js';
import type { OnProgress } from './time-slicing.js';

/** A search that takes longer than this shows a notice that it is running. */
const SLOW_SEARCH_MS = 300;
/** The progress bar moves in this many steps, since each step is a render. */
const PROGRESS_STEPS = 20;

interface Question {
  /** Asking again under the same name, in the same position, starts no second search. */
  readonly name: string;
  readonly countsAsHint: boolean;
  /** The notice to show if the search is slow. */
  readonly waitMessage?: MessageKey;
  /** Loads what the search needs. If that resolves to nothing, the player is told, and no hint is counted. */
  readonly load?: (() => Promise<unknown>) | undefined;
}

type Search<Answer> = (signal: AbortSignal, onProgress: OnProgress) => Promise<Answer>;

/** Runs the searches about the present position. An answer for a position that has since changed is dropped. */
export class Questions {
  readonly #model: AssistedModel;
  readonly #store: Store;
  readonly #searches = new Map<string, { signal: AbortSignal; answer: Promise<unknown> }>();

  constructor(model: AssistedModel) {
    this.#model = model;
    this.#store = model.store;
  }

  async ask<Answer>(question: Question, search: Search<Answer>): Promise<Answer | undefined> {
    const { name, waitMessage } = question;
    const store = this.#store;
    const { game } = store.state;
    const { position } = game;
    const signal = store.positionSignal();
    if (this.#searches.get(name)?.signal !== signal) {
      const showWait = (message: MessageKey) => signal.aborted || store.showNotice({ message });
      const timer = waitMessage && setTimeout(showWait, SLOW_SEARCH_MS, waitMessage);
      const answer: Promise<unknown> = this.#search(question, search, signal).finally(() => {
        clearTimeout(timer);
        if (this.#searches.get(name)?.answer !== answer) return;
        this.#searches.delete(name);
        if (waitMessage) store.dismissNotice(waitMessage);
      });
      this.#searches.set(name, { signal, answer });
    }
    const answer = (await this.#searches.get(name)!.answer) as Answer | undefined;
    // Out of the page the store hears of no move, so the signal alone is not enough.
    return signal.aborted || game.position !== position ? undefined : answer;
  }

  async #search<Answer>(
    { countsAsHint, waitMessage, load }: Question,
    search: Search<Answer>,
    signal: AbortSignal,
  ): Promise<Answer | undefined> {
    const isLoaded = !load || !!(await load());
    if (signal.aborted) return undefined;
    if (!isLoaded) return void this.#store.showNotice(LOAD_FAILED);
    if (countsAsHint) this.#model.recordAid('hint');
    return search(signal, (share) => this.#showProgress(share, waitMessage));
  }

  #showProgress(share: number, waitMessage: MessageKey | undefined): void {
    const { notice } = this.#store.state;
    const progress = Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
    if (notice && notice.message === waitMessage && notice.progress !== progress)
      this.#store.showNotice({ ...notice, progress });
  }
}
