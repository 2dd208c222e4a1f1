/** What a record holds. docs/contributing/record.md explains why it has this shape. */
import type { Deal } from '../core/deals.js';
import type { GameStatus } from '../core/game.js';
import type { Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import type { Aids, SavedGame } from '../core/saved-game.js';
import { EMPTY_LOG, type DailyLog, type LocalTime } from './daily-log.js';
import { has, idSetOf, union, type IdSet } from './id-set.js';
import type { Difficulty } from './settings.js';
import { stepsOf, type Result, type Statistics } from './statistics.js';

export interface StoredGame {
  readonly id: string;
  readonly saved: SavedFields;
  readonly status: GameStatus;
  /** Set for a daily deal. */
  readonly date?: string | undefined;
  /** When a daily deal's first move was made. */
  readonly begunAt?: LocalTime | undefined;
  /** Set for a shuffle that was dealt for its difficulty. */
  readonly grade?: Difficulty | undefined;
  /** Set for a shuffle that the solver has won. */
  readonly isWinnable?: boolean | undefined;
  /** The host's attributes when it was last dealt, chosen or moved in. */
  readonly playedUnder?: string | undefined;
  /** Whether the player has paused it. */
  readonly isPaused?: boolean | undefined;
  /** Set if the host gave the game itself, or its rules, so that no lock keeps it out. */
  readonly hasHostRules?: boolean | undefined;
  /** The numbers of the moves that Undo takes back together with the move before them. */
  readonly chained?: readonly number[] | undefined;
}

/** The fields of a saved game that are read without replaying it. */
export interface SavedFields extends SavedGame {
  readonly start: { readonly deal?: Deal; readonly position?: Position };
  readonly rules: Rules;
  readonly moves: string;
  readonly moveCount: number;
  readonly undoDepth: number;
  readonly begun: boolean;
  readonly elapsedMs: number;
  readonly aids: Aids;
}

/** What a game's entry and its result both have. */
export interface Entry {
  readonly id: string;
  /** When it was last played or when it ended; 0 for a game that only the page has chosen. */
  readonly at: number;
  /** The totals that its result will be added to, if any: those of the storage where it was begun. It is stored as `home`. */
  readonly totalsName?: string | undefined;
  /** For an entry from format 1 or 2, its number among that record's games, whose totals kept no ids. */
  readonly alias?: string | undefined;
  /** Set if the game adds nothing to the statistics: it is in the totals already, or cannot be replayed. */
  readonly isUncounted?: boolean | undefined;
}

export interface GameEntry extends StoredGame, Entry {
  readonly savedAt: number;
  /** Added to the game's steps, so that an earlier state can replace a later one. */
  readonly stepOffset: number;
}

export type ResultEntry = Result & Entry;

/** The sum of one storage's older results, and which games those were. */
export interface Totals {
  /** When the last of them ended. */
  readonly at: number;
  readonly ids: IdSet;
  readonly statistics: readonly Statistics[];
}

export type Setting = readonly [at: number, value: unknown];

export interface StoredRecord {
  /** A random name for the storage that holds this record. It is stored as `home`. */
  readonly storageId: string;
  /** It differs in a record that was begun after an erasure. */
  readonly generation: number;
  readonly games: ReadonlyMap<string, GameEntry>;
  readonly results: ReadonlyMap<string, ResultEntry>;
  /** By the `totalsName` of their results. */
  readonly totals: ReadonlyMap<string, Totals>;
  /** The games that each reset of the statistics has cleared. */
  readonly resets: ReadonlyMap<string, IdSet>;
  readonly settings: ReadonlyMap<string, Setting>;
  readonly dailyLog: DailyLog;
}

export const EMPTY_RECORD: StoredRecord = {
  storageId: '',
  generation: 0,
  games: new Map(),
  results: new Map(),
  totals: new Map(),
  resets: new Map(),
  settings: new Map(),
  dailyLog: EMPTY_LOG,
};

export const byName = ([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number =>
  a < b ? -1 : 1;

/** Entries in the order that every device agrees on, the oldest first. */
export const inOrder = <Value extends Entry>(entries: ReadonlyMap<string, Value>): Value[] =>
  [...entries.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

export const byId = <Value extends Entry>(entries: readonly Value[]): Map<string, Value> =>
  new Map(entries.map((entry) => [entry.id, entry]));

/** The map itself if nothing is left out, so that what has been worked out from it stays valid. */
export function filterMap<Value>(
  map: ReadonlyMap<string, Value>,
  keeps: (value: Value, key: string) => unknown,
): ReadonlyMap<string, Value> {
  const kept = [...map].filter(([key, value]) => keeps(value, key));
  return kept.length < map.size ? new Map(kept) : map;
}

export const mapValues = <Value, Mapped>(
  map: ReadonlyMap<string, Value>,
  change: (value: Value) => Mapped,
): Map<string, Mapped> => new Map([...map].map(([key, value]) => [key, change(value)]));

/** Works a value out once for each version of a part of the record. */
export function cached<Part extends object, Value>(compute: (part: Part) => Value): (part: Part) => Value {
  const values = new WeakMap<Part, Value>();
  return (part) => {
    if (!values.has(part)) values.set(part, compute(part));
    return values.get(part)!;
  };
}

export const gameSteps = ({ saved, stepOffset }: GameEntry): number => stepsOf(saved) + stepOffset;

export const tally = (statistics: readonly Statistics[], name: 'played' | 'won' = 'played'): number =>
  statistics.reduce((sum, one) => sum + one[name], 0);

const idsOf = ({ id, alias }: Entry): string[] => (alias ? [id, alias] : [id]);

const isIn = (set: IdSet, entry: Entry): boolean => idsOf(entry).some((id) => has(set, id));

export const isInTotals = ({ totals }: StoredRecord, entry: Entry): boolean =>
  [...totals.values()].some(({ ids }) => isIn(ids, entry));

/** Whether all that is left of a game is its id, in the totals or in a reset. */
export const isArchived = (record: StoredRecord, entry: Entry): boolean =>
  !entry.isUncounted &&
  (isInTotals(record, entry) || [...record.resets.values()].some((ids) => isIn(ids, entry)));

/** A game that was played on after it had been given up has not ended. */
export function hasEnded(record: StoredRecord, game: GameEntry): boolean {
  const result = record.results.get(game.id);
  return result ? result.won || gameSteps(game) <= result.steps : isArchived(record, game);
}

/** Every game that the statistics count. */
export const countedIds = ({ results, totals }: StoredRecord): IdSet =>
  union(idSetOf([...results.values()].flatMap(idsOf)), ...[...totals.values()].map(({ ids }) => ids));

/** The name of the totals for games that are played here now. A reset begins new ones. */
export const currentTotalsName = ({ storageId, resets }: StoredRecord): string =>
  `${storageId}/${resets.size}`;

/** Whether these totals are of games played in the storage that holds the record. */
export const isOwnTotals = ({ storageId }: StoredRecord, name: string): boolean =>
  name.startsWith(`${storageId}/`);
