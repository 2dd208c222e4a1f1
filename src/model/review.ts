import type { Graph } from '../coach/graph.js';
import type { FullReview } from '../coach/review.js';
import type { Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import type { Position } from '../core/position.js';

export type { Cause } from '../coach/cause.js';
export type { Graph } from '../coach/graph.js';
export type { Lesson } from '../coach/lesson.js';

/** What the coach has found out about a game. */
export interface Findings extends FullReview {
  /** This comes later, so that the review does not wait for it. It is `undefined` if the game changes first. */
  readonly graph: Promise<Graph | undefined>;
}

/** What the table shows: the game, or a step of its review. */
export interface Preview {
  readonly position: Position;
  readonly recyclesLeft: number;
  readonly highlight: Move | undefined;
  readonly lastMoved?: Card | undefined;
  /** The cards of which the review speaks. */
  readonly marked?: readonly Card[] | undefined;
  /** What Try again does at this step: the moves that it replays, and the better line that it then marks. */
  readonly retry?: { readonly moves: readonly Move[]; readonly betterLine: readonly Move[] } | undefined;
}
