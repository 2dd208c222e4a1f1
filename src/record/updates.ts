/** Pure functions from one record to the next: what a player does, and what keeps the record small. */
import { KlondikeGame } from '../core/game.js';
import { equalsIgnoringClock } from '../core/saved-game.js';
import {
  byId,
  furtherGame,
  gameSteps,
  inOrder,
  mergeGames,
  mergeResults,
  type GameEntry,
  type ResultEntry,
  type StoredRecord,
  type Totals,
} from './record.js';
import { addStatistics, resultOf, statisticsOf, type Result, type Statistics } from './statistics.js';

/** This many of the latest results are kept whole, and so can still change. */
const WHOLE_RESULTS = 300;
const MAX_MIGRATED_IDS = 20;
const MAX_GAMES = { playing: 8, ready: 1, won: 1 };

/** The totals with these results added. */
export const addUp = (totals: Totals, results: readonly ResultEntry[]): readonly Statistics[] =>
  results
    .filter(({ resets }) => resets === totals.resets)
    .map(statisticsOf)
    .reduce(addStatistics, totals.statistics);

/** The totals with ids by which the games in them are recognised later. */
export const withMigratedIds = (totals: Totals, ids: readonly string[]): Totals => ({
  ...totals,
  migratedIds: [...totals.migratedIds, ...ids].slice(-MAX_MIGRATED_IDS),
});

/** A change of the clock alone, or a state that the game has passed, does not make it the last played. */
export function withGame(record: StoredRecord, game: GameEntry): StoredRecord {
  const known = record.games.get(game.id);
  const isPlayed =
    !known || (furtherGame(known, game) === game && !equalsIgnoringClock(known.saved, game.saved));
  const clock = record.clock + Number(isPlayed);
  const entry = { ...known, ...(known ? mergeGames(known, game) : game), at: isPlayed ? clock : known.at };
  return { ...record, clock, games: new Map(record.games).set(game.id, entry) };
}

export function withResult(
  record: StoredRecord,
  result: Result,
  resets = record.totals.resets,
): StoredRecord {
  const clock = record.clock + 1;
  const entry = { ...result, at: clock, resets };
  const known = record.results.get(result.id);
  if (known && mergeResults(known, entry) === known) return record;
  return { ...record, clock, results: new Map(record.results).set(result.id, entry) };
}

/** Counts a stored game as it stands. */
export const withGameEnded = (record: StoredRecord, game: GameEntry): StoredRecord =>
  withResult(record, {
    ...resultOf(game.id, KlondikeGame.fromJSON(game.saved), game.origin.grade),
    steps: gameSteps(game),
  });

export function withSetting(record: StoredRecord, name: string, value: unknown): StoredRecord {
  const clock = record.clock + 1;
  return { ...record, clock, settings: new Map(record.settings).set(name, [clock, value]) };
}

/** The results stay in the record uncounted, so that another tab cannot enter the same games again. */
export const withReset = (record: StoredRecord, resets: number): StoredRecord =>
  resets < record.totals.resets
    ? record
    : { ...record, totals: { ...record.totals, resets: resets + 1, statistics: [] } };

/** Drops the games that have ended, and those over the limit, of which a begun one counts as lost. */
export function pruneGames(record: StoredRecord): StoredRecord {
  const { through, gameIds } = record.totals;
  const room = { ...MAX_GAMES };
  const kept: GameEntry[] = [];
  for (const game of inOrder(record.games).reverse()) {
    const result = record.results.get(game.id);
    const hasEnded = result && game.status !== 'won' && (result.won || gameSteps(game) <= result.steps);
    if (hasEnded || (game.at <= through && !gameIds.includes(game.id))) continue;
    if (room[game.status]-- > 0) kept.push(game);
    else if (game.status === 'playing') record = withGameEnded(record, game);
  }
  return { ...record, games: byId(kept) };
}

/** A loss whose game is being played on can still change, so it stays whole however old it is. */
const isFolded = ({ totals, games }: StoredRecord, { id, at }: ResultEntry): boolean =>
  at <= totals.through && games.get(id)?.status !== 'playing';

/** Drops what a merge with an older record has brought back. */
export function prune(merged: StoredRecord): StoredRecord {
  const record = pruneGames(merged);
  return {
    ...record,
    results: byId([...record.results.values()].filter((entry) => !isFolded(record, entry))),
  };
}

/** Moves the oldest results into the totals. */
export function fold(record: StoredRecord): StoredRecord {
  if (record.results.size <= WHOLE_RESULTS) return record;
  const results = inOrder(record.results);
  const through = results.at(-WHOLE_RESULTS - 1)!.at;
  if (through <= record.totals.through) return record;
  // The first game's id lets an old copy of this record be recognised when they share no result any more.
  const marked = withMigratedIds(record.totals, record.totals.through ? [] : [results[0]!.id]);
  const totals = { ...marked, through, gameIds: [...record.games.keys()].sort() };
  const next = { ...record, totals };
  const folded = results.filter((entry) => isFolded(next, entry));
  return prune({ ...next, totals: { ...totals, statistics: addUp(totals, folded) } });
}
