// Plays dist/app in Chromium. Screenshots are left in .tmp/app, to be looked at.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { listen } from '../../scripts/static-server.mjs';
import { assertAccessible } from '../demo/support.mjs';
import { Player, until } from '../hosts/support/player.mjs';
import { launchChromium, PHONE, tabOf } from '../hosts/support/tab.mjs';
import { APP, copyApp, edit, isControlled, nextRelease, serveApp } from './site.mjs';

mkdirSync('.tmp/app', { recursive: true });

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

/** Each server has a port of its own, and so its own storage. A private window could not install the app. */
async function visit(t, url, { size, prepare } = {}) {
  const page = await browser.newPage();
  t.after(() => page.isClosed() || page.close());
  await prepare?.(page);
  const tab = tabOf(page);
  await tab.open(url, size);
  return new Player(tab).ready();
}

async function reopen(player, url = player.tab.page.url()) {
  await player.tab.open(url);
  await player.ready();
}

async function choose(player, settings) {
  await player.openPanel('settings');
  for (const [name, value] of Object.entries(settings))
    await player.tab.page.select(`klondike-solitaire >>> [name=${name}]`, value);
  await player.closePanel();
}

const gameOf = ({ game: { deal, rules } }) => ({ deal, rules });

const isNextRelease = () => !!window.isNextRelease;

/** A player who has made a move in deal 2, and whose browser has stored the app. */
async function returningPlayer(t, site, options) {
  const player = await visit(t, `${site.app}?deal=2`, options);
  await player.play('draw');
  await player.until(isControlled);
  return player;
}

