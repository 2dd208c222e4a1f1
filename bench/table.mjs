// Measures the table in Chromium. `node bench/table.mjs click start` runs only those parts.
// `--against FOLDER` also times a click and start-up in another build's dist folder, in the same run.
import { existsSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { addTable, pointsOf, serve, startBrowser, wonGames } from '../scripts/table-page.mjs';
import { BODIES, openTimedPage } from './cpu-time.mjs';
import { countOf, traceOf } from './trace.mjs';

/** The drag, the hint, the cascade and the idle table are measured with the CPU slowed this many times. */
const SLOWDOWN = 4;
const CLICKS = { warmUp: 5, samples: 150 };
const STARTS = { warmUp: 1, samples: 60 };
const SCREENS = {
  phone: { width: 390, height: 750, deviceScaleFactor: 2 },
  desktop: { width: 1280, height: 800 },
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string' } },
});
if (values.against && !existsSync(join(values.against, 'klondike-solitaire.js')))
  throw new Error(
    `--against needs a build's dist folder, and ${values.against} has no klondike-solitaire.js.`,
  );

const { browser, url, openPage, close } = await startBrowser(BODIES);
const other = values.against && (await serve(BODIES, resolve(values.against)));
/** The address of each page whose CPU time is measured. */
const TIMED = {
  'this build': `${url}/table`,
  'a bare page': `${url}/bare`,
  ...(other && { 'the other build': `${other.url}/table` }),
};
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const spread = (values) =>
  `median ${percentile(values, 0.5).toFixed(1)} ms, p95 ${percentile(values, 0.95).toFixed(1)} ms`;
const report = (name, figure, target) => console.log(`${name.padEnd(44)} ${figure}  (target: ${target})`);

async function onPage(screen, attributes, measure, slowdown = SLOWDOWN) {
  const { page, errors } = await openPage(SCREENS[screen]);
  await addTable(page, attributes);
  await sleep(1500);
  await page.emulateCPUThrottling(slowdown);
  const result = await measure(page);
  if (errors.length) throw new Error(errors[0]);
  await page.close();
  return result;
}

/** For how many of a 60 Hz screen's frames during `act` the page got no animation frame. */
async function droppedFrames(page, act) {
  await page.evaluate(() => {
    window.stamps = [];
    requestAnimationFrame(function note(time) {
      window.stamps?.push(time);
      if (window.stamps) requestAnimationFrame(note);
    });
  });
  await act();
  const stamps = await page.evaluate(() => [window.stamps, (window.stamps = undefined)][0]);
  const due = Math.round((stamps.at(-1) - stamps[0]) / (1000 / 60));
  return `${Math.max(0, due + 1 - stamps.length)} of ${due}`;
}

/** Samples the pages in turn, so that a change in the machine's load falls on all. Every other round runs backwards. */
async function compare(name, { warmUp, samples }, measure) {
  const pages = Object.keys(TIMED);
  const times = pages.map(() => []);
  for (let round = 0; round < warmUp + samples; round++) {
    for (const page of round % 2 ? pages.toReversed() : pages)
      times[pages.indexOf(page)].push(await measure(page));
  }
  const [own, bare, others] = times.map((all) => all.slice(warmUp));
  const median = (values) => percentile(values, 0.5).toFixed(2);
  // The machine's speed drifts, so each sample is set against those of its own round.
  const against = (theirs) =>
    `${median(own.map((time, round) => time / theirs[round]))} times: ${median(own)} ms to ${median(theirs)} ms`;
  report(`${name}, to a bare page`, against(bare), 'none');
  if (other) report(`${name}, to the other build`, against(others), 'at most 1');
}

const openTimed = (page) => openTimedPage(browser, TIMED[page], SCREENS.phone);

