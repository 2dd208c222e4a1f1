/** Reviews games that a careless player or a beginner played to their end, and checks all that each review says. */
import { importSource, printTable, quantile } from '../solver/tools.mjs';
import { asMs, measureDeals, rulesNamed, timeSteps } from './tools.mjs';

const source = await importSource(
  'src/core/index.ts',
  ...['chances', 'game-record', 'review', 'valuation', 'weights'].map((name) => `src/coach/${name}.ts`),
  ...['check-lesson', 'losers'].map((name) => `test/coach/${name}.ts`),
);
const { KlondikeGame, checkLesson, findPicture, findReview, playAsBeginner, playCarelessly, recordOf } =
  source;
source.provideWeights(source.WEIGHTS);

/** How many positions the checker may try for one claim. */
const POSITIONS_PER_CLAIM = 20_000;

function measure(options) {
  const play = options.deal % 2 ? playCarelessly : playAsBeginner;
  const game = play(new KlondikeGame(options), options.deal);
  const { result, ms, longestStep } = timeSteps(findReview(recordOf(game)));
  const picture = timeSteps(findPicture(recordOf(game)));
  return {
    ...(result.lesson && checkLesson(game, result, POSITIONS_PER_CLAIM)),
    verdict: result.review.verdict,
    ms,
    pictureMs: picture.ms,
    longestStep: Math.max(longestStep, picture.longestStep),
  };
}

const COUNTS = {
  'Lost by a move': ({ verdict }) => verdict === 'lost',
  Mistake: ({ judgement }) => judgement === 'mistake',
  Close: ({ judgement }) => judgement === 'close',
  'Bad luck': ({ judgement }) => judgement === 'blind',
  'With a cause': ({ cause }) => cause,
  'Checked in full': ({ isProved }) => isProved,
  'Another card wins': ({ hasRival }) => hasRival,
  'It is named': ({ namesRival }) => namesRival,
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
      ...times(games, 'pictureMs', [0.5, 0.95]),
      ...times(games, 'longestStep', [1]),
    ]),
  ]);
}
