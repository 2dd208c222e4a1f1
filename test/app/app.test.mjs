// Plays dist/app in Chromium. Screenshots are left in .tmp/app, to be looked at.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { writeServiceWorker } from '../../scripts/service-worker.mjs';
import { assertAccessible } from '../demo/support.mjs';
import { Player, until } from '../hosts/support/player.mjs';
import { launchChromium, tabOf } from '../hosts/support/tab.mjs';
import { APP, isControlled, serveApp } from './site.mjs';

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

/** The app with every script under another name, as after a change to each. */
async function nextRelease(t) {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-release-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const renamed = (text) => text.replace(/-[\da-f]{6}\.js\b/g, '-next$&');
  for (const name of readdirSync(APP).filter((name) => name !== 'service-worker.js')) {
    const content = readFileSync(join(APP, name));
    writeFileSync(
      join(folder, renamed(name)),
      /\.(js|html)$/.test(name) ? renamed(String(content)) : content,
    );
  }
  await writeServiceWorker(folder);
  return folder;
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
    const pageOf = () => [document.documentElement.lang, document.title];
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
        const swatch = document.createElement('i');
        swatch.style.color =
          getComputedStyle(el.shadowRoot.querySelector('.frame')).getPropertyValue('--felt') || '#14653a';
        return [swatch.style.color, document.querySelector('[name=theme-color]').content];
      }, felt);
      assert.equal(ofBars, ofTable);
    }
  });

  it('works offline after one visit, under a strict policy, and asks no other origin', async (t) => {
    const site = await serveApp(t);
    const requests = [];
    const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
    const player = await visit(t, `${site.app}?deal=2`, { prepare });
    await player.play('draw');
    await player.until(isControlled);
    site.close();

    await reopen(player, site.app);
    assert.equal(await player.moveCount(), 1);
    await player.getHint();
    assert.match(player.tab.page.workers()[0].url(), /klondike-worker-/);
    await choose(player, { lang: 'es' });
    await player.readsSpanish();
    await player.ask((el) => el.newGame({ deal: '2026-12-25' }));
    await player.win();
    assert.deepEqual(await player.trouble(), []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(`${site.url}/`)),
      [],
    );
  });

  it('plays on through a new release, and has it when next opened', async (t) => {
    const site = await serveApp(t);
    const player = await visit(t, `${site.app}?deal=2`);
    await player.play('draw');
    await player.until(isControlled);
    await player.ask(() => (window.isFirstPage = true));

    site.folder = await nextRelease(t);
    await player.ask(async () => void (await (await navigator.serviceWorker.ready).update()));
    await player.until(async () => !!(await navigator.serviceWorker.ready).waiting);
    // The server has none of the old scripts now, and this page has not loaded its languages.
    await choose(player, { lang: 'es' });
    await player.readsSpanish();
    await player.getHint();
    await player.play('draw');
    assert.deepEqual([await player.ask(() => window.isFirstPage), await player.trouble()], [true, []]);

    site.close();
    await player.tab.page.close();
    const next = await until(async () => {
      const next = await visit(t, site.app);
      if (await next.ask(() => !!document.querySelector('script[src*=-next-]'))) return next;
      await next.tab.page.close();
    }, 'the new release');
    assert.equal(await next.moveCount(), 2);
    await next.getHint();
    assert.deepEqual(await next.trouble(), []);
  });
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

  it('is left behind with its game', async (t) => {
    const site = await serveApp(t);
    const player = await visit(t, `${site.app}?deal=2&draw=3`);
    await player.press('new-game');
    await player.until((el) => el.game.deal !== 2 && !location.search && !el.locked);
    await player.rest();
    await player.play('draw');
    const game = await player.ask(gameOf);
    assert.equal((await player.heard('deal')).length, 2);
    await reopen(player, site.app);
    assert.deepEqual(await player.ask(gameOf), game);
  });

  it('that is damaged says so, and deals a game', async (t) => {
    const player = await visit(t, `${(await serveApp(t)).app}?deal=5&draw=<b>`);
    await player.until(() => document.querySelector('[role=alert]').textContent.includes('"<b>"'));
    assert.equal((await player.ask(gameOf)).deal, 5);
    await assertAccessible(player.tab.page);
  });
});
