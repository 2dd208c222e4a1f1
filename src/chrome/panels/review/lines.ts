/** The lines of play that a review steps through. */
import type { Move } from '../../../core/moves.js';
import type { Lesson } from '../../../model/review.js';
import { stepAfter, type Step } from '../../../notation/steps.js';

/** The player's game, a better line, or the solver's win. */
export interface Line {
  /** How many of the player's moves come before it. */
  readonly from: number;
  readonly moves: readonly Move[];
  readonly draw: number;
  /** The table before each move, and after the last. */
  readonly steps: readonly Step[];
  /** The lesson whose better line this is. */
  readonly lesson?: Lesson;
}

export function lineOf({ position, recyclesLeft }: Step, moves: readonly Move[], draw: number): Line {
  const steps: Step[] = [{ position, recyclesLeft }];
  for (const move of moves) steps.push(stepAfter(steps.at(-1)!, move, draw));
  return { from: 0, moves, draw, steps };
}

/** The line that a lesson puts in place of the player's move at `from`. */
export const betterLineOf = ({ steps, draw }: Line, from: number, lesson: Lesson): Line => ({
  ...lineOf(steps[from]!, lesson.line, draw),
  from,
  lesson,
});