/** Has the browser look for a new service worker, and gives the state in which its installation ends. */
const update = (player) =>
  player.ask(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

/** Checks that the game has been kept, and that the solver, a panel and a language all load. */
async function expectWhole(player) {
  assert.equal(await player.moveCount(), 1);
  await player.getHint();
  await choose(player, { lang: 'es' });
  await player.readsSpanish();
  assert.deepEqual(await player.trouble(), []);
}

describe('the app', () => {
  for (const [name, size, insets] of [
    ['upright', { width: 390, height: 844 }, { top: 47, right: 0, bottom: 34, left: 0 }],
    ['sideways', { width: 750, height: 390 }, { top: 0, right: 47, bottom: 21, left: 47 }],
    ['desktop', { width: 1280, height: 800 }, { top: 0, right: 0, bottom: 0, left: 0 }],
  ]) {
    it(`fills the screen, clear of notches and with no layout shift: ${name}`, async (t) => {
      async function prepare(page) {
        await (await page.createCDPSession()).send('Emulation.setSafeAreaInsetsOverride', { insets });
      }
      const player = await visit(t, `${(await serveApp(t)).app}?deal=2`, { size, prepare });
      await player.expectLaidOut();
      const found = await player.ask((el) => {
        const { top, right, bottom, left } = el.getBoundingClientRect();
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        const shifts = observer.takeRecords().map(({ value }) => value);
        return { top, right: innerWidth - right, bottom: innerHeight - bottom, left, shifts };
      });
      assert.deepEqual(found, { ...insets, shifts: [] });
      writeFileSync(`.tmp/app/${name}.png`, await player.tab.screenshot());
    });
  }

  it('can be installed, and asks to keep its storage at the first move', async (t) => {
    const player = await visit(t, (await serveApp(t)).app);
    const devTools = await player.tab.page.createCDPSession();
    assert.deepEqual((await devTools.send('Page.getAppManifest')).errors, []);
    assert.deepEqual(await devTools.send('Page.getInstallabilityErrors'), { installabilityErrors: [] });
    await player.ask(() => void (navigator.storage.persist = async () => (window.hasAsked = true)));
    await player.play('draw');
    await player.until(() => window.hasAsked);
    await assertAccessible(player.tab.page);
  });

  it('speaks the first of the browser’s languages that it has, and then the player’s', async (t) => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() =>
        Object.defineProperty(navigator, 'languages', { value: ['C', 'eu', 'es-MX'] }),
      );
    const player = await visit(t, (await serveApp(t)).app, { prepare });
    const pageOf = () => [document.querySelector('h1').lang, document.title];
    await player.readsSpanish();
    assert.deepEqual(await player.ask(pageOf), ['es-MX', 'Solitario Klondike']);
    await choose(player, { lang: 'de' });
    await reopen(player);
    assert.deepEqual(await player.ask(pageOf), ['de', 'Klondike-Solitär']);
  });

  it('carries the player’s felt to the edges of the screen', async (t) => {
    const player = await visit(t, (await serveApp(t)).app);
    await player.openPanel('settings');
    for (const felt of ['blue', 'red', 'dark', 'green']) {
      const [ofTable, ofBars] = await player.ask(async (el, felt) => {
        el.shadowRoot.querySelector(`[name=felt][value=${felt}]`).click();
        await el.updateComplete;
        const frame = getComputedStyle(el.shadowRoot.querySelector('.frame'));
        return [
          frame.getPropertyValue('--klondike-felt'),
          document.querySelector('[name=theme-color]').content,
        ];
      }, felt);
      assert.equal(ofBars, ofTable);
    }
  });

  it('works offline after one visit, under a strict policy, and asks no other origin', async (t) => {
    const site = await serveApp(t);
    const requests = [];
    const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
    const player = await returningPlayer(t, site, { prepare });
    site.close();

    await reopen(player, site.app);
    await expectWhole(player);
    await player.ask((el) => el.solve());
    assert.match(player.tab.page.workers()[0].url(), /klondike-worker-/);
    await player.ask((el) => el.newGame({ deal: '2026-12-25' }));
    await player.win();
    assert.deepEqual(await player.trouble(), []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(`${site.url}/`)),
      [],
    );
  });

  it('has the keys from the start, and shows no ring before one is pressed', async (t) => {
    const player = await visit(t, (await serveApp(t)).app);
    assert.equal(await player.ask((el) => el.shadowRoot.querySelector(':focus-visible')), null);
    await player.tab.press('d');
    assert.equal(await player.moveCount(), 1);
  });

  it('keeps the screen on while the table plays by itself', async (t) => {
    const player = await visit(t, (await serveApp(t)).app);
    await player.ask(() => {
      window.locks = [];
      navigator.wakeLock.request = async (type) => (window.locks.push(type), { release() {} });
    });
    await player.play('draw');
    await player.dealWin(-3);
    assert.deepEqual(await player.ask(() => window.locks), []);
    await player.ask((el) => el.run('finish'));
    await player.until(() => window.locks.includes('screen'));
  });

  it('names the cause when its address lacks the last slash', async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.goto((await serveApp(t)).app.slice(0, -1));
    assert.match(await page.evaluate(() => document.body.innerText), /Add \/ or \/index\.html to the end/);
  });

  it('carries our licence, Lit’s and Workbox’s', () => {
    const licences = readFileSync(join(APP, 'LICENSES.txt'), 'utf8');
    for (const path of ['LICENSE', 'node_modules/lit-html/LICENSE', 'node_modules/workbox-core/LICENSE'])
      assert.ok(licences.includes(readFileSync(path, 'utf8').replaceAll('\r', '').trim()), path);
  });
});

