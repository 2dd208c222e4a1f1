import { mean, standardError } from './averages.js';
import type { KnownBoard } from './known-board.js';
import { drawsWithin, findPlans, type Budget, type Plan } from './plans.js';
import { futuresOf, nodeAt, rollOut, type Node } from './rollout.js';
import { GOALS, valueAfterPlan, type Goal } from './valuation.js';
import { atProgress, type Work } from './work.js';

interface Ranked {
  readonly plan: Plan;
  /** The network's estimate. */
  readonly value: number;
}

export interface Option extends Ranked {
  /** How much less the plan is worth than the favourite, draws aside, by rollouts if any were played. */
  readonly regret: number;
}

/** A plan with the results of its rollouts, which are in the same futures for every plan. */
interface Contender {
  readonly node: Node;
  /** The price of the plan's draws, which is taken off each result. */
  readonly handicap: number;
  readonly results: number[];
}

/** The budgets for the present board, and for each of the many that are only imagined. */
const FULL_BUDGET: Budget = { usual: 400, most: 20_000 };
const QUICK_BUDGET: Budget = { usual: 60, most: 3000 };
/** A plan gets rollouts only if its log-odds are within this of the best. */
const MARGIN = 0.5;
const MAX_CONTENDERS = 7;
/** A game this close to a win or a loss gets none. */
const DECIDED = 0.015;
/** The rollouts that each contender gets before any is dropped, and between later comparisons. */
const FIRST_ROUND = 16;
const LATER_ROUND = 4;
/** A contender is dropped once this many standard errors would not put it `NEGLIGIBLE` ahead of the leader. */
const DOUBT = 1.5;
const NEGLIGIBLE = 0.005;

const logOdds = (value: number): number => Math.log(value / (1 - value));

/** The plans of a settled board by the network's estimate, best first. */
function* rankPlans(board: KnownBoard, goal: Goal, budget: Budget): Generator<void, Ranked[]> {
  const plans = yield* findPlans(board, budget);
  return plans
    .map((plan) => ({ plan, value: valueAfterPlan(plan.board, goal) }))
    .sort((a, b) => b.value - a.value);
}

/** The chance of a win from any board that shows all its pending cards, without looking ahead. */
export function* quickChance(board: KnownBoard): Generator<void, number> {
  const [best] = yield* rankPlans(board.settled(), GOALS.win, QUICK_BUDGET);
  return best?.value ?? 0;
}

/** The best of the plans once their draws are paid for, and those that come close, without repeats of one result. */
function contendersAmong(ranked: readonly Ranked[], drawPrice: number): Contender[] {
  const most = ranked[0]!.value;
  if (Math.min(most, 1 - most) < DECIDED) return [];
  const priced = ranked
    .map(({ plan, value }) => {
      const net = value / (1 + drawPrice * drawsWithin(plan));
      return { plan, value, net };
    })
    .sort((a, b) => b.net - a.net);
  const close = priced.filter(({ net }) => logOdds(priced[0]!.net) - logOdds(net) < MARGIN);
  return close
    .filter(({ value }, at) => close.findIndex((other) => other.value === value) === at)
    .map(({ plan, value, net }) => ({ node: nodeAt(plan.board, value), handicap: value - net, results: [] }));
}

/** By how much a contender beat the leader in each future that it played. */
const leadsOver = (leader: Contender, { results }: Contender): number[] =>
  results.map((result, at) => result - leader.results[at]!);

/** The leader, and after it the contenders that may yet prove better. */
function survivorsOf(contenders: readonly Contender[]): Contender[] {
  const [leader, ...others] = [...contenders].sort((a, b) => mean(b.results) - mean(a.results));
  const mayOvertake = (other: Contender) => {
    const leads = leadsOver(leader!, other);
    return mean(leads) + DOUBT * standardError(leads) > NEGLIGIBLE;
  };
  return [leader!, ...others.filter(mayOvertake)];
}

/** Plays the contenders out in rounds, until one is left or another round would take more than `samples` in all. */
function* race(
  board: KnownBoard,
  goal: Goal,
  entrants: readonly Contender[],
  samples: number,
): Work<Contender> {
  const futures = futuresOf(board);
  let contenders = entrants;
  let used = 0;
  let round = FIRST_ROUND;
  while (contenders.length > 1 && used + round * contenders.length <= samples) {
    for (; round; round--) {
      const future = futures.next().value;
      for (const { node, handicap, results } of contenders) {
        results.push(rollOut(node, future, goal) - handicap);
        yield ++used / samples;
      }
    }
    contenders = survivorsOf(contenders);
    round = LATER_ROUND;
  }
  return contenders[0]!;
}

/** What a choice is for, and how much work it may take. */
export interface Terms {
  readonly goal: Goal;
  /** The share of a plan's value that each of its draws costs. */
  readonly drawPrice: number;
  /** The most rollouts to play. */
  readonly samples: number;
}

/** The plans worth playing on a settled board. The choice does not depend on how far the stock has been drawn. */
export function* findOptions(board: KnownBoard, { goal, drawPrice, samples }: Terms): Work<Option[]> {
  const ranked = yield* atProgress(0, rankPlans(board, goal, FULL_BUDGET));
  const [best] = ranked;
  if (!best) return [];
  const contenders = contendersAmong(ranked, drawPrice).slice(
    0,
    Math.min(samples / FIRST_ROUND, MAX_CONTENDERS),
  );
  if (contenders.length < 2) return ranked.map((each) => ({ ...each, regret: best.value - each.value }));
  const winner = yield* race(board, goal, contenders, samples);
  return ranked.flatMap((each) => {
    const contender = contenders.find(({ node }) => node.value === each.value);
    if (!contender) return [];
    const behind = Math.max(0, -mean(leadsOver(winner, contender)));
    return { ...each, regret: behind + winner.handicap - contender.handicap };
  });
}
