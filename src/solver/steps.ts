import { CARDS_BY_RANK, isOnFoundation } from './bitboards.js';

/**
 * A card and a `TO_FOUNDATION` flag, without the draws, column and run shifts, which `LineSimulator` derives.
 */
export type Step = number;

export const TO_FOUNDATION = 64;
export const cardOf = (step: Step): number => step & 63;
export const isToFoundation = (step: Step): boolean => (step & TO_FOUNDATION) !== 0;

/** The steps that win once no irreversible move is left. */
export const finishingSteps = (heights: number): Step[] =>
  CARDS_BY_RANK.filter((card) => !isOnFoundation(card, heights)).map((card) => card | TO_FOUNDATION);
