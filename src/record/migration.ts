/**
 * Reads formats 1 and 2. Their results never go into totals, so any number of devices may migrate one text.
 *
 * Their totals do not say which games are in them. So the games are numbered in the order in which they ended, and
 * that number is each one's `alias`. A later text of the same record then has it among the ids of its totals.
 */
import { KlondikeGame } from '../core/game.js';
import { RULE_NAMES } from '../core/rules.js';
import { isObject } from '../core/values.js';
import { has, idSetOf, numbered, union } from './id-set.js';
import { withoutEnded } from './merge.js';
import {
  readCount,
  readDailyLog,
  readGame,
  readObject,
  readResult,
  readRow,
  readSetting,
  readStatistics,
  readString,
  type EntryReader,
} from './readers.js';
import {
  byId,
  EMPTY_RECORD,
  gameSteps,
  inOrder,
  tally,
  type GameEntry,
  type ResultEntry,
  type StoredRecord,
} from './record.js';
import type { Statistics } from './statistics.js';

/** What the two formats have in common. */
interface Earlier {
  readonly games: readonly GameEntry[];
  /** The oldest first. */
  readonly results: readonly ResultEntry[];
  readonly statistics: readonly Statistics[];
  /** When the last game in `statistics` ended. */
  readonly through: number;
  /** The ids that the text has of its oldest games, by which another text of that record is recognised. */
  readonly oldIds: readonly string[];
  readonly clearedIds: readonly string[];
  readonly resets: number;
  readonly settings: StoredRecord['settings'];
}

/** Its days went by UTC. */
function readEarlierGame({ origin, ...fields }: Record<string, unknown>): GameEntry {
  const { date, begunOn, grade, rules } = readObject(origin);
  const ownRules = readObject(readObject(fields.saved).rules);
  const hasHostRules = RULE_NAMES.some((name) => ownRules[name] !== readObject(rules)[name]) || undefined;
  const begunAt = begunOn ? { time: Date.parse(readString(begunOn)), offset: 0 } : undefined;
  return readGame({ ...fields, date, begunAt, grade, hasHostRules, savedAt: fields.at });
}

function readFormat1(fields: Record<string, unknown>, read: EntryReader): Earlier {
  const ledger = isObject(fields.ledger) ? fields.ledger : {};
  const statistics = read.list(ledger.totals, readStatistics);
  const through = tally(statistics);
  const ids = read.list(ledger.foldedIds, readString);
  const firstCounted = Math.max(0, ids.length - through);
  const games = read.list(fields.game === null ? [] : [fields.game], (game) => {
    const { id, request, saved } = readObject(game);
    const { status } = KlondikeGame.fromJSON(saved);
    return readEarlierGame({ id, origin: request, saved, status, at: 1, stepOffset: 0 });
  });
  const results = read
    .list(ledger.latest, (result) => readResult({ ...readObject(result), steps: 0, at: 0 }))
    .map((result, index) => {
      // It does not count undos, so a result that has reached the stored game's move is taken to end it.
      const game = games.find(({ id, saved }) => id === result.id && saved.moveCount <= result.moveCount);
      return {
        ...result,
        at: through + index + 1,
        steps: Math.max(game ? gameSteps(game) : 0, result.moveCount),
      };
    });
  return {
    games,
    results,
    statistics,
    through,
    oldIds: ids.slice(firstCounted),
    clearedIds: ids.slice(0, firstCounted),
    resets: 0,
    settings: read.named(fields.settings, (name, value) => readSetting(name, [1, value])),
  };
}

function readFormat2(fields: Record<string, unknown>, read: EntryReader): Earlier {
  const totals = isObject(fields.totals) ? fields.totals : {};
  const rows = read.list(fields.results, (value) => {
    const row = readRow(value, 'resets');
    return { result: readResult(row), resets: readCount(row.resets) };
  });
  const resets = read.one(totals.resets, readCount) ?? rows.at(-1)?.resets ?? 0;
  return {
    games: read.list(fields.games, (game) => readEarlierGame(readObject(game))),
    results: rows.filter((row) => row.resets === resets).map(({ result }) => result),
    statistics: read.list(totals.statistics, readStatistics),
    through: read.one(totals.through, readCount) ?? 0,
    oldIds: read.list(totals.migratedIds, readString),
    clearedIds: rows.filter((row) => row.resets !== resets).map(({ result }) => result.id),
    resets,
    settings: read.named(fields.settings, readSetting),
  };
}

/** Format 1 also stored each of its latest results as a text of its own, in case the record was written over. */
function readSingleResult(value: unknown, known: StoredRecord): StoredRecord {
  const at = (inOrder(known.results).at(-1)?.at ?? 0) + 1;
  const result = readResult({ ...readObject(value), steps: 0, at });
  return { ...EMPTY_RECORD, results: byId([{ ...result, steps: result.moveCount }]) };
}

/**
 * A record is named for its first game. As a text may have forgotten that one's id, a name is reused if the two have
 * any game in common. A tab of format 1 could begin a new record with the same unfinished game, so there that is no sign.
 */
function nameOf(
  { games, results, oldIds, resets }: Earlier,
  known: StoredRecord,
  goesByGames: boolean,
): string {
  const entries = [...results, ...(goesByGames ? games : [])];
  const names = [
    ...[...known.totals].filter(([, { ids }]) => oldIds.some((id) => has(ids, id))).map(([name]) => name),
    ...entries.map(({ id }) => (known.results.get(id) ?? known.games.get(id))?.alias?.replace(/\.\d+$/, '')),
  ];
  return (
    names.find((name) => name?.endsWith(`~${resets}`)) ?? `${oldIds[0] ?? results[0]?.id ?? ''}~${resets}`
  );
}

export function migrate(
  fields: Record<string, unknown>,
  known: StoredRecord,
  read: EntryReader,
): StoredRecord {
  if (fields.result) return readSingleResult(fields.result, known);
  const earlier = (fields.version === 1 ? readFormat1 : readFormat2)(fields, read);
  const { games, results, statistics, through, oldIds, clearedIds, settings } = earlier;
  const name = nameOf(earlier, known, fields.version === 2);
  const count = tally(statistics);
  const aliasAt = (index: number) => `${name}.${count + index + 1}`;
  const whole = byId(results.map((result, index) => ({ ...result, alias: aliasAt(index) })));
  const ids = union(numbered(name, count), idSetOf(oldIds.filter((id) => !whole.has(id))));
  return withoutEnded({
    storageId: '',
    generation: read.one(fields.generation ?? 0, readCount) ?? 0,
    // An unfinished game that a later text no longer has is among that text's games from this number on.
    games: byId(games.map((game) => ({ ...game, alias: aliasAt(results.length) }))),
    results: whole,
    totals: new Map(count ? [[name, { at: through, ids, statistics }]] : []),
    resets: new Map(clearedIds.length ? [[name, idSetOf(clearedIds)]] : []),
    settings,
    dailyLog: readDailyLog(fields, read),
  });
}
