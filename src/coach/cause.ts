/** Says what a losing move cost, where a search proves it. */
import type { Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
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
 *
 * In `causeEarly`, `card` is the one that was played, to a place for which an unseen card competed.
 */
export interface Cause {
  readonly kind:
    'causePlace' | 'causeOutOfReach' | 'causeParent' | 'causeCovered' | 'causeStuck' | 'causeEarly';
  readonly card: Card;
  readonly other?: Card;
  /** How many face-down cards lie under `card`. */
  readonly hides: number;
  /** Whether the player had seen `card`. */
  readonly isSeen: boolean;
}

/** A losing move, with what could still happen after it, if that is known. */
export interface Loss {
  readonly before: Situation;
  readonly move: Move;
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

/** The proved reason why the last move of `line` cannot be made after the losing move, if there is a simple one. */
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
  if (isRival && (isStuck || (yield* hasNowhereToGo(loss, card)))) return { kind: 'causePlace', ...facts };
  if (!isStuck) return undefined;
  if (move === 'draw') return { kind: 'causeStuck', ...facts };

  const parent = parentIn(line.slice(0, -1).reduce(situationAfter, before).position, last);
  if (move.to === 'foundation' && parent === move.card)
    return { kind: 'causeParent', ...facts, other: parent };
  const covered = parentIn(before.position, move);
  const goesHome = (step: Move) => step !== 'draw' && step.card === covered && step.to === 'foundation';
  if (covered && covered !== card && line.some(goesHome) && !reach.home.has(covered))
    return { kind: 'causeCovered', ...facts, other: covered };
  return { kind: 'causeStuck', ...facts };
}

/** The cause that seen cards show when a card has taken the only place that an unseen one would ever have. */
export function causeOfHaste({ before, move, reach }: Loss, line: readonly Move[]): Cause | undefined {
  const unseen = unseenCardsOf(viewOfSituation(before));
  const isLeftOut = (rival: Card) => unseen.includes(rival) && reach?.isStranded(rival);
  if (move === 'draw' || !rivalsFor(before.position, move).some(isLeftOut)) return undefined;
  const isInLine = line.some((step) => step !== 'draw' && step.card === move.card);
  // A move that turns up a card is usually worth its place, so this would not explain it.
  if (isInLine || depthOf(before, move.card)) return undefined;
  return { kind: 'causeEarly', card: move.card, hides: 0, isSeen: true };
}
