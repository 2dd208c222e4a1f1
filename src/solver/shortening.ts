import type { Puzzle } from './puzzle.js';
import type { Rehearsal } from './rehearsal.js';
import type { Step } from './steps.js';

export function* shortening(_puzzle: Puzzle, _rehearsal: Rehearsal, line: Step[]): Generator<Step[], void> {
  yield line;
}
