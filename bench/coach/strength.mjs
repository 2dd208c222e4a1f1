/** Follows `advise` from the deal with no undo, and reports the wins, the honesty of `chance`, and the time taken. */
import { importSource, printTable, quantile } from '../solver/tools.mjs';
import {
  asMs,
  asPercent,
  cpuTimed,
  independentShuffle,
  intervalOf,
  mean,
  measureDeals,
  rulesNamed,
} from './tools.mjs';

const { KlondikeGame, advise } = await importSource('src/core/index.ts', 'src/coach/index.ts');

const MAX_MOVES = 3000;
const FIFTHS = [0, 1, 2, 3, 4];

function follow(game, { samples, stepwise }) {
  const options = { samples: samples && Number(samples) };
  const chances = [];
  const times = [];
  while (game.moveCount < MAX_MOVES) {
    const [advice, ms] = cpuTimed(() => advise(game, options));
    if (!advice)
      return { won: game.status === 'won', score: game.score, moves: game.moveCount, chances, times };
    chances.push(Number(advice.chance.toFixed(3)));
    times.push(ms);
    for (const move of stepwise ? advice.moves.slice(0, 1) : advice.moves) game.play(move);
  }
  throw new Error(`Following the coach does not end deal ${game.deal}.`);
}

function strengthRow([name, games, rules]) {
  const share = mean(games.map(({ won }) => Number(won)));
  const medianOfWins = (key) =>
    quantile(
      games.filter(({ won }) => won).map((game) => game[key]),
      0.5,
    );
  const times = games.flatMap((game) => game.times);
  return [
    name,
    asPercent(share),
    intervalOf(share, games.length),
    rules.scoring === 'vegas' ? mean(games.map(({ score }) => score)).toFixed(1) : '',
    rules.scoring === 'windows' ? medianOfWins('score') : '',
    medianOfWins('moves'),
    ...[0.5, 0.95, 1].map((part) => asMs(quantile(times, part))),
  ];
}

/** For each fifth of the range, the mean `chance` of the advice in it and the share of that advice which won. */
function calibrationRow([name, games]) {
  const all = games.flatMap(({ won, chances }) => chances.map((chance) => ({ chance, won })));
  const cells = FIFTHS.map((fifth) => {
    const inside = all.filter(({ chance }) => Math.min(Math.floor(5 * chance), 4) === fifth);
    const [said, won] = ['chance', 'won'].map((key) =>
      asPercent(mean(inside.map((each) => Number(each[key])))),
    );
    return inside.length ? `${said}, ${won}` : '';
  });
  return [name, ...cells];
}

export function run({ rules = 'draw1,draw3,vegas1,vegas3', deals = 2000, ...options }) {
  const restingMb = process.memoryUsage.rss() / 2 ** 20;
  const suffix = `${options.samples ? `-${options.samples}` : ''}${options.stepwise ? '-stepwise' : ''}${options.shuffles ? '-shuffles' : ''}`;
  const runs = rulesNamed(rules).map(([name, rules]) => {
    const play = (number) => {
      const deal = options.shuffles ? independentShuffle(number) : number;
      return follow(new KlondikeGame({ ...rules, deal, now: () => 0 }), options);
    };
    return [name, measureDeals(`strength-${name}${suffix}`, { ...options, deals }, play), rules];
  });
  // This is read before the tables are made, because they copy every result.
  const peakMb = process.resourceUsage().maxRSS / 1024;
  printTable([
    [
      'Rules',
      'Won',
      '95% interval',
      'Vegas score',
      'Points in a win',
      'Moves in a win',
      'Median',
      'p95',
      'Longest',
    ],
    ...runs.map(strengthRow),
  ]);
  printTable([
    ['Chance said, won', ...FIFTHS.map((fifth) => `${20 * fifth} to ${20 * fifth + 20}%`)],
    ...runs.map(calibrationRow),
  ]);
  console.log(`The process grew from ${Math.round(restingMb)} MB to at most ${Math.round(peakMb)} MB.`);
}