describe('an edit of the app', () => {
  it('reaches a returning player at the next load, stands, and is kept for offline', async (t) => {
    const visits = [];
    const counter = await listen((_, response, path) => {
      visits.push(path);
      const script = `navigator.sendBeacon('${counter.url}/visit')`;
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
    });
    t.after(counter.close);
    const site = await serveApp(t, { isStrict: false });
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => Object.defineProperty(navigator, 'languages', { value: ['es'] }));
    const player = await returningPlayer(t, site, { prepare, size: PHONE });

    site.folder = copyApp(t);
    edit(site.folder, 'index.html', (page) =>
      page
        .replace('lang="en"', 'lang="de"')
        .replaceAll('>Klondike solitaire<', '>Omas Patience<')
        .replace('#14653a', '#f4ecd8')
        .replace(`"default-src 'self'`, `$& ${counter.url}`)
        .replace('</head>', `<script async src="${counter.url}/count.js"></script>$&`)
        .replace('<article>', '$&<h2 style="color: rgb(122, 31, 43)">Die Regeln</h2><p>Das Ass zuerst.</p>'),
    );
    edit(site.folder, 'site.css', (css) => css.replace(/\/\* (--.*) \*\//g, '$1'));
    edit(
      site.folder,
      'site.js',
      () => `addEventListener('klondike-deal', ({ detail }) => (window.deal = detail.deal));`,
    );
    rmSync(join(site.folder, 'icon-180.png'));

    const pageOf = (el) => {
      const heading = document.querySelector('h2');
      return {
        names: [document.title, document.querySelector('h1').textContent],
        langs: [document.documentElement.lang, el.lang],
        colors: [
          document.querySelector('[name=theme-color]').content,
          getComputedStyle(document.documentElement).backgroundColor,
          getComputedStyle(heading).color,
        ],
        isTextBelow: heading.getBoundingClientRect().top >= el.getBoundingClientRect().bottom,
        fillsScreen: el.offsetHeight === innerHeight,
        deal: window.deal,
      };
    };
    const expected = {
      names: ['Omas Patience', 'Omas Patience'],
      langs: ['de', 'es'],
      colors: ['#f4ecd8', 'rgb(244, 236, 216)', 'rgb(122, 31, 43)'],
      isTextBelow: true,
      fillsScreen: true,
      deal: 2,
    };
    await reopen(player, site.app);
    assert.deepEqual(await player.ask(pageOf), expected);
    await until(() => visits.includes('/visit'));
    assert.deepEqual(await player.trouble(), []);
    await player.tab.page.screenshot({ path: '.tmp/app/edited.png', fullPage: true });

    site.close();
    await reopen(player, site.app);
    assert.deepEqual(await player.ask(pageOf), expected);
  });
});

describe('a new release of the app', () => {
  it('leaves an open page whole, arrives at the next load, and then works offline', async (t) => {
    const site = await serveApp(t);
    const player = await returningPlayer(t, site);
    site.folder = nextRelease(t);
    const secondTab = await visit(t, site.app);
    assert.equal(await secondTab.ask(isNextRelease), true);
    assert.equal(await update(secondTab), 'installed');
    await secondTab.tab.page.close();

    // The server has none of the old scripts now, and this page has loaded neither the solver nor a panel.
    await expectWhole(player);
    assert.equal(await player.ask(isNextRelease), false);

    site.close();
    await reopen(player, site.app);
    assert.equal(await player.ask(isNextRelease), true);
    await expectWhole(player);
  });

  it('is whole offline although a CDN served the old page and script during the update', async (t) => {
    const site = await serveApp(t);
    const player = await returningPlayer(t, site);
    site.folder = nextRelease(t);
    const stale = {
      'klondike-app.js': ['text/javascript', readFileSync(join(APP, 'klondike-app.js'))],
      'index.html': ['text/html', '<script type="module" src="app-0a1b2c.js"></script>'],
    };
    site.intercept = (name, response) =>
      stale[name] && response.writeHead(200, { 'content-type': stale[name][0] }).end(stale[name][1]);
    assert.equal(await update(player), 'installed');

    delete stale['index.html'];
    await reopen(player, site.app);
    assert.equal(await player.moveCount(), 1);
    site.close();
    await player.tab.page.close();
    const next = await visit(t, site.app);
    assert.equal(await next.ask(isNextRelease), true);
    await expectWhole(next);
  });

  it('is not stored while the host answers with a page for one of its files', async (t) => {
    const site = await serveApp(t);
    const player = await returningPlayer(t, site);
    site.folder = nextRelease(t);
    site.intercept = (name, response) =>
      name.startsWith('es-') && response.writeHead(200, { 'content-type': 'text/html' }).end('Not here');
    assert.equal(await update(player), 'redundant');
    site.close();
    await reopen(player, site.app);
    assert.equal(await player.ask(isNextRelease), false);
    await expectWhole(player);
  });
});

describe('the stored app opens when the network', () => {
  for (const [trouble, intercept] of Object.entries({
    hangs: () => true,
    'stalls after the headers': (_, response) => response.writeHead(200).write('/') || true,
    'gives a server error': (_, response) => response.writeHead(502).end('Bad gateway'),
  })) {
    it(trouble, async (t) => {
      const site = await serveApp(t);
      const player = await returningPlayer(t, site);
      site.intercept = intercept;
      await reopen(player, site.app);
      await expectWhole(player);
    });
  }
});

describe('a link to the app', () => {
  for (const deal of [2, '2026-03-04']) {
    it(`from Share, to deal ${deal}, opens the same game for a friend with other settings`, async (t) => {
      const [site, friendsSite] = [await serveApp(t), await serveApp(t)];
      const winner = await visit(t, site.app);
      await winner.ask(
        async (el, options) => {
          await el.newGame(options);
          for (const move of (await el.solve()).moves) el.game.play(move);
          await el.run('share');
        },
        { deal, draw: 3, scoring: 'windows', undoLimit: 5 },
      );
      const text = await winner.until((el) => el.shadowRoot.querySelector('[part~=shared]')?.textContent);
      const link = text.split('\n').at(-1);
      assert.ok(link.startsWith(`${site.app}?`), link);
      const expected = await winner.ask(gameOf);

      const friend = await visit(t, friendsSite.app);
      await choose(friend, { draw: '1', passes: '2', scoring: 'vegas', undoLimit: '0' });
      await reopen(friend, link.replace(site.url, friendsSite.url));
      assert.deepEqual(await friend.ask(gameOf), expected);
    });
  }

  it('keeps the player’s game of other rules, with a way back to it', async (t) => {
    const site = await serveApp(t);
    const player = await visit(t, site.app);
    await player.ask((el) => el.newGame({ deal: 7, draw: 3 }));
    await player.play('draw');
    const own = await player.ask(gameOf);

    await reopen(player, `${site.app}?deal=2&draw=1`);
    assert.deepEqual(await player.ask((el) => [el.game.deal, el.game.rules.draw]), [2, 1]);
    await player.rest();
    await player.press('go-back');
    await player.until((el) => el.game.deal === 7 && !location.search);
    assert.deepEqual([await player.ask(gameOf), await player.moveCount()], [own, 1]);
  });

  it('has its rules for its game only', async (t) => {
    const site = await serveApp(t);
    const player = await visit(t, site.app);
    const rulesOf = (el) => [el.game.rules, el.settings];
    const own = await player.ask(rulesOf);
    await reopen(player, `${site.app}?deal=617&draw=3&scoring=vegas&undo-limit=0`);
    assert.deepEqual(await player.ask(rulesOf), [
      { draw: 3, passes: 3, scoring: 'vegas', undoLimit: 0 },
      own[1],
    ]);
    await player.press('new-game');
    await player.until((el) => el.game.deal !== 617 && !location.search);
    assert.deepEqual(await player.ask(rulesOf), own);
  });

  it('loses nothing to a reload, before the first move or after it, or to being opened again', async (t) => {
    const link = `${(await serveApp(t)).app}?deal=617&draw=3`;
    const player = await visit(t, link);
    const progress = () => player.ask(({ game }) => [game.deal, game.rules.draw, game.moveCount]);
    await reopen(player);
    assert.deepEqual(await progress(), [617, 3, 0]);
    await player.play('draw');
    for (const url of [undefined, link, undefined]) {
      await reopen(player, url);
      assert.deepEqual(await progress(), [617, 3, 1]);
    }
  });

  it('that is damaged says so until the next deal, and leaves the player’s game on the table', async (t) => {
    const site = await serveApp(t);
    const player = await returningPlayer(t, site);
    await reopen(player, `${site.app}?deal=5&draw=<b>`);
    await player.until(() => document.querySelector('[role=alert]').textContent.includes('"<b>"'));
    assert.deepEqual([(await player.ask(gameOf)).deal, await player.moveCount()], [2, 1]);
    await assertAccessible(player.tab.page);
    await player.ask((el) => el.newGame());
    await player.until(() => !document.querySelector('[role=alert]') && !location.search);
  });
});
