import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { click, doubleClick, drag, offset, press } from '../support/input.js';
import { MIDGAME, position } from '../support/positions.js';
import { home, mountGame, toColumn } from '../support/table.js';

const KINGS = ['| KS', '| KC', '| KD', '| KH'];
/** Moving the 8 of Hearts uncovers an Ace, and two more cards can follow that one home. */
const CHAIN = position({ waste: '3S', columns: ['QD AS | 8H', 'QH | 2S', '| 9C', ...KINGS] });
const READY = position({ waste: '3S', columns: ['QD | AS', 'QH | 2S', '| 9C', ...KINGS] });
const ALL_THREE = ['AS', '2S', '3S'].map(home);

const sources = (table) => table.heard('move').map(({ source }) => source);
const feltOf = (table) => offset(table.pile('waste'), 130, 0);

describe('Collect', () => {
  const routes = {
    'its button': (table) => table.click('collect'),
    'its key': (table) => click(feltOf(table)).then(() => press('c')),
    'a right-click': (table) => click(table.card('9C'), { button: 'right', buttons: 2 }),
  };
  for (const [route, collect] of Object.entries(routes)) {
    it(`sends home every card that can go, by ${route}, unless the host has left it out`, async () => {
      const table = await mountGame({ position: READY }, { controls: 'undo' });
      if (route !== 'its button') await collect(table);
      expect(table.game.moveCount).to.equal(0);
      await table.set({ controls: null });
      await collect(table);
      expect([table.game.history, sources(table)]).to.deep.equal([ALL_THREE, Array(3).fill('player')]);
    });
  }

  it('asks the host about each card once, after it has heard of the one before', async () => {
    const table = await mountGame({ position: READY });
    table.el.addEventListener(
      'klondike-before-move',
      (event) => event.detail.move.card === '3S' && event.preventDefault(),
    );
    await table.click('collect');
    expect(table.types.filter((type) => type !== 'score').join(' ')).to.equal(
      'before-move move before-move move before-move',
    );
  });

  it('takes the browser’s menu away only where it is offered', async () => {
    const table = await mountGame({ position: READY });
    const prevented = [];
    table.el.addEventListener(
      'contextmenu',
      (event) => (prevented.push(event.defaultPrevented), event.preventDefault()),
    );
    for (const controls of [null, null, 'undo']) {
      await table.set({ controls });
      await click(feltOf(table), { button: 'right', buttons: 2 });
    }
    expect(prevented).to.deep.equal([true, true, false]);
  });
});

describe('auto-collect', () => {
  const uncover = (table) => drag(table.card('8H'), table.card('9C'));

  it('is a setting', async () => {
    const table = await mountGame({ position: CHAIN });
    await table.open('settings');
    table.find('[name=autoCollect]').focus();
    await press('Space', 'Escape');
    await uncover(table);
    expect(table.game.moveCount).to.equal(3);
  });
});

describe('Pause', () => {
  const isPaused = (table) => [table.is('paused'), !table.game.clockRunning, !table.find('[data-card]')];

  async function pausedTable() {
    const table = await mountGame({ position: MIDGAME });
    await table.play('draw');
    await table.click('pause');
    expect(isPaused(table)).to.deep.equal([true, true, true]);
    return table;
  }

  it('hides the cards and holds the clock, by button and by key', async () => {
    const table = await pausedTable();
    await click(table.pile('stock'));
    expect([table.game.moveCount, table.el.paused]).to.deep.equal([1, false]);
    await press('p');
    expect(isPaused(table)).to.deep.equal([false, false, false]);
    await press('p');
    await table.click('pause');
    expect(isPaused(table)).to.deep.equal([false, false, false]);
  });

  it('can be ended by the player whatever controls the host leaves', async () => {
    const table = await pausedTable();
    await table.set({ controls: 'none', readonly: true });
    await table.click('resume');
    expect(table.is('paused')).to.be.false;
  });

  it('does not end the host’s pause', async () => {
    const table = await pausedTable();
    await table.set({ paused: true });
    await click(table.pile('stock'));
    await press('p');
    expect([table.button('resume'), table.button('pause').ariaDisabled]).to.deep.equal([null, 'true']);
    await table.set({ paused: false });
    expect(isPaused(table)).to.deep.equal([true, true, true]);
  });

  it('ends with a new game', async () => {
    const table = await pausedTable();
    await table.el.newGame();
    expect(table.is('paused')).to.be.false;
  });
});

describe('a tap with tap-to-move', () => {
  it('keeps a card that may be needed in a column, if one takes it', async () => {
    const columns = (first) => [first, '| 9S', ...KINGS];
    for (const [first, move] of [
      ['| 4S', toColumn('3H', 0)],
      ['| 9C', home('3H')],
    ]) {
      const start = position({ home: '2H', waste: '3H', columns: columns(first) });
      const table = await mountGame({ position: start }, { 'tap-to-move': '' });
      await click(table.card('3H'));
      expect(table.game.history).to.deep.equal([move]);
      table.el.remove();
    }
  });
});

describe('the mark of the last move', () => {
  const marked = (table) => table.all('[part~=moved]').map((card) => card.dataset.card);

  it('is on a card that was not dragged, until the position changes', async () => {
    const table = await mountGame({ position: MIDGAME });
    const seen = [];
    for (const act of [
      () => doubleClick(table.card('9S')),
      () => click(table.pile('stock')),
      () => doubleClick(table.card('AS')),
      () => drag(table.card('KH'), table.pile('tableau-4')),
    ]) {
      await act();
      seen.push(marked(table));
    }
    expect(seen).to.deep.equal([['9S'], [], ['AS'], []]);
  });
});

describe('auto-complete', () => {
  it('does not send back a card that the player brings down', async () => {
    const clock = fakeClock();
    const table = await mountGame({
      position: position({ home: '9S KC KD 9H', columns: ['KS QH JS TH', 'KH QS JH TS'] }),
    });
    await drag(table.card('9S'), table.card('TH'));
    await clock.tick(1000);
    expect(table.game.history).to.deep.equal([toColumn('9S', 0)]);
  });
});
