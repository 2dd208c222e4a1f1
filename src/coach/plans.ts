import { bitInA, bitInB, NO_CARD } from '../solver/bitboards.js';
import { macroMove, stepOf, type MacroMove } from '../solver/move-generator.js';
import { cardOf, isToFoundation, TO_FOUNDATION } from '../solver/steps.js';
import type { KnownBoard } from './known-board.js';
import { Prospects } from './prospects.js';

/** A line of macro moves, linked from its end, with the board that it leads to. */
export interface Plan {
  readonly board: KnownBoard;
  readonly last: MacroMove;
  /** The line before the last move, or `null` for the line with no moves. */
  readonly before: Plan | null;
}

/** A line that is still to be extended. */
interface Branch {
  readonly from: Plan;
  readonly move: MacroMove;
  /** All the moves at `from`. */
  readonly siblings: readonly MacroMove[];
  /** The run bases with cards beneath that could not move anywhere earlier in the line. */
  readonly targetsA: number;
  readonly targetsB: number;
}

/** How many positions a search examines: `usual` if it has found a plan by then, and never more than `most`. */
export interface Budget {
  readonly usual: number;
  readonly most: number;
}

const POSITIONS_PER_YIELD = 500;
const prospects = new Prospects();

export const emptyPlan = (board: KnownBoard): Plan => ({ board, last: 0, before: null });
export const extend = (plan: Plan, move: MacroMove): Plan => ({
  board: plan.board.after(move),
  last: move,
  before: plan,
});

export const macroMovesOf = ({ before, last }: Plan): MacroMove[] =>
  before ? [...macroMovesOf(before), last] : [];

/** The draws of a plan after its first talon card. Only those before it depend on how far the stock has been drawn. */
export function drawsWithin(plan: Plan): number {
  let draws = 0;
  let later = 0;
  for (let { board, before } = plan; before; { board, before } = before) {
    const { talon, remaining, cursor } = before.board;
    if (board.remaining === remaining) continue;
    const inNextPass = !(talon.inThisPass(remaining, cursor) & (1 << board.cursor));
    draws += later;
    later = talon.drawsTo(board.cursor, remaining, cursor, inNextPass);
  }
  return draws;
}

/**
 * Lists the ways to show an unseen card. A line ends as soon as its run base can move, because any further move can
 * wait until the card is known. Lines in which each move makes the next possible come first, then those with one
 * unrelated move, and so on.
 */
class PlanSearch {
  readonly plans: Plan[] = [];
  readonly #visited = new Set<number>();
  #branches: Branch[] = [];
  #laterBranches: Branch[] = [];

  *run(root: KnownBoard, { usual, most }: Budget): Generator<void, Plan[]> {
    this.#visit(emptyPlan(root), [], root.runBasesA & ~root.bottomA, root.runBasesB & ~root.bottomB);
    let positions = 0;
    while (this.#branches.length || this.#laterBranches.length) {
      for (const { from, move, siblings, targetsA, targetsB } of this.#branches) {
        if (++positions > (this.plans.length ? usual : most)) return this.plans;
        if (positions % POSITIONS_PER_YIELD === 0) yield;
        this.#visit(extend(from, move), siblings, targetsA, targetsB);
      }
      if (root.isOrderFree && this.plans.length) break;
      this.#branches = this.#laterBranches;
      this.#laterBranches = [];
    }
    return this.plans;
  }

  #visit(
    plan: Plan,
    earlierMoves: readonly MacroMove[],
    earlierTargetsA: number,
    earlierTargetsB: number,
  ): void {
    const { board } = plan;
    const { hash } = board;
    if (this.#visited.has(hash)) return;
    this.#visited.add(hash);
    if (board.unseenStock) this.plans.push({ ...plan, board: board.drawing() });

    const moves = board.moves();
    let targetsA = earlierTargetsA;
    let targetsB = earlierTargetsB;
    for (const move of moves) {
      const card = cardOf(stepOf(move));
      if (!((earlierTargetsA & bitInA(card)) | (earlierTargetsB & bitInB(card)))) continue;
      this.plans.push(extend(plan, move));
      targetsA &= ~bitInA(card);
      targetsB &= ~bitInB(card);
    }
    prospects.estimate(board, board.talonA, board.talonB);
    targetsA &= prospects.toColumn | prospects.toFoundationA;
    targetsB &= prospects.toColumn | prospects.toFoundationB;
    if (!(targetsA | targetsB | board.unseenStock)) return;

    for (const move of moves) {
      if (board.turnsUp(cardOf(stepOf(move)))) continue;
      const isUnrelated = earlierMoves.some((earlier) => stepOf(earlier) === stepOf(move));
      const branch = { from: plan, move, siblings: moves, targetsA, targetsB };
      (isUnrelated ? this.#laterBranches : this.#branches).push(branch);
    }
  }
}

/** A depth-first search for a win when every card is known. */
function* findWin(root: KnownBoard, most: number): Generator<void, Plan[]> {
  const visited = new Set<number>();
  const stack = [emptyPlan(root)];
  for (let plan; visited.size < most && (plan = stack.pop());) {
    const { board } = plan;
    if (board.isCleared) return [plan];
    if (visited.has(board.hash)) continue;
    visited.add(board.hash);
    if (visited.size % POSITIONS_PER_YIELD === 0) yield;
    const moves = board.moves();
    for (const move of moves) if (!isToFoundation(stepOf(move))) stack.push(extend(plan, move));
    for (const move of moves) if (isToFoundation(stepOf(move))) stack.push(extend(plan, move));
  }
  return [];
}

/** The plan that sends home a safe card, from the talon or from these run bases, if there is one. */
export function planForSafeCard(board: KnownBoard, runBasesA: number, runBasesB: number): Plan | null {
  const card = board.safeCardAmong(runBasesA, runBasesB);
  return card === NO_CARD ? null : extend(emptyPlan(board), macroMove(board.heights, card | TO_FOUNDATION));
}

/** The plans worth comparing on a settled board: each ends as an unseen card is about to be shown or, if none is left, in a win. */
export function* findPlans(board: KnownBoard, budget: Budget): Generator<void, Plan[]> {
  if (!board.faceDown && !board.unseenStock) return yield* findWin(board, budget.most);
  const safePlan = planForSafeCard(board, board.runBasesA & ~board.bottomA, board.runBasesB & ~board.bottomB);
  if (safePlan) return [safePlan];
  return yield* new PlanSearch().run(board, budget);
}
