// The manual's page that works offline through a service worker.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { dist, hosts } from './support/installed.mjs';
import { Player, until } from './support/player.mjs';
import { newTab, serve, visit } from './support/visits.mjs';

const list = runInNewContext(`${readFileSync(join(dist, 'klondike-files.js'))}; klondikeFiles`);

const isControlled = () => navigator.serviceWorker.controller?.state === 'activated';

describe('a page with a service worker', () => {
  it('finds every script of the module in the list', () => {
    const scripts = readdirSync(dist).filter((name) => /(?<!standalone|klondike-files)\.js$/.test(name));
    assert.deepEqual([...list.files], scripts.sort());
  });

  it('opens without its server, and has the parts that it never used', async (t) => {
    const site = await serve(t, 'offline', { headers: { vary: 'Origin' } });
    const player = await visit(t, site.url);
    // The server's watch.js is not in the cache.
    await player.tab.page.evaluateOnNewDocument(readFileSync(join(hosts, 'support/watch.js'), 'utf8'));
    await player.play('draw');
    await player.until(isControlled);
    site.close();

    await player.tab.open(`${site.url}/?from=home-screen`);
    await player.ready();
    assert.equal(await player.moveCount(), 1);
    await player.getHint();
    await player.openPanel('help');
    await player.closePanel();
    await player.ask((el) => (el.lang = 'es'));
    await player.readsSpanish();
    await player.ask((el) => el.newGame({ deal: '2026-12-25' }));
    await player.win();
    assert.deepEqual(await player.trouble(), []);
  });

  it('answers the retry of a part that failed before the worker was installed', async (t) => {
    const site = await serve(t, 'offline');
    site.holds = /service-worker/;
    site.refuses = /panels/;
    const tab = await newTab(t);
    const retries = [];
    tab.page.on('response', (response) => {
      if (response.url().includes('?retry=') && response.ok()) retries.push(response.fromServiceWorker());
    });
    await tab.open(site.url);
    const player = await new Player(tab).ready();
    await player.press('help');
    await until(async () => (await player.heard('error')).length, 'klondike-error');

    site.refuses = undefined;
    site.release();
    await player.until(isControlled);
    site.close();
    await player.openPanel('help');
    // The chunks that the panels need are asked for in the same way.
    assert.deepEqual([...new Set(retries)], [true]);
  });

  it('takes a new release once its tabs are closed, and drops the old one', async (t) => {
    const served = mkdtempSync(join(tmpdir(), 'klondike-release-'));
    t.after(() => rmSync(served, { recursive: true, force: true }));
    for (const name of [...list.files, 'klondike-files.js']) cpSync(join(dist, name), join(served, name));
    const site = await serve(t, 'offline', { dist: served, headers: { 'cache-control': 'max-age=3600' } });
    const player = await visit(t, site.url);
    await player.until(isControlled);

    appendFileSync(join(served, 'klondike-solitaire.js'), '\nwindow.release = 2;');
    appendFileSync(join(served, 'klondike-files.js'), "klondikeFiles.version = 'next';");
    await player.ask(async () => void (await (await navigator.serviceWorker.ready).update()));
    await player.until(async () => !!(await navigator.serviceWorker.ready).waiting);

    // Another origin's page lets the old worker go, and the new one then takes over.
    const elsewhere = await serve(t, 'plain');
    await until(async () => {
      await player.tab.open(`${elsewhere.url}/bare.html`);
      await player.tab.open(site.url);
      return player.ask(() => window.release === 2);
    }, 'the new release');
    assert.deepEqual(await player.ask(() => caches.keys()), ['solitaire-1-next']);
  });
});
