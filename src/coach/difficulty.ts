import { initialPosition, LAST_DEAL } from '../core/deals.js';
import type { Rules } from '../core/rules.js';
import type { Puzzle } from '../solver/puzzle.js';
import { CasualPlayer } from './casual-player.js';
import { startingPuzzle } from './game-history.js';
import { seededRandom } from './random.js';
import { findVerdict } from './verdict.js';
import { atProgress, between, type Work } from './work.js';

export type Difficulty = 'easy' | 'medium' | 'hard';
export type Grade = Difficulty | 'unwinnable' | 'unknown';

export interface DealRequest {
  readonly rules: Pick<Rules, 'draw' | 'passes'>;
  readonly difficulty: Difficulty;
  /** Any whole number, such as `randomDeal()`. The same request always finds the same deal. */
  readonly seed: number;
}

export interface GradedDeal {
  readonly deal: number;
  /** The difficulty that was asked for, or the nearest to it if the rules make that too rare. */
  readonly difficulty: Difficulty;
}

/** A deal is graded by how many of this many games the casual player wins. */
const GAMES = 64;
/** The least wins for each difficulty, which are fewer in draw 3 because casual play wins a fifth as often there. */
const LEAST_WINS = { 1: { easy: 48, medium: 6 }, 3: { easy: 16, medium: 2 } };
const GAMES_PER_YIELD = 16;
const STATES_PER_GRADE = 1_000_000;

/** A search for an easy or medium deal drops one that is lost this many times first, which saves most of the games. */
const TRIAL_GAMES = { easy: 4, medium: 8, hard: GAMES };
/** Most winnable deals are won in far fewer states, so another shuffle is quicker than a longer search. */
const STATES_PER_SHUFFLE = 2000;
/** How many deals are tried before the nearest difficulty is accepted. */
const MAX_DEALS = 2000;
const NEAREST: Record<Difficulty, readonly Difficulty[]> = {
  easy: ['medium', 'hard'],
  medium: ['easy', 'hard'],
  hard: ['medium', 'easy'],
};

/** The casual player's wins in `GAMES` games, or 0 if it loses all of the first `trialGames`. */
function* countWins(puzzle: Puzzle, trialGames = GAMES): Work<number> {
  const player = new CasualPlayer(puzzle, seededRandom(1));
  let wins = 0;
  for (let game = 1; game <= (wins ? GAMES : trialGames); game++) {
    if (player.play()) wins++;
    if (game % GAMES_PER_YIELD === 0) yield game / GAMES;
  }
  return wins;
}

function difficultyOf(wins: number, { draw }: Puzzle): Difficulty {
  if (wins >= LEAST_WINS[draw].easy) return 'easy';
  return wins >= LEAST_WINS[draw].medium ? 'medium' : 'hard';
}

/** Grades the puzzle that a game starts from. */
export function* findGrade(start: Puzzle): Work<Grade> {
  const wins = yield* between(0, 0.1, countWins(start));
  if (wins) return difficultyOf(wins, start);
  const verdict = yield* between(0.1, 1, findVerdict(start, STATES_PER_GRADE));
  return verdict === 'winnable' ? 'hard' : verdict;
}

/** The difficulty of a deal, or `null` if a brief look finds no win or suggests another than the one wanted. */
function* screen(puzzle: Puzzle, wanted: Difficulty): Generator<unknown, Difficulty | null> {
  // Solving is the quicker test where few deals can be won.
  if (wanted === 'hard' && (yield* findVerdict(puzzle, STATES_PER_SHUFFLE)) !== 'winnable') return null;
  const wins = yield* countWins(puzzle, TRIAL_GAMES[wanted]);
  return wins || wanted === 'hard' ? difficultyOf(wins, puzzle) : null;
}

/** Finds a random winnable deal of a difficulty. */
export function* findGradedDeal({ rules, difficulty, seed }: DealRequest): Work<GradedDeal> {
  const random = seededRandom(seed);
  const found = new Map<Difficulty, number>();
  for (let tried = 0; ; tried++) {
    const deal = 1 + Math.floor(random() * LAST_DEAL);
    const puzzle = startingPuzzle(initialPosition(deal), rules);
    const progress = Math.min(tried / MAX_DEALS, 1);
    // Hard deals are the commonest under strict rules, so that search is sure to end soon.
    const result = yield* atProgress(progress, screen(puzzle, tried < MAX_DEALS ? difficulty : 'hard'));
    if (result === difficulty) return { deal, difficulty };
    if (result) found.set(result, deal);
    const nearest = tried >= MAX_DEALS && NEAREST[difficulty].find((other) => found.has(other));
    if (nearest) return { deal: found.get(nearest)!, difficulty: nearest };
    yield progress;
  }
}
