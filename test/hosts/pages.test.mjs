// Hosts that use dist/klondike-solitaire.js as it is.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { visitFrame } from './support/frames.mjs';
import { hosts, run } from './support/installed.mjs';
import { OUTAGES, surviveOutage } from './support/outages.mjs';
import { Player, shortestWin } from './support/player.mjs';
import { headersOf } from './support/site.mjs';
import { DESKTOP, PHONE } from './support/tab.mjs';
import { newTab, serve, visit, workersOf } from './support/visits.mjs';

describe('a plain page', () => {
  async function twoOrigins(t) {
    const files = await serve(t, 'plain', { headers: { 'access-control-allow-origin': '*' } });
    const edit = (page) => page.replace('https://static.example.com', files.url);
    return { files, site: await serve(t, 'plain', { edit }) };
  }

  it('takes the script from a second origin, and still has a worker', async (t) => {
    const { site } = await twoOrigins(t);
    const player = await visit(t, `${site.url}/second-origin.html`);
    await player.tryEverything();
    assert.match(workersOf(player).join(), /^blob:/);
    assert.doesNotMatch(site.requests.join(), /klondike/);
    assert.deepEqual(await player.trouble(), []);
  });

  it('loads the script twice', async (t) => {
    const { site, files } = await twoOrigins(t);
    const player = await visit(t, `${site.url}/twice.html`);
    await player.tryEverything();
    for (const { requests } of [site, files]) assert.ok(requests.includes('/klondike/klondike-solitaire.js'));
    assert.equal((await player.heard('deal')).length, 1);
    assert.deepEqual(await player.trouble(), []);
  });

  it('downloads the script once, with a query string on it', async (t) => {
    const edit = (page) => page.replace('klondike-solitaire.js', 'klondike-solitaire.js?version=2');
    const site = await serve(t, 'plain', { edit });
    const player = await visit(t, site.url);
    await player.tryEverything();
    await player.openPanel('settings');
    await player.sees('[name=draw]');
    assert.equal(site.requests.filter((path) => path.endsWith('/klondike-solitaire.js')).length, 1);
    assert.deepEqual(await player.trouble(), []);
  });

  it('resumes after a reload, with storage-key', async (t) => {
    const player = await visit(t, (await serve(t, 'plain')).url);
    await player.play('draw');
    await player.moveACard();
    const look = ({ game }) => [game.position, game.history, game.score];
    const left = await player.ask(look);
    await player.tab.page.reload();
    await player.ready();
    assert.deepEqual(await player.ask(look), left);
    assert.deepEqual(
      (await player.heard('deal')).map(({ resumed }) => resumed),
      [true],
    );
    await player.press('undo');
    assert.equal(await player.moveCount(), left[1].length - 1);
    assert.deepEqual(await player.trouble(), []);
  });

  it('fetches one file for a playable table at 390 px, and nothing from another address', async (t) => {
    const site = await serve(t, 'plain');
    const tab = await newTab(t);
    const fetched = [];
    tab.page.on('request', (request) => fetched.push(request.url()));
    await tab.open(`${site.url}/bare.html`, PHONE);
    const player = await new Player(tab).ready();
    await player.expectLaidOut();
    await tab.page.waitForNetworkIdle();

    const ofTheHost = ['bare.html', 'watch.js', 'favicon.ico'].map((name) => `${site.url}/${name}`);
    const names = fetched.filter((url) => !ofTheHost.includes(url));
    assert.deepEqual(names, [`${site.url}/klondike/klondike-solitaire.js`]);

    site.refuses = /klondike/;
    await player.play('draw');
    for (const url of fetched) assert.ok(url.startsWith(`${site.url}/`), url);
  });
});

