/** The player's day, which begins at midnight in the host's time zone or else in the device's. */
import { dateOf } from '../core/dates.js';
import type { LocalTime } from '../record/daily-log.js';
import type { Time } from './services.js';
import type { State } from './state.js';
import type { Store } from './store.js';

const MINUTE_MS = 60_000;
/** Every zone differs from UTC by whole quarters of an hour, so a day can begin only at one. */
const QUARTER_MS = 15 * MINUTE_MS;

export function localTime(time: number, timeZone: string | undefined): LocalTime {
  if (!timeZone) return { time, offset: -new Date(time).getTimezoneOffset() || 0 };
  const text = new Date(time).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  const [, sign, hours = 0, minutes = 0] = /GMT([-+−])(\d+):(\d+)/.exec(text) ?? [];
  return { time, offset: (sign === '+' ? 1 : -1) * (60 * +hours + +minutes) || 0 };
}

export const dateAt = ({ time, offset }: LocalTime): string => dateOf(time + offset * MINUTE_MS);

/** When the next day begins. It is searched for, because summer time makes some days shorter or longer. */
export function nextMidnight(time: number, timeZone: string | undefined): number {
  const today = dateAt(localTime(time, timeZone));
  let next = time - (time % QUARTER_MS) + QUARTER_MS;
  while (dateAt(localTime(next, timeZone)) <= today) next += QUARTER_MS;
  return next;
}

/** Tells the date, and notices midnight for as long as the table shows something that changes then. */
export class Day {
  readonly #store: Store;
  readonly #time: Time;
  readonly #onMidnight: () => void;
  #cancelTimer: (() => void) | undefined;

  constructor(store: Store, time: Time, onMidnight: () => void) {
    this.#store = store;
    this.#time = time;
    this.#onMidnight = onMidnight;
  }

  readonly now = (): LocalTime => localTime(this.#time.wallTime(), this.#store.state.options.timeZone);

  readonly today = (): string => dateAt(this.now());

  /** A timer stands still while the device sleeps, and the zone may have changed meanwhile. */
  resetTimer(): void {
    this.#cancelTimer = void this.#cancelTimer?.();
  }

  update({ options, dialog, presence }: State): void {
    if (presence === 'absent' || (options.deal !== 'daily' && dialog?.name !== 'calendar'))
      return this.resetTimer();
    const time = this.#time.wallTime();
    this.#cancelTimer ??= this.#time.after(nextMidnight(time, options.timeZone) - time, () => {
      this.#cancelTimer = undefined;
      this.#store.batch(this.#onMidnight);
    });
  }
}
