// Pages as hosts write them: the tag, one of the two scripts, and the host's own script in each usual place.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { KlondikeGame } from 'klondike-solitaire-element/core';
import { solve } from 'klondike-solitaire-element/solver';
import { listen, sendFile } from '../../scripts/static-server.mjs';
import { clickMove, play, reload, settle, TABLE, textOf, useBrowser, waitForText } from './support.mjs';

const DEAL = 3;
const TAG = '<output></output><klondike-solitaire storage-key="solitaire"></klondike-solitaire>';
const LOADERS = {
  'the module': '<script type="module" src="/klondike/klondike-solitaire.js"></script>',
  'the standalone script': '<script src="/klondike/klondike-solitaire.standalone.js"></script>',
};

/** It counts on events alone for the score. */
const LISTEN = `
  window.heard = [];
  for (const type of ['deal', 'win', 'end', 'error'])
    document.addEventListener('klondike-' + type, () => heard.push(type));
  document.addEventListener('klondike-score', ({ detail }) => (document.querySelector('output').value = detail.score));`;
const SET_DRAW = `document.querySelector('klondike-solitaire').draw = 3;`;
const READ_SCORE = `document.querySelector('output').value = document.querySelector('klondike-solitaire').game.score;`;

const PLACES = {
  'before the tag': `<script>${LISTEN}</script>${TAG.replace('storage-key', 'draw="3" storage-key')}`,
  'after the tag': `${TAG}<script>${LISTEN}${SET_DRAW}</script>`,
  'in a module': `${TAG}<script type="module">${LISTEN}${SET_DRAW}</script>`,
  'deferred and slow': `<script defer src="/slow.js"></script>${TAG}`,
  'in DOMContentLoaded': `<script>addEventListener('DOMContentLoaded', () => {${LISTEN}${SET_DRAW}})</script>${TAG}`,
  'loaded late': `${TAG}<script>onload = () => setTimeout(() => {${READ_SCORE}${LISTEN}${SET_DRAW}}, 200)</script>`,
};

const [, README_PAGE] = /^```html\n([^]*?)^```/m.exec(readFileSync('README.md', 'utf8'));
const pages = [];

const server = await listen(async (_, response, path) => {
  const send = (type, text) => response.writeHead(200, { 'content-type': `text/${type}` }).end(text);
  if (path.startsWith('/klondike/')) return sendFile(response, 'dist', path.slice('/klondike'.length));
  if (path === '/slow.js') return sleep(300).then(() => send('javascript', LISTEN + SET_DRAW));
  if (path !== '/hanging.js') send('html', pages[path.slice(1)] ?? '');
});
after(() => server.close());

const urlOf = (html) => `${server.url}/${pages.push(html) - 1}`;

/** A win of the deal, cut where it first has 60 points. */
function winInTwo(draw) {
  const game = new KlondikeGame({ deal: DEAL, draw });
  const { moves } = solve(game);
  const count = 1 + moves.findIndex((move) => (game.play(move), game.score === 60));
  return [moves.slice(0, count), moves.slice(count)];
}

const figuresOf = (page) =>
  page.$eval(TABLE, ({ game, statistics }) => ({
    moveCount: game.moveCount,
    played: statistics.flatMap(({ played, won }) => [played, won]),
  }));

describe('a page', () => {
  const open = useBrowser();
  const [start, rest] = winInTwo(3);

  for (const [loader, script] of Object.entries(LOADERS)) {
    for (const [place, body] of Object.entries(PLACES)) {
      it(`with ${loader} and its own script ${place} has the score and the win, through a reload`, async (test) => {
        const page = await open(test, urlOf(`<!doctype html>${script}${body}`));
        const heard = async () => {
          await page.waitForFunction(() => window.heard);
          await settle(page);
          return page.evaluate(() => window.heard);
        };
        await page.waitForFunction(() => window.heard?.length);
        assert.deepEqual(await heard(), ['deal']);
        await page.$eval(TABLE, (table, deal) => table.newGame({ deal }), DEAL);
        await play(page, start);
        assert.equal(await textOf(page, 'output'), '60');

        await page.reload();
        await waitForText(page, 'output', '60');
        const resumed = place === 'loaded late' ? [] : ['deal'];
        assert.deepEqual(await heard(), resumed);
        assert.deepEqual(await figuresOf(page), { moveCount: start.length, played: [] });
        await play(page, rest);
        assert.equal(await textOf(page, 'output'), await page.$eval(TABLE, ({ game }) => `${game.score}`));
        assert.deepEqual(await heard(), [...resumed, 'win', 'end']);
        assert.deepEqual((await figuresOf(page)).played, [1, 1]);
      });
    }
  }

  it('whose script opens another game hears nothing of the one that was resumed, and keeps it', async (test) => {
    const loader = LOADERS['the module'];
    const page = await open(
      test,
      urlOf(`<!doctype html>${loader}${TAG.replace('storage-key', `deal="${DEAL}" draw="3" storage-key`)}`),
    );
    await play(page, start);
    const script = `${LISTEN} document.querySelector('klondike-solitaire').newGame({ deal: 5 });`;
    await page.goto(urlOf(`<!doctype html>${loader}${TAG}<script type="module">${script}</script>`));
    await page.waitForFunction(() => window.heard.length);
    assert.deepEqual([await page.evaluate(() => window.heard), await textOf(page, 'output')], [['deal'], '']);
    await page.goBack();
    await settle(page);
    assert.deepEqual(await figuresOf(page), { moveCount: start.length, played: [] });
  });

  it('with a script that never arrives shows the cards, and tells all when the player acts', async (test) => {
    const loader = LOADERS['the standalone script'];
    const page = await open(test, urlOf(`<!doctype html>${loader}${TAG}`));
    const url = urlOf(
      `<!doctype html>${loader}<script>${LISTEN}</script>${TAG}<script src="/hanging.js"></script>`,
    );
    page.goto(url).catch(() => {});
    await page.waitForFunction(() => window.heard);
    await settle(page);
    assert.deepEqual(await page.evaluate(() => [document.readyState, window.heard]), ['loading', []]);
    await clickMove(page, 'draw');
    assert.deepEqual(await page.evaluate(() => window.heard), ['deal']);
  });

  it('of the README is played by mouse to 60 points, reloaded and won, with its own score right throughout', async (test) => {
    const page = await open(test, urlOf(README_PAGE));
    await page.$eval(TABLE, (table, deal) => table.newGame({ deal }), DEAL);
    const isInStep = () =>
      page.$eval(TABLE, ({ game }) => document.getElementById('score').textContent === `${game.score}`);
    const [first, second] = winInTwo(1);
    for (const move of [...first, 'reload', ...second]) {
      if (await page.$(`${TABLE}:is(:state(auto-playing), :state(won))`)) break;
      await (move === 'reload' ? reload(page) : clickMove(page, move));
      if (move === 'reload') assert.equal(await textOf(page, '#score'), '60');
      assert.ok(await isInStep());
    }
    await waitForText(page, '#win', 'You won');
    assert.ok(await isInStep());
    assert.deepEqual((await figuresOf(page)).played, [1, 1]);
  });
});
