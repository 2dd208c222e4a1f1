/** How two copies of a record become one, and what one has that another lacks. */
import { isObject, sameJson } from '../core/values.js';
import { DETAILED_DAYS, mergeMonths, rankOfDetail, withSkippedDates, type DailyLog } from './daily-log.js';
import { intersection, union, without } from './id-set.js';
import {
  byName,
  countedIds,
  EMPTY_RECORD,
  filterMap,
  hasEnded,
  isArchived,
  isOwnTotals,
  tally,
  type Entry,
  type GameEntry,
  type ResultEntry,
  type Setting,
  type StoredRecord,
  type Totals,
} from './record.js';
import { stepsOf } from './statistics.js';

const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(byName)) : part,
  );

/** Whether two JSON values are equal, whatever the order of their keys. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (!!a && !!b && (sameJson(a, b) || sortedJson(a) === sortedJson(b)));

/** Picks the value of higher rank, and breaks a tie by content so that every device picks the same one. */
const higher =
  <Value>(rankOf: (value: Value) => (number | boolean)[]) =>
  (a: Value, b: Value): Value => {
    const rank = rankOf(b);
    const lead = rankOf(a)
      .map((part, index) => Number(part) - Number(rank[index]))
      .find(Boolean);
    return (lead ? lead > 0 : sortedJson(a) >= sortedJson(b)) ? a : b;
  };

/** What either copy knows of where an entry came from. A longer alias has a higher number. */
function namesOf(a: Entry, b: Entry): Pick<Entry, 'totalsName' | 'alias'> {
  const pick = higher<string | undefined>((text) => [text?.length ?? 0]);
  return { totalsName: pick(a.totalsName, b.totalsName), alias: pick(a.alias, b.alias) };
}

/** The first win stands, and otherwise the loss that was played furthest. */
const betterResult = higher<ResultEntry>(({ won, steps, at }) => [won, won ? 0 : steps, -at]);

export const mergeResults = (a: ResultEntry, b: ResultEntry): ResultEntry => ({
  ...betterResult(a, b),
  ...namesOf(a, b),
});

const furtherGame = higher<GameEntry>(({ status, stepOffset, saved, savedAt }) => [
  status === 'won',
  stepOffset,
  saved.begun,
  stepsOf(saved),
  saved.aids.hints + saved.aids.restarts + Number(saved.aids.assisted),
  status === 'won' ? -saved.elapsedMs : 0,
  savedAt,
]);

/** The further state, with the longer time so that changing tabs cannot yield a false best time. */
export function mergeGames(a: GameEntry, b: GameEntry): GameEntry {
  const game = furtherGame(a, b);
  const sharesClock = a.status === 'playing' && b.status === 'playing' && a.stepOffset === b.stepOffset;
  const elapsedMs = sharesClock ? Math.max(a.saved.elapsedMs, b.saved.elapsedMs) : game.saved.elapsedMs;
  return {
    ...game,
    alias: namesOf(a, b).alias,
    at: Math.max(a.at, b.at),
    saved: { ...game.saved, elapsedMs },
  };
}

function mergeMaps<Value>(
  a: ReadonlyMap<string, Value>,
  b: ReadonlyMap<string, Value>,
  mergeValues: (a: Value, b: Value, key: string) => Value,
): ReadonlyMap<string, Value> {
  if (a === b || !b.size) return a;
  const merged = new Map(a);
  for (const [key, value] of b) {
    const known = a.get(key);
    if (!isSame(known, value)) merged.set(key, known === undefined ? value : mergeValues(known, value, key));
  }
  return merged;
}

export function mergeDailyLogs(a: DailyLog, b: DailyLog): DailyLog {
  if (a === b || !(b.months.size + b.details.size + b.skipped.size)) return a;
  const details = [...mergeMaps(a.details, b.details, higher(rankOfDetail))].sort(byName);
  const log = withSkippedDates({
    months: mergeMaps(a.months, b.months, mergeMonths),
    details: new Map(details),
    skipped: mergeMaps(a.skipped, b.skipped, () => true),
  });
  return { ...log, details: new Map(details.slice(-DETAILED_DAYS)) };
}

/** Totals cannot be taken apart, so of two under one name those stand whose record has all the other's games. */
function mergeTotals(
  a: StoredRecord,
  b: StoredRecord,
  resets: StoredRecord['resets'],
): StoredRecord['totals'] {
  const cleared = union(...resets.values());
  const [ofA, ofB] = [a, b].map(({ totals }) =>
    filterMap(totals, ({ ids }) => !cleared || without(ids, cleared)),
  );
  return mergeMaps(ofA!, ofB!, (first, second, name) =>
    higher<Totals>((totals) => {
      const [record, other] = totals === first ? [a, second] : [b, first];
      const losesNone = !without(other.ids, union(countedIds(record), cleared));
      return [losesNone, !losesNone && isOwnTotals(record, name), tally(totals.statistics)];
    })(first, second),
  );
}

/** Everything that either record has, with each game once. The outcome has the `storageId` and `generation` of `a`. */
export function merge(a: StoredRecord, b: StoredRecord): StoredRecord {
  if (isEmpty(b)) return a;
  const resets = mergeMaps(a.resets, b.resets, intersection);
  return withoutEnded({
    ...a,
    resets,
    totals: mergeTotals(a, b, resets),
    results: mergeMaps(a.results, b.results, mergeResults),
    games: mergeMaps(a.games, b.games, mergeGames),
    settings: mergeMaps(
      a.settings,
      b.settings,
      higher<Setting>(([at]) => [at]),
    ),
    dailyLog: mergeDailyLogs(a.dailyLog, b.dailyLog),
  });
}

/** Drops the results that have been archived, and the unfinished states of games that have ended. */
export function withoutEnded(all: StoredRecord): StoredRecord {
  const record = { ...all, results: filterMap(all.results, (result) => !isArchived(all, result)) };
  return {
    ...record,
    games: filterMap(all.games, (game) => game.status === 'won' || !hasEnded(record, game)),
  };
}

/** The entries of `record` that `known` lacks, or has in another form. */
export function difference(record: StoredRecord, known: StoredRecord): StoredRecord {
  const lacking = <Value>(map: ReadonlyMap<string, Value>, other: ReadonlyMap<string, Value>) =>
    map === other ? new Map<string, Value>() : filterMap(map, (value, key) => !isSame(value, other.get(key)));
  const [log, knownLog] = [record.dailyLog, known.dailyLog];
  return {
    ...EMPTY_RECORD,
    games: lacking(record.games, known.games),
    results: lacking(record.results, known.results),
    totals: lacking(record.totals, known.totals),
    resets: lacking(record.resets, known.resets),
    settings: lacking(record.settings, known.settings),
    dailyLog: {
      months: lacking(log.months, knownLog.months),
      details: lacking(log.details, knownLog.details),
      skipped: lacking(log.skipped, knownLog.skipped),
    },
  };
}

export const isEmpty = ({ games, results, totals, resets, settings, dailyLog: log }: StoredRecord): boolean =>
  [games, results, totals, resets, settings, log.months, log.details, log.skipped].every(({ size }) => !size);
