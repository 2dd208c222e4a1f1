import { FIRST_DAILY_DATE, LAST_DAILY_DATE } from '../core/deals.js';
import { KlondikeError, quote } from '../core/errors.js';
import { readRule } from '../core/rules.js';
import { candidateDeal, dayOf } from './candidates.js';
import { PICKED } from './picked.js';

function isDailyDate(date: unknown): boolean {
  if (typeof date !== 'string' || date.length !== FIRST_DAILY_DATE.length) return false;
  if (date < FIRST_DAILY_DATE || date > LAST_DAILY_DATE) return false;
  // The round trip is needed because engines accept many date formats and some read 30 February as March.
  const time = Date.parse(date);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === date;
}

/** The index of the set bit that belongs to a day, since the days use the picked candidates in order. */
function candidateIndexFor(day: number, draw: 1 | 3): number {
  const bytes = atob(PICKED[draw]);
  let index = -1;
  for (let picked = 0; picked <= day; picked += (bytes.charCodeAt(index >> 3) >> (index & 7)) & 1) index++;
  return index;
}

/**
 * The deal number for a date from `'2026-01-01'` to `'2099-12-31'`, which can be won with unlimited passes
 * and is the same in every release.
 */
export function dailyDeal(date: string, draw: 1 | 3): number {
  if (!isDailyDate(date))
    throw new KlondikeError(
      'bad-deal',
      `A daily deal needs a date from ${FIRST_DAILY_DATE} to ${LAST_DAILY_DATE}, written like those, not ${quote(date)}.`,
    );
  readRule('draw', draw);
  return candidateDeal(candidateIndexFor(dayOf(date), draw), draw);
}
