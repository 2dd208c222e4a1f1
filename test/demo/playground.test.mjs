import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { listen, sendFile } from '../../scripts/static-server.mjs';
import {
  clickInTable,
  inTable,
  pickColour,
  pickTheme,
  play,
  require,
  settle,
  startSite,
  TABLE,
  textOf,
  THEMES,
  typeInto,
  useBrowser,
  waitForText,
  winningMoves,
} from './support.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MANIFEST = require('../../custom-elements.json')
  .modules.flatMap(({ declarations }) => declarations)
  .find(({ tagName }) => tagName === TABLE);

const sortedNames = (list) => [...new Set(list.map(({ name }) => name))].sort();
const fieldsIn = (page, form) =>
  page.$$eval(`${form} [name]`, (fields) => fields.map(({ name }) => ({ name })));
const attributesOf = (page) =>
  page.$eval(TABLE, ({ attributes }) => Object.fromEntries([...attributes].map((a) => [a.name, a.value])));
const styleOf = async (page, selector, property) =>
  (await inTable(page, selector)).evaluate((element, name) => getComputedStyle(element)[name], property);
const logOf = (page) => page.$$eval('#log li', (lines) => lines.map(({ textContent }) => textContent));

/** The game, and the text, place and paint of every part. */
const looksOf = (page) =>
  page.$eval(TABLE, (table) => {
    const origin = table.getBoundingClientRect();
    const parts = [table, ...table.shadowRoot.querySelectorAll('[part]')].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const { background, color, font, border, borderRadius, boxShadow } = getComputedStyle(part);
      const box = [x - origin.x, y - origin.y, width, height].map(Math.round);
      const own = part === table ? [] : [part.part.value, part.innerText, color, font, border];
      return [...own, box, background, borderRadius, boxShadow].join(' | ');
    });
    return { position: table.game.position, rules: table.game.rules, parts };
  });

describe('the front page', () => {
  const open = useBrowser();
  const visit = async (test, viewport) => open(test, (await startSite(test)).url, viewport);

  it('opens on the default game, whole and large, at any size', async (test) => {
    const page = await visit(test);
    assert.deepEqual(await attributesOf(page), {});
    for (const [width, height] of [
      [320, 480],
      [390, 750],
      [740, 340],
      [1280, 800],
    ]) {
      await page.setViewport({ width, height });
      const box = await (await page.$(TABLE)).boundingBox();
      assert.ok(box.y + box.height <= height, `${width}: on the first screen`);
      assert.ok(box.width * box.height > 0.7 * width * height, `${width}: large`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });

  it('has a field for every attribute and custom property', async (test) => {
    const page = await visit(test);
    assert.deepEqual(sortedNames(await fieldsIn(page, '#attributes')), sortedNames(MANIFEST.attributes));
    const properties = sortedNames(await fieldsIn(page, '#properties')).map((name) => `--klondike-${name}`);
    assert.deepEqual(properties, sortedNames(MANIFEST.cssProperties));
  });

  it('sets the attributes, says why one is bad, and resets them', async (test) => {
    const page = await visit(test);
    await typeInto(page, '[name=deal]', ' 7 ');
    await typeInto(page, '[name=passes]', '2');
    await typeInto(page, '[name=undo-limit]', 'unlimited');
    await page.select('[name=draw]', '3');
    await page.select('[name=scoring]', 'vegas');
    await page.select('[name=lang]', 'es');
    await page.click('[name=controls][value=hint]');
    await settle(page);
    assert.deepEqual(await page.$eval(TABLE, ({ game }) => [game.deal, game.rules]), [
      7,
      { draw: 3, passes: 2, scoring: 'vegas', undoLimit: 'unlimited' },
    ]);
    await inTable(page, '[lang=es] [data-action=undo]');
    assert.equal(await page.$(`${TABLE} >>> [data-action=hint]`), null);

    const flags = await page.$$('#flags input');
    assert.ok(flags.length);
    for (const flag of flags) {
      await flag.click();
      assert.equal((await attributesOf(page))[await flag.evaluate(({ name }) => name)], '');
    }

    await typeInto(page, '[name=passes]', 'many');
    await waitForText(page, '#attribute-fault', 'passes must be');
    assert.match((await logOf(page)).join('\n'), /^klondike-error .*"bad-option"/m);
    await page.click('#reset-attributes');
    assert.deepEqual([await attributesOf(page), await textOf(page, '#attribute-fault')], [{}, '']);
  });

  it('changes the theme by keyboard, and lays single properties over it', async (test) => {
    const page = await visit(test);
    const paints = new Set([await styleOf(page, '[part~=face-down]', 'background')]);
    await page.focus('[name=theme]');
    for (const theme of THEMES) {
      await page.keyboard.press('ArrowRight');
      assert.deepEqual(await attributesOf(page), { class: theme });
      paints.add(await styleOf(page, '[part~=face-down]', 'background'));
    }
    assert.equal(paints.size, 5);

    const face = () => styleOf(page, '[data-card]', 'backgroundColor');
    const themed = await face();
    await pickColour(page, 'card-face', '#010203');
    await page.focus('[name=card-radius]');
    await page.keyboard.press('End');
    assert.equal(await face(), 'rgb(1, 2, 3)');
    assert.equal(await styleOf(page, '[data-card]', 'borderRadius'), '24px');
    await page.click('#reset-properties');
    assert.equal(await face(), themed);
  });

  it('logs the events, and keeps only the last 50', async (test) => {
    const page = await visit(test);
    const kinds = async () => (await logOf(page)).map((line) => /^klondike-(\S+)/.exec(line)[1]);
    await clickInTable(page, '[data-pile=stock] [part~=base]');
    await clickInTable(page, '[data-action=undo]:enabled');
    assert.deepEqual(await kinds(), ['undo', 'move', 'before-move', 'deal']);

    await typeInto(page, '[name=deal]', '3');
    await play(page, winningMoves(3));
    const afterWin = await kinds();
    assert.deepEqual([afterWin.length, ...afterWin.slice(0, 3)], [50, 'win', 'score', 'move']);
    assert.match((await logOf(page))[0], /"deal": 3/);
    await page.click('#clear-log');
    assert.deepEqual(await kinds(), []);
  });

  for (const theme of ['', ...THEMES]) {
    it(`copies a snippet that gives a blank page the same ${theme || 'plain'} table`, async (test) => {
      // At this width the demo's table has no margins, like the one in the blank page.
      const viewport = { width: 600, height: 900 };
      const page = await visit(test, viewport);
      const storageKey = `"><b>&amp; '</style>`;
      await pickTheme(page, theme);
      await typeInto(page, '[name=storage-key]', storageKey);
      await typeInto(page, '[name=font]', '"Open & <Shut>');
      await pickColour(page, 'red', '#aa0055');
      await page.select('[name=draw]', '3');
      await page.click('[name=left-handed]');
      await page.click('[name=controls][value=stats]');
      await page.click('#keep-deal');
      await settle(page);
      const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
      await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
      await page.click('#copy');
      await waitForText(page, '#copy-status', 'Copied');
      const snippet = await page.evaluate(() => navigator.clipboard.readText());
      const shown = await looksOf(page);

      const blank = await listen((_, response, path) =>
        path === '/'
          ? response
              .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
              .end(`<!doctype html><body style="margin: 0">${snippet}`)
          : sendFile(response, ROOT, path),
      );
      test.after(blank.close);
      const copy = await open(test, blank.url, viewport);
      assert.deepEqual(await looksOf(copy), shown);
      assert.equal(await copy.$eval(TABLE, (table) => table.storageKey), storageKey);
    });
  }
});
