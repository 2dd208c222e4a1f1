/** The 1,000 reference deals, beside lonelybot's recorded results. It fails if a verdict differs. */
import { readFileSync } from 'node:fs';
import { assertWins, importSource, mapWithProgress, percent, printTable, timed } from './tools.mjs';

const { KlondikeGame, solve } = await importSource('src/core/index.ts', 'src/solver/index.ts');

const [names, ...lines] = readFileSync(new URL('../../test/data/deals.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));
const records = lines.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));

const isDecided = ({ verdict }) => verdict === 'winnable' || verdict === 'unwinnable';

const baselineOf = (record, draw) => ({
  verdict: record[`draw${draw}`],
  ms: Number(record[`draw${draw}_ms`]),
  states: Number(record[`draw${draw}_states`]),
});

function measure(record, draw) {
  const game = new KlondikeGame({ deal: record.deal, draw });
  const result = timed(() => solve(game, { shorten: false }));
  if (result.moves) assertWins(game, result.moves);
  const baseline = baselineOf(record, draw);
  if (isDecided(result) && isDecided(baseline) && result.verdict !== baseline.verdict)
    throw new Error(`In draw ${draw}, ${result.verdict} but recorded as ${baseline.verdict}: ${record.deal}`);
  return result;
}

const columns = [1, 3].flatMap((draw) => [
  mapWithProgress(`Draw ${draw}`, records, (record) => measure(record, draw)),
  records.map((record) => baselineOf(record, draw)),
]);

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
]);
console.log('Every win replayed, and no verdict differs from the record.');
