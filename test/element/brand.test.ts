/** A host's colours, judged from the pixels on the screen. */
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { click, emulateMedia, press } from '../support/input.js';
import { scaled } from '../support/long.js';
import { contrast, rgbOf, screenshot } from '../support/pixels.js';
import { MIDGAME } from '../support/positions.js';
import { home, mountGame, page, until } from '../support/table.js';

const style = getComputedStyle;
const box = (node) => node.getBoundingClientRect();
const CREAM = '#f6efdf';

function setBrand(properties, more = '') {
  const declarations = Object.entries(properties).map(([name, value]) => `--klondike-${name}: ${value};`);
  page().style.cssText = `display: flex; ${declarations.join('')} ${more}`;
}

/** A strip along the foot of a card or a pile, between two distances below it. */
function under(node, from, to) {
  const { x, bottom, width } = box(node);
  return { x: x + 8, y: bottom + from, width: width - 16, height: to - from };
}

function textBox(node) {
  const range = new Range();
  range.selectNodeContents(node);
  return box(range);
}

/** Three tables side by side show all that a brand colours. The result names each thing that is too faint. */
async function mountShowcase(attributes = {}) {
  setBrand({});
  const mount = () => mountGame({ position: MIDGAME }, attributes, { width: 400, height: 520 });
  const [asking, hinting, holding] = [await mount(), await mount(), await mount()];
  await asking.play('draw');
  await asking.click('new-game');
  hinting.el.highlight(home('AS'));
  await click(holding.card('KH'));
  await press('ArrowLeft');

  return async function faintThings() {
    const { colourIn, contrastIn } = await screenshot(holding.el);
    const base = hinting.find('[data-pile=tableau-4] [part~=base]');
    const felt = colourIn(under(base, 20, 24));
    const panel = colourIn(box(asking.dialog));
    const primary = asking.find('dialog [part~=primary]');
    const sign = box(base.querySelector('path'));
    const texts = {
      label: hinting.button('hint').querySelector('[part~=label]'),
      readout: hinting.find('[part~=readout-name]'),
      question: asking.find('dialog [part~=text]'),
      'main button': primary,
    };
    const lines = {
      'empty pile': contrastIn(under(base, -2, 0), felt),
      'sign of a pile': contrastIn(sign),
      card: contrastIn(under(hinting.card('TD'), -2, 1), felt),
      back: contrastIn(under(hinting.pile('stock'), -1, 1), felt),
      hint: contrastIn(under(hinting.card('AS'), 0, 2), felt),
      selection: contrastIn(under(holding.card('KH'), 0, 5), felt),
      'selection on its card': contrastIn(under(holding.card('KH'), -1, 1.5), [255, 254, 250]),
      target: contrastIn(under(holding.find('[part~=target]'), 0.5, 3), felt),
      focus: contrastIn(under(holding.focused, 3, 5), felt),
      'focus on its card': contrastIn(under(holding.focused, 1, 2), [255, 254, 250]),
      'edge of the main button': contrastIn(under(primary, -2, 0), panel),
    };
    return [
      ...Object.entries(texts).map(([name, node]) => [name, contrastIn(textBox(node)), 4.5]),
      ...Object.entries(lines).map(([name, found]) => [name, found, 3]),
    ]
      .filter(([, found, least]) => !(found >= least))
      .map(([name, found]) => `${name}: ${found.toFixed(2)}`);
  };
}

describe('three colours', () => {
  const colour = fc.tuple(...Array(3).fill(fc.noBias(fc.nat(255)))).map((channels) => `rgb(${channels})`);
  // The greys and the red lie where white and black are equally faint.
  const HARDEST = ['#fff', '#000', '#757575', '#767676', '#eb0000', CREAM, 'yellow', 'oklch(60% 0.35 145)'];

  it('give text a contrast of 4.5, and piles, outlines and focus one of 3', async () => {
    const faintThings = await mountShowcase();
    const brands = fc.record({ felt: colour, 'card-back': colour, accent: colour });
    const examples = HARDEST.slice(0, scaled(HARDEST.length, 0.7)).map((one) => [
      { felt: one, 'card-back': one, accent: one },
    ]);
    await fc.assert(
      fc.asyncProperty(brands, async (brand) => {
        setBrand(brand);
        expect((await faintThings()).join()).to.equal('');
      }),
      {
        seed: 1,
        examples,
        numRuns: examples.length + scaled(200, 0.01),
        endOnFailure: true,
        includeErrorInReport: true,
      },
    );
  });

  it('may be `light-dark()`, which follows the page everywhere but on a card', async () => {
    const faintThings = await mountShowcase();
    const [felt, accent] = [`light-dark(${CREAM}, #111)`, 'light-dark(#a52f1a, #fc6)'];
    const [pile, face] = ['light-dark(#eee, #222)', 'light-dark(#fffefa, #000)'];
    setBrand(
      { felt, accent, pile, 'pile-mark': 'light-dark(#333, #ccc)', 'card-face': face },
      'color-scheme: light dark',
    );
    for (const scheme of ['light', 'dark']) {
      await emulateMedia({ 'prefers-color-scheme': scheme });
      expect(await faintThings(), scheme).to.deep.equal([]);
    }
  });

  it('need only the text’s colour beside a gradient', async () => {
    const faintThings = await mountShowcase();
    setBrand({ felt: `linear-gradient(${CREAM}, #fdd)`, text: '#222' });
    expect(await faintThings()).to.deep.equal([]);
  });

  it('need only that without relative colours', async () => {
    const faintThings = await mountShowcase();
    for (const { shadowRoot } of page().children) {
      shadowRoot.adoptedStyleSheets = shadowRoot.adoptedStyleSheets.filter(
        ({ cssRules }) => !cssRules[0].conditionText?.includes('from'),
      );
    }
    setBrand({ felt: CREAM, text: '#222', 'card-back': '#b5432c' });
    expect(await faintThings()).to.deep.equal([]);
  });

  it('leave a toolbar and a panel’s text of the host’s own legible', async () => {
    const faintThings = await mountShowcase();
    for (const brand of [
      { felt: CREAM, toolbar: '#123' },
      { felt: '#111', 'panel-text': '#222' },
    ]) {
      setBrand(brand);
      expect(await faintThings()).to.deep.equal([]);
    }
  });
});

