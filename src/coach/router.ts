import type { Move } from '../core/moves.js';
import { bitInA, bitInB, NO_CARD, packCard } from '../solver/bitboards.js';
import { IMPOSSIBLE, LineSimulator } from '../solver/line-simulator.js';
import { macroMove } from '../solver/move-generator.js';
import { cardOf, TO_FOUNDATION, type Step } from '../solver/steps.js';
import type { Option } from './choice.js';
import { DRAWING, generator, KnownBoard } from './known-board.js';
import { canonical, stepsOf } from './plan-steps.js';
import { emptyPlan, extend, macroMovesOf, type Plan } from './plans.js';
import type { Prices } from './prices.js';
import type { Situation } from './view.js';

/** The line without each step that it can do without, but for the last and those before `first`. */
export function neededSteps(simulator: LineSimulator, line: readonly Step[], first = 0): Step[] {
  let steps = [...line];
  for (let at = steps.length - 2; at >= first; at--) {
    const shorter = steps.filter((_, index) => index !== at);
    if (simulator.costOf(shorter) !== IMPOSSIBLE) steps = shorter;
  }
  return steps;
}

/** Turns the plans for a situation into moves, with few draws. */
export class Router {
  readonly board: KnownBoard;
  /** The safe moves to the foundations, from whose end plans are made. */
  readonly safePlan: Plan;
  readonly #situation: Situation;
  readonly #simulator: LineSimulator;

  constructor(situation: Situation) {
    this.#situation = situation;
    this.#simulator = new LineSimulator(situation);
    this.board = KnownBoard.of(situation, situation.isStockSeen);
    let plan = emptyPlan(canonical(this.board));
    for (let card; (card = plan.board.safeCardAmong(plan.board.bottomA, plan.board.bottomB)) !== NO_CARD;)
      plan = extend(plan, macroMove(plan.board.heights, card | TO_FOUNDATION));
    this.safePlan = plan;
  }

  movesOf(steps: readonly Step[]): Move[] {
    return this.#simulator.movesOf(steps);
  }

  movesOfPlan(plan: Plan): Move[] {
    const steps = this.#stepsOf(plan);
    const { pending, isOrderFree, hasPassLimit } = plan.board;
    if (pending === DRAWING) return [...this.movesOf(steps), 'draw'];
    if (hasPassLimit) return this.movesOf(steps);
    return this.movesOf(this.#inStockOrder(pending && isOrderFree ? this.#shortened(steps) : steps));
  }

  /**
   * The moves of the option that loses the least once its draws are paid for. A draw makes that option cheaper by as
   * much as it does any other, so asking again on the way gives the same one.
   */
  cheapest(options: readonly Option[], prices: Prices): Move[] {
    let best: Move[] = [];
    let least = Infinity;
    for (const { plan, regret } of [...options].sort((a, b) => a.regret - b.regret)) {
      if (regret >= least) break;
      const moves = this.movesOfPlan(plan);
      const loss = regret + options[0]!.value * this.#priceOf(moves, prices);
      if (loss < least) [best, least] = [moves, loss];
    }
    return best;
  }

  /** The moves of a plan to cash in or, once it has none left, those that raise the foundations as far as they go. */
  movesToCashIn(plan: Plan): Move[] {
    const { board } = this;
    const steps = plan.before
      ? this.#stepsOf(plan)
      : generator.pathBetween(board, board.heights, plan.board.heights);
    return this.movesOf(steps);
  }

  #stepsOf(plan: Plan): Step[] {
    return stepsOf(this.board, [...macroMovesOf(this.safePlan), ...macroMovesOf(plan)]);
  }

  /** A line may open with a reversible step only if the plan does, or asking again after that step could lead back. */
  #shortened(steps: readonly Step[]): Step[] {
    const needed = neededSteps(this.#simulator, steps);
    const card = cardOf(needed[0]!);
    const isReversible = (bitInA(card) & this.board.reversibleA) | (bitInB(card) & this.board.reversibleB);
    return isReversible && needed[0] !== steps[0] ? neededSteps(this.#simulator, steps, 1) : needed;
  }

  #priceOf(moves: readonly Move[], prices: Prices): number {
    const { position, draw } = this.#situation;
    let inStock = position.stock.length;
    let inTalon = inStock + position.waste.length;
    let price = 0;
    for (const move of moves) {
      if (move !== 'draw') inTalon -= Number(this.#simulator.isInTalon(packCard(move.card)));
      else {
        price += inStock ? prices.draw : prices.draw + prices.recycle;
        inStock = inStock ? Math.max(inStock - draw, 0) : inTalon;
      }
    }
    return price;
  }

  /** Takes each talon card as early in the line as saves draws. */
  #inStockOrder(line: readonly Step[]): readonly Step[] {
    const simulator = this.#simulator;
    const lastTaken = line.map((step) => simulator.isInTalon(cardOf(step))).lastIndexOf(true);
    // In draw 3 the last card taken decides which others this pass still reaches.
    const end = this.board.isOrderFree ? line.length - 1 : lastTaken;
    let best = line;
    for (let from = 1; from < end; from++) {
      const step = best[from]!;
      const card = cardOf(step);
      if (!simulator.isInTalon(card) || best.findIndex((other) => cardOf(other) === card) < from) continue;
      const rest = best.filter((_, index) => index !== from);
      for (let to = 0; to < from; to++) {
        const other = [...rest.slice(0, to), step, ...rest.slice(to)];
        if (simulator.costOf(other) < simulator.costOf(best)) best = other;
      }
    }
    return best;
  }
}
