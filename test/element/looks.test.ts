/** The player's table: large print, felts and backs, the language, full screen, and the rows of Settings. */
import { expect } from '@open-wc/testing';
import { click, devTools, emulateMedia, press } from '../support/input.js';
import { contrast, rgbOf, screenshot } from '../support/pixels.js';
import { MIDGAME, TALLEST } from '../support/positions.js';
import { create, mount, mountGame, page, show, until, warningsOf } from '../support/table.js';

const style = getComputedStyle;
const undoLabel = (table) => table.button('undo').textContent.trim();
const rowsOf = (table) => [...new Set(table.all('dialog [name]').map(({ name }) => name))];
const feltOf = (table) => table.button('undo').closest('[lang]');
const backOf = (table) => style(table.find('[part~=face-down]')).background;

async function choose(table, name, value) {
  const input = table.find(`[name=${name}][value=${value}]`);
  input.scrollIntoView({ block: 'center' });
  await click(input);
  await table.el.updateComplete;
}

async function chooseLanguage(table, lang) {
  await table.el.run('settings');
  table.find('[name=lang]').value = lang;
  table.find('[name=lang]').dispatchEvent(new Event('change'));
  await table.el.ready;
}

describe('ranks', () => {
  after(() => devTools('Emulation.setAutoDarkModeOverride', {}));

  for (const [width, height, attributes, least] of [
    [390, 750, {}, 15],
    [390, 0, {}, 15],
    [844, 390, {}, 15],
    [750, 340, {}, 15],
    [667, 331, {}, 15],
    [600, 960, {}, 15],
    [1280, 650, {}, 14],
    [600, 960, { 'large-print': '' }, 24],
    [960, 600, { 'large-print': '' }, 24],
  ]) {
    it(`are ${least} px at ${width} by ${height || 'its own height'}, in covered cards too`, async () => {
      const table = await mountGame({ position: TALLEST }, attributes, { width, height });
      const cards = table.all('[data-pile=tableau-6] [data-card]');
      const rank = cards[0].querySelector('[stroke-width]').getBoundingClientRect();
      expect(rank.height).to.be.at.least(least);
      expect(rank.bottom).to.be.below(cards[1].getBoundingClientRect().top);
    });
  }

  it('are ours in large print, in place of a host’s images', async () => {
    const table = await mount({
      'card-images': 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id="{card}"/>',
    });
    await until(() => table.find('[data-card] img'));
    await table.set({ largePrint: true });
    expect(table.find('[data-card] img')).to.be.null;
  });

  for (const scheme of ['dark', 'light']) {
    it(`stay dark on white in a browser’s forced dark mode, where the system’s scheme is ${scheme}`, async () => {
      const table = await mountGame({ position: MIDGAME }, {}, { width: 390, height: 750 });
      await devTools('Emulation.setAutoDarkModeOverride', { enabled: true });
      await emulateMedia({ 'prefers-color-scheme': scheme });
      const { x, y, width, height } = table.card('AS').getBoundingClientRect();
      const { colourIn } = await screenshot(table.el);
      const face = colourIn({ x: x + 4, y: y + height / 2 });
      const suit = colourIn({ x: x + width / 2, y: y + 0.7 * height });
      expect(contrast(face, suit)).to.be.above(15);
    });
  }
});

describe('text', () => {
  const labelSize = (table) =>
    parseFloat(style(table.button('undo').querySelector('[part~=label]')).fontSize);

  it('grows with the browser’s default font size', async () => {
    const table = await mount({}, { width: 390, height: 750 });
    await devTools('Page.setFontSizes', { fontSizes: { standard: 24 } });
    const size = labelSize(table);
    await devTools('Page.setFontSizes', { fontSizes: { standard: 16 } });
    expect(size / labelSize(table)).to.be.closeTo(1.5, 0.01);
  });

  it('grows in large print, and a phone’s bars then hold fewer buttons', async () => {
    const table = await mount({}, { width: 320, height: 568 });
    const usual = labelSize(table);
    await table.set({ largePrint: true });
    await until(() => table.button('collect', '[part=menu]'));
    expect(labelSize(table) / usual).to.be.closeTo(1.29, 0.01);
  });
});

describe('a felt', () => {
  it('keeps four colours clear on its faces, which are softer on the dark one', async () => {
    const table = await mountGame({ position: MIDGAME }, { felt: 'dark', 'four-color': '' });
    await until(() => style(feltOf(table)).backgroundImage !== 'none');
    for (const card of ['TH', 'TD', '7C', '9S']) {
      const { color, backgroundColor } = style(table.card(card));
      expect(contrast(rgbOf(color), rgbOf(backgroundColor)), card).to.be.within(4.5, 15);
    }
  });

  it('and a back are chosen from pictures, show at once, and are there in the first frame of a later visit', async () => {
    const table = await mount({ 'storage-key': 'k', felt: 'blue' });
    await table.play('draw');
    await table.open('settings');
    const backs = new Set();
    for (const back of ['green', 'plain', 'blue', 'red']) {
      await choose(table, 'cardBack', back);
      backs.add(backOf(table));
    }
    await choose(table, 'felt', 'red');
    await press('ArrowRight');
    expect([backs.size, table.game.moveCount]).to.deep.equal([4, 1]);
    expect(table.el.settings).to.include({ felt: 'dark', cardBack: 'red' });
    expect(Math.max(...rgbOf(style(table.dialog).backgroundColor))).to.be.below(60);
    table.el.remove();

    const later = create({ 'storage-key': 'k', felt: 'blue' });
    page().append(later.el);
    await later.el.updateComplete;
    expect(style(feltOf(later)).backgroundColor).to.equal('rgb(26, 29, 33)');
    await later.set({ locked: 'felt card-back' });
    expect(later.el.settings).to.include({ felt: 'blue', cardBack: null });
  });

  it('of the host’s own is there until the player chooses, and can be chosen again', async () => {
    page().style.cssText = '--klondike-card-back: rgb(2, 2, 2)';
    const table = await mount();
    await table.open('settings');
    const checked = table.all('[type=radio]:checked');
    expect(checked.map(({ value }) => value)).to.deep.equal(['green', 'null']);
    expect(style(checked[1].nextElementSibling).backgroundColor).to.equal('rgb(2, 2, 2)');
    await choose(table, 'cardBack', 'red');
    expect(backOf(table)).not.to.contain('rgb(2, 2, 2)');
    await choose(table, 'cardBack', 'null');
    expect(backOf(table)).to.contain('rgb(2, 2, 2)');
  });

  it('is read in any case, and an unknown one is named', async () => {
    expect((await mount({ felt: ' Blue ' })).el.felt).to.equal('blue');
    const warnings = await warningsOf(() => mount({ felt: 'pink' }));
    expect(warnings.join()).to.contain('felt must be one of green blue red dark, not "pink"');
  });
});

