import type { Reason } from '../coach/reasons.js';
import type { Review } from '../coach/review.js';
import type { Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import type { Position } from '../core/position.js';

/** What the coach has found out about a game. */
export interface Findings {
  readonly review: Review;
  /** After a loss, the better moves from the losing one on. After a win, the solver's win from the deal. */
  readonly otherLine: readonly Move[] | undefined;
  /** The reasons for as many of the better moves as need no knowledge of hidden cards. */
  readonly reasons?: readonly Reason[] | undefined;
}

/** What the table shows: the game, or a step of its review. */
export interface Preview {
  readonly position: Position;
  readonly recyclesLeft: number;
  readonly highlight: Move | undefined;
  readonly lastMoved?: Card | undefined;
}
