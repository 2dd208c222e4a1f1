/** The stored record and its merge. Every `at` is a logical time: one more than the latest that its writer knew. */
import type { Deal } from '../core/deals.js';
import type { GameStatus } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import type { Aids, SavedGame } from '../core/saved-game.js';
import { isRecord, sameJson } from '../core/values.js';
import { EMPTY_LOG, mergeMonths, rankOfDetail, type DailyLog } from './daily-log.js';
import type { Difficulty } from './settings.js';
import { stepsOf, type Result, type Statistics } from './statistics.js';

/** What the page was asking for when a game was dealt. */
export interface DealOrigin {
  /** The host's `deal`, with `daily` as its date. */
  readonly deal: Deal | string | null;
  readonly rules: Rules;
  /** Set for a daily deal. */
  readonly date?: string | undefined;
  /** For a daily deal, the date of its first move. */
  readonly begunOn?: string | undefined;
  /** Set for a shuffle that was dealt for its difficulty. */
  readonly grade?: Difficulty | undefined;
}

export interface StoredGame {
  readonly id: string;
  readonly origin: DealOrigin;
  readonly saved: SavedFields;
  readonly status: GameStatus;
}

/** The fields of a saved game that are read without replaying it. */
export interface SavedFields extends SavedGame {
  readonly start: { readonly deal?: Deal };
  readonly rules: Rules;
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly aids: Aids;
}

export interface GameEntry extends StoredGame {
  /** When it was last played. */
  readonly at: number;
  /** Added to the game's steps, so that an earlier state that the host has assigned still counts as later. */
  readonly stepOffset: number;
}

export interface ResultEntry extends Result {
  readonly at: number;
  /** The result counts only while this equals the `resets` of the totals. */
  readonly resets: number;
}

/** The sum of the results that are no longer kept whole. */
export interface Totals {
  /** How often the statistics have been reset. */
  readonly resets: number;
  /** Results up to this time are in `statistics`. */
  readonly through: number;
  readonly statistics: readonly Statistics[];
  /** The games that were kept at that time; any other game that is as old has ended. */
  readonly gameIds: readonly string[];
  /** Game ids by which format 1's totals, a guest's record or an old copy are recognised as already counted. */
  readonly migratedIds: readonly string[];
}

/** A value that gives way to one of a higher rank. */
export type Register = readonly [rank: number, value: unknown];

export interface StoredRecord {
  /** It differs in a record that was begun after an erasure. */
  readonly generation: number;
  /** The latest logical time. */
  readonly clock: number;
  readonly totals: Totals;
  readonly results: ReadonlyMap<string, ResultEntry>;
  readonly games: ReadonlyMap<string, GameEntry>;
  readonly settings: ReadonlyMap<string, Register>;
  readonly dailyLog: DailyLog;
  /** Optional data, which a release that does not know it still keeps and merges. */
  readonly extras: ReadonlyMap<string, Register>;
}

export const EMPTY_RECORD: StoredRecord = {
  generation: 0,
  clock: 0,
  totals: { resets: 0, through: 0, statistics: [], gameIds: [], migratedIds: [] },
  results: new Map(),
  games: new Map(),
  settings: new Map(),
  dailyLog: EMPTY_LOG,
  extras: new Map(),
};

export const byName = ([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number =>
  a < b ? -1 : 1;

/** Entries in the order that every device agrees on, the oldest first. */
export const inOrder = <Entry extends { id: string; at: number }>(
  entries: ReadonlyMap<string, Entry>,
): Entry[] => [...entries.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

export const byId = <Entry extends { id: string }>(entries: readonly Entry[]): Map<string, Entry> =>
  new Map(entries.map((entry) => [entry.id, entry]));

export const gameSteps = ({ saved, stepOffset }: GameEntry): number => stepsOf(saved) + stepOffset;

export const gamesPlayed = (statistics: readonly Statistics[]): number =>
  statistics.reduce((sum, { played }) => sum + played, 0);

const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(byName)) : part,
  );

/** Picks the value of higher rank, and breaks a tie by content so that every device picks the same one. */
const higher =
  <Value>(rankOf: (value: Value) => number[], contentOf = (value: Value): unknown => value) =>
  (a: Value, b: Value): Value => {
    const rank = rankOf(b);
    const lead = rankOf(a)
      .map((part, index) => part - rank[index]!)
      .find(Boolean);
    if (lead) return lead > 0 ? a : b;
    if (sameJson(a, b)) return a;
    // The longer one wins, so that a field that a later release adds to an entry is kept.
    const [first, second] = [sortedJson(contentOf(a)), sortedJson(contentOf(b))];
    return (first.length === second.length ? first >= second : first.length > second.length) ? a : b;
  };

const mergeRegisters = higher<Register>(([rank]) => [rank]);

const mergeTotals = higher<Totals>(({ resets, through, statistics, migratedIds }) => [
  resets,
  through,
  gamesPlayed(statistics),
  migratedIds.length,
]);

/** The first win stands, and otherwise the loss that was played furthest. */
export const mergeResults = higher<ResultEntry>(({ won, steps, at }) => [Number(won), won ? 0 : steps, -at]);

export const furtherGame = higher<GameEntry>(
  ({ status, stepOffset, saved }) => [
    ['ready', 'playing', 'won'].indexOf(status),
    stepOffset,
    stepsOf(saved),
    saved.aids.hints + saved.aids.restarts + Number(saved.aids.assisted),
    status === 'won' ? -saved.elapsedMs : 0,
  ],
  (game) => ({ ...game, at: 0, saved: { ...game.saved, elapsedMs: 0 } }),
);

/** The further state, with the longer time so that changing tabs cannot yield a false best time. */
export function mergeGames(a: GameEntry, b: GameEntry): GameEntry {
  const game = furtherGame(a, b);
  const sharesClock = a.status === 'playing' && b.status === 'playing' && a.stepOffset === b.stepOffset;
  const elapsedMs = sharesClock ? Math.max(a.saved.elapsedMs, b.saved.elapsedMs) : game.saved.elapsedMs;
  return { ...game, at: Math.max(a.at, b.at), saved: { ...game.saved, elapsedMs } };
}

function mergeMaps<Value>(
  a: ReadonlyMap<string, Value>,
  b: ReadonlyMap<string, Value>,
  mergeValues: (a: Value, b: Value) => Value,
): Map<string, Value> {
  const merged = new Map(a);
  for (const [key, value] of b) merged.set(key, a.has(key) ? mergeValues(a.get(key)!, value) : value);
  return merged;
}

export const mergeDailyLogs = (a: DailyLog, b: DailyLog): DailyLog => ({
  months: mergeMaps(a.months, b.months, mergeMonths),
  details: mergeMaps(a.details, b.details, higher(rankOfDetail)),
});

/** Commutative, associative and idempotent. It drops no entry: that is left to `prune` and `fold`. */
export const merge = (a: StoredRecord, b: StoredRecord): StoredRecord => ({
  generation: Math.max(a.generation, b.generation),
  clock: Math.max(a.clock, b.clock),
  totals: mergeTotals(a.totals, b.totals),
  results: mergeMaps(a.results, b.results, mergeResults),
  games: mergeMaps(a.games, b.games, mergeGames),
  settings: mergeMaps(a.settings, b.settings, mergeRegisters),
  dailyLog: mergeDailyLogs(a.dailyLog, b.dailyLog),
  extras: mergeMaps(a.extras, b.extras, mergeRegisters),
});
