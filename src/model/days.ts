/** The player's day, which begins at midnight in the host's time zone or else in the device's. */
import { readDeal, type Deal } from '../core/deals.js';
import { messageOf } from '../core/errors.js';
import type { Rules } from '../core/rules.js';
import { after, withTimeLimit } from '../core/timers.js';
import { dateAt, type LocalTime } from '../record/daily-log.js';
import type { Services } from './services.js';
import type { State } from './state.js';
import type { Store } from './store.js';

const HOST_TIME_LIMIT_SECONDS = 10;
/** Every zone differs from UTC by whole quarters of an hour, so a day can begin only at one. */
const QUARTER_MS = 15 * 60_000;

export function localTime(time: number, timeZone: string | undefined): LocalTime {
  if (!timeZone) return { time, offset: -new Date(time).getTimezoneOffset() || 0 };
  const text = new Date(time).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  const [, sign, hours = 0, minutes = 0] = /GMT([-+−])(\d+):(\d+)/.exec(text) ?? [];
  return { time, offset: (sign === '+' ? 1 : -1) * (60 * +hours + +minutes) || 0 };
}

/** When the next day begins. It is searched for, because summer time makes some days shorter or longer. */
export function nextMidnight(time: number, timeZone: string | undefined): number {
  const today = dateAt(localTime(time, timeZone));
  let next = time - (time % QUARTER_MS) + QUARTER_MS;
  while (dateAt(localTime(next, timeZone)) <= today) next += QUARTER_MS;
  return next;
}

/** Tells the date and its deal, and notices midnight for as long as the table shows something that changes then. */
export class Days {
  readonly #store: Store;
  readonly #services: Services;
  readonly #onMidnight: () => void;
  #cancelTimer: (() => void) | undefined;

  constructor(store: Store, services: Services, onMidnight: () => void) {
    this.#store = store;
    this.#services = services;
    this.#onMidnight = onMidnight;
  }

  readonly now = (): LocalTime => localTime(Date.now(), this.#store.state.options.timeZone);

  readonly today = (): string => dateAt(this.now());

  /** The host's deal for a date, or else ours. It resolves to nothing if that fails, and the host has then been told why. */
  async dealOf(date: string, draw: Rules['draw']): Promise<Deal | undefined> {
    const ours = this.#store.state.options.dailyDeal ? undefined : await this.#services.loadDailyDeals();
    // The host may have set its own while ours were loading.
    const { dailyDeal } = this.#store.state.options;
    try {
      if (!dailyDeal) return ours?.(date, draw);
      return readDeal(await withTimeLimit(HOST_TIME_LIMIT_SECONDS, Promise.resolve(dailyDeal(date, draw))));
    } catch (error) {
      // Our own list throws too, if the device's date lies outside it.
      const message = (dailyDeal ? `dailyDeal gave no deal for ${date}: ` : '') + messageOf(error);
      return void this.#store.fireError({ code: 'bad-deal', message });
    }
  }

  /** A timer stands still while the device sleeps, and the zone may have changed meanwhile. */
  resetTimer(): void {
    this.#cancelTimer = void this.#cancelTimer?.();
  }

  update({ options, dialog, presence }: State): void {
    if (presence === 'absent' || (options.deal !== 'daily' && dialog?.name !== 'calendar'))
      return this.resetTimer();
    const time = Date.now();
    this.#cancelTimer ??= after(nextMidnight(time, options.timeZone) - time, () => {
      this.#cancelTimer = undefined;
      this.#store.batch(this.#onMidnight);
    });
  }
}