const PARTS = {
  async click(screen) {
    if (screen !== 'phone') return;
    const pages = {};
    for (const page of Object.keys(TIMED)) pages[page] = await openTimed(page);
    await compare('CPU time of a click', CLICKS, (page) => pages[page].timeClick());
    for (const page of Object.values(pages)) await page.close();
  },

  async start(screen) {
    if (screen !== 'phone') return;
    await compare('CPU time of start-up', STARTS, async (page) => {
      const { startTime, close } = await openTimed(page);
      await close();
      return startTime;
    });
  },

  /** A card is swept back and forth over the columns, and so in and out of one that would take it. */
  async drag(screen) {
    const { deal, draw, moves } = wonGames[1];
    const index = moves.findIndex(({ to }) => to?.startsWith('tableau'));
    await onPage(screen, { deal, draw }, async (page) => {
      await page.evaluate(
        (played) => played.forEach((move) => window.el.game.play(move)),
        moves.slice(0, index),
      );
      // The timer's text would add a layout of its own each second.
      await page.evaluate(() => window.el.game.pause());
      const [from, to] = await pointsOf(page, moves[index]);
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await sleep(1000);
      const STEPS = 300;
      const { width } = SCREENS[screen];
      const sweep = async () => {
        for (let step = 0; step < STEPS; step++)
          await page.mouse.move(width * (0.5 + 0.4 * Math.sin(step / 20)), to[1] + 20);
      };
      const layouts = countOf(await traceOf(page, sweep), 'Layout');
      report(`Layouts in ${STEPS} pointer moves, ${screen}`, layouts, 0);
      report(`Frames dropped in a drag, ${screen}`, await droppedFrames(page, sweep), 0);
    });
  },

  /** From the press of Hint until its ghost has gone, once the solver has loaded. */
  async hint(screen) {
    const { deal, draw, moves } = wonGames[1];
    await onPage(screen, { deal, draw }, async (page) => {
      await page.evaluate(
        (played) => played.forEach((move) => window.el.game.play(move)),
        moves.slice(0, 40),
      );
      await page.evaluate(() => window.el.hint());
      const button = await page.evaluateHandle(() =>
        window.el.shadowRoot.querySelector('[data-action=hint]'),
      );
      const { x, y } = await button.clickablePoint();
      const hint = async () => {
        await page.mouse.click(x, y);
        await sleep(3000);
      };
      const counts = [];
      for (const move of moves.slice(40, 45)) {
        await page.evaluate((next) => window.el.game.play(next), move);
        await sleep(1000);
        counts.push(await droppedFrames(page, hint));
      }
      report(`Frames dropped in five hints, ${screen}`, counts.join(', '), 0);
    });
  },

  async cascade(screen) {
    const { deal, draw, moves } = wonGames[1];
    await onPage(screen, { deal, draw }, async (page) => {
      await page.evaluate((played) => played.forEach((move) => window.el.game.play(move)), moves);
      await page.waitForFunction(() => window.el.shadowRoot.querySelector('[part=cascade]'));
      await sleep(500);
      report(
        `Frames dropped in the cascade, ${screen}`,
        await droppedFrames(page, () => sleep(15_000)),
        'under 1%',
      );
    });
  },

  async idle(screen) {
    await onPage(screen, { deal: 1 }, async (page) => {
      await page.evaluate(() => window.el.game.play('draw'));
      await sleep(2000);
      const events = await traceOf(page, () => sleep(10_000));
      const figure = `${countOf(events, 'FireAnimationFrame')} animation frames, ${countOf(events, 'TimerFire')} timers`;
      report(`Idle for 10 s with the clock on, ${screen}`, figure, '0 and 10');
    });
  },

  /** At full speed, once the solver has loaded. */
  async solver(screen) {
    if (screen === 'phone') return;
    const measure = (page) =>
      page.evaluate(async () => {
        const { el } = window;
        const spans = [];
        const tasks = [];
        const timed = async (act) => {
          await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          const start = performance.now();
          await act();
          spans.push([start, performance.now()]);
          return performance.now() - start;
        };
        new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
        const first = await timed(() => el.hint());
        const [hints, deals] = [[], []];
        for (let deal = 1; deal <= 200; deal++) {
          const draw = deal % 2 ? 1 : 3;
          deals.push(await timed(() => el.newGame({ winnable: true, draw })));
          await new Promise(requestAnimationFrame);
          await el.newGame({ deal, draw });
          hints.push(await timed(() => el.hint()));
        }
        const coach = { 'Graded deal on the table': [], 'Fair hint': [], 'Review of a game': [] };
        const [graded, advice, reviews] = Object.values(coach);
        el.hints = 'fair';
        await el.hint();
        for (let round = 0; round < 60; round++) {
          const options = { draw: round % 2 ? 1 : 3, difficulty: ['easy', 'medium', 'hard'][round % 3] };
          graded.push(await timed(() => el.newGame(options)));
          // Any legal moves will do, as they lose most games.
          for (let move = 0; move < 60; move++) el.game.play(el.game.legalMoves()[move % 3] ?? 'draw');
          advice.push(await timed(() => el.hint()));
          reviews.push(await timed(() => el.run('review')));
        }
        // A task that lasts beyond the answer is the one that renders it.
        const isSearch = ({ startTime, duration }) =>
          spans.some(([start, end]) => startTime >= start && startTime + duration <= end);
        return { first, hints, deals, coach, longTasks: [tasks.filter(isSearch).length, tasks.length] };
      });
    for (const [place, attributes] of Object.entries({
      'in a worker': {},
      'without one': { 'no-worker': '' },
    })) {
      const { first, hints, deals, coach, longTasks } = await onPage(screen, attributes, measure, 1);
      report(`First hint, loading included, ${place}`, `${first.toFixed(0)} ms`, 'none');
      report(`Hint at a fresh deal, ${place}`, spread(hints), 'p95 under 150 ms');
      report(`Winnable deal on the table, ${place}`, spread(deals), 'p95 under 200 ms');
      for (const [index, [name, times]] of Object.entries(coach).entries())
        report(`${name}, ${place}`, spread(times), `p95 under ${[500, 250, 1000][index]} ms`);
      report(
        `Tasks over 50 ms, ${place}`,
        `${longTasks[0]} while waiting for an answer, ${longTasks[1]} in all`,
        0,
      );
    }
  },
};

console.log(
  `${await browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
);
try {
  for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
    if (!PARTS[name])
      throw new Error(`There is no part "${name}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
    for (const screen of Object.keys(SCREENS)) await PARTS[name](screen);
  }
} finally {
  other?.close();
  await close();
}
