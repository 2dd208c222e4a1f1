// Hosts that use dist/klondike-solitaire.standalone.js.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { visitFrame } from './support/frames.mjs';
import { dist, hosts, runTool } from './support/installed.mjs';
import { Player, shortestWin } from './support/player.mjs';
import { newTab, serve, visit, workersOf } from './support/visits.mjs';

const NAME = 'klondike-solitaire.standalone.js';
const read = (...path) => readFileSync(join(...path), 'utf8');
const script = read(dist, NAME);
const indexPage = read(hosts, 'standalone/index.html');

/** Opens a `file:` page in a folder that holds nothing but it and the script. */
async function openFile(t, { page = indexPage, source } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-file-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'index.html'), page);
  if (source) writeFileSync(join(folder, NAME), source);
  else copyFileSync(join(dist, NAME), join(folder, NAME));

  const tab = await newTab(t);
  const requests = [];
  tab.page.on('request', (request) => requests.push(request.url().replace(`${pathToFileURL(folder)}/`, '')));
  await tab.page.evaluateOnNewDocument(read(hosts, 'support/watch.js'));
  await tab.open(pathToFileURL(join(folder, 'index.html')).href);
  return { player: await new Player(tab).ready(), requests };
}

async function switchTo(player, lang, undo) {
  await player.ask((el, lang) => (el.lang = lang), lang);
  await player.until((el, undo) => el.shadowRoot.querySelector('[data-action=undo]').title === undo, undo);
}

/** Uses the parts that the module loads on demand. */
async function useLazyParts(player) {
  await player.ask((el) => el.newGame({ deal: 2 }));
  await player.seesCourtFigures();
  await player.moveACard();
  await player.getHint();
  await player.openPanel('settings');
  await player.closePanel();
  await switchTo(player, 'es', 'Deshacer');
  assert.deepEqual(await player.trouble(), []);
}

