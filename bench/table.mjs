// Measures the table in Chromium with the CPU slowed four times. `node bench/table.mjs moves drag` runs some parts.
import { cpus } from 'node:os';
import { addTable, pointsOf, startBrowser, wonGames } from '../scripts/table-page.mjs';
import { costsOfMoves, countOf, traceOf } from './trace.mjs';

const SLOWDOWN = 4;
const SCREENS = {
  phone: { width: 390, height: 750, deviceScaleFactor: 2 },
  desktop: { width: 1280, height: 800 },
};

const { browser, openPage, close } = await startBrowser();
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const spread = (values) =>
  `median ${percentile(values, 0.5).toFixed(1)} ms, p95 ${percentile(values, 0.95).toFixed(1)} ms`;
const report = (name, figure, target) => console.log(`${name.padEnd(44)} ${figure}  (target: ${target})`);

async function onPage(screen, attributes, measure, slowdown = SLOWDOWN) {
  const { page, errors } = await openPage(SCREENS[screen]);
  if (attributes) {
    await addTable(page, attributes);
    await sleep(1500);
  }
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

const PARTS = {
  /** From the script's first line, once fetched, to the frame after `ready`. */
  async start(screen) {
    const times = [];
    for (let run = 0; run < 10; run++) {
      const time = await onPage(screen, undefined, (page) =>
        page.evaluate(async () => {
          document.body.innerHTML = '<klondike-solitaire style="height: 100vh"></klondike-solitaire>';
          await import('/klondike-solitaire.js');
          await document.body.firstChild.ready;
          await new Promise(requestAnimationFrame);
          const script = performance
            .getEntriesByType('resource')
            .find(({ name }) => name.includes('/index-'));
          return performance.now() - script.responseEnd;
        }),
      );
      times.push(time);
    }
    report(`Script to playable table, ${screen}`, spread(times), '150 ms');
  },

  /** The click that makes a move, with all of the rendering that it sets off, and layout up to the next gesture. */
  async moves(screen) {
    const costs = [];
    for (const { deal, draw, moves } of [1, 3].map((draw) => wonGames.find((game) => game.draw === draw))) {
      await onPage(screen, { deal, draw, 'no-auto-complete': '' }, async (page) => {
        await page.evaluate(() => window.addEventListener('klondike-move', () => console.timeStamp('move')));
        const events = await traceOf(page, async () => {
          for (const move of moves) {
            for (const point of await pointsOf(page, move))
              await page.mouse.click(...point).then(() => nextFrame(page));
          }
        });
        const found = costsOfMoves(events);
        if (found.length !== moves.length)
          throw new Error(`${found.length} of ${moves.length} moves were made.`);
        costs.push(...found);
      });
    }
    report(
      `Script and layout per move, ${screen}`,
      spread(costs.map(({ script, layout }) => script + layout)),
      'p95 under 8 ms',
    );
    for (const kind of ['script', 'layout', 'style'])
      report(`  ${kind} alone`, spread(costs.map((cost) => cost[kind])), 'none');
  },

  /** What the machine and the method cost by themselves: a bare page on which a click changes one digit. */
  async floor(screen) {
    if (screen === 'desktop') return;
    const events = await onPage(screen, undefined, async (page) => {
      await page.evaluate(() => {
        const digits = document.body.appendChild(new Text('0'));
        window.addEventListener('click', () => {
          digits.data++;
          console.timeStamp('move');
        });
      });
      return traceOf(page, async () => {
        for (let click = 0; click < 100; click++) await page.mouse.click(50, 50).then(() => nextFrame(page));
      });
    });
    report(
      'The same for a click on a bare page',
      spread(costsOfMoves(events).map(({ script, layout }) => script + layout)),
      'none',
    );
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
        // A task that lasts beyond the answer is the one that renders it.
        const isSearch = ({ startTime, duration }) =>
          spans.some(([start, end]) => startTime >= start && startTime + duration <= end);
        return { first, hints, deals, longTasks: [tasks.filter(isSearch).length, tasks.length] };
      });
    for (const [place, attributes] of Object.entries({
      'in a worker': {},
      'without one': { 'no-worker': '' },
    })) {
      const { first, hints, deals, longTasks } = await onPage(screen, attributes, measure, 1);
      report(`First hint, loading included, ${place}`, `${first.toFixed(0)} ms`, 'none');
      report(`Hint at a fresh deal, ${place}`, spread(hints), 'p95 under 150 ms');
      report(`Winnable deal on the table, ${place}`, spread(deals), 'p95 under 200 ms');
      report(
        `Tasks over 50 ms, ${place}`,
        `${longTasks[0]} while waiting for an answer, ${longTasks[1]} in all`,
        0,
      );
    }
  },
};

console.log(
  `${await browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, slowed ${SLOWDOWN} times`,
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
