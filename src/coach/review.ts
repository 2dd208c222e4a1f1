import type { Move } from '../core/moves.js';
import { isWon } from '../core/position.js';
import { solvePuzzle } from '../solver/solve-puzzle.js';
import { STATES_PER_WIN } from './better-line.js';
import { situationsOf, type GameHistory } from './game-history.js';
import { findLesson, type Lesson } from './lesson.js';
import { findLastWinnable } from './losing-move.js';
import { atProgress, between, type Work } from './work.js';

/**
 * In a lost game, `history[at]` is the move that made it unwinnable. `line` could have been played in its place: it
 * begins with `better`, keeps the game winnable, and ends on a card move that the losing one has made impossible.
 */
export type Review =
  | { verdict: 'won' | 'winnable' | 'never-winnable' | 'unknown' }
  | { verdict: 'lost'; at: number; better: Move; kind: 'mistake' | 'unlucky'; line: Move[] };

/** A review, with what the element shows beside it. */
export interface FullReview {
  readonly review: Review;
  /** After a win, the solver's shortened win from the start, if it found one. It may be longer than the player's. */
  readonly solverMoves?: Move[];
  /** After a loss, the explanation of the losing move. */
  readonly lesson?: Lesson;
}

export function* findReview(history: GameHistory): Work<FullReview> {
  const situations = yield* atProgress(0, situationsOf(history));
  if (isWon(situations.at(-1)!.position)) {
    const solution = yield* atProgress(0, solvePuzzle(history.start, { maxStates: STATES_PER_WIN }));
    return {
      review: { verdict: 'won' },
      solverMoves: solution.verdict === 'winnable' ? solution.moves : undefined,
    };
  }
  const at = yield* between(0, 0.6, findLastWinnable(situations));
  if (at === null) return { review: { verdict: 'unknown' } };
  if (at < 0) return { review: { verdict: 'never-winnable' } };
  const move = history.moves[at];
  if (!move) return { review: { verdict: 'winnable' } };
  const lesson = yield* between(0.6, 1, findLesson(situations[at]!, move));
  const { line, judgement } = lesson;
  const kind = judgement === 'mistake' ? 'mistake' : 'unlucky';
  return { review: { verdict: 'lost', at, better: line[0]!, kind, line }, lesson };
}
