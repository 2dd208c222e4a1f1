/** How long it takes to come upon a deal that is won within a small budget. */
import {
  cpuTimed,
  firstDeals,
  importSource,
  mapWithProgress,
  nameOf,
  percent,
  printTable,
  quantile,
} from './tools.mjs';

const { KlondikeGame, solve } = await importSource('src/core/index.ts', 'src/solver/index.ts');

const SEARCH = { maxStates: 2000, shorten: false };
const REQUESTS = 500;

function measure(rules) {
  let deal = 0;
  const results = mapWithProgress(nameOf(rules), firstDeals(REQUESTS), () =>
    cpuTimed(() => {
      for (;;) {
        const solution = solve(new KlondikeGame({ deal: ++deal, ...rules }), SEARCH);
        if (solution.verdict === 'winnable') return solution;
      }
    }),
  );
  const times = results.map(({ ms }) => ms);
  return [
    nameOf(rules),
    (deal / REQUESTS).toFixed(1),
    ...[0.5, 0.95].map((share) => `${quantile(times, share).toFixed(1)} ms`),
    percent(times.filter((ms) => ms <= 200).length, REQUESTS),
  ];
}

const rules = [1, 3].flatMap((draw) => [{ draw }, ...[3, 2, 1].map((passes) => ({ draw, passes }))]);
printTable([['Rules', 'Deals tried for each', 'Median', 'p95', 'In 200 ms'], ...rules.map(measure)]);
