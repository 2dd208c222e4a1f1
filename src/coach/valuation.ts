import { FeatureList } from './features.js';
import type { KnownBoard } from './known-board.js';
import { decodeWeights, Network } from './network.js';
import { planToCashIn, shareOnFoundations } from './takings.js';
import type { WEIGHTS } from './weights.js';

export type Weights = typeof WEIGHTS;

/** Each goal and kind of rules has a network of its own. */
type Variant = keyof Weights;

let weights: Weights | undefined;
const networks: Partial<Record<Variant, Network>> = {};
const features = new FeatureList();

/** Call this before any advice or review. The weights are large, so the element loads them only when it needs them. */
export function provideWeights(provided: Weights): void {
  weights = provided;
}

/** What the coach plays for. Its values go from 0 to 1, which is a win. */
export interface Goal {
  networkFor(board: KnownBoard): Variant;
  /** The value that a board has in hand. The network estimates the share of the rest that will be gained. */
  secured(board: KnownBoard): number;
  /** The value of a board that has no plan. */
  whenStuck(board: KnownBoard): number;
}

const POSITIONS_TO_CASH_IN = 100;

export const GOALS: Record<'win' | 'money', Goal> = {
  /** The chance of a win. */
  win: {
    networkFor: ({ talon, hasPassLimit }) => `draw${talon.draw}${hasPassLimit ? 'Limited' : ''}`,
    secured: () => 0,
    whenStuck: () => 0,
  },
  /** The share of the cards that end on the foundations, when passes are limited. */
  money: {
    networkFor: ({ talon }) => `draw${talon.draw}Money`,
    secured: shareOnFoundations,
    whenStuck: (board) => shareOnFoundations(planToCashIn(board, POSITIONS_TO_CASH_IN).board),
  },
};

/** The estimated value of the end of a plan. */
export function valueAfterPlan(board: KnownBoard, goal: Goal): number {
  if (!board.pending) return board.isCleared ? 1 : goal.whenStuck(board);
  const variant = goal.networkFor(board);
  const network = (networks[variant] ??= new Network(decodeWeights(weights![variant])));
  const end = board.settled();
  const secured = goal.secured(end);
  features.describe(end);
  return secured + (1 - secured) * network.chanceOf(features.rows, features.length);
}
