/**
 * A step is a card and whether it goes home or to a column. A line of steps leaves out all that can be
 * worked out later: the draws, the choice of column, and the shifts of a run from one twin to the other.
 */
export type Step = number;

export const HOME = 64;
export const cardOf = (step: Step): number => step & 63;
export const goesHome = (step: Step): boolean => (step & HOME) !== 0;
