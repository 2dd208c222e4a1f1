import { expect } from '@open-wc/testing';
import { carry, click, mouse } from '../support/input.js';
import { DEAD_END, position } from '../support/positions.js';
import { frames, mountGame, until } from '../support/table.js';

const SIZES = [
  [320, 568],
  [390, 750],
  [750, 300],
  [750, 390],
  [1280, 800],
];
const run = (odd, even) => [...'KQJT98765432A'].map((rank, i) => rank + (i % 2 ? even : odd)).join(' ');
const ONE_RUN = position({ columns: ['', '', '', run('S', 'H'), '| KC', '| KD', '| KH'] });
/** Finish is on offer here, and the long column is in the middle. */
const OPEN_RUN = position({ home: 'KC KD', columns: ['', '', '', run('S', 'H'), '', '', run('H', 'S')] });
/** No two short columns are side by side. */
const FOUR_RUNS = position({
  columns: [run('S', 'H'), '', run('H', 'S'), '', run('C', 'D'), '', run('D', 'C')],
});

const box = (element) => element.getBoundingClientRect();
const cardBoxes = (table) => table.all('[part~=card]').map((card) => box(card).toJSON());
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function expectClear(table) {
  const frame = box(table.el);
  for (const over of table.all('[part=notice], [data-action=finish]').map(box)) {
    const covered = table.all('[part~=card], [part~=base]').filter((card) => overlap(box(card), over));
    expect(covered.map((card) => card.dataset.card ?? card.part.value)).to.deep.equal([]);
    const margins = [over.left - frame.left, over.top - frame.top, frame.right - over.right];
    expect(Math.min(...margins, frame.bottom - over.bottom)).to.be.at.least(0);
  }
}

async function mountAt(position, [width, height], attributes = {}) {
  const table = await mountGame({ position }, { 'no-auto-complete': '', ...attributes }, { width, height });
  await frames(3);
  return table;
}

async function askSolver(table) {
  await table.click('solver');
  await until(() => table.find('[part=notice] [part=buttons]'));
  await frames(3);
}

describe('Finish and a notice', () => {
  for (const size of SIZES) {
    const at = size.join(' by ');

    it(`leave King to Ace in column 4 free at ${at}`, async () => {
      const table = await mountAt(OPEN_RUN, size);
      expect(table.button('finish')).to.exist;
      expectClear(table);
      await click(table.card('AS'));
      expect([table.selected, table.game.moveCount]).to.deep.equal([['AS'], 0]);
    });

    it(`move no card when they come at ${at}`, async () => {
      const table = await mountAt(ONE_RUN, size);
      const before = cardBoxes(table);
      await askSolver(table);
      expectClear(table);
      expect(cardBoxes(table)).to.deep.equal(before);
    });

    it(`get room from a table that is full at ${at}, and give it back`, async () => {
      const table = await mountAt(FOUR_RUNS, size, { controls: 'solver' });
      const before = cardBoxes(table);
      await askSolver(table);
      expectClear(table);
      await table.click('close');
      await frames(3);
      expect(cardBoxes(table)).to.deep.equal(before);
      await table.set({ controls: undefined });
      await frames(3);
      expect(table.button('finish')).to.exist;
      expectClear(table);
    });
  }

  it('follow a rotation and a change of hand', async () => {
    const table = await mountAt(OPEN_RUN, [390, 750]);
    await askSolver(table);
    Object.assign(table.el.style, { width: '750px', height: '390px' });
    await frames(4);
    expectClear(table);
    await table.set({ leftHanded: true });
    await frames(3);
    expectClear(table);
  });

  it('wait for the drop before they take room from the table', async () => {
    const table = await mountAt(FOUR_RUNS, [750, 390], { controls: 'solver' });
    const end = await carry(mouse, table.card('AS'), table.pile('foundation-S'));
    const before = box(table.card('KS')).toJSON();
    table.button('solver').click();
    await until(() => table.find('[part=notice] [part=buttons]'));
    await frames(3);
    expect([box(table.card('KS')).toJSON(), getComputedStyle(table.notice).visibility]).to.deep.equal([
      before,
      'hidden',
    ]);
    await mouse.up(end);
    expect(table.game.moveCount).to.equal(1);
  });

  it('change their language with the element', async () => {
    const { messages } = await import('../../src/locales/de.js');
    const table = await mountAt(DEAD_END, [320, 568]);
    await table.play('draw');
    await until(() => table.notice);
    table.el.lang = 'de';
    await until(() => table.notice.textContent.includes(messages.stuck));
    expect(table.button('restart', '[part=notice]').textContent).to.contain(messages.restart);
    expectClear(table);
  });
});
