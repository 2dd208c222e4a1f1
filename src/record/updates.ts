/** Pure functions from one record to the next: what a player does, and what keeps the record small. */
import { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock } from '../core/saved-game.js';
import { sameJson } from '../core/values.js';
import { logOf, logOfDay } from './daily-log.js';
import { idSetOf, randomName, union, without, type IdSet } from './id-set.js';
import { difference, isSame, merge, mergeDailyLogs, mergeGames, mergeResults } from './merge.js';
import {
  cached,
  countedIds,
  EMPTY_RECORD,
  filterMap,
  gameSteps,
  hasEnded,
  inOrder,
  isArchived,
  isInTotals,
  isOwnTotals,
  mapValues,
  currentTotalsName,
  type Entry,
  type GameEntry,
  type ResultEntry,
  type StoredGame,
  type StoredRecord,
} from './record.js';
import { addStatistics, resultOf, statisticsOf, stepsOf, type Result } from './statistics.js';
import { statisticsIn } from './summaries.js';

/**
 * - `played`: a move was made, or the player chose the game. It becomes the last played.
 * - `replaced`: the same, and this state stands even if the stored one is further or was given up.
 * - `shown`: only the clock, the pause or the aids changed, or the page dealt it by itself.
 */
export type SaveReason = 'played' | 'replaced' | 'shown';

/** What a page remembers of a game that may have left the record. */
export type SeenGame = Pick<GameEntry, 'totalsName' | 'stepOffset' | 'isUncounted'>;

/** This many of the latest results are kept whole, and so can still change. */
const WHOLE_RESULTS = 300;
const MAX_UNFINISHED = 50;
/** A page whose script sets a rule deals twice as it loads, and both deals must be there at the next load. */
const MAX_UNTOUCHED = 2;

const latestIn = cached((entries: ReadonlyMap<string, Entry>) =>
  [...entries.values()].reduce((latest, { at }) => Math.max(latest, at), 0),
);

/** The time of day, or just after `latest` if that is later, so that a wrong clock cannot put a change in the past. */
const timeAfter = (...latest: number[]): number => Math.max(Date.now(), Math.max(...latest) + 1);

const withoutResets = (record: StoredRecord, ids: IdSet): StoredRecord => ({
  ...record,
  resets: mapValues(record.resets, (cleared) => without(cleared, ids)),
});

/** `seen` is set if the game has been in the record before. */
export function withGame(
  record: StoredRecord,
  game: StoredGame,
  how: SaveReason,
  seen?: SeenGame,
): StoredRecord {
  const {
    id,
    saved,
    status,
    date,
    begunAt,
    grade,
    isWinnable,
    playedUnder,
    isPaused,
    hasHostRules,
    chained,
  } = game;
  const known = record.games.get(id);
  if (how === 'shown' && seen && !known) return record;
  const time = timeAfter(latestIn(record.games), known?.savedAt ?? 0);
  const { totalsName, stepOffset = 0, isUncounted } = known ?? seen ?? {};
  let entry: GameEntry = {
    ...{ id, saved, status, date, begunAt, grade, isWinnable, playedUnder, isPaused, hasHostRules, chained },
    stepOffset,
    isUncounted,
    totalsName: known?.status === 'ready' || !(known ?? seen) ? currentTotalsName(record) : totalsName,
    at: how === 'shown' ? (known?.at ?? 0) : time,
    // Of two lines of equal length the later saved stands, and the clock alone must not decide that.
    savedAt: how === 'shown' && known && known.saved.moves !== saved.moves ? 0 : time,
  };
  if (how === 'replaced') {
    const passed = [known ? gameSteps(known) : 0, record.results.get(id)?.steps ?? 0];
    entry = {
      ...entry,
      stepOffset: timeAfter(...passed),
      isUncounted: isInTotals(record, entry) || undefined,
    };
    record = withoutResets(record, idSetOf([id]));
  }
  if (known) entry = mergeGames(known, entry);
  else if (status !== 'won' && hasEnded(record, entry)) return record;
  if (known && isSame(known, { ...entry, savedAt: known.savedAt, totalsName: known.totalsName }))
    return record;

  const isLogged = status === 'ready' || (known && equalsIgnoringClock(known.saved, saved));
  const dailyLog =
    date && begunAt && !isLogged
      ? mergeDailyLogs(record.dailyLog, logOf(saved, status === 'won', date, begunAt))
      : record.dailyLog;
  return { ...record, dailyLog, games: new Map(record.games).set(id, entry) };
}

/** A stored game whose moves cannot be replayed can still be given up. */
function outcomeOf({ id, saved, grade }: StoredGame): Result & Pick<Entry, 'isUncounted'> {
  try {
    // A clock that stands still leaves the time as it was saved.
    return resultOf(id, KlondikeGame.fromJSON(saved, { now: () => 0 }), grade);
  } catch {
    return { ...resultOf(id, new KlondikeGame()), steps: stepsOf(saved), isUncounted: true };
  }
}

