import type { KlondikeGame } from '../core/game.js';
import { cardsHome } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import type { Aids } from '../core/saved-game.js';
import { sameJson } from '../core/values.js';
import { DIFFICULTIES, type Difficulty } from './settings.js';

/** The player's record under one set of rules. */
export interface Statistics {
  readonly rules: Rules;
  readonly played: number;
  readonly won: number;
  /** From 0 to 1. */
  readonly winRate: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  readonly bestScore: number | null;
  /** The sum of all scores under `vegas`; otherwise 0. */
  readonly bank: number;
  /** The last 20 games, oldest first, each with the number of cards that reached the foundations. */
  readonly recent: readonly { readonly won: boolean; readonly cardsHome: number }[];
  /** The games that were dealt for their difficulty. A grade with no game is left out. */
  readonly grades?: { readonly [Grade in Difficulty]?: { readonly played: number; readonly won: number } };
}

/** How one game ended. */
export interface Result {
  readonly id: string;
  readonly rules: Rules;
  readonly won: boolean;
  /** False where the solver helped, or the game began from a position rather than a deal. */
  readonly setsRecords: boolean;
  readonly score: number;
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly cardsHome: number;
  /** How far the game was played, as `stepsOf` counts it. */
  readonly steps: number;
  readonly grade?: Difficulty | undefined;
}

const RECENT_GAMES = 20;
const MAX_RULE_SETS = 200;

/** The number of moves, undos and redos so far, which only grows and so orders the states of a game. */
export const stepsOf = ({ moveCount, aids }: { moveCount: number; aids: Aids }): number =>
  moveCount + 2 * aids.undos;

export function resultOf(id: string, game: KlondikeGame, grade?: Difficulty): Result {
  const { rules, score, moveCount, elapsedMs } = game;
  return {
    id,
    rules,
    won: game.status === 'won',
    setsRecords: !game.aids.assisted && game.deal !== null,
    score,
    moveCount,
    elapsedMs,
    cardsHome: cardsHome(game.position),
    steps: stepsOf(game),
    ...(grade && { grade }),
  };
}

/** The statistics of one game. */
export function statisticsOf(result: Result): Statistics {
  const { rules, won, score, cardsHome, grade } = result;
  const setsBests = won && result.setsRecords;
  return {
    rules,
    played: 1,
    won: Number(won),
    winRate: Number(won),
    streak: Number(setsBests),
    bestStreak: Number(setsBests),
    bestTimeMs: setsBests ? result.elapsedMs : null,
    fewestMoves: setsBests ? result.moveCount : null,
    bestScore: setsBests && rules.scoring !== 'none' ? score : null,
    bank: rules.scoring === 'vegas' ? score : 0,
    recent: [{ won, cardsHome }],
    ...(grade && { grades: { [grade]: { played: 1, won: Number(won) } } }),
  };
}

function sumGrades({ grades: earlier }: Statistics, { grades: later }: Statistics): Statistics['grades'] {
  const sums = DIFFICULTIES.flatMap((grade) => {
    const [a, b] = [earlier?.[grade], later?.[grade]];
    const tally = a && b ? { played: a.played + b.played, won: a.won + b.won } : (a ?? b);
    return tally ? [[grade, tally] as const] : [];
  });
  return Object.fromEntries(sums);
}

function sum(earlier: Statistics, later: Statistics): Statistics {
  const best = (pick: typeof Math.min, name: 'bestTimeMs' | 'fewestMoves' | 'bestScore') => {
    const [a, b] = [earlier[name], later[name]];
    return a === null || b === null ? (a ?? b) : pick(a, b);
  };
  const played = earlier.played + later.played;
  const won = earlier.won + later.won;
  const streak = later.streak + (later.won === later.played ? earlier.streak : 0);
  return {
    ...earlier,
    played,
    won,
    winRate: won / played,
    streak,
    bestStreak: Math.max(earlier.bestStreak, later.bestStreak, streak),
    bestTimeMs: best(Math.min, 'bestTimeMs'),
    fewestMoves: best(Math.min, 'fewestMoves'),
    bestScore: best(Math.max, 'bestScore'),
    bank: earlier.bank + later.bank,
    recent: [...earlier.recent, ...later.recent].slice(-RECENT_GAMES),
    ...(later.grades && { grades: sumGrades(earlier, later) }),
  };
}

/** Adds later games to the statistics, and puts their set of rules first. */
export function addStatistics(all: readonly Statistics[], later: Statistics): readonly Statistics[] {
  const earlier = all.find(({ rules }) => sameJson(rules, later.rules));
  const others = all.filter((statistics) => statistics !== earlier);
  return [earlier ? sum(earlier, later) : later, ...others].slice(0, MAX_RULE_SETS);
}
