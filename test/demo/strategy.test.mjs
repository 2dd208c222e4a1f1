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

const inViewer = (page, selector) =>
  page.waitForFunction(
    (one) => document.querySelector('klondike-viewer').shadowRoot?.querySelector(one),
    {},
    selector,
  );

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

  it('keeps a puzzle’s question beside its cards on a low screen', async (t) => {
    const page = await open(t, `${(await startSite(t)).url}/strategy.html`, { width: 740, height: 360 });
    await inViewer(page, '[data-card]');
    const depths = await page.$$eval('klondike-viewer[puzzle]', (viewers) =>
      viewers.map((viewer) => {
        const { bottom } = viewer.shadowRoot.querySelector('[part~=comment]').getBoundingClientRect();
        return bottom - viewer.getBoundingClientRect().top;
      }),
    );
    assert.ok(depths.length && Math.max(...depths) < 360, `${depths}`);
  });

  it('prints every column, its backs and dark words, on paper narrower than the screen', async (t) => {
    const page = await open(t, `${(await startSite(t)).url}/strategy.html`);
    await inViewer(page, '[data-card]');
    await page.emulateMediaType('print');
    // On paper no script hears of the new width, so it is measured before any can.
    const printed = await page.$eval('klondike-viewer[data-deal]', (viewer) => {
      viewer.style.width = '400px';
      const part = (selector) => viewer.shadowRoot.querySelector(selector);
      return {
        fits:
          part('[data-pile=tableau-6]').getBoundingClientRect().right <= viewer.getBoundingClientRect().right,
        backs: getComputedStyle(part('[part~=face-down]')).getPropertyValue('-webkit-print-color-adjust'),
        words: getComputedStyle(part('[part~=comment]')).color,
        listsMoves: part('[part~=caption]').innerText.includes('Move 2 of 2'),
      };
    });
    assert.deepEqual(printed, { fits: true, backs: 'exact', words: 'rgb(0, 0, 0)', listsMoves: true });
  });

  it('can be drawn while the parser is still in the middle of a text', async (t) => {
    const site = await startSite(t);
    const halves = [
      `<!doctype html><script>addEventListener('klondike-error', ({ detail }) => reportError(detail.message));</script>
      <script src="/dist/klondike-solitaire.standalone.js"></script>
      <script>new MutationObserver(() => fetch('/more')).observe(document, { childList: true, subtree: true });</script>
      <klondike-viewer>1: (?? ??`,
      ') KS</klondike-viewer>',
    ];
    site.outages.set('/slow', (_, page) => {
      page.writeHead(200, { 'content-type': 'text/html' }).write(halves[0]);
      site.outages.set('/more', (_, more) => more.end(() => page.writableEnded || page.end(halves[1])));
    });
    const page = await open(t, `${site.url}/slow`);
    await inViewer(page, '[data-card="KS"]');
  });

  it('has a page that shows a text, or its error, as it is typed', async (t) => {
    const page = await open(t, `${(await startSite(t)).url}/paste.html`);
    await inViewer(page, '[data-card="7S"]');
    await page.$eval('#text', (field) => field.select());
    await page.keyboard.type('1: KS {a<b} Moves: KS-');
    await inViewer(page, '[part~=error]');
    await page.keyboard.type('2');
    await page.click('#puzzle');
    await inViewer(page, '[data-action=show]');
    assert.match(
      await page.$eval('#snippet', ({ value }) => value),
      /<klondike-viewer puzzle><pre>\n1: KS {a&lt;b}/,
    );
    await assertAccessible(page);
  });

  it('has a page that puts a pasted game in its sample’s place, and shows it again after Back', async (t) => {
    const page = await open(t, `${(await startSite(t)).url}/paste.html`);
    await page.browserContext().overridePermissions(page.url(), ['clipboard-sanitized-write']);
    await page.click('#text');
    await page.evaluate(() => navigator.clipboard.writeText('1: KS'));
    await page.keyboard.press('v', { commands: ['Paste'] });
    assert.equal(await page.$eval('#text', ({ value }) => value), '1: KS');
    // This keeps the page out of the back-forward cache, which would hide the fault.
    await page.evaluate(() => addEventListener('unload', () => {}));
    await page.goto(new URL('icon.svg', page.url()).href);
    await page.goBack();
    await inViewer(page, '[data-pile=tableau-0] [data-card=KS]');
  });
});
