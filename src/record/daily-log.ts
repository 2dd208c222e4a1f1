/** What became of each day's deal, packed so that years of days fit in the record. */
import { addDays, today } from '../core/dates.js';
import type { KlondikeGame } from '../core/game.js';

/** From the least to the best. Only a game that was begun on its own date is won `on-time`. */
const OUTCOMES = ['begun', 'late-assisted', 'late', 'on-time-assisted', 'on-time'] as const;

/** `mark` is a digit: twice the index of the outcome, plus 1 in draw 3. A better result has a higher mark. */
export type DayDetail = readonly [
  mark: number,
  moveCount: number,
  elapsedMs: number,
  hints: number,
  undos: number,
];

export interface DailyLog {
  /** By month, such as `2026-12`: for each day its mark, or `-` if it was not played. */
  readonly months: ReadonlyMap<string, string>;
  /** By date. Only those of the latest days played are stored. */
  readonly details: ReadonlyMap<string, DayDetail>;
}

/** The best result of one day. The figures are `null` for a day before the latest 200 that were played. */
export interface DailyResult {
  readonly date: string;
  readonly draw: 1 | 3;
  readonly won: boolean;
  readonly moveCount: number | null;
  readonly elapsedMs: number | null;
}

export interface DailyResults {
  /** The days in a row that were won on their own day, up to today or yesterday. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Each day that was played, the earliest first. */
  readonly days: readonly DailyResult[];
}

/** A day's result with all that the calendar shows. */
export interface Day {
  readonly result: DailyResult;
  readonly isOnTime: boolean;
  readonly isAssisted: boolean;
  readonly detail: DayDetail | undefined;
}

export const EMPTY_LOG: DailyLog = { months: new Map(), details: new Map() };
export const DETAILED_DAYS = 200;

/** The log of a single game of the deal of `date`. */
export function logOf(game: KlondikeGame, date: string, isOnTime: boolean): DailyLog {
  const { status, rules, moveCount, elapsedMs, aids } = game;
  const outcome = `${isOnTime ? 'on-time' : 'late'}${aids.assisted ? '-assisted' : ''}` as const;
  const mark = 2 * OUTCOMES.indexOf(status === 'won' ? outcome : 'begun') + Number(rules.draw === 3);
  return {
    months: new Map([[date.slice(0, 7), String(mark).padStart(Number(date.slice(8)), '-')]]),
    details: new Map([[date, [mark, moveCount, elapsedMs, aids.hints, aids.undos]]]),
  };
}

export const mergeMonths = (a: string, b: string): string =>
  a === b
    ? a
    : [...a.padEnd(b.length, '-')].map((mark, day) => (b.charAt(day) > mark ? b[day] : mark)).join('');

/** Of two wins the shorter is better, and of two begun games the one that was played further. */
export function rankOfDetail([mark, moveCount, elapsedMs]: DayDetail): number[] {
  const sign = mark < 2 ? 1 : -1;
  return [mark, sign * moveCount, sign * elapsedMs];
}

/** The days that were played, the earliest first. */
export function daysIn({ months, details }: DailyLog): Day[] {
  const dayOf = (date: string, mark: number): Day => {
    const outcome = OUTCOMES[mark >> 1]!;
    const detail = details.get(date)?.[0] === mark ? details.get(date) : undefined;
    const [, moveCount = null, elapsedMs = null] = detail ?? [];
    return {
      result: { date, draw: mark % 2 ? 3 : 1, won: outcome !== 'begun', moveCount, elapsedMs },
      isOnTime: outcome.startsWith('on-time'),
      isAssisted: outcome.endsWith('assisted'),
      detail,
    };
  };
  return [...months.keys()]
    .sort()
    .flatMap((month) =>
      [...months.get(month)!].flatMap((mark, index) =>
        mark === '-' ? [] : dayOf(`${month}-${String(index + 1).padStart(2, '0')}`, Number(mark)),
      ),
    );
}

export function dailyResultsOf(log: DailyLog): DailyResults {
  const days = daysIn(log);
  /** The length of the streak that ends on each date. */
  const streaks = new Map<string, number>();
  for (const { result, isOnTime } of days)
    if (isOnTime) streaks.set(result.date, 1 + (streaks.get(addDays(result.date, -1)) ?? 0));
  return {
    streak: streaks.get(today()) ?? streaks.get(addDays(today(), -1)) ?? 0,
    bestStreak: Math.max(0, ...streaks.values()),
    days: days.map(({ result }) => result),
  };
}
