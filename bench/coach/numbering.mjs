/** Asks whether numbered deals are easier than shuffles. The network plays alone, since that takes about 1 ms a game. */
import { importSource, printTable } from '../solver/tools.mjs';
import { asPercent, independentShuffle, intervalOf, mean, measureDeals, rulesNamed } from './tools.mjs';

const source = await importSource(
  'src/core/deals.ts',
  ...['board', 'move-generator', 'steps'].map((name) => `src/solver/${name}.ts`),
  ...['known-board', 'plans', 'valuation', 'weights', 'work'].map((name) => `src/coach/${name}.ts`),
);
const { Board, GOALS, KnownBoard, LAST_DEAL } = source;
const { cardOf, findPlans, finish, initialPosition, stepOf, valueAfterPlan } = source;
source.provideWeights(source.WEIGHTS);

const BUDGET = { usual: 40, most: 300 };
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

const KINDS = {
  'Numbers in a row': (number) => number,
  'Numbers from the whole range': (number) => Math.ceil(((number * GOLDEN_RATIO) % 1) * LAST_DEAL),
  Shuffles: independentShuffle,
};

/** Follows the plan that the network likes best, with unlimited passes and after a look through the stock. */
function wins(deal, draw) {
  const puzzle = { position: initialPosition(deal), draw, recyclesLeft: Infinity };
  const { beneath } = new Board(puzzle);
  for (let board = KnownBoard.of(puzzle, true); ;) {
    const [best] = finish(findPlans(board.settled(), BUDGET))
      .map((plan) => ({ ...plan, value: valueAfterPlan(plan.board, GOALS.win) }))
      .sort((a, b) => b.value - a.value);
    if (!best?.board.pending) return !!best?.board.isCleared;
    board = best.board.settled().turnUp(beneath[cardOf(stepOf(best.last))]);
  }
}

export function run({ rules = 'draw1,draw3', deals = 40_000, ...options }) {
  const rows = rulesNamed(rules).map(([name, { draw }]) => [
    name,
    ...Object.values(KINDS).map((dealOf, kind) => {
      const play = (number) => Number(wins(dealOf(number), draw));
      const share = mean(measureDeals(`numbering-${name}-${kind}`, { ...options, deals }, play));
      return `${asPercent(share)} (${intervalOf(share, deals)})`;
    }),
  ]);
  printTable([['Rules', ...Object.keys(KINDS)], ...rows]);
}