describe('a server-rendered page', () => {
  before(() => run(join(hosts, 'server-rendered'), process.execPath, 'render.js'));

  const boxes = (el) =>
    [el, document.querySelector('footer')].map((node) => node.getBoundingClientRect().toJSON());

  for (const [size, display] of [
    [DESKTOP, 'block'],
    [PHONE, 'block'],
    [DESKTOP, 'flex'],
    [PHONE, 'grid'],
  ]) {
    it(`upgrades without a layout shift, at ${size.width} px in a ${display} parent`, async (t) => {
      const edit = (page) => page.replace('<main>', `<main style="display: ${display}">`);
      const site = await serve(t, 'server-rendered', { edit });
      site.holds = /klondike-solitaire\.js/;
      const tab = await newTab(t);
      await tab.page.setViewport(size);
      await tab.page.goto(site.url, { waitUntil: 'domcontentloaded' });
      const player = new Player(tab);
      await player.until(() => performance.getEntriesByName('first-contentful-paint').length);
      assert.equal(await player.ask((el) => el.matches(':defined')), false);
      const placed = await player.ask(boxes);

      site.release();
      await player.ready();
      await player.rest();
      assert.deepEqual(await player.ask(boxes), placed);
      const shifts = await player.ask(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer
          .takeRecords()
          .map(({ value, sources }) => [value, sources.map(({ node }) => `${node}`)]);
      });
      assert.deepEqual(shifts, []);
      await player.tryEverything();
      assert.deepEqual(await player.trouble(), []);
    });
  }
});

describe("a page under default-src 'self' with Trusted Types", () => {
  async function playThrough(t, page, editPolicy) {
    const policy = (await headersOf(join(hosts, 'strict')))['Content-Security-Policy'];
    const site = await serve(t, 'strict', { headers: { 'content-security-policy': editPolicy(policy) } });
    const player = await visit(t, `${site.url}/${page}`);
    await player.tryEverything();
    await player.seesCourtFigures();
    for (const panel of ['settings', 'help']) {
      await player.openPanel(panel);
      await player.closePanel();
    }
    await player.win();
    await player.sees('[part~=cascade]');
    await player.openPanel('stats');
    await player.sees('[part~=bar]');
    return player;
  }
  const litAlone = (policy) => policy.replace(' klondike-worker', '');

  it('has no violation under no-worker', async (t) => {
    const player = await playThrough(t, 'no-worker.html', litAlone);
    assert.deepEqual(workersOf(player), []);
    assert.deepEqual(await player.trouble(), []);
  });

  it("has no violation with the host's worker", async (t) => {
    const player = await playThrough(t, 'own-worker.html', (policy) => policy);
    assert.match(workersOf(player).join(), /\/klondike-worker\.js$/);
    assert.deepEqual(await player.trouble(), []);
  });

  describe('and a Lit of its own', () => {
    before(() => {
      const entry = join(hosts, 'strict/own-lit.js');
      buildSync({ entryPoints: [entry], bundle: true, outfile: entry.replace(/js$/, 'bundle.js') });
    });

    it('has no violation', async (t) => {
      const player = await playThrough(t, 'own-lit.html', litAlone);
      await player.pageShows('footer', 'Rendered by the page');
      assert.deepEqual(await player.trouble(), []);
    });

    it("gets no table without 'allow-duplicates'", async (t) => {
      const policy = (await headersOf(join(hosts, 'strict')))['Content-Security-Policy'];
      const headers = { 'content-security-policy': policy.replace(" 'allow-duplicates'", '') };
      const tab = await newTab(t);
      await tab.open(`${(await serve(t, 'strict', { headers })).url}/own-lit.html`);
      const player = new Player(tab);
      assert.match((await player.trouble()).join(), /lit-html/);
      assert.equal(await player.ask((el) => el.matches(':defined')), false);
    });
  });

  it('searches on the main thread once Trusted Types have refused the worker', async (t) => {
    const player = await playThrough(t, 'index.html', litAlone);
    assert.deepEqual(workersOf(player), []);
    assert.deepEqual(await player.trouble(), ['require-trusted-types-for']);
  });

  it("searches on the main thread once default-src 'self' has refused the worker", async (t) => {
    const player = await playThrough(t, 'index.html', (policy) => policy.split(';')[0]);
    assert.deepEqual(await player.trouble(), ['worker-src']);
  });
});

