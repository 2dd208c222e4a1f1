/**
 * `node scripts/daily-table.mjs` proves every daily deal winnable, by replaying a win through the core.
 *
 * With `--write` it makes src/daily/picked.ts, and only if there is none. Which deals it picks depends on the
 * solver of the day, so making the table again would change daily deals that players have already had.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { importSource, showProgress } from '../bench/solver/tools.mjs';

const TABLE = new URL('../src/daily/picked.ts', import.meta.url);
/** A deal is picked if it is won within this many states, so that hints on it come at once. */
const QUICK_WIN = 10_000;

const { KlondikeGame, solve, candidateDeal, dayOf, FIRST_DAILY_DATE, LAST_DAILY_DATE } = await importSource(
  'src/core/index.ts',
  'src/core/deals.ts',
  'src/solver/index.ts',
  'src/daily/candidates.ts',
);
const DAYS = dayOf(LAST_DAILY_DATE) + 1;

function isWon(deal, draw, maxStates) {
  const game = new KlondikeGame({ deal, draw });
  for (const move of solve(game, { maxStates, shorten: false }).moves ?? []) game.play(move);
  return game.status === 'won';
}

function pick(draw) {
  const bytes = [];
  for (let index = 0, days = 0; days < DAYS; index++) {
    if (!isWon(candidateDeal(index, draw), draw, QUICK_WIN)) continue;
    bytes[index >> 3] |= 1 << (index & 7);
    showProgress(`Picking for draw ${draw}`, ++days, DAYS);
  }
  return Buffer.from(bytes).toString('base64');
}

function write() {
  if (existsSync(TABLE)) throw new Error('src/daily/picked.ts exists, and daily deals must never change.');
  writeFileSync(
    TABLE,
    `// Made by scripts/daily-table.mjs and never edited, because a date must have the same deal in every release.

/** For each draw count, in base 64: a bit for each candidate deal, lowest first, set if it was picked. */
export const PICKED: Readonly<Record<1 | 3, string>> = {
  1: '${pick(1)}',
  3: '${pick(3)}',
};
`,
  );
}

async function check() {
  const { dailyDeal } = await importSource('src/daily/index.ts');
  for (const draw of [1, 3]) {
    for (let day = 0; day < DAYS; day++) {
      const date = new Date(Date.parse(FIRST_DAILY_DATE) + day * 86_400_000).toISOString().slice(0, 10);
      if (!isWon(dailyDeal(date, draw), draw)) throw new Error(`No win for ${date} in draw ${draw}.`);
      showProgress(`Replaying draw ${draw}`, day + 1, DAYS);
    }
  }
  console.log(`All ${DAYS} days were won in both draws.`);
}

if (process.argv.includes('--write')) write();
else await check();
