export { advise, chances, grade, review, type AdviseOptions } from './coach.js';
export type { Advice } from './advice.js';
export type { Grade } from './difficulty.js';
export type { Review } from './review.js';
