/** The arithmetic of a month's grid. Dates are texts such as `2026-12-25`, in UTC. */
import { addDays, dateOf } from '../../../core/dates.js';

/** Every month gets six rows, so that the buttons stay where they are from month to month. */
const WEEKS = 6;

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = date.split('-').map(Number) as [number, number, number];
  return dateOf(Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0)));
}

export const monthOf = (date: string): string => date.slice(0, 7);

export const lastDayOf = (date: string): string => addDays(addMonths(`${monthOf(date)}-01`, 1), -1);

const startOfWeek = (date: string, firstWeekday: number): string =>
  addDays(date, -((new Date(date).getUTCDay() + 7 - firstWeekday) % 7));

/** The weeks around the month of `date`, with the neighbouring months' days that fill them up. */
export function weeksAround(date: string, firstWeekday: number): string[][] {
  const start = startOfWeek(`${monthOf(date)}-01`, firstWeekday);
  return Array.from({ length: WEEKS }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(start, 7 * week + day)),
  );
}

/** The date that a key of the ARIA date grid leads to from `date`. */
export function dateAfterKey(
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  date: string,
  { firstWeekday, direction }: { firstWeekday: number; direction: 'ltr' | 'rtl' },
): string | undefined {
  const right = direction === 'rtl' ? -1 : 1;
  const days = { ArrowRight: right, ArrowLeft: -right, ArrowDown: 7, ArrowUp: -7 }[key];
  if (days) return addDays(date, days);
  const months = { PageDown: 1, PageUp: -1 }[key];
  if (months) return addMonths(date, shiftKey ? 12 * months : months);
  const weekday = { Home: 0, End: 6 }[key];
  return weekday === undefined ? undefined : addDays(startOfWeek(date, firstWeekday), weekday);
}
