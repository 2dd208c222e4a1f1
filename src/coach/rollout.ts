import { countBits, unpackCard } from '../solver/bitboards.js';
import { Talon } from '../solver/talon.js';
import { DRAWING, type KnownBoard } from './known-board.js';
import { findPlans, type Budget } from './plans.js';
import { seededRandom, shuffled } from './random.js';
import { valueAfterPlan, type Goal } from './valuation.js';
import { finish } from './work.js';

/** One way in which the unseen cards may come. */
export interface Future {
  /** The cards in the order in which they are turned up, in whichever columns that is. */
  readonly cards: readonly number[];
  readonly talon: Talon;
}

const BUDGET: Budget = { usual: 40, most: 300 };
/** A rollout plays this many plans, and its result is the mean of the estimates after the last few. */
const PLANS = 6;
const PLANS_AVERAGED = 3;
/** It stops early at an estimate this close to a win or a loss. */
const DECIDED = 0.01;

/** An endless, fixed sequence of futures. Each shuffle is used in all its rotations, so that the cards take turns. */
export function* futuresOf(board: KnownBoard): Generator<Future, never> {
  const random = seededRandom(1);
  for (;;) {
    const order = shuffled(board.unseenCards, random);
    for (let first = 0; first < order.length; first++) {
      const cards = [...order.slice(first), ...order.slice(0, first)];
      const stock = cards.splice(board.faceDown);
      yield { cards, talon: stock.length ? talonWith(board, stock) : board.talon };
    }
  }
}

function talonWith({ talon, unseenStock }: KnownBoard, stock: readonly number[]): Talon {
  const waste = [...talon.cards.slice(0, -countBits(unseenStock)), ...stock].map(unpackCard);
  return new Talon({ position: { waste, stock: [] }, draw: talon.draw });
}

/** The end of a plan, or `null` if there is none, with the network's estimate for it. */
export interface Node {
  readonly end: KnownBoard | null;
  readonly value: number;
  /** What followed each card that has been turned up here, which is kept because many futures begin alike. */
  readonly afterCard: Map<number, Node>;
}

export const nodeAt = (end: KnownBoard | null, value: number): Node => ({
  end: end && end.settled(),
  value,
  afterCard: new Map(),
});

function bestNode(board: KnownBoard, goal: Goal): Node {
  let best: KnownBoard | null = null;
  let bestValue = 0;
  for (const plan of finish(findPlans(board.settled(), BUDGET))) {
    const value = valueAfterPlan(plan.board, goal);
    if (value <= bestValue) continue;
    best = plan.board;
    bestValue = value;
  }
  return nodeAt(best, best ? bestValue : goal.whenStuck(board));
}

function turnUp({ end, afterCard }: Node, card: number, goal: Goal): Node {
  if (!afterCard.has(card)) afterCard.set(card, bestNode(end!.turnUp(card), goal));
  return afterCard.get(card)!;
}

/** The value after a few more plans chosen by the network alone, which sees each card only as it comes. */
export function rollOut(start: Node, { cards, talon }: Future, goal: Goal): number {
  let node = start;
  let turnedUp = 0;
  let sum = 0;
  for (let plansLeft = PLANS; plansLeft; plansLeft--) {
    const { end, value } = node;
    if (end?.pending && (node === start || Math.min(value, 1 - value) > DECIDED))
      node =
        end.pending === DRAWING
          ? bestNode(end.drawFrom(talon), goal)
          : turnUp(node, cards[turnedUp++]!, goal);
    if (plansLeft <= PLANS_AVERAGED) sum += node.value;
  }
  return sum / PLANS_AVERAGED;
}
