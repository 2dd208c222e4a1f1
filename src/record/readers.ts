/** Checks of the entries of a stored record. A reader returns its value or throws. */
import { messageOf, quote } from '../core/errors.js';
import { readRule, readRules, RULE_NAMES, type Rules } from '../core/rules.js';
import { isCount, isObject } from '../core/values.js';
import type { DailyLog, DayDetail, LocalTime } from './daily-log.js';
import { isIdSet, type IdSet } from './id-set.js';
import type { Entry, GameEntry, ResultEntry, SavedFields, Setting } from './record.js';
import {
  CARD_BACKS,
  DIFFICULTIES,
  FELTS,
  HINTS,
  SPEEDS,
  type Difficulty,
  type Settings,
} from './settings.js';
import type { Statistics } from './statistics.js';

export type Reader<Value> = (value: unknown) => Value;
type Fields<Value> = { [Name in keyof Required<Value>]: Reader<Value[Name]> };

const checked =
  <Value>(isValid: (value: unknown) => boolean): Reader<Value> =>
  (value) => {
    if (!isValid(value)) throw new Error(`${quote(value)} is not valid here`);
    return value as Value;
  };

export const readObject = checked<Record<string, unknown>>(isObject);
const readList = checked<unknown[]>(Array.isArray);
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

export const readIdSet = checked<IdSet>(isIdSet);
const readDate = matching(/^20\d\d-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
const readGrade = optional(oneOf<Difficulty>(DIFFICULTIES));

function readMonth(month: string, marks: unknown): string {
  readDate(`${month}-01`);
  return matching(/^[-\d]{1,31}$/)(marks);
}

/** The fields come out in the order given, as a database may have sorted them and values are compared as JSON. */
const shape =
  <Value>(fields: Fields<Value>): Reader<Value> =>
  (value) => {
    const object = readObject(value);
    const read: Partial<Value> = {};
    for (const name in fields) {
      const field = fields[name](object[name]);
      if (field !== undefined) read[name] = field;
    }
    return read as Value;
  };

const readAllRules: Reader<Rules> = (value) =>
  readRules(Object.fromEntries(RULE_NAMES.map((name) => [name, readObject(value)[name] ?? null])));

/** The bounds keep it a date with a year of four digits. */
const readLocalTime = shape<LocalTime>({
  time: checked((time) => typeof time === 'number' && Math.abs(time) < 1e13),
  offset: checked((offset) => typeof offset === 'number' && Math.abs(offset) < 1440),
});

const readWin = shape({ rules: readAllRules, begunAt: readLocalTime });

function readDayDetail(date: string, detail: unknown): DayDetail {
  readDate(date);
  const [mark, moveCount, elapsedMs, hints, undos, win] = readList(detail);
  const figures = [
    checked<number>((value) => isCount(value) && value < 10)(mark),
    readAmount(moveCount),
    readAmount(elapsedMs),
    readAmount(hints),
    readAmount(undos),
  ] as const;
  return win ? [...figures, readWin(win)] : figures;
}

const ENTRY_FIELDS: Fields<Entry> = {
  id: readString,
  at: readCount,
  totalsName: optional(readString),
  alias: optional(readString),
  isUncounted: optional(readBoolean),
};

/** The moves are not replayed, as a load would then take longer with each unfinished game. */
export const readGame = shape<GameEntry>({
  ...ENTRY_FIELDS,
  saved: shape<SavedFields>({
    version: oneOf([1] as const),
    start: readObject,
    rules: readAllRules,
    moves: readString,
    moveCount: readAmount,
    undoDepth: readAmount,
    begun: readBoolean,
    elapsedMs: readAmount,
    aids: shape({ undos: readAmount, hints: readAmount, restarts: readAmount, assisted: readBoolean }),
  }),
  status: oneOf(['ready', 'playing', 'won'] as const),
  date: optional(readDate),
  begunAt: optional(readLocalTime),
  grade: readGrade,
  isWinnable: optional(readBoolean),
  playedUnder: optional(readString),
  isPaused: optional(readBoolean),
  hasHostRules: optional(readBoolean),
  chained: optional((list) => readList(list).map(readInteger)),
  savedAt: readCount,
  stepOffset: readCount,
});

export const readResult = shape<ResultEntry>({
  ...ENTRY_FIELDS,
  rules: readAllRules,
  won: readBoolean,
  setsRecords: readBoolean,
  score: readInteger,
  moveCount: readAmount,
  elapsedMs: readAmount,
  cardsHome: readAmount,
  steps: readCount,
  grade: readGrade,
});

export const RESULT_COLUMNS = [
  'id',
  'rules',
  'won',
  'setsRecords',
  'score',
  'moveCount',
  'elapsedMs',
  'cardsHome',
  'steps',
  'at',
] as const;

function zip(names: readonly string[], row: unknown): Record<string, unknown> {
  const values = readList(row);
  return Object.fromEntries(names.map((name, index) => [name, values[index] ?? undefined]));
}

/** The fields of a result that is stored as a row. Formats 2 and 3 differ in the last column. */
export function readRow(row: unknown, lastColumn: 'resets' | 'totalsName'): Record<string, unknown> {
  const { others = {}, ...fields } = zip([...RESULT_COLUMNS, lastColumn, 'others'], row);
  return { ...readObject(others), ...fields, rules: zip(RULE_NAMES, fields.rules) };
}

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

const SETTING_READERS: Fields<Settings> = {
  draw: (value) => readRule('draw', value),
  passes: (value) => (value === null ? value : readRule('passes', value)),
  scoring: (value) => readRule('scoring', value),
  undoLimit: (value) => readRule('undoLimit', value),
  winnable: readBoolean,
  difficulty: oneOf([null, ...DIFFICULTIES]),
  hints: oneOf(HINTS),
  speed: oneOf(SPEEDS),
  tapToMove: readBoolean,
  leftHanded: readBoolean,
  fourColor: readBoolean,
  largePrint: readBoolean,
  felt: oneOf([null, ...FELTS]),
  cardBack: oneOf([null, ...CARD_BACKS]),
  lang: (value) => (value === null ? value : readString(value)),
  sound: readBoolean,
  autoCollect: readBoolean,
  autoComplete: readBoolean,
  showTime: readBoolean,
  showScore: readBoolean,
};

export const isSettingName = (name: string): name is keyof Settings => Object.hasOwn(SETTING_READERS, name);

/** A setting that this release does not know passes, as a later one may have added it. */
export function readSetting(name: string, setting: unknown): Setting {
  const [at, value = null] = readList(setting);
  return [readCount(at), isSettingName(name) ? SETTING_READERS[name](value) : value];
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

/** Earlier formats lack some or all of its fields. */
export const readDailyLog = (
  { months = {}, days = {}, skipped = {} }: Record<string, unknown>,
  read: EntryReader,
): DailyLog => ({
  months: read.named(months, readMonth),
  details: read.named(days, readDayDetail),
  skipped: read.named(skipped, (date) => (readDate(date), true)),
});
