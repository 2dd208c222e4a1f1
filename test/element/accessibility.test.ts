import { expect } from '@open-wc/testing';
import { click, emulateMedia } from '../support/input.js';
import { isLongRun } from '../support/long.js';
import { DEAD_END, LAST_MOVE, MIDGAME, TALLEST } from '../support/positions.js';
import { home, mount, mountGame, until } from '../support/table.js';
import 'axe-core/axe.min.js';

async function expectNoViolations({ el }) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations, passes } = await window.axe.run(el, { runOnly: tags });
  expect(passes.length).to.be.above(10);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect(found).to.deep.equal([]);
}

const STATES = {
  'at the deal': (size) => mount({ deal: 1 }, size),
  'with the tallest column': (size) => mountGame({ position: TALLEST, draw: 3, passes: 3 }, {}, size),
  'with cards in hand and a hint': async (size) => {
    const table = await mountGame({ position: MIDGAME, draw: 3 }, { 'four-color': '' }, size);
    await table.el.hint();
    await click(table.card('9S'));
    return table;
  },
  paused: (size) => mount({ paused: '' }, size),
  readonly: (size) => mount({ readonly: '' }, size),
  'with Finish on offer': (size) => mountGame({ position: LAST_MOVE }, {}, size),
  'at a dead end': async (size) => {
    const table = await mountGame({ position: DEAD_END }, {}, size);
    await table.play('draw');
    await until(() => table.notice);
    return table;
  },
  'at the win': async (size) => {
    const table = await mountGame({ position: LAST_MOVE }, {}, size);
    await table.play(home('KS'));
    return table;
  },
  'asking before a new game': async (size) => {
    const table = await mount({}, size);
    await table.play('draw');
    await table.click('new-game');
    await until(() => table.dialog);
    return table;
  },
  ...Object.fromEntries(
    ['settings', 'stats', 'help'].map((panel) => [
      `in the ${panel}`,
      async (size) => {
        const table = await mount({}, size);
        await table.play('draw');
        table.el.restart();
        await table.open(panel);
        return table;
      },
    ]),
  ),
};

const SIZES = [
  { width: 320, height: 480 },
  { width: 740, height: 340 },
  { width: 1280, height: 800 },
];

describe('axe finds nothing', () => {
  for (const [index, [name, reach]] of Object.entries(STATES).entries()) {
    // Outside the long run, the states take the sizes in turn.
    for (const size of isLongRun ? SIZES : [SIZES[index % SIZES.length]]) {
      it(`${name}, at ${size.width} px`, async () => expectNoViolations(await reach(size)));
    }
  }
});

describe('with forced colours', () => {
  it('cards keep their colours, and the selection and the empty piles have outlines', async () => {
    await emulateMedia({ 'forced-colors': 'active' });
    const table = await mountGame({ position: MIDGAME });
    await click(table.card('KH'));
    const style = getComputedStyle;
    expect([style(table.card('KH')).color, style(table.card('AS')).color]).to.deep.equal([
      'rgb(200, 16, 46)',
      'rgb(23, 24, 28)',
    ]);
    expect(style(table.find('[part~=face-down]')).backgroundImage).to.contain('gradient');
    expect(style(table.card('KH')).outlineStyle).to.equal('solid');
    expect(style(table.find('[data-pile=tableau-4] [part~=base]')).outlineStyle).to.equal('dashed');
    await expectNoViolations(table);
  });
});
