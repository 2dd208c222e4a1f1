/**
 * Shortened wins beside the shortest. shortest-wins.tsv has the fewest moves that win the first rows of
 * test/data/deals.tsv, as proved by Jonathan Fry's KSolve (commit 55d9b926). A blank is lost, or was not finished.
 */
import {
  assertWins,
  cpuTimed,
  importSource,
  mapWithProgress,
  percent,
  printTable,
  quantile,
  readRecords,
} from './tools.mjs';

const { KlondikeGame, solve } = await importSource('src/core/index.ts', 'src/solver/index.ts');

const deals = readRecords('test/data/deals.tsv');
const proven = readRecords('test/data/shortest-wins.tsv');

/** Plays a win, and counts its moves as KSolve does, without those that turn the waste over. */
function countMoves(game, moves) {
  assertWins(game, moves);
  return moves.length - (game.pass - 1);
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function measure(draw) {
  const records = proven.filter((record) => record[`draw${draw}`]);
  const results = mapWithProgress(`Draw ${draw}`, records, (record) => {
    const game = new KlondikeGame({ deal: deals[record.row - 1].deal, draw });
    const { moves, ms } = cpuTimed(() => solve(game));
    const shortest = Number(record[`draw${draw}`]);
    return { shortest, extra: countMoves(game, moves) - shortest, ms };
  });
  const [shortest, extra, times] = ['shortest', 'extra', 'ms'].map((name) =>
    results.map((result) => result[name]),
  );
  return [
    draw,
    results.length,
    mean(shortest).toFixed(1),
    mean(extra).toFixed(2),
    quantile(extra, 0.95),
    quantile(extra, 1),
    percent(extra.filter((moves) => moves <= 0).length, extra.length),
    ...[0.5, 0.95].map((share) => `${quantile(times, share).toFixed(0)} ms`),
  ];
}

const before = process.memoryUsage.rss();
printTable([
  ['Draw', 'Deals', 'Shortest, mean', 'Extra, mean', 'p95', 'Most', 'No extra', 'Median CPU', 'p95 CPU'],
  ...[1, 3].map(measure),
]);
console.log(
  `Resident memory added at the peak: ${((1024 * process.resourceUsage().maxRSS - before) / 1e6).toFixed(0)} MB`,
);