describe('a frame', () => {
  async function fromSecondOrigin(t, edit = (page) => page) {
    const games = await serve(t, 'framed');
    const site = await serve(t, 'framed', {
      edit: (page) => edit(page).replace('https://games.example.com', games.url),
    });
    return visitFrame(t, site.url);
  }

  async function sandboxed(t) {
    const site = await serve(t, 'sandboxed', { headers: await headersOf(join(hosts, 'sandboxed')) });
    return visitFrame(t, site.url);
  }

  /** Presses Copy, and returns what the panel says of it. */
  async function copyDeal(player) {
    await player.openPanel('settings');
    await player.ask((el) => el.shadowRoot.querySelector('[data-action=copy]').scrollIntoView());
    await player.press('copy');
    return player.until((el) =>
      el.shadowRoot.querySelector('klondike-deal-field [role=status]').textContent.trim(),
    );
  }

  /** Pastes into a new field of the outer page, and returns its value. */
  async function paste({ tab: { page } }) {
    const input = await page.evaluateHandle(() => document.body.appendChild(document.createElement('input')));
    await input.click();
    await page.keyboard.press('v', { commands: ['Paste'] });
    return input.evaluate(({ value }) => value);
  }

  it('from a second origin plays, and copies the deal', async (t) => {
    const player = await fromSecondOrigin(t);
    await player.moveACard();
    assert.deepEqual([await copyDeal(player), await paste(player)], ['Copied.', '2']);
    assert.deepEqual(await player.trouble(), []);
  });

  it('without clipboard-write says that it cannot copy', async (t) => {
    const player = await fromSecondOrigin(t, (page) =>
      page.replace('allow="clipboard-write; web-share"', ''),
    );
    assert.match(await copyDeal(player), /not allowed/);
  });

  it('in a sandbox is told that nothing can be stored, and plays on', async (t) => {
    const player = await sandboxed(t);
    assert.equal(await player.ask(() => origin), 'null');
    await player.tryEverything();
    await player.openPanel('stats');
    assert.deepEqual(await player.trouble(), ['storage']);
  });

  it('in a sandbox copies the deal', async (t) => {
    const player = await sandboxed(t);
    await player.ask((el) => el.newGame({ deal: 31 }));
    assert.deepEqual([await copyDeal(player), await paste(player)], ['Copied.', '31']);
  });
});

describe('ten tables on one page', () => {
  it('share no game, hint, language, dialog or event', async (t) => {
    const { tab } = await visit(t, (await serve(t, 'ten-tables')).url, { width: 2020, height: 1180 });
    const players = Array.from({ length: 10 }, (_, index) => new Player(tab, `#table-${index}`));
    for (const player of players) await player.ready();
    await players[3].tryEverything();
    await players[8].play('draw');
    await players[6].openPanel('help');

    const look = (el) => ({
      moves: el.game.moveCount,
      heard: window.seen.events.filter(({ type, id }) => type === 'move' && id === el.id).length,
      undo: el.shadowRoot.querySelector('[data-action=undo]').title,
      hinted: !!el.shadowRoot.querySelector('[part~=hinted]'),
      dialog: !!el.shadowRoot.querySelector('dialog'),
    });
    const moves = await players[3].moveCount();
    const touched = {
      3: { moves, heard: moves, undo: 'Deshacer', hinted: true },
      6: { dialog: true },
      8: { moves: 1, heard: 1 },
    };
    const untouched = { moves: 0, heard: 0, undo: 'Undo', hinted: false, dialog: false };
    for (const [index, player] of players.entries()) {
      assert.deepEqual(await player.ask(look), { ...untouched, ...touched[index] }, `table ${index}`);
    }
    assert.deepEqual(await players[0].trouble(), []);
  });
});

