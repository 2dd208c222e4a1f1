/** A line of play as the positions that it goes through. */
import { applyMove, type Move, type MoveEffect } from '../core/moves.js';
import type { Position } from '../core/position.js';

/** The table at the start, or after a move. */
export interface Step {
  readonly position: Position;
  readonly recyclesLeft: number;
  /** The move that led here. */
  readonly effect?: MoveEffect | undefined;
  readonly comment?: string | undefined;
}

/** The step after a legal move. */
export function stepAfter({ position, recyclesLeft }: Step, move: Move, draw: number): Step {
  const [after, effect] = applyMove(position, move, draw);
  return { position: after, recyclesLeft: recyclesLeft - Number(effect.to === 'stock'), effect };
}
