/** Reviews games that four kinds of player have played to their end, and checks all that each review says. */
import { importSource, printTable, quantile } from '../solver/tools.mjs';
import { asMs, measureDeals, rulesNamed, timeSteps } from './tools.mjs';

const source = await importSource(
  'src/core/index.ts',
  ...['game-history', 'graph', 'review', 'valuation', 'weights'].map((name) => `src/coach/${name}.ts`),
  ...['check-review', 'losers'].map((name) => `test/coach/${name}.ts`),
);
const { KlondikeGame, checkReview, findGraph, findReview, PLAYERS, historyOf } = source;
source.provideWeights(source.WEIGHTS);

/** How many positions the checker may try for one claim. */
const POSITIONS_PER_CLAIM = 20_000;

function measure(options) {
  const play = PLAYERS[options.deal % PLAYERS.length];
  const game = play(new KlondikeGame(options), options.deal);
  const { result, ms, longestStep } = timeSteps(findReview(historyOf(game)));
  const graph = timeSteps(findGraph(historyOf(game), result.review));
  return {
    ...(result.lesson && checkReview(game, result, graph.result, POSITIONS_PER_CLAIM)),
    verdict: result.review.verdict,
    ms,
    graphMs: graph.ms,
    longestStep: Math.max(longestStep, graph.longestStep),
  };
}

const COUNTS = {
  'Lost by a move': ({ verdict }) => verdict === 'lost',
  Mistake: ({ judgement }) => judgement === 'mistake',
  Close: ({ judgement }) => judgement === 'close',
  'Bad luck': ({ judgement }) => judgement === 'bad-luck',
  'With a cause': ({ cause }) => cause,
  'Checked in full': ({ isProved }) => isProved,
  'Line of at most 6 cards': ({ cardMoves }) => cardMoves <= 6,
  'Over 12': ({ cardMoves }) => cardMoves > 12,
  Unknown: ({ verdict }) => verdict === 'unknown',
};

export function run({ rules = 'draw1,draw3,vegas1,vegas3', deals = 200, ...options }) {
  const runs = rulesNamed(rules).map(([name, rules]) => [
    name,
    measureDeals(`review-${name}`, { ...options, deals }, (deal) => measure({ ...rules, deal })),
  ]);
  printTable([
    ['Rules', ...Object.keys(COUNTS)],
    ...runs.map(([name, games]) => [name, ...Object.values(COUNTS).map((test) => games.filter(test).length)]),
  ]);
  const times = (games, key, parts) =>
    parts.map((part) =>
      asMs(
        quantile(
          games.map((game) => game[key]),
          part,
        ),
      ),
    );
  printTable([
    ['Rules', 'Review: median', 'p95', 'Longest', 'Graph: median', 'p95', 'Longest step'],
    ...runs.map(([name, games]) => [
      name,
      ...times(games, 'ms', [0.5, 0.95, 1]),
      ...times(games, 'graphMs', [0.5, 0.95]),
      ...times(games, 'longestStep', [1]),
    ]),
  ]);
}
