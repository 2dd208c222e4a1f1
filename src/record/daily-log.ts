/** What became of each day's deal, packed so that years of days fit in the record. */
import { addDays, dateOf } from '../core/dates.js';
import type { Rules } from '../core/rules.js';
import type { Aids } from '../core/saved-game.js';

/** An instant, with the zone that was in force as minutes east of UTC. */
export interface LocalTime {
  readonly time: number;
  readonly offset: number;
}

/** From the least to the best. Only a game that was begun by its own date is won `on-time`. */
const OUTCOMES = ['begun', 'late-assisted', 'late', 'on-time-assisted', 'on-time'] as const;

/** `mark` is a digit: twice the index of the outcome, plus 1 in draw 3. A better result has a higher mark. */
export type DayDetail = readonly [
  mark: number,
  moveCount: number,
  elapsedMs: number,
  hints: number,
  undos: number,
  /** A win has it, unless it is from format 2, whose days went by UTC. */
  win?: { readonly rules: Rules; readonly begunAt: LocalTime },
];

export interface DailyLog {
  /** By month, such as `2026-12`: for each day its mark, or `-` if it was not played. */
  readonly months: ReadonlyMap<string, string>;
  /** By date. Only those of the latest days played are stored. */
  readonly details: ReadonlyMap<string, DayDetail>;
  /** The dates that the player's calendar jumped over, by a change of zone to the east. */
  readonly skipped: ReadonlyMap<string, true>;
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
  /** The rules of the win, where they are still known. */
  readonly rules: Rules | undefined;
}

export const EMPTY_LOG: DailyLog = { months: new Map(), details: new Map(), skipped: new Map() };
export const DETAILED_DAYS = 200;

export const dateAt = ({ time, offset }: LocalTime): string => dateOf(time + offset * 60_000);

export const logOfDay = (date: string, detail: DayDetail): DailyLog => ({
  ...EMPTY_LOG,
  months: new Map([[date.slice(0, 7), String(detail[0]).padStart(Number(date.slice(8)), '-')]]),
  details: new Map([[date, detail]]),
});

/** The log of a single game of the deal of `date`. A game that was begun early, as from the link of a friend further east, is on time. */
export function logOf(
  { rules, moveCount, elapsedMs, aids }: { rules: Rules; moveCount: number; elapsedMs: number; aids: Aids },
  isWon: boolean,
  date: string,
  begunAt: LocalTime,
): DailyLog {
  const outcome =
    `${date >= dateAt(begunAt) ? 'on-time' : 'late'}${aids.assisted ? '-assisted' : ''}` as const;
  const mark = 2 * OUTCOMES.indexOf(isWon ? outcome : 'begun') + Number(rules.draw === 3);
  const figures = [mark, moveCount, elapsedMs, aids.hints, aids.undos] as const;
  return logOfDay(date, isWon ? [...figures, { rules, begunAt }] : figures);
}

const isOnTime = (mark: number): boolean => OUTCOMES[mark >> 1]!.startsWith('on-time');

/** The date at `time` in the zone of a day's win. */
const dateInZoneOf = (detail: DayDetail | undefined, time: number): string =>
  dateAt({ time, offset: detail?.[5]?.begunAt.offset ?? 0 });

/** Whether the day after the win of `date` has not yet ended at `time`, in the zone of that win. */
const isByNextDay = (date: string, detail: DayDetail | undefined, time: number): boolean =>
  dateInZoneOf(detail, time) <= addDays(date, 1);

/** Notes the dates between two wins that, in the zone of the first, were on days in a row. `details` is in order. */
export function withSkippedDates(log: DailyLog): DailyLog {
  const skipped = new Map(log.skipped);
  const wins = [...log.details].filter(([, [mark]]) => isOnTime(mark));
  wins.slice(1).forEach(([date, { 5: win }], index) => {
    const [before, detail] = wins[index]!;
    if (!win || win.begunAt.offset <= (detail[5]?.begunAt.offset ?? 0)) return;
    if (!isByNextDay(before, detail, win.begunAt.time)) return;
    // No two zones are more than two dates apart.
    for (const day of [addDays(before, 1), addDays(before, 2)]) if (day < date) skipped.set(day, true);
  });
  return { ...log, skipped };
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
      isOnTime: isOnTime(mark),
      isAssisted: outcome.endsWith('assisted'),
      detail,
      rules: detail?.[5]?.rules,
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

export function dailyResultsOf(log: DailyLog, now: LocalTime): DailyResults {
  const days = daysIn(log);
  const follows = (last: string, date: string): boolean => {
    const next = addDays(last, 1);
    return date <= next || (log.skipped.has(next) && follows(next, date));
  };
  // A win counts once its day has come, here or in the zone where it was won.
  const hasCome = ({ result: { date }, detail }: Day): boolean =>
    date <= dateAt(now) || date <= dateInZoneOf(detail, now.time);
  let [streak, bestStreak] = [0, 0];
  let last: Day | undefined;
  for (const day of days.filter((day) => day.isOnTime && hasCome(day))) {
    streak = last && follows(last.result.date, day.result.date) ? streak + 1 : 1;
    bestStreak = Math.max(bestStreak, streak);
    last = day;
  }
  // After a change of zone, the last win may be dated tomorrow, or the day before yesterday.
  const goesOn =
    last && (follows(last.result.date, dateAt(now)) || isByNextDay(last.result.date, last.detail, now.time));
  return { streak: goesOn ? streak : 0, bestStreak, days: days.map(({ result }) => result) };
}
