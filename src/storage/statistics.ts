import type { KlondikeGame } from '../core/game.js';
import { cardsHome } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';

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
}

const RECENT_GAMES = 20;
const MOST_RULE_SETS = 200;

export function resultOf({ id, game }: { id: string; game: KlondikeGame }): Result {
  const { rules, score, moveCount, elapsedMs } = game;
  const setsRecords = !game.aids.assisted && game.deal !== null;
  const won = game.status === 'won';
  return { id, rules, won, setsRecords, score, moveCount, elapsedMs, cardsHome: cardsHome(game.position) };
}

/** The statistics with one more game. The rule set that was played last comes first. */
export function withResult(all: readonly Statistics[], result: Result): Statistics[] {
  const { rules, won, setsRecords, score } = result;
  const old = all.find((statistics) => sameJson(statistics.rules, rules));
  const best = (pick: typeof Math.min, record: number | null = null, value: number) =>
    won && setsRecords ? pick(record ?? value, value) : record;
  const played = (old?.played ?? 0) + 1;
  const wins = (old?.won ?? 0) + Number(won);
  const streak = won ? (old?.streak ?? 0) + Number(setsRecords) : 0;
  const updated: Statistics = {
    rules,
    played,
    won: wins,
    winRate: wins / played,
    streak,
    bestStreak: Math.max(old?.bestStreak ?? 0, streak),
    bestTimeMs: best(Math.min, old?.bestTimeMs, result.elapsedMs),
    fewestMoves: best(Math.min, old?.fewestMoves, result.moveCount),
    bestScore: rules.scoring === 'none' ? null : best(Math.max, old?.bestScore, score),
    bank: rules.scoring === 'vegas' ? (old?.bank ?? 0) + score : 0,
    recent: [...(old?.recent ?? []), { won, cardsHome: result.cardsHome }].slice(-RECENT_GAMES),
  };
  return [updated, ...all.filter((statistics) => statistics !== old)].slice(0, MOST_RULE_SETS);
}
