/** The record as text, in format 2. */
import { KlondikeError, messageOf } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import { RULE_NAMES } from '../core/rules.js';
import { isCount, isRecord, sameJson } from '../core/values.js';
import { DETAILED_DAYS } from './daily-log.js';
import type { EntryReader } from './readers.js';
import {
  readCount,
  readDayDetail,
  readGrade,
  readList,
  readMonth,
  readObject,
  readOrigin,
  readSetting,
  readStatistics,
  readString,
  RESULT_FIELDS,
  shape,
} from './readers.js';
import {
  byId,
  byName,
  inOrder,
  type GameEntry,
  type Register,
  type ResultEntry,
  type SavedFields,
  type StoredRecord,
} from './record.js';

const VERSION = 2;
/** Ten games of 100,000 moves fit in this. */
const MAX_CHARACTERS = 5_000_000;
/** A usual record has about 6,000 JSON values, and parsing allocates each one. */
const MAX_VALUES = 250_000;

const isTooLarge = (text: string): boolean =>
  text.length > MAX_CHARACTERS ||
  (text.length > MAX_VALUES && text.split(/[,[{]/, MAX_VALUES).length === MAX_VALUES);

const ENTRY_FIELDS = { ...RESULT_FIELDS, steps: readCount, at: readCount, resets: readCount };
/** A result is stored as a row of these fields, which takes less than half the room of an object. */
const COLUMNS = Object.keys(ENTRY_FIELDS);

const zip = (names: readonly string[], values: unknown): Record<string, unknown> =>
  Object.fromEntries(names.map((name, index) => [name, readList(values)[index]]));

/** Fields that have no column follow the row as one object. */
function writeResult(entry: ResultEntry): unknown[] {
  const fields: Record<string, unknown> = { ...entry, rules: RULE_NAMES.map((name) => entry.rules[name]) };
  const row = COLUMNS.map((name) => fields[name]);
  const others = Object.keys(fields).filter((name) => !(name in ENTRY_FIELDS));
  return others.length ? [...row, Object.fromEntries(others.map((name) => [name, fields[name]]))] : row;
}

function readResult(row: unknown): ResultEntry {
  const fields = { ...readObject(readList(row)[COLUMNS.length] ?? {}), ...zip(COLUMNS, row) };
  return shape<ResultEntry>({ ...ENTRY_FIELDS, grade: readGrade })({
    ...fields,
    rules: zip(RULE_NAMES, fields.rules),
  });
}

/** A saved game is checked by replaying it, unless it is the one that is known under its id. */
export function readGame(value: unknown, known: StoredRecord): GameEntry {
  const game = shape({
    id: readString,
    origin: readOrigin,
    at: readCount,
    stepOffset: readCount,
    saved: readObject,
  })(value);
  const same = known.games.get(game.id);
  if (same && sameJson(same.saved, game.saved)) return { ...game, saved: same.saved, status: same.status };
  const replayed = KlondikeGame.fromJSON(game.saved);
  return { ...game, saved: replayed.toJSON() as SavedFields, status: replayed.status };
}

function readRegister(register: unknown): Register {
  const [rank, value = null] = readList(register);
  return [readCount(rank), value];
}

/** The fields of a text in format 1 or 2. It throws if the text is anything else. */
export function parse(text: unknown): Record<string, unknown> {
  if (typeof text !== 'string') throw new KlondikeError('bad-save', 'it is not a text');
  if (isTooLarge(text)) throw new KlondikeError('too-large', 'it is too large');
  let fields: Record<string, unknown>;
  try {
    fields = readObject(JSON.parse(text));
  } catch (error) {
    throw new KlondikeError('bad-save', messageOf(error));
  }
  const { version } = fields;
  if (isCount(version, VERSION + 1)) {
    throw new KlondikeError('newer-save', `it is in format ${version}, from a newer release`);
  }
  // Other programs number their formats too, so the version alone does not show that a text is ours.
  const parts =
    version === VERSION ? ['totals', 'results'] : version === 1 ? ['ledger', 'game', 'result'] : [];
  if (!parts.some((part) => part in fields))
    throw new KlondikeError('bad-save', 'it is not a record of this game');
  return fields;
}

export function readRecord(
  fields: Record<string, unknown>,
  known: StoredRecord,
  read: EntryReader,
): StoredRecord {
  const results = read.list(fields.results, readResult);
  const games = read.list(fields.games, (game) => readGame(game, known));
  const settings = read.named(fields.settings, (name, value) => {
    const register = readRegister(value);
    readSetting(name, register[1]);
    return register;
  });
  const totals = isRecord(fields.totals) ? fields.totals : {};
  const through = read.one(totals.through, readCount) ?? 0;
  const times = [...results, ...games].map(({ at }) => at).concat([...settings.values()].map(([at]) => at));
  const highest = (counts: number[], least: number) => counts.reduce((a, b) => Math.max(a, b), least);
  return {
    generation: read.one(fields.generation, readCount) ?? 0,
    clock: highest(times, through),
    totals: {
      resets:
        read.one(totals.resets, readCount) ??
        highest(
          results.map(({ resets }) => resets),
          0,
        ),
      through,
      statistics: read.list(totals.statistics, readStatistics),
      // Only games that are kept get written, so these ids need not be stored.
      gameIds: games
        .filter(({ at }) => at <= through)
        .map(({ id }) => id)
        .sort(),
      migratedIds: read.list(totals.migratedIds, readString),
    },
    results: byId(results),
    games: byId(games),
    settings,
    dailyLog: {
      months: read.named(fields.months ?? {}, readMonth),
      details: read.named(fields.days ?? {}, readDayDetail),
    },
    extras: read.named(fields.extras, (_, value) => readRegister(value)),
  };
}

export function writeRecord(record: StoredRecord): string {
  const { generation, totals, results, games, settings, dailyLog, extras } = record;
  const text = JSON.stringify({
    version: VERSION,
    generation,
    games: inOrder(games),
    settings: Object.fromEntries([...settings].sort(byName)),
    totals: { ...totals, gameIds: undefined },
    results: inOrder(results).map(writeResult),
    months: Object.fromEntries([...dailyLog.months].sort(byName)),
    days: Object.fromEntries([...dailyLog.details].sort(byName).slice(-DETAILED_DAYS)),
    extras: Object.fromEntries([...extras].sort(byName)),
  });
  if (isTooLarge(text)) throw new Error('the record is too large to be read back');
  return text;
}