describe('the standalone script', () => {
  it('is plain ASCII, and carries the licences and the credit', () => {
    assert.deepEqual(script.match(/[^\t\n -~]/g), null);
    const [notices] = script.split('*/');
    assert.ok(notices.includes(read(dist, '../LICENSE').trim()));
    assert.match(notices, /Adrian Kennard/);
    assert.match(notices, /lit-html[^]*BSD 3-Clause/);
    assert.ok(notices.includes(read(dist, 'LICENSES.txt').trim()));
  });

  it('has types for its global', () => {
    runTool('standalone', 'tsc', '-p', 'tsconfig.json');
  });

  it('plays a whole game from a file: page, with all its parts, and fetches nothing', async (t) => {
    const { player, requests } = await openFile(t);
    await player.expectLaidOut();
    await useLazyParts(player);
    assert.match(workersOf(player).join(), /^blob:/);

    await player.ask((el) => el.newGame({ deal: '2026-12-25' }));
    const { dailyDeal } = await import(pathToFileURL(join(dist, 'lib/daily/index.js')));
    assert.equal(await player.ask((el) => el.game.deal), dailyDeal('2026-12-25', 1));

    await player.dealWin();
    for (const [index, move] of shortestWin.moves.entries()) {
      await player.play(move, index % 2 ? 'drag' : 'clicks');
    }
    await player.sees('[part~=win-dialog]');
    await player.openPanel('stats');
    await player.sees('[part~=bar]');
    assert.deepEqual(await player.trouble(), []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith('blob:')),
      ['index.html', NAME],
    );
  });

  it("has the coach's weights for a fair hint", async (t) => {
    const { player, requests } = await openFile(t);
    await player.ask((el) => el.newGame({ deal: 2 }));
    await player.ask((el) => (el.hints = 'fair'));
    await player.getHint();
    assert.deepEqual(await player.trouble(), []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith('blob:')),
      ['index.html', NAME],
    );
  });

  it('resumes a game on a file: page', async (t) => {
    const { player } = await openFile(t);
    await player.play('draw');
    await player.tab.page.reload();
    await player.ready();
    assert.equal(await player.moveCount(), 1);
  });

  for (const charset of [undefined, 'windows-1252', 'Shift_JIS']) {
    it(`keeps its letters on a page with ${charset ?? 'no'} charset`, async (t) => {
      const meta = charset ? `<meta charset="${charset}" />` : '';
      const { player } = await openFile(t, { page: indexPage.replace(/<meta charset.*>/, meta) });
      assert.notEqual(await player.ask(() => document.characterSet), 'UTF-8');
      await player.openPanel('help');
      assert.match(await player.ask((el) => el.shadowRoot.textContent), /←.*→[^]*“Can I win\?”/s);
      await player.closePanel();
      await switchTo(player, 'ja', '元に戻す');
      await switchTo(player, 'ar', 'تراجع');
    });
  }

  // The first script is sloppy. Each pair has an ending or a start that would run into an unguarded neighbour.
  const NEIGHBOURS = {
    'one that ends in a comment': ['with (Math) before = PI // the end', 'after = 010'],
    'one without a semicolon': ['before = function () { throw 1 }', '(function () { after = 010 })()'],
    'a function around it': ['before = 1; (function () {', '})(); after = 010'],
  };
  for (const [what, [first, last]] of Object.entries(NEIGHBOURS)) {
    it(`can be joined to sloppy scripts: ${what}`, async (t) => {
      const { player } = await openFile(t, { source: first + script + last });
      await player.play('draw');
      const look = () => [!!window.before, window.after, typeof window.Klondike.KlondikeGame];
      assert.deepEqual(await player.ask(look), [true, 8, 'function']);
      assert.deepEqual(await player.trouble(), []);
    });
  }

  it('stays strict after a sloppy script', () => {
    assert.ok(/\(function\(\w+\){"use strict";/.test(script));
  });

  it("adds one global beside Lit's, with the package's exports, even where an element has that id", async (t) => {
    const { player } = await openFile(t, {
      page: indexPage.replace('<body>', '<body><a id="Klondike"></a>'),
      source: `window.known = Object.getOwnPropertyNames(window);${script}`,
    });
    const added = await player.ask(() => Object.keys(window).filter((name) => !window.known.includes(name)));
    assert.deepEqual(
      added.filter((name) => !/^(known|lit[A-Z]\w+|reactiveElementVersions|__aria\w+)$/.test(name)),
      ['Klondike'],
    );
    assert.deepEqual(
      await player.ask(() => Object.keys(window.Klondike)),
      Object.keys(await import(pathToFileURL(join(dist, 'lib/standalone.js')))),
    );
  });

  it('can be pasted into the page', async (t) => {
    const page = indexPage.replace(`<script src="${NAME}">`, () => `<script>${script}`);
    const { player, requests } = await openFile(t, { page });
    await useLazyParts(player);
    assert.ok(!requests.includes(NAME));
  });

  const classic = `<script defer src="/klondike/${NAME}"></script>`;
  const module = '<script type="module" src="/klondike/klondike-solitaire.js"></script>';
  for (const [order, tags, ownsTag] of [
    ['after a copy of itself', classic + classic, true],
    ['before the module', classic + module, true],
    ['after the module', module + classic, false],
  ]) {
    it(`works ${order}`, async (t) => {
      const edit = (page) => page.replace(/<script.*<\/script>/, tags);
      const player = await visit(t, (await serve(t, 'standalone', { edit })).url);
      assert.equal((await player.heard('deal')).length, 1);
      assert.equal(await player.ask((el) => el instanceof window.Klondike.KlondikeSolitaire), ownsTag);
      await player.ask((el) => void (el.game = new window.Klondike.KlondikeGame({ deal: 7 })));
      await player.play('draw');
      assert.equal(await player.ask((el) => el.game.deal), 7);
      await useLazyParts(player);
    });
  }

  it("plays in a site builder's sandboxed HTML box, from a server that sends no CORS header", async (t) => {
    const files = await serve(t, 'standalone');
    const box = read(hosts, 'standalone/box.html').replace('https://static.example.com', files.url);
    const srcdoc = `<script src="/watch.js"></script>${box}`.replaceAll('"', '&quot;');
    const iframe = `<iframe sandbox="allow-scripts" width="900" height="800" srcdoc="${srcdoc}"></iframe>`;
    const site = await serve(t, 'standalone', {
      edit: (page) => page.replace(/<script[^]*<\/body>/, iframe),
    });
    const player = await visitFrame(t, site.url);
    await player.expectLaidOut();
    await useLazyParts(player);
    assert.deepEqual(files.requests, [`/klondike/${NAME}`]);
  });
});