describe('when the server fails', () => {
  for (const [part, outage] of Object.entries(OUTAGES)) {
    it(`${part} can be loaded at a second try`, async (t) => {
      const site = await serve(t, 'plain');
      const player = await visit(t, site.url);
      await surviveOutage(site, player, outage);
      assert.equal(await player.ask(() => document.querySelector('#offline').hidden), false);
    });
  }

  it('a request that hangs is given up, and the next try makes a new one', async (t) => {
    const site = await serve(t, 'plain');
    const player = await visit(t, site.url, PHONE);
    site.holds = /assistant/;
    await player.press('hint');
    await player.until((el) =>
      /could not be loaded/.test(el.shadowRoot.querySelector('[part~=notice]')?.textContent),
    );
    site.holds = undefined;
    await player.getHint();
    assert.equal(await player.ask((el) => el.shadowRoot.querySelector('[part~=notice]')), null);
    assert.deepEqual(await player.trouble(), ['load']);
  });

  it('a phone that goes offline after the first script plays, announces, finishes and counts a game', async (t) => {
    const site = await serve(t, 'plain', { edit: (page) => page.replace('deal="2"', '') });
    site.refuses = /\/klondike\/(?!klondike-solitaire\.js)/;
    const player = await visit(t, site.url, PHONE);
    await player.tab.page.setOfflineMode(true);
    await player.ask((el, { deal, draw }) => el.newGame({ deal, draw }), shortestWin);
    for (const move of shortestWin.moves) {
      if (await player.ask((el) => el.matches(':state(auto-playing)'))) break;
      await player.play(move);
    }
    await player.sees('[part~=win-dialog]');
    assert.equal((await player.heard('move')).at(-1).source, 'auto');
    assert.match(
      await player.ask((el) => el.shadowRoot.querySelector('[aria-live]').textContent),
      /You won!/,
    );
    // The search for dead ends is the only part that was asked for.
    assert.deepEqual(await player.trouble(), ['load']);

    await player.tab.page.setOfflineMode(false);
    await player.tab.page.reload();
    await player.ready();
    assert.deepEqual(await player.ask((el) => el.statistics.map(({ played, won }) => [played, won])), [
      [1, 1],
    ]);
  });
});

describe('an older browser', () => {
  async function visitWithout(t, page, script) {
    const tab = await newTab(t);
    await tab.page.evaluateOnNewDocument(script);
    await tab.open(`${(await serve(t, 'plain')).url}/${page}`);
    return new Player(tab);
  }

  it('like Chrome 109, with neither :state() nor the array methods of 2023, plays to the win', async (t) => {
    const player = await visitWithout(t, '', () => {
      for (const name of ['with', 'toSorted', 'toReversed', 'toSpliced']) {
        delete Array.prototype[name];
        delete Object.getPrototypeOf(Uint8Array.prototype)[name];
      }
      const { supports } = CSS;
      CSS.supports = (...args) => !args[0].includes(':state') && supports(...args);
      CustomStateSet.prototype.add = () => {
        throw new DOMException('The name must start with "--".', 'SyntaxError');
      };
    });
    await player.ready();
    await player.ask((el) => (el.noWorker = true));
    await player.tryEverything();
    await player.win();
    assert.deepEqual(await player.trouble(), []);
  });

  it('that cannot lay out the table shows the fallback content, which a newer one hides', async (t) => {
    const isShown = (el) => el.querySelector('p').checkVisibility();
    const old = await visitWithout(t, 'fallback.html', () => delete Document.prototype.adoptedStyleSheets);
    assert.deepEqual([await old.ask(isShown), await old.trouble()], [true, []]);
    const current = await (await visitWithout(t, 'fallback.html', () => {})).ready();
    assert.equal(await current.ask(isShown), false);
  });
});
