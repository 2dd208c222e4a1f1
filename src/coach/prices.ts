import type { Scoring } from '../core/rules.js';

/** What the coach gives up for a shorter game, each as a share of its chance of a win. */
export interface Prices {
  readonly draw: number;
  /** For turning the waste over, beside its price as a draw. */
  readonly recycle: number;
  /** The most for playing a waste card as it comes up, instead of on a later pass. */
  readonly cardInPassing: number;
}

/** A limit on passes keeps a game short by itself. */
export const NO_PRICES: Prices = { draw: 0, recycle: 0, cardInPassing: 0 };

const USUAL: Record<1 | 3, Prices> = {
  1: { draw: 0.0002, recycle: 0, cardInPassing: 0.002 },
  3: { draw: 0.007, recycle: 0, cardInPassing: 0 },
};

/** Windows scoring charges 100 points for a pass in draw 1, and up to 20 in draw 3. */
const WINDOWS: Record<1 | 3, Prices> = {
  1: { ...USUAL[1], recycle: 0.015, cardInPassing: 0.01 },
  3: { ...USUAL[3], recycle: 0.002 },
};

export const pricesFor = (scoring: Scoring, draw: 1 | 3): Prices =>
  (scoring === 'windows' ? WINDOWS : USUAL)[draw];
