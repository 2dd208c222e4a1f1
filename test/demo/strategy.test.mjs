import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parseGame } from 'klondike-solitaire-element/notation';
import { solve } from 'klondike-solitaire-element/solver';
import { play } from '../../bench/principles/player.mjs';
import { assertAccessible, startSite, useBrowser } from './support.mjs';

const EXAMPLE = /<klondike-viewer[^>]*data-deal="(\d+)" data-loses="(\S+)">\s*<pre>([^<]*)/g;
const PHONE = { width: 320, height: 640 };

const verdictOf = (text) => solve(parseGame(text), { shorten: false }).verdict;

describe('the article', () => {
  const open = useBrowser();

  it('has positions from real deals, where the tempting move loses and the line that is shown does not', () => {
    const examples = [...readFileSync('demo/strategy.html', 'utf8').matchAll(EXAMPLE)];
    assert.equal(examples.length, 10);
    for (const [, deal, loses, text] of examples) {
      const [start] = text.split('Moves:');
      const reached = Array.from(play(+deal, 1, ['hidden', 'even', 'stock']), ({ position }) =>
        JSON.stringify(position),
      );
      assert.ok(reached.includes(JSON.stringify(parseGame(start).position)), deal);
      assert.deepEqual(
        [verdictOf(`${start} Moves: ${loses}`), verdictOf(text)],
        ['unwinnable', 'winnable'],
        deal,
      );
    }
  });

  it('draws every figure on a small phone, and no step or solution moves the text', async (t) => {
    const page = await open(t, `${(await startSite(t)).url}/strategy.html`, PHONE);
    const size = () => page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
    await page.waitForFunction(() => {
      const viewers = [...document.querySelectorAll('klondike-viewer')];
      return (
        viewers.length === 15 && viewers.every(({ shadowRoot }) => shadowRoot?.querySelector('[data-card]'))
      );
    });
    const before = await size();
    assert.equal(before[0], PHONE.width);
    await assertAccessible(page);
    const heights = await page.$$eval('klondike-viewer[data-deal]', async (viewers) => {
      const seen = new Set();
      const NEXT = '[data-action=show], [data-action=next]:not([aria-disabled])';
      for (const viewer of viewers) {
        for (let button; (button = viewer.shadowRoot.querySelector(NEXT));) {
          button.click();
          await viewer.updateComplete;
          seen.add(document.body.scrollHeight);
        }
      }
      return [...seen];
    });
    assert.deepEqual(heights, [before[1]]);
  });

  it('has a page that shows a text, or its error, as it is typed', async (t) => {
    const page = await open(t, `${(await startSite(t)).url}/paste.html`);
    await page.waitForSelector('klondike-viewer >>> [data-card="7S"]');
    await page.$eval('#text', (field) => field.select());
    await page.keyboard.type('1: KS {a<b} Moves: KS-');
    await page.waitForSelector('klondike-viewer >>> [part~=error]');
    await page.keyboard.type('2');
    await page.click('#puzzle');
    await page.waitForSelector('klondike-viewer >>> [data-action=show]');
    assert.match(
      await page.$eval('#snippet', ({ value }) => value),
      /<klondike-viewer puzzle><pre>\n1: KS {a&lt;b}/,
    );
    await assertAccessible(page);
  });
});
