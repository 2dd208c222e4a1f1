/** The list of games, the day and the clock, as far as they need a page. The rest is in test/model. */
import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../src/daily/index.js';
import { KlondikeError } from '../../src/index.js';
import { fakeClock } from '../support/clock.js';
import { doubleClick } from '../support/input.js';
import { MIDGAME } from '../support/positions.js';
import { create, frames, mount, page, show, until, warningsOf } from '../support/table.js';

const stored = { 'storage-key': 'game' };

describe('the list of games', () => {
  const rows = (table) =>
    table
      .all('[part~=game] p[id]')
      .map((row) => row.innerText.replace(/\s+/g, ' ').replace(/\d:\d\d$/, 'm:ss'));

  async function withThreeGames() {
    let table;
    for (const [deal, draws] of [
      ['2026-03-04', 1],
      [617, 2],
      [5, 3],
    ]) {
      table?.el.remove();
      table = await mount({ ...stored, deal }, { width: 320, height: 568 });
      await table.play(...Array(draws).fill('draw'));
    }
    await table.open('games');
    return table;
  }

  it('names each game, the last played first, and goes on with one', async () => {
    const table = await withThreeGames();
    expect(rows(table)).to.deep.equal([
      'Deal 5 On the table 0 of 52 cards Draw 1 · Moves 3 · m:ss',
      'Deal 617 Last played 1 minute ago 0 of 52 cards Draw 1 · Moves 2 · m:ss',
      'March 4, 2026 Last played 1 minute ago 0 of 52 cards Draw 1 · Moves 1 · m:ss',
    ]);
    await expect(table.el).to.be.accessible({ ignoredRules: ['color-contrast'] });
    await table.click('continue', '[part~=game]:nth-of-type(2)');
    expect([table.game.deal, table.game.moveCount, table.dialog, table.el.statistics]).to.deep.equal([
      617,
      2,
      null,
      [],
    ]);
  });

  it('asks before it gives one up, even on a double click, and keeps the focus', async () => {
    const table = await withThreeGames();
    await doubleClick(table.button('give-up'));
    expect(table.el.statistics).to.deep.equal([]);
    await table.click('confirm');
    expect([rows(table).length, table.el.statistics[0].played]).to.deep.equal([2, 1]);
    expect(table.focused).to.equal(table.dialogTitle);
  });

  it('says when there is none', async () => {
    const table = await mount();
    await table.el.run('games');
    expect(table.dialog.textContent).to.include('You have no unfinished games.');
  });
});

describe('time-zone', () => {
  it('decides the day, which the table and the win show', async () => {
    fakeClock('Date').setTime('2026-12-26T03:00Z');
    const table = await mount({ deal: 'daily', 'time-zone': ' america/new york ' });
    expect([table.el.timeZone, table.game.deal]).to.deep.equal([
      'America/New_York',
      dailyDeal('2026-12-25', 1),
    ]);
    expect(table.find('[part=date]').textContent).to.equal('December 25, 2026');
    await table.play(...(await table.el.solve({ asHint: false })).moves);
    expect(table.find('[part~=win-dialog] [part~=date]').textContent).to.include('December 25, 2026');
    await table.el.newGame();
    expect(table.find('[part~=date]')).to.be.null;
  });

  it('is named in the error if there is no such zone', async () => {
    let table;
    await warningsOf(async () => (table = await mount({ 'time-zone': 'Mars/Olympus' })));
    expect(table.heard('error')[0].message).to.match(/time-zone must be .*, not "Mars\/Olympus"/);
    expect(table.el.timeZone).to.be.undefined;
  });
});

describe('dailyDeal', () => {
  it('is used although a script sets it while ours is loading', async () => {
    const table = create({ deal: 'daily' });
    page().append(table.el);
    await undefined;
    table.el.dailyDeal = async () => 617;
    await table.el.ready;
    expect(table.game.deal).to.equal(617);
  });
});

describe('the clock', () => {
  for (const [name, tag, hide, reveal] of [
    ['in a closed <details>', 'details', (box) => (box.open = false), (box) => (box.open = true)],
    [
      'under hidden="until-found"',
      'div',
      (box) => (box.hidden = 'until-found'),
      (box) => (box.hidden = false),
    ],
  ]) {
    it(`stops ${name}, but not below the fold`, async () => {
      const box = page().appendChild(document.createElement(tag));
      box.style.marginTop = '5000px';
      reveal(box);
      const table = await show(create({ deal: 1 }), box);
      await table.play('draw');
      await frames(3);
      expect(table.game.clockRunning).to.be.true;
      hide(box);
      await until(() => !table.game.clockRunning);
      reveal(box);
      await until(() => table.game.clockRunning);
    });
  }

  it('stops under display: none and out of the page', async () => {
    const table = await mount({ deal: 1 });
    await table.play('draw');
    page().hidden = true;
    await until(() => !table.game.clockRunning);
    page().hidden = false;
    await until(() => table.game.clockRunning);
    table.el.remove();
    expect(table.game.clockRunning).to.be.false;
    await show(table);
    expect(table.game.clockRunning).to.be.true;
  });
});

describe('an update', () => {
  /** The tags that `act` updates. */
  async function updatedBy(table, act) {
    const updated = new Set();
    for (const element of [table.el, ...table.all('*')])
      element.addController?.({ hostUpdated: () => updated.add(element.dataset.pile ?? element.localName) });
    await act();
    await table.el.updateComplete;
    return [...updated];
  }

  it('for a second of the clock reaches only the readouts, and for a draw only what that changes', async () => {
    const clock = fakeClock('performance');
    const table = await mount({ deal: 1 }, { width: 390 });
    await table.play('draw');
    await table.rest();
    expect(await updatedBy(table, () => clock.tick(1001))).to.deep.equal(['klondike-readouts']);
    expect(table.readout('time')).to.equal('0:01');
    const forDraw = ['klondike-solitaire', 'klondike-readouts', 'klondike-table', 'stock', 'waste'];
    expect(await updatedBy(table, () => table.play('draw'))).to.have.members(forDraw);
  });
});

describe('a request', () => {
  it('for a position starts from it, and is refused with a deal or with a bad one', async () => {
    const { el } = await mount({ deal: 1 });
    await el.newGame({ position: MIDGAME, draw: 3 });
    expect([el.game.position, el.game.deal, el.game.rules.draw]).to.deep.equal([MIDGAME, null, 3]);
    expect(() => el.newGame({ position: MIDGAME, deal: 2 })).to.throw(KlondikeError, 'not both');
    expect(() => el.newGame({ position: { ...MIDGAME, stock: ['AS', 'AS'] } })).to.throw(KlondikeError);
  });

  it('with an unknown option is refused by newGame()', async () => {
    const { el } = await mount({ deal: 1 });
    expect(() => el.newGame({ drow: 3 })).to.throw(KlondikeError, /one of deal .*, not "drow"/);
    expect(el.game.deal).to.equal(1);
  });

  it('for a winnable deal lets `ready` settle if the element is removed during the search', async () => {
    const table = create({ winnable: '' });
    page().append(table.el);
    await table.el.updateComplete;
    const { ready } = table.el;
    table.el.remove();
    await ready;
    expect(table.types).to.deep.equal([]);
  });
});
