/** The record as text, in format 3. */
import { KlondikeError, messageOf } from '../core/errors.js';
import { isCount, isObject } from '../core/values.js';
import type { DailyLog } from './daily-log.js';
import { migrate } from './migration.js';
import {
  readCount,
  readDailyLog,
  readGame,
  readIdSet,
  readObject,
  readResult,
  readRow,
  readSetting,
  readStatistics,
  readString,
  RESULT_COLUMNS,
  type EntryReader,
} from './readers.js';
import {
  byId,
  byName,
  cached,
  inOrder,
  type GameEntry,
  type ResultEntry,
  type StoredRecord,
} from './record.js';

export const VERSION = 3;
/** Ten games of 100,000 moves fit in this. */
export const MAX_CHARACTERS = 5_000_000;
/** A usual record has about 10,000 JSON values, and parsing allocates each one. */
const MAX_VALUES = 250_000;

const isTooLarge = (text: string): boolean =>
  text.length > MAX_CHARACTERS ||
  (text.length > MAX_VALUES && text.split(/[,[{]/, MAX_VALUES).length === MAX_VALUES);

/** The fields of a text in any released format. It throws if the text is anything else. */
export function parse(text: unknown): Record<string, unknown> {
  if (typeof text !== 'string') throw new KlondikeError('bad-save', 'it is not a text');
  if (isTooLarge(text)) throw new KlondikeError('too-large', 'it is too large');
  let fields: unknown;
  try {
    // An editor may have put a byte order mark in front.
    fields = JSON.parse(text.trim());
  } catch (error) {
    throw new KlondikeError('bad-save', `it is cut short or is not JSON (${messageOf(error)})`);
  }
  const object = isObject(fields) ? fields : {};
  const { version } = object;
  if (isCount(version, VERSION + 1)) {
    throw new KlondikeError('newer-save', `it is in format ${version}, from a newer release`);
  }
  // Other programs number their formats too, so the version alone does not show that a text is ours.
  const parts =
    version === 1 ? ['ledger', 'game', 'result'] : isCount(version, 2) ? ['totals', 'results'] : [];
  if (!parts.some((part) => part in object))
    throw new KlondikeError('bad-save', 'it is not a record of this game');
  return object;
}

/** `known` is the record that it will be merged with, by which an earlier format's totals are recognised. */
export function readRecord(
  fields: Record<string, unknown>,
  known: StoredRecord,
  read: EntryReader,
): StoredRecord {
  if (fields.version !== VERSION) return migrate(fields, known, read);
  return {
    storageId: read.one(fields.home, readString) ?? '',
    generation: read.one(fields.generation, readCount) ?? 0,
    games: byId(
      read.list(fields.games, (game) => readGame({ ...readObject(game), totalsName: readObject(game).home })),
    ),
    results: byId(read.list(fields.results, (row) => readResult(readRow(row, 'totalsName')))),
    totals: read.named(fields.totals, (_, totals) => {
      const { at, ids, statistics } = readObject(totals);
      return { at: readCount(at), ids: readIdSet(ids), statistics: read.list(statistics, readStatistics) };
    }),
    resets: read.named(fields.resets, (_, ids) => readIdSet(ids)),
    settings: read.named(fields.settings, readSetting),
    dailyLog: readDailyLog(fields, read),
  };
}

/** A row takes less than half the room of an object. The rare fields follow it as one object. */
function rowOf(result: ResultEntry): unknown[] {
  const { rules, totalsName = null, alias, isUncounted, grade } = result;
  const row = [
    ...RESULT_COLUMNS.map((name) => (name === 'rules' ? Object.values(rules) : result[name])),
    totalsName,
  ];
  return alias || isUncounted || grade ? [...row, { alias, isUncounted, grade }] : row;
}

const objectOf = (map: ReadonlyMap<string, unknown>) => Object.fromEntries([...map].sort(byName));

// A move leaves most parts as they were, so their text is made once.
const writeGame = cached(({ totalsName, ...game }: GameEntry) =>
  JSON.stringify({ ...game, home: totalsName }),
);
const writeResults = cached((results: StoredRecord['results']) =>
  JSON.stringify(inOrder(results).map(rowOf)),
);
const writeMap = cached((map: ReadonlyMap<string, unknown>) => JSON.stringify(objectOf(map)));

const writeDays = ({ months, details, skipped }: DailyLog): string =>
  `"months":${writeMap(months)},"days":${writeMap(details)},"skipped":${writeMap(skipped)}`;

export function writeRecord(record: StoredRecord): string {
  const { storageId, generation, games, results, totals, resets, settings, dailyLog } = record;
  const text =
    `{"version":${VERSION},"home":${JSON.stringify(storageId)},"generation":${generation},` +
    `"games":[${inOrder(games).map(writeGame).join()}],"settings":${writeMap(settings)},` +
    `"results":${writeResults(results)},"totals":${writeMap(totals)},"resets":${writeMap(resets)},` +
    `${writeDays(dailyLog)}}`;
  if (isTooLarge(text)) throw new KlondikeError('too-large', 'the record would be too large to be read back');
  return text;
}