describe('a felt that the player picks', () => {
  const LIGHT_BRAND = {
    felt: '#fff',
    text: '#000',
    hint: '#024',
    target: '#000',
    focus: '#111',
    accent: '#7a1824',
  };

  it('brings its own colours for what lies on it', async () => {
    const faintThings = await mountShowcase();
    setBrand(LIGHT_BRAND);
    for (const felt of ['green', 'blue', 'red', 'dark']) {
      for (const el of page().children) el.felt = felt;
      await until(
        () =>
          style(page().lastChild.shadowRoot.querySelector('[data-felt]') ?? page()).backgroundImage !==
          'none',
      );
      expect(await faintThings(), felt).to.deep.equal([]);
    }
  });

  it('leaves the host’s accent and panel, and a way back to the host’s felt', async () => {
    setBrand({ ...LIGHT_BRAND, panel: 'light-dark(#fed, #000)' });
    const table = await mountGame({ position: MIDGAME });
    await table.open('settings');
    const pick = async (felt) => {
      table.find(`[name=felt][value=${felt}]`).click();
      await until(() => String(table.el.settings.felt) === felt);
    };
    await pick('dark');
    const own = table.find('[name=felt][value=null] + *');
    expect([own, table.dialog].map((node) => rgbOf(style(node).backgroundColor))).to.deep.equal(
      ['#fff', '#fed'].map(rgbOf),
    );
    expect(rgbOf(style(table.find('[name=felt]:checked + *')).outlineColor)).to.deep.equal(rgbOf('#7a1824'));
    await pick('null');
  });
});

describe('a property', () => {
  /** How plainly the top edge of a card shows on the card beneath. */
  async function edgeWith(properties) {
    setBrand(properties);
    const table = await mountGame({ position: MIDGAME });
    const { x, y, width } = box(table.card('7C'));
    const { contrastIn } = await screenshot(table.el);
    table.el.remove();
    return contrastIn({ x: x + width / 2, y: y - 3, width: 2, height: 6 }, [255, 254, 250]);
  }

  it('takes `none` for a card’s shadow or its border, and a whole border', async () => {
    expect(await edgeWith({ 'card-shadow': 'none' })).to.be.above(2);
    expect(await edgeWith({ 'card-shadow': 'none', 'card-border': 'none' })).to.equal(1);
    expect(await edgeWith({ 'card-shadow': 'none', 'card-border': '2px solid #000' })).to.be.above(20);
  });

  it('of the host’s own is not hidden from its slotted content', async () => {
    const names = ['--text', '--accent', '--panel', '--panel-text', '--felt', '--ink'];
    page().style.cssText = names.map((name) => `${name}: mine;`).join('');
    const { el } = await mountGame({ position: MIDGAME }, { felt: 'red', 'card-back': 'red' });
    const item = el.appendChild(Object.assign(document.createElement('b'), { slot: 'toolbar' }));
    expect(names.filter((name) => style(item).getPropertyValue(name) !== 'mine')).to.deep.equal([]);
  });
});

describe('a dark face', () => {
  for (const width of [390, 1280]) {
    it(`has figures in dark ink on light paper, ${width} px wide`, async () => {
      setBrand({ 'card-face': '#111', red: '#fac', black: '#fff' });
      const table = await mountGame({ position: MIDGAME }, {}, { width, height: 800 });
      await until(() => width < 400 || table.card('KH').querySelector('.red'));
      const colourOf = (paint) => rgbOf(style(table.card('KH').querySelector(paint)).color);
      expect(contrast(colourOf('.paper'), [0, 0, 0])).to.be.above(18);
      expect(contrast(colourOf('.paper'), colourOf('.black'))).to.be.above(12);
    });
  }
});
