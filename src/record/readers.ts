/** Checks of the entries that both formats hold. A reader returns its value or throws. */
import { messageOf, quote } from '../core/errors.js';
import { readRule, readRules, RULE_NAMES, type Rules } from '../core/rules.js';
import { isCount, isRecord } from '../core/values.js';
import type { DayDetail } from './daily-log.js';
import type { DealOrigin } from './record.js';
import { DIFFICULTIES, HINTS, TABLE_FLAGS, type Difficulty } from './settings.js';
import type { Result, Statistics } from './statistics.js';

export type Reader<Value> = (value: unknown) => Value;
type Fields<Value> = { [Name in keyof Required<Value>]: Reader<Value[Name]> };

const checked =
  <Value>(isValid: (value: unknown) => boolean): Reader<Value> =>
  (value) => {
    if (!isValid(value)) throw new Error(`${quote(value)} is not valid here`);
    return value as Value;
  };

export const readObject = checked<Record<string, unknown>>(isRecord);
export const readList = checked<unknown[]>(Array.isArray);
export const readString = checked<string>((value) => typeof value === 'string');
/** The upper bound leaves a counter room to grow and still be read back. */
export const readCount = checked<number>((value) => isCount(value) && value < 2 ** 52);
const readBoolean = checked<boolean>((value) => typeof value === 'boolean');
const readInteger = checked<number>(Number.isSafeInteger);
const readAmount = checked<number>(isCount);
const readBest = checked<number | null>((value) => value === null || Number.isSafeInteger(value));

const oneOf = <Value>(values: readonly Value[]) => checked<Value>((value) => values.includes(value as Value));
const matching = (pattern: RegExp) => checked<string>((value) => pattern.test(readString(value)));
const optional =
  <Value>(read: Reader<Value>): Reader<Value | undefined> =>
  (value) =>
    value === undefined ? value : read(value);

const readDate = matching(/^20\d\d-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
export const readGrade = optional(oneOf<Difficulty>(DIFFICULTIES));

export function readMonth(month: string, marks: unknown): string {
  readDate(`${month}-01`);
  return matching(/^[-\d]{1,31}$/)(marks);
}

export function readDayDetail(date: string, detail: unknown): DayDetail {
  readDate(date);
  const [mark, moveCount, elapsedMs, hints, undos] = readList(detail).map(readAmount);
  return [mark!, moveCount!, elapsedMs!, hints!, readAmount(undos)];
}

/** Unknown fields are kept, as a later release may have added them. */
export const shape =
  <Value>(fields: Fields<Value>): Reader<Value> =>
  (value) => {
    const object = { ...readObject(value) };
    for (const name in fields) {
      const field = fields[name](object[name]);
      if (field !== undefined) object[name] = field;
    }
    return object as Value;
  };

const readAllRules: Reader<Rules> = (value) =>
  readRules(Object.fromEntries(RULE_NAMES.map((name) => [name, readObject(value)[name] ?? null])));

export const readOrigin = shape<DealOrigin>({
  deal: checked((deal) => deal === null || isCount(deal) || typeof deal === 'string' || Array.isArray(deal)),
  rules: readAllRules,
  date: optional(readDate),
  begunOn: optional(readDate),
  grade: readGrade,
});

export const RESULT_FIELDS: Fields<Omit<Result, 'steps' | 'grade'>> = {
  id: readString,
  rules: readAllRules,
  won: readBoolean,
  setsRecords: readBoolean,
  score: readInteger,
  moveCount: readAmount,
  elapsedMs: readAmount,
  cardsHome: readAmount,
};

const readTally = optional(shape({ played: readCount, won: readCount }));

export const readStatistics = shape<Statistics>({
  rules: readAllRules,
  played: readCount,
  won: readCount,
  winRate: checked(Number.isFinite),
  streak: readCount,
  bestStreak: readCount,
  bestTimeMs: readBest,
  fewestMoves: readBest,
  bestScore: readBest,
  bank: readInteger,
  recent: (list) => readList(list).map(shape({ won: readBoolean, cardsHome: readAmount })),
  grades: optional(shape({ easy: readTally, medium: readTally, hard: readTally })),
});

export const SETTING_NAMES: readonly string[] = [
  ...RULE_NAMES,
  'winnable',
  'difficulty',
  'hints',
  ...TABLE_FLAGS,
];

/** A setting that this release does not know passes, as a later one may have added it. */
export function readSetting(name: string, value: unknown): unknown {
  const rule = RULE_NAMES.find((ruleName) => ruleName === name);
  if (rule) return rule === 'passes' && value === null ? value : readRule(rule, value);
  if (name === 'difficulty') return oneOf([null, ...DIFFICULTIES])(value);
  if (name === 'hints') return oneOf(HINTS)(value);
  return SETTING_NAMES.includes(name) ? readBoolean(value) : value;
}

/** Reads entries one at a time, so that a damaged one costs no other, and notes the first fault. */
export class EntryReader {
  fault: string | undefined;

  one<Value>(value: unknown, read: Reader<Value>): Value | undefined {
    try {
      return read(value);
    } catch (error) {
      this.fault ??= messageOf(error);
      return undefined;
    }
  }

  list<Value>(values: unknown, read: Reader<Value>): Value[] {
    return (this.one(values, readList) ?? [])
      .map((value) => this.one(value, read))
      .filter((value) => value !== undefined);
  }

  named<Value>(values: unknown, read: (name: string, value: unknown) => Value): Map<string, Value> {
    return new Map(
      this.list(Object.entries(this.one(values, readObject) ?? {}), (entry) => {
        const [name, value] = entry as [string, unknown];
        return [name, read(name, value)] as const;
      }),
    );
  }
}
