import { readDeal, type Deal } from '../core/deals.js';
import { KlondikeError, messageOf } from '../core/errors.js';
import type { Rules } from '../core/rules.js';
import type { Difficulty } from '../record/settings.js';
import type { DailyDeal } from './options.js';
import type { Assistant, Services } from './services.js';
import type { Store } from './store.js';

/** A deal that takes time to get: that of a date, or else a shuffle that can be won. */
export interface Lookup {
  readonly rules: Rules;
  readonly date?: string;
  readonly difficulty?: Difficulty | undefined;
}

export interface FoundDeal {
  readonly deal: Deal;
  readonly grade?: Difficulty | undefined;
}

const HOST_TIME_LIMIT_MS = 10_000;

/** Gets daily deals from the host or from our table, and winnable ones from the solver. */
export class DealFinder {
  readonly #store: Store;
  readonly #services: Services;
  readonly #assistant: () => Promise<Assistant | undefined>;

  constructor(store: Store, services: Services, assistant: () => Promise<Assistant | undefined>) {
    this.#store = store;
    this.#services = services;
    this.#assistant = assistant;
  }

  /** It resolves to nothing if that fails, and the host has then been told why. */
  async find({ rules, date, difficulty }: Lookup, signal: AbortSignal): Promise<FoundDeal | undefined> {
    if (date) return this.dailyDeal(date, rules.draw);
    const found = await (await this.#assistant())?.findDeal(rules, difficulty, signal);
    return found?.deal ? { deal: found.deal, grade: found.difficulty } : undefined;
  }

  async dailyDeal(date: string, draw: Rules['draw']): Promise<FoundDeal | undefined> {
    const ours = this.#store.state.options.dailyDeal ? undefined : await this.#services.loadDailyDeals();
    // The host may have set its own while ours were loading.
    const { dailyDeal } = this.#store.state.options;
    try {
      const deal = dailyDeal ? await this.#askHost(dailyDeal, date, draw) : ours?.(date, draw);
      return deal ? { deal } : undefined;
    } catch (error) {
      // Our own table throws too, if the device's date lies outside it.
      const message = dailyDeal
        ? `dailyDeal gave no deal for ${date}: ${messageOf(error)}`
        : messageOf(error);
      return void this.#store.fireError(new KlondikeError('bad-deal', message));
    }
  }

  #askHost(dailyDeal: DailyDeal, date: string, draw: Rules['draw']): Promise<Deal> {
    return new Promise((resolve, reject) => {
      const answer = Promise.resolve(dailyDeal(date, draw));
      const giveUp = () => reject(new Error(`no answer in ${HOST_TIME_LIMIT_MS / 1000} seconds`));
      void answer
        .then(readDeal)
        .then(resolve, reject)
        .finally(this.#services.time.after(HOST_TIME_LIMIT_MS, giveUp));
    });
  }
}