describe('the player’s language', () => {
  it('is chosen by its own name, outlasts a visit, and gives way to a lock or the host’s messages', async () => {
    const table = await mount({ 'storage-key': 'k', lang: 'de' });
    await chooseLanguage(table, 'es');
    expect([undoLabel(table), table.find('[name=lang] :checked').text]).to.deep.equal([
      'Deshacer',
      'Español',
    ]);
    table.el.remove();

    const later = await mount({ 'storage-key': 'k', lang: 'de' });
    expect([undoLabel(later), later.el.settings.lang]).to.deep.equal(['Deshacer', 'es']);
    for (const lock of [{ locked: 'lang' }, { locked: undefined, messages: { hint: '?' } }]) {
      await later.set(lock);
      await later.el.run('settings');
      await later.el.ready;
      expect([feltOf(later).lang, later.el.settings.lang]).to.deep.equal(['de', 'de']);
      expect(rowsOf(later)).not.to.include('lang');
    }
  });

  it('keeps the page’s region, so that American English has colors', async () => {
    const table = await mount({ lang: 'en-US' });
    await chooseLanguage(table, 'fr');
    await chooseLanguage(table, 'en');
    expect(table.dialog.textContent).to.contain('colors').and.not.contain('colour');
  });

  it('is Chinese for a tag that names Mandarin', async () => {
    const tables = await Promise.all(['zh-cmn-Hans', 'zh-cmn-Hant'].map((lang) => mount({ lang })));
    expect(tables.map((table) => feltOf(table).lang)).to.deep.equal(['zh-Hans', 'zh-Hant']);
  });
});

describe('full screen', () => {
  afterEach(async () => {
    delete document.fullscreenEnabled;
    if (document.fullscreenElement) await document.exitFullscreen();
  });

  it('keeps the game, a dialog and the keys, and the same button ends it', async () => {
    const table = await mount();
    await table.play('draw');
    const button = page().appendChild(document.createElement('button'));
    button.onclick = () => table.el.run('fullscreen');
    await click(button);
    await until(() => table.button('fullscreen').textContent.includes('Exit full screen'));
    expect(document.fullscreenElement).to.equal(table.el);
    await press('d');
    expect(table.game.moveCount).to.equal(2);
    await table.el.run('help');
    await table.el.run('fullscreen');
    await until(() => table.button('fullscreen').textContent.trim() === 'Full screen');
    expect([document.fullscreenElement, !!table.dialog]).to.deep.equal([null, true]);
  });

  it('has no button where the browser cannot do it', async () => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: false, configurable: true });
    const table = await mount();
    expect([table.el.can('fullscreen'), table.button('fullscreen')]).to.deep.equal([false, null]);
  });

  it('says so if the browser refuses', async () => {
    const table = create();
    table.el.requestFullscreen = () => Promise.reject(new TypeError('Permissions check failed'));
    await (await show(table)).el.run('fullscreen');
    expect(table.notice.textContent).to.contain('not allowed');
  });
});

it('Settings has a row for each setting', async () => {
  const table = await mount();
  await table.el.run('settings');
  expect(rowsOf(table)).to.include.members(Object.keys(table.el.settings));
});

describe('Settings leaves out', () => {
  const RULES = ['draw', 'difficulty', 'winnable', 'scoring', 'passes', 'undoLimit'];
  const OTHERS = 'settings undo hint score time';
  for (const [attributes, missing] of [
    [{ locked: 'scoring auto-collect' }, ['scoring', 'autoCollect']],
    [{ 'card-images': 'data:,{card}' }, ['fourColor']],
    [{ difficulty: 'easy', deal: 1 }, ['winnable']],
    [{ scoring: 'none' }, ['showScore']],
    [{ controls: `${OTHERS} daily` }, ['difficulty', 'winnable', 'deal']],
    [{ controls: OTHERS }, [...RULES, 'deal']],
    [{ controls: 'settings new-game' }, ['scoring', 'undoLimit', 'hints', 'showTime', 'showScore']],
  ]) {
    it(`${missing.join(', ')} under ${JSON.stringify(attributes)}`, async () => {
      const [plain, table] = [await mount(), await mount(attributes)];
      await plain.el.run('settings');
      await table.el.run('settings');
      expect(rowsOf(plain).filter((name) => !rowsOf(table).includes(name))).to.have.members(missing);
      expect(table.dialog.textContent.includes('Rules')).to.equal(!missing.includes('draw'));
    });
  }
});
