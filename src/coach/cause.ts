/** Says what a move cost, where a search proves it. */
import type { Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import type { Choice } from './better-line.js';
import { findReach, type Reach } from './reach.js';
import { parentIn, rivalsFor } from './rivals.js';
import { situationAfter, unseenCardsOf, viewOfSituation, type Situation } from './view.js';

/**
 * What a move did to `card`, which the better line plays last. `kind` is the key of a message:
 *
 * - `causePlace`: The move took its place, and no play of the cards seen so far gives it another.
 * - `causeOutOfReach`: It can never come to the top of the waste again.
 * - `causeParent`: It needed `other`, which the move sent to a foundation, and can never move.
 * - `causeCovered`: The move covered `other`, which can never reach its foundation, and the card can never move.
 * - `causeStuck`: It can never move.
 * - `causeBlocked`: No play of the cards seen so far lets it move.
 * - `causeRival`: The move took a place that it fits, though it may find another.
 */
export interface Cause {
  readonly kind:
    | 'causePlace'
    | 'causeOutOfReach'
    | 'causeParent'
    | 'causeCovered'
    | 'causeStuck'
    | 'causeBlocked'
    | 'causeRival';
  readonly card: Card;
  readonly other?: Card;
  /** How many face-down cards lie under `card`. */
  readonly hides: number;
  /** Whether the player had seen `card`. */
  readonly isSeen: boolean;
}

/** A move that did harm, with what could still happen after it, if that is known. */
export interface Loss extends Choice {
  readonly reach: Reach | null;
}

function depthOf({ position }: Situation, card: Card): number {
  const depths = position.tableau.map(({ down, up }) => [...down, up[0]].indexOf(card));
  return Math.max(0, ...depths);
}

/** Whether no play of the cards that are seen after the move lets `card` move. */
function* hasNowhereToGo({ before, move }: Loss, card: Card): Generator<void, boolean> {
  const after = situationAfter(before, move);
  const unseen = unseenCardsOf(viewOfSituation(after));
  const reach = unseen.includes(card) ? null : yield* findReach(after, unseen);
  return !!reach?.isStranded(card);
}

/** The proved reason why the last move of `line` cannot be made after the one played, if there is a simple one. */
export function* findCause(loss: Loss, line: readonly Move[]): Generator<void, Cause | undefined> {
  const { before, move, reach } = loss;
  const last = line.at(-1)!;
  if (last === 'draw') return undefined;
  const { card } = last;
  const isSeen = !unseenCardsOf(viewOfSituation(before)).includes(card);
  const facts = { card, hides: depthOf(before, card), isSeen };
  const isStuck = !!reach && reach.isStranded(card);
  const isInTalon = [...before.position.stock, ...before.position.waste].includes(card);
  if (isStuck && isInTalon && !reach.onTopOfWaste.has(card)) return { kind: 'causeOutOfReach', ...facts };
  const isRival = last.to !== 'foundation' && rivalsFor(before.position, move).includes(card);
  if (!isStuck && !(yield* hasNowhereToGo(loss, card)))
    return isRival ? { kind: 'causeRival', ...facts } : undefined;
  if (isRival) return { kind: 'causePlace', ...facts };
  if (!isStuck) return { kind: 'causeBlocked', ...facts };
  if (move === 'draw') return { kind: 'causeStuck', ...facts };

  const parent = parentIn(line.slice(0, -1).reduce(situationAfter, before).position, last);
  if (move.to === 'foundation' && parent === move.card)
    return { kind: 'causeParent', ...facts, other: parent };
  const covered = parentIn(before.position, move);
  const goesToFoundation = (step: Move) =>
    step !== 'draw' && step.card === covered && step.to === 'foundation';
  if (covered && covered !== card && line.some(goesToFoundation) && !reach.onFoundation.has(covered))
    return { kind: 'causeCovered', ...facts, other: covered };
  return { kind: 'causeStuck', ...facts };
}
