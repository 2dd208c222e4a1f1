/** The winnable share of deals 1 to 10,000, beside Blake and Gent's. It fails if they are far apart. */
import {
  assertWins,
  firstDeals,
  importSource,
  mapWithProgress,
  percent,
  printTable,
  timed,
} from './tools.mjs';

const { KlondikeGame, solve } = await importSource('src/core/index.ts', 'src/solver/index.ts');

const DEALS = 10_000;
const PUBLISHED = { 1: 0.9048, 3: 0.81945 };

function measure(draw) {
  const results = mapWithProgress(`Draw ${draw}`, firstDeals(DEALS), (deal) => {
    const game = new KlondikeGame({ deal, draw });
    const { verdict, moves, ms } = timed(() => solve(game, { shorten: false }));
    if (moves) assertWins(game, moves);
    return { verdict, ms };
  });
  const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
  const within = (limit) => results.filter(({ verdict, ms }) => verdict !== 'unknown' && ms <= limit).length;
  const published = PUBLISHED[draw];
  const errors = (count('winnable') / DEALS - published) / Math.sqrt((published * (1 - published)) / DEALS);
  if (Math.abs(errors) > 3) process.exitCode = 1;
  return [
    draw,
    percent(count('winnable'), DEALS),
    percent(published * DEALS, DEALS),
    errors.toFixed(1),
    count('unknown'),
    ...[10, 100, 1000].map((limit) => percent(within(limit), DEALS)),
  ];
}

printTable([
  ['Draw', 'Winnable', 'Published', 'Standard errors apart', 'Unknown', 'In 10 ms', 'In 100 ms', 'In 1 s'],
  ...[1, 3].map(measure),
]);
