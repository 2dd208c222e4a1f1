/** A plan takes only the waste cards that it needs. A person also plays those that come up on the way. */
import { isSafeAtHome } from '../core/collecting.js';
import { finishingMoves } from '../core/finishing.js';
import { legalMovesOf, type CardMove, type Move } from '../core/moves.js';
import { chanceIn } from './estimate.js';
import { rivalsFor } from './rivals.js';
import { situationAfter, viewOfSituation, type Situation } from './view.js';

/** In a game that keeps this chance of a win, any card may be played, by draw count. */
const ALL_BUT_WON = { 1: 0.99, 3: 0.97 };

const lengthOfFinish = ({ position, draw, recyclesLeft }: Situation): number =>
  finishingMoves(position, draw, recyclesLeft)?.length ?? Infinity;

/** Whether a place in a column is left for each card outside the talon that could need one, the moved card included. */
function leavesRoom({ position, isStockSeen }: Situation, move: CardMove): boolean {
  const talon = isStockSeen ? [...position.waste, ...position.stock] : position.waste;
  const rivals = rivalsFor(position, move).filter((card) => !talon.includes(card));
  return legalMovesOf(position, move.card).filter(({ to }) => to !== 'foundation').length > rivals.length;
}

/** What is at stake: the network's chance now, and the share of it that may be given up to save draws. */
interface Stakes {
  readonly chance: number;
  readonly tolerance: number;
}

function* isWorthPlaying(
  before: Situation,
  move: CardMove,
  { chance, tolerance }: Stakes,
): Generator<void, boolean> {
  const { position, draw, isStockSeen } = before;
  const after = situationAfter(before, move);
  const finish = isStockSeen ? lengthOfFinish(before) : Infinity;
  if (finish < Infinity) return lengthOfFinish(after) < finish;
  // In draw 3 each card that is taken regroups the stock, so none is harmless.
  const isHarmless = draw === 1 && leavesRoom(before, move);
  if (draw === 1 && move.to === 'foundation' && isSafeAtHome(position, move.card)) return true;
  if (!isHarmless && chance < ALL_BUT_WON[draw]) return false;
  const least = Math.min(ALL_BUT_WON[draw], isHarmless ? chance * (1 - tolerance) : 1);
  return (yield* chanceIn(viewOfSituation(after))) >= least;
}

/** The line, or else its beginning and then a waste card that it would draw past and that costs next to nothing. */
export function* withCardInPassing(start: Situation, line: Move[], stakes: Stakes): Generator<void, Move[]> {
  let situation = start;
  for (const [at, next] of line.entries()) {
    const card = situation.position.waste.at(-1);
    const [move] = next === 'draw' && card ? legalMovesOf(situation.position, card) : [];
    if (move && (yield* isWorthPlaying(situation, move, stakes))) return [...line.slice(0, at), move];
    situation = situationAfter(situation, next);
  }
  return line;
}
