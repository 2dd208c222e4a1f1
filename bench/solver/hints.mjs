/** How long shortened wins are, and the CPU time of a hint: a search and, for a win, the shortening. */
import {
  assertWins,
  cpuTimed,
  firstDeals,
  importSource,
  mapWithProgress,
  nameOf,
  percent,
  printTable,
  quantile,
} from './tools.mjs';

const { KlondikeGame, solve, findHeuristicLine, puzzleOf, finish, randomNumbers } = await importSource(
  'src/core/index.ts',
  'src/solver/index.ts',
  'src/solver/heuristic-hint.ts',
  'src/solver/puzzle.ts',
  'test/solver/playing.ts',
  'test/solver/positions.ts',
);

const RULES = [{ draw: 1 }, { draw: 3 }, { draw: 1, passes: 1 }, { draw: 3, passes: 3 }];

/** Plays up to 60 moves as a player might, without seeing the face-down cards. */
function playSome(game) {
  for (let moves = 1 + randomNumbers(game.deal)(60); moves; moves--) {
    const line = finish(findHeuristicLine(puzzleOf(game)));
    if (line) game.play(line[0]);
  }
  return game;
}

function hint(game) {
  const result = cpuTimed(() => solve(game));
  if (result.moves) assertWins(game, result.moves);
  return result;
}

function summarise(results) {
  const times = results.map(({ verdict, ms }) => (verdict === 'unknown' ? Infinity : ms));
  return [
    `${quantile(times, 0.95).toFixed(0)} ms`,
    percent(times.filter((ms) => ms <= 150).length, times.length),
  ];
}

function measure(rules) {
  const run = (label, prepare) =>
    mapWithProgress(`${nameOf(rules)}, ${label}`, firstDeals(200), (deal) =>
      hint(prepare(new KlondikeGame({ deal, ...rules }))),
    );
  const atDeal = run('at the deal', (game) => game);
  const lengths = atDeal.flatMap(({ moves }) => moves?.length ?? []);
  const later = run('in play', playSome);
  return [
    nameOf(rules),
    quantile(lengths, 0.5),
    quantile(lengths, 0.95),
    ...summarise(atDeal),
    ...summarise(later),
  ];
}

printTable([
  ['Rules', 'Median moves', 'p95 moves', 'p95 at the deal', 'In 150 ms', 'p95 in play', 'In 150 ms'],
  ...RULES.map(measure),
]);
