/** The 1,000 reference deals, beside lonelybot's recorded results. It fails if a verdict differs. */
import {
  assertWins,
  importSource,
  mapWithProgress,
  percent,
  printTable,
  quantile,
  readRecords,
  timed,
} from './tools.mjs';

const { KlondikeGame, solve } = await importSource('src/core/index.ts', 'src/solver/index.ts');

const records = readRecords('test/data/deals.tsv');

const isDecided = ({ verdict }) => verdict === 'winnable' || verdict === 'unwinnable';

const baselineOf = (record, draw) => ({
  verdict: record[`draw${draw}`],
  ms: Number(record[`draw${draw}_ms`]),
  states: Number(record[`draw${draw}_states`]),
});

function check(record, game, result) {
  const { draw } = game.rules;
  if (result.moves) assertWins(game, result.moves);
  const baseline = baselineOf(record, draw);
  if (isDecided(result) && isDecided(baseline) && result.verdict !== baseline.verdict)
    throw new Error(`In draw ${draw}, ${result.verdict} but recorded as ${baseline.verdict}: ${record.deal}`);
}

/** Dealing and replaying are kept out of the timed loop, where their garbage would be collected. */
function measure(draw) {
  const games = records.map(({ deal }) => new KlondikeGame({ deal, draw }));
  const results = mapWithProgress(`Draw ${draw}`, games, (game) =>
    timed(() => solve(game, { shorten: false })),
  );
  records.forEach((record, at) => check(record, games[at], results[at]));
  return results;
}

// The engine compiles the solver during these, so that the times below are those of a warm one.
for (let deal = 1; deal <= 3000; deal++)
  solve(new KlondikeGame({ deal, draw: deal % 2 ? 1 : 3 }), { shorten: false, maxStates: 2000 });

const columns = [1, 3].flatMap((draw) => [measure(draw), records.map((record) => baselineOf(record, draw))]);

const row = (label, counts) => [
  label,
  ...columns.map((results) => percent(results.filter(isDecided).filter(counts).length, results.length)),
];

printTable([
  ['Decided in', 'Draw 1', 'lonelybot', 'Draw 3', 'lonelybot'],
  row('10 ms', ({ ms }) => ms <= 10),
  row('100 ms', ({ ms }) => ms <= 100),
  row('1 s', ({ ms }) => ms <= 1000),
  row('100,000 states', ({ states }) => states <= 100_000),
  row('1,000,000 states', ({ states }) => states <= 1_000_000),
  row('The whole run', () => true),
  [
    'Median time',
    ...columns.map(
      (results) =>
        `${quantile(
          results.map(({ ms }) => ms),
          0.5,
        ).toFixed(2)} ms`,
    ),
  ],
]);
console.log('Every win replayed, and no verdict differs from the record.');
