/** Judges a reader's move against the author's. */
import { illegalReason, type Move } from '../core/moves.js';
import { isColumn, type ColumnId } from '../core/position.js';
import { sameJson } from '../core/values.js';
import { stepAfter, type Step } from '../notation/steps.js';

/** The steps from `at` on, with each move to one of two columns going to the other, if that turns up the same cards. */
function withSwapped(steps: readonly Step[], at: number, [a, b]: [ColumnId, ColumnId], draw: number) {
  const swapped = steps.slice(0, at + 1);
  for (const { effect, comment } of steps.slice(at + 1)) {
    const written = effect!.move;
    const move =
      written === 'draw'
        ? written
        : { ...written, to: written.to === a ? b : written.to === b ? a : written.to };
    const before = swapped.at(-1)!;
    if (illegalReason(before.position, move, before.recyclesLeft > 0)) return undefined;
    const step = stepAfter(before, move, draw);
    if (step.effect!.flipped !== effect!.flipped || !sameJson(step.effect!.cards, effect!.cards))
      return undefined;
    swapped.push({ ...step, comment });
  }
  return swapped;
}

/**
 * The line to go on with if the legal `move` is right at step `at`, and otherwise `undefined`. Two columns that both
 * take a card are as good as each other: both are empty, or their top cards have the same rank and colour.
 */
export function lineAfter(
  steps: readonly Step[],
  at: number,
  move: Move,
  draw: number,
): readonly Step[] | undefined {
  const wanted = steps[at + 1]!.effect!.move;
  if (move === 'draw' || wanted === 'draw') return move === wanted ? steps : undefined;
  if (move.card !== wanted.card) return undefined;
  if (move.to === wanted.to) return steps;
  if (!isColumn(move.to) || !isColumn(wanted.to)) return undefined;
  return withSwapped(steps, at, [move.to, wanted.to], draw) ?? steps;
}
