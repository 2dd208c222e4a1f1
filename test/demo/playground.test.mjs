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
  reload,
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

/** The game, and the text, place and paint of every part that is shown. */
const looksOf = (page) =>
  page.$eval(TABLE, (table) => {
    const origin = table.getBoundingClientRect();
    const shown = [...table.shadowRoot.querySelectorAll('[part]')].filter((part) => part.checkVisibility());
    const parts = [table, ...shown].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const { background, color, font, border, borderRadius, boxShadow } = getComputedStyle(part);
      const box = [x - origin.x, y - origin.y, width, height].map(Math.round);
      const own = part === table ? [] : [part.part.value, part.innerText, color, font, border];
      return [...own, box, background, borderRadius, boxShadow].join(' | ');
    });
    return { position: table.game.position, rules: table.game.rules, parts };
  });

/** Here the demo's table has no margins, and the 640 px that the snippet starts with, like the one in a blank page. */
const AS_PASTED = { width: 600, height: 752 };

describe('the front page', () => {
  const open = useBrowser();
  const visit = async (test, viewport) => open(test, (await startSite(test)).url, viewport);

  async function paste(test, snippet) {
    const blank = await listen((_, response, path) =>
      path === '/'
        ? response
            .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
            .end(`<!doctype html><body style="margin: 0">${snippet}`)
        : sendFile(response, ROOT, path),
    );
    test.after(blank.close);
    return open(test, blank.url, AS_PASTED);
  }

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
    const properties = sortedNames(await fieldsIn(page, ':is(#brand, #properties)')).map(
      (name) => `--klondike-${name}`,
    );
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

  it('offers the controls that the table accepts', async (test) => {
    const page = await visit(test);
    const offered = await page.$$eval('[name=controls]', (inputs) => inputs.map(({ value }) => value));
    await page.$eval(TABLE, (table) => (table.controls = 'unknown'));
    await waitForText(page, '#log', `some of ${offered.join(' ')}, not`);
  });

  it('keeps a refused value and its error until that field changes, and out of the snippet', async (test) => {
    const page = await visit(test);
    await typeInto(page, '[name=passes]', '0');
    await page.click('[name=sound]');
    await typeInto(page, '[name=undo-limit]', 'lots');
    await reload(page);
    assert.match(await textOf(page, '#attribute-fault'), /^passes must be.*"lots"/);
    assert.equal(await page.$eval('[name=passes][aria-invalid=true]', ({ value }) => value), '0');
    await waitForText(page, '#snippet', '<klondike-solitaire sound>');
    await typeInto(page, '[name=passes]', '2');
    assert.match(await textOf(page, '#attribute-fault'), /^undoLimit must be[^.]*\.$/);
  });

  for (const storageKey of ['', 'kept']) {
    it(`follows the table’s own Settings, and its fields still work, ${storageKey ? 'with' : 'without'} a key`, async (test) => {
      const page = await visit(test);
      const gameOf = () =>
        page.$eval(TABLE, ({ game, settings }) => [game.rules.draw, settings.autoComplete, game.moveCount]);
      async function choose() {
        await clickInTable(page, '[data-action=settings]');
        await (await inTable(page, 'select[name=draw]')).select('3');
        await clickInTable(page, '[name=autoComplete]');
        await (await inTable(page, '[part~=settings-dialog] [data-action=new-game]')).press('Enter');
        await waitForText(page, '#snippet', 'draw="3" no-auto-complete>');
        assert.equal(await page.$eval('#attributes [name=draw]', ({ value }) => value), '3');
        assert.deepEqual(await gameOf(), [3, false, 0]);
      }
      if (storageKey) await typeInto(page, '[name=storage-key]', storageKey);
      await choose();
      await page.select('#attributes [name=draw]', '');
      await settle(page);
      assert.deepEqual(await gameOf(), [1, false, 0]);
      await page.click('[name=no-auto-complete]');
      await reload(page);
      assert.deepEqual(await gameOf(), [1, true, 0]);

      await choose();
      await play(page, ['draw']);
      await page.click('[name=no-auto-complete]');
      await settle(page);
      assert.deepEqual(await gameOf(), [3, true, 1]);
      await page.click('[name=no-auto-complete]');
      await page.click('#reset-attributes');
      await settle(page);
      assert.deepEqual(await gameOf(), [1, true, 0]);

      await choose();
      await page.click('#reset-attributes');
      await settle(page);
      assert.deepEqual([await gameOf(), await attributesOf(page)], [[1, true, 0], {}]);
    });
  }

  it('writes English and a chosen height into the snippet, and keeps the work through a reload', async (test) => {
    const page = await visit(test);
    const formsOf = () =>
      page.$$eval('input, select', (inputs) => inputs.map(({ value, checked }) => [value, checked]));
    await pickTheme(page, 'paper');
    await pickColour(page, 'red', '#aa0055');
    await typeInto(page, '[name=font]', 'serif');
    await page.select('[name=lang]', 'en');
    await page.click('[name=controls][value=hint]');
    await page.focus('#height');
    await page.keyboard.press('ArrowLeft');
    await page.click('#dock');
    const [snippet, forms] = [await textOf(page, '#snippet'), await formsOf()];
    assert.match(snippet, /lang="en"[^]*height: 620px/);

    await reload(page);
    await waitForText(page, '#snippet', snippet);
    assert.deepEqual(await formsOf(), forms);
  });

  it('learns a new attribute, its values and a new event from the manifest', async (test) => {
    const site = await startSite(test);
    const manifest = structuredClone(require('../../custom-elements.json'));
    const tag = manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName);
    tag.attributes.push({ name: 'mood', description: 'New.', type: { text: "'calm' | 'wild'" } });
    tag.events.push({ name: 'klondike-mood' });
    site.outages.set('/custom-elements.json', (_, response) => response.end(JSON.stringify(manifest)));
    const page = await open(test, site.url);
    const choices = await page.$$eval('[name=mood] option', (options) => options.map(({ text }) => text));
    assert.deepEqual(choices, ['Not set', 'calm', 'wild']);
    await page.select('[name=mood]', 'wild');
    await waitForText(page, '#snippet', 'mood="wild"');
    await page.$eval(TABLE, (table) =>
      table.dispatchEvent(new CustomEvent('klondike-mood', { bubbles: true, detail: {} })),
    );
    await waitForText(page, '#log', 'klondike-mood');
  });

  it('still deals when the manifest cannot be read', async (test) => {
    const site = await startSite(test);
    site.outages.set('/custom-elements.json', (_, response) => response.writeHead(404).end());
    const page = await open(test, site.url);
    await inTable(page, '[data-card]');
    assert.match(await textOf(page, '#attribute-fault'), /could not be read/);
  });

  for (const theme of THEMES) {
    it(`lets every input win over the ${theme} theme, with readable lists on a dark panel`, async (test) => {
      const page = await visit(test);
      await pickTheme(page, theme);
      const [selection, focus] = await page.$$eval('[name=selection], [name=focus]', (inputs) =>
        inputs.map(({ value }) => value),
      );
      assert.notEqual(selection, focus);

      for (const { name } of await fieldsIn(page, ':is(#brand, .colours)'))
        await pickColour(page, name, '#010203');
      await pickColour(page, 'panel-text', '#ffffff');
      await typeInto(page, '[name=card-shadow]', '0 0 9px red');
      assert.match(await styleOf(page, '[data-card]', 'boxShadow'), /^rgb\(255, 0, 0\) 0px 0px 9px/);
      assert.equal(await styleOf(page, '[data-card]', 'outlineColor'), 'rgb(1, 2, 3)');
      await clickInTable(page, '[data-action=settings]');
      assert.notEqual(
        await styleOf(page, 'select', 'color'),
        await styleOf(page, 'select', 'backgroundColor'),
      );
      const overridden = await page.$eval(TABLE, ({ style, shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[part]')].flatMap((part) =>
          [...style].filter(
            (name) => getComputedStyle(part).getPropertyValue(name) !== style.getPropertyValue(name),
          ),
        ),
      );
      assert.deepEqual(overridden, []);
    });
  }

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
    const lines = async () => (await logOf(page)).filter((line) => !line.startsWith('klondike-change'));
    const kinds = async () => (await lines()).map((line) => /^klondike-(\S+)/.exec(line)[1]);
    await clickInTable(page, '[data-pile=stock] [part~=base]');
    await clickInTable(page, '[data-action=undo]:enabled');
    assert.deepEqual(await kinds(), ['undo', 'move', 'start', 'before-move', 'deal']);

    await typeInto(page, '[name=deal]', '3');
    await play(page, winningMoves(3));
    assert.equal((await logOf(page)).length, 50);
    assert.deepEqual((await kinds()).slice(0, 4), ['end', 'win', 'score', 'move']);
    assert.match((await lines())[0], /"outcome": "won"/);
    await page.click('#clear-log');
    assert.deepEqual(await kinds(), []);
  });

  it('gives a snippet for all that was chosen in Settings, and says where the sample deck is', async (test) => {
    const page = await visit(test, AS_PASTED);
    await pickTheme(page, 'paper');
    await page.$eval(TABLE, (table) => table.run('settings'));
    await clickInTable(page, '[name=showTime]');
    await clickInTable(page, '[name=felt][value=dark]');
    await (await inTable(page, 'select[name=lang]')).select('uk');
    await inTable(page, '[lang=uk] [name=felt][value=null]');
    await typeInto(page, `${TABLE} >>> [name=deal]`, 'Deal: 617 Draw: 3 Scoring: vegas');
    await (await inTable(page, '[name=deal]')).press('Enter');
    await waitForText(page, '#snippet', 'deal="617"');
    await settle(page);
    const [snippet, shown] = [await textOf(page, '#snippet'), await looksOf(page)];
    assert.deepEqual([shown.rules.draw, shown.rules.scoring], [3, 'vegas']);
    assert.equal(await page.$eval('#attributes [name=lang]', ({ value }) => value), 'uk');
    assert.deepEqual(await looksOf(await paste(test, snippet)), shown);

    await page.bringToFront();
    await typeInto(page, '#attributes [name=card-images]', '/deck/{card}.svg');
    await waitForText(page, '#snippet', 'npm install cardsJS');
  });

  it('leads to the app first', async (test) => {
    const page = await visit(test);
    await Promise.all([page.waitForNavigation(), page.click('nav a')]);
    await settle(page);
    assert.equal(new URL(page.url()).pathname, '/dist/app/');
  });

  for (const theme of ['', ...THEMES]) {
    it(`copies a snippet that gives a blank page the same ${theme || 'plain'} table`, async (test) => {
      const page = await visit(test, AS_PASTED);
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

      const copy = await paste(test, snippet);
      assert.deepEqual(await looksOf(copy), shown);
      assert.equal(await copy.$eval(TABLE, (table) => table.storageKey), storageKey);
    });
  }
});
