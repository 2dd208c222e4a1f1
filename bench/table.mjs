// Measures the table in Chromium. `node bench/table.mjs click start` runs only those parts.
// KLONDIKE_DIST names another build's dist folder to measure.
import { cpus, loadavg } from 'node:os';
import { addTable, pointsOf, startBrowser, wonGames } from '../scripts/table-page.mjs';
import { BODIES, openTimedPage } from './cpu-time.mjs';
import { countOf, traceOf } from './trace.mjs';

/** The drag, the cascade and the idle table are measured with the CPU slowed this many times. */
const SLOWDOWN = 4;
const CLICKS = { warmUp: 5, samples: 50 };
const STARTS = { warmUp: 1, samples: 11 };
const SCREENS = {
  phone: { width: 390, height: 750, deviceScaleFactor: 2 },
  desktop: { width: 1280, height: 800 },
};

const { browser, url, openPage, close } = await startBrowser(BODIES);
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

/** The share of a 60 Hz screen's frames during `act` for which the page got no animation frame. */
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
  return `${((100 * Math.max(0, due + 1 - stamps.length)) / due).toFixed(1)}% of ${due}`;
}

/** Samples the two pages in turn, so that a change in the machine's load falls on both. */
async function compare(name, target, { warmUp, samples }, measure) {
  const times = { table: [], bare: [] };
  for (let round = 0; round < warmUp + samples; round++) {
    for (const page of Object.keys(times)) times[page].push(await measure(page));
  }
  const [table, bare] = Object.values(times).map((all) => percentile(all.slice(warmUp), 0.5));
  const figures = `${table.toFixed(2)} ms against ${bare.toFixed(2)} ms, medians of ${samples}`;
  report(name, `${(table / bare).toFixed(2)} times a bare page: ${figures}`, target);
}

const openTimed = (page) => openTimedPage(browser, `${url}/${page}`, SCREENS.phone);

const PARTS = {
  async click(screen) {
    if (screen !== 'phone') return;
    const pages = { table: await openTimed('table'), bare: await openTimed('bare') };
    await compare('CPU time of a stock click, phone', 2.3, CLICKS, (page) => pages[page].timeClick());
    for (const page of Object.values(pages)) await page.close();
  },

  async start(screen) {
    if (screen !== 'phone') return;
    await compare('CPU time of start-up, phone', 4.5, STARTS, async (page) => {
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
      report(`Frames dropped in a drag, ${screen}`, await droppedFrames(page, sweep), 'under 1%');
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
  const asked = process.argv.slice(2);
  for (const name of asked.length ? asked : Object.keys(PARTS)) {
    if (!PARTS[name])
      throw new Error(`There is no part "${name}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
    for (const screen of Object.keys(SCREENS)) await PARTS[name](screen);
  }
} finally {
  await close();
}
