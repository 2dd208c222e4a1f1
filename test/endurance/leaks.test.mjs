import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startBrowser, wonGames } from '../../scripts/table-page.mjs';

const ROUNDS = 200;

const { openPage, close } = await startBrowser();
after(close);

/** Runs in the page: keeps in `window.live` each timer, frame, worker and audio device until it has ended. */
function trackResources() {
  const live = (window.live = new Set());
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (callback, delay, ...args) => {
      const id = begin((...given) => (live.delete(start + id), callback(...given)), delay, ...args);
      live.add(start + id);
      return id;
    };
    window[stop] = (id) => (live.delete(start + id), end(id));
  }
  let count = 0;
  for (const [name, stop] of [
    ['Worker', 'terminate'],
    ['AudioContext', 'close'],
  ]) {
    const Original = window[name];
    window[name] = class extends Original {
      #id = name + count++;
      constructor(...args) {
        super(...args);
        live.add(this.#id);
      }
      [stop]() {
        live.delete(this.#id);
        return super[stop]();
      }
    };
  }
}

/** Runs in the page: each round leaves at another moment, and the host keeps every game. */
async function playRounds(rounds, { deal, draw, moves }) {
  await import('/klondike-solitaire.js');
  const until = async (condition) => {
    for (const start = performance.now(); !condition(); await new Promise(requestAnimationFrame)) {
      if (performance.now() - start > 20_000) throw new Error(`It never came to ${condition}`);
    }
  };
  const play = (el, list) => list.forEach((move) => el.game.play(move));
  const find = (el, selector) => el.shadowRoot.querySelector(selector);
  const moments = [
    (el) => play(el, moves.slice(0, 30)),
    (el) => el.hint(),
    (el) => void el.newGame({ winnable: true }),
    (el) => Object.assign(el, { noWorker: true }).solve(),
    async (el) => (find(el, '[data-action=settings]').click(), until(() => find(el, 'dialog'))),
    async (el) => (play(el, moves.slice(0, -3)), until(() => el.matches(':state(auto-playing)'))),
    async (el) => (play(el, moves), until(() => find(el, '[part=cascade]'))),
    (el) => Object.assign(el, { paused: true, lang: 'ja' }).updateComplete,
    (el) =>
      find(el, '[data-card]').dispatchEvent(
        new PointerEvent('pointerdown', { bubbles: true, isPrimary: true }),
      ),
    undefined,
  ];
  window.games = [];
  for (let round = 0; round < rounds; round++) {
    const el = Object.assign(document.createElement('klondike-solitaire'), {
      deal,
      draw,
      sound: round % 7 === 0,
    });
    if (round % 3 === 0) el.storageKey = `round ${round}`;
    document.body.append(el);
    const moment = moments[round % moments.length];
    if (moment) {
      await el.ready;
      await moment(el);
    }
    el.remove();
    await el.updateComplete;
    window.games.push(el.game);
  }
}

test(`after ${ROUNDS} rounds of add, play and remove, nothing remains`, async () => {
  const { page, errors } = await openPage({ width: 900, height: 700 });
  const devTools = await page.createCDPSession();
  const listeners = async () => {
    const types = [];
    for (const expression of ['window', 'document']) {
      const { result } = await devTools.send('Runtime.evaluate', { expression });
      const found = await devTools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
      types.push(...found.listeners.map(({ type }) => `${expression} ${type}`));
    }
    return types;
  };
  const instancesOf = async (tag) => {
    const prototype = await page.evaluateHandle((tag) => customElements.get(tag).prototype, tag);
    // A cycle through both the DOM's heap and JavaScript's can outlive one collection.
    for (let collection = 0; collection < 3; collection++) await devTools.send('HeapProfiler.collectGarbage');
    const found = await page.queryObjects(prototype);
    const count = await found.evaluate((list) => list.length);
    await found.dispose();
    return count;
  };

  await page.evaluate(trackResources);
  // Sound needs a gesture first. A click would do, but the browser holds on to what the mouse was last over.
  await page.keyboard.press('a');
  const before = await listeners();
  await page.evaluate(playRounds, ROUNDS, wonGames[0]);
  await page.waitForNetworkIdle();

  assert.deepEqual(await page.evaluate(() => [...window.live]), []);
  assert.deepEqual(await listeners(), before);
  for (const tag of ['klondike-solitaire', 'klondike-table', 'klondike-pile']) {
    assert.equal(await instancesOf(tag), 0, tag);
  }
  // A removed table holds the clock only until the game is played again.
  const heldAfterRestart = () => window.games.filter((game) => (game.restart(), game.paused)).length;
  assert.equal(await page.evaluate(heldAfterRestart), 0);
  assert.deepEqual(errors, []);

  // The same checks do see an element that is still at work.
  await page.evaluate(async () => {
    const el = document.body.appendChild(document.createElement('klondike-solitaire'));
    await el.solve();
  });
  assert.equal(await instancesOf('klondike-solitaire'), 1);
  assert.notDeepEqual(await listeners(), before);
  assert.match(await page.evaluate(() => [...window.live].join()), /Worker/);
});