/** Counts a game once. A win replaces a loss, and so does a loss that was played further. */
export function withResult(record: StoredRecord, game: StoredGame, seen?: SeenGame): StoredRecord {
  const stored = record.games.get(game.id);
  const { totalsName, stepOffset, isUncounted } = stored ??
    seen ?? { totalsName: currentTotalsName(record), stepOffset: 0 };
  // Another tab may have played it further before the player gave it up here.
  const isBehind = game.status !== 'won' && stored && stepsOf(stored.saved) > stepsOf(game.saved);
  const outcome = outcomeOf(isBehind ? stored : game);
  const result: ResultEntry = {
    isUncounted,
    ...outcome,
    steps: outcome.steps + stepOffset,
    at: timeAfter(latestIn(record.results)),
    // Only the storage where a game was begun may add it to totals, as it can end in two and totals cannot be undone.
    totalsName: totalsName === currentTotalsName(record) && !isUncounted ? totalsName : undefined,
  };
  const known = record.results.get(game.id);
  const merged = known ? mergeResults(known, result) : result;
  const games = filterMap(record.games, ({ id, status }) => id !== game.id || status === 'won');
  if (isSame(known, merged) || isArchived(record, result)) return { ...record, games };
  return { ...record, games, results: new Map(record.results).set(game.id, merged) };
}

export function withSetting(record: StoredRecord, name: string, value: unknown): StoredRecord {
  const at = timeAfter(record.settings.get(name)?.[0] ?? 0);
  return { ...record, settings: new Map(record.settings).set(name, [at, value]) };
}

/** Clears just the games that this record has, so that one which another device has yet to store still counts. */
export function withReset(record: StoredRecord): StoredRecord {
  const results = filterMap(record.results, ({ isUncounted }) => isUncounted);
  // A game that is played on after it was given up has yet to end.
  const ended = filterMap(record.results, ({ id }) => record.games.get(id)?.status !== 'playing');
  const resets = new Map(record.resets).set(randomName(), countedIds({ ...record, results: ended }));
  return { ...record, results, totals: EMPTY_RECORD.totals, resets };
}

/** What the player has done since `erased` was stored. A game whose clock alone has run is not among that. */
export function afterErasure(record: StoredRecord, erased: StoredRecord): StoredRecord {
  const changes = difference(record, erased);
  const days = [...changes.dailyLog.details].map(([date, detail]) => logOfDay(date, detail));
  return {
    ...changes,
    storageId: randomName(),
    games: filterMap(changes.games, ({ id, at }) => at !== erased.games.get(id)?.at),
    dailyLog: days.reduce(mergeDailyLogs, EMPTY_RECORD.dailyLog),
  };
}

/** Adds a backup. Its resets clear nothing here, and its games count even if a reset here had cleared them. */
export const withBackup = (record: StoredRecord, backup: StoredRecord): StoredRecord =>
  merge(withoutResets(record, countedIds(backup)), {
    ...backup,
    games: filterMap(backup.games, ({ status }) => status !== 'ready'),
    resets: EMPTY_RECORD.resets,
  });

/**
 * Keeps the last untouched deals, the last win and the unfinished games with most moves, and returns those that it drops.
 * Without `mayDrop`, any game may go but the last played.
 */
export function withinLimits(
  record: StoredRecord,
  mayDrop?: (game: GameEntry) => boolean,
): [StoredRecord, dropped: GameEntry[]] {
  const all = inOrder(record.games);
  const having = (status: string) => all.filter((game) => game.status === status);
  const unfinished = having('playing');
  const dropped = (mayDrop ? unfinished.filter(mayDrop) : unfinished.slice(0, -1))
    .sort((a, b) => a.saved.moveCount - b.saved.moveCount)
    .slice(0, Math.max(0, unfinished.length - MAX_UNFINISHED));
  const untouched = having('ready').sort((a, b) => a.savedAt - b.savedAt);
  const extra = new Set([...dropped, ...having('won').slice(0, -1), ...untouched.slice(0, -MAX_UNTOUCHED)]);
  return [
    extra.size ? { ...record, games: filterMap(record.games, (game) => !extra.has(game)) } : record,
    dropped,
  ];
}

const resultsForTotals = cached((results: StoredRecord['results']) =>
  inOrder(results).filter(({ totalsName }) => totalsName),
);

/** Moves the oldest results into the totals of their storage. */
export function withTotals(record: StoredRecord): StoredRecord {
  const old = resultsForTotals(record.results)
    .slice(0, -WHOLE_RESULTS)
    // A loss whose game is being played on can still change, and a backup may bring back totals from before a reset.
    .filter(({ id }) => record.games.get(id)?.status !== 'playing')
    .filter(
      ({ totalsName }) => totalsName === currentTotalsName(record) || !isOwnTotals(record, totalsName!),
    );
  if (!old.length) return record;
  const overall = statisticsIn(record);
  const totals = new Map(record.totals);
  for (const name of new Set(old.map(({ totalsName }) => totalsName!))) {
    const added = old.filter(({ totalsName }) => totalsName === name);
    const { at = 0, ids = '', statistics = [] } = totals.get(name) ?? {};
    totals.set(name, {
      at: Math.max(at, added.at(-1)!.at),
      ids: union(ids, idSetOf(added.map(({ id }) => id))),
      // The best streak may have run across several storages, which their separate totals would no longer show.
      statistics: added
        .map(statisticsOf)
        .reduce(addStatistics, statistics)
        .map((one) => ({
          ...one,
          bestStreak: (overall.find(({ rules }) => sameJson(rules, one.rules)) ?? one).bestStreak,
        })),
    });
  }
  const moved = new Set(old);
  return { ...record, totals, results: filterMap(record.results, (result) => !moved.has(result)) };
}
