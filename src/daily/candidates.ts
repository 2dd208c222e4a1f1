/** The first and the last day that have a daily deal. */
export const FIRST_DATE = '2026-01-01';
export const LAST_DATE = '2099-12-31';

const DAY_MS = 86_400_000;
const LOW_31_BITS = 0x7fff_ffff;

/** How many days a date comes after the first; `NaN` for text that is no date. */
export const dayOf = (date: string): number => (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MS;

/**
 * The deal numbers from which daily deals are picked, counted from 0. Never change this: the table refers
 * to it. Each line of the scramble is one-to-one on 31 bits and keeps 0, so no number is 0 or comes twice.
 */
export function candidateDeal(index: number, draw: 1 | 3): number {
  let bits = 4 * index + draw;
  bits = Math.imul(bits, 0x2f6b_5a27) & LOW_31_BITS;
  bits ^= bits >> 15;
  bits = Math.imul(bits, 0x5bd3_c495) & LOW_31_BITS;
  return bits ^ (bits >> 13);
}
