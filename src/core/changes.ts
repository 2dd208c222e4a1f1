/** The changes that a game reports to subscribers, with the same fields as the element's events. */
import type { Deal } from './deals.js';
import type { Move, MoveEffect } from './moves.js';
import type { Rules } from './rules.js';

/** Who made a move: the player, the host's code, or auto-complete and the solver. */
export type MoveSource = 'player' | 'host' | 'auto';

export interface UndoDetail {
  readonly move: Move;
  readonly moveCount: number;
  readonly score: number;
}

export interface MoveDetail extends MoveEffect {
  readonly source: MoveSource;
  readonly moveCount: number;
  readonly score: number;
}

export type GameChange =
  | ({ readonly type: 'move' } & MoveDetail)
  | ({ readonly type: 'undo' } & UndoDetail)
  | { readonly type: 'restart'; readonly deal: Deal | null; readonly rules: Rules; readonly resumed: boolean }
  | { readonly type: 'pause' | 'resume' };
