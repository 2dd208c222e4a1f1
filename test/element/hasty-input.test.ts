import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import {
  carry,
  click,
  clicks,
  devTools,
  doubleClick,
  drag,
  finger,
  fingerBeside,
  mouse,
  offset,
  pointOn,
  press,
  syncHand,
  tap,
  taps,
  touch,
} from '../support/input.js';
import { LAST_MOVE, MIDGAME, position } from '../support/positions.js';
import { frames, home, mount, mountGame, page, toColumn, until } from '../support/table.js';

const KINGS = ['| KS', '| KC', '| KD', '| KH', '| QS'];
const PHONE = { width: 390, height: 750 };
const boxOf = (node) => node.getBoundingClientRect();

describe('a drop', () => {
  const places = {
    'a column': { columns: ['| KS', '| 5D', '| 4S', ...KINGS.slice(1)] },
    'a run': { columns: ['| KS', '| 5D', '| 4S 3H', ...KINGS.slice(1)] },
  };
  for (const [name, parts] of Object.entries(places)) {
    it(`from ${name} goes back while most of the card is over its own pile`, async () => {
      const table = await mountGame({ position: position(parts) }, {}, PHONE);
      const { width } = boxOf(table.card('4S'));
      for (const left of [8, 0.45 * width]) await drag(table.card('4S'), offset(table.card('4S'), -left, 22));
      expect(table.game.moveCount).to.equal(0);
      await drag(table.card('4S'), offset(table.card('4S'), -0.7 * width, 22));
      expect(table.game.history).to.deep.equal([toColumn('4S', 1)]);
    });
  }

  for (const [name, parts] of [
    ['the waste', { waste: '4S', columns: ['| KS', '| 5D', ...KINGS.slice(1)] }],
    ['a foundation', { home: '4S', columns: [...KINGS, '| 9H', '| 5D'] }],
  ]) {
    it(`from ${name} goes back if it only grazes the column below`, async () => {
      const table = await mountGame({ position: position(parts) }, {}, { ...PHONE, height: 600 });
      const { height } = boxOf(table.card('4S'));
      await drag(table.card('4S'), offset(table.card('4S'), 0, 0.48 * height));
      expect(table.game.moveCount).to.equal(0);
      await drag(table.card('4S'), offset(table.card('4S'), 0, height));
      expect(table.game.moveCount).to.equal(1);
    });
  }

  for (const taken of ['9S', '7C']) {
    it(`moves the 8 of Hearts to the one column that takes it, from a run taken by ${taken}`, async () => {
      const start = position({ columns: ['| TD 9S 8H 7C 6D', '| 9C', ...KINGS] });
      const table = await mountGame({ position: start }, {}, PHONE);
      for (const card of ['TD', '6D']) await drag(table.card(card), table.card('9C'));
      expect(table.game.moveCount).to.equal(0);
      await drag(table.card(taken), table.card('9C'));
      expect(table.game.history).to.deep.equal([toColumn('8H', 1)]);
    });
  }

  it('does not go to a pile that it grazes beside one that refuses it', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, PHONE);
    await drag(table.card('9S'), offset(table.card('AS'), -9, 0));
    expect(table.game.moveCount).to.equal(0);
  });

  for (const transform of ['rotate(90deg)', 'rotate(30deg) scale(0.7)', 'scale(-1, 1)', 'skewX(15deg)']) {
    it(`lands where it is seen under ${transform}`, async () => {
      const table = await mountGame({ position: MIDGAME }, {}, { width: 600, height: 600 });
      Object.assign(page().style, { transform, width: '600px', margin: '130px' });
      const centreOf = (card) => {
        const { x, y, width, height } = boxOf(table.card(card));
        return { x: x + width / 2, y: y + height / 2 };
      };
      const end = await carry(mouse, centreOf('6D'), centreOf('7C'));
      expect(Math.hypot(centreOf('6D').x - end.x, centreOf('6D').y - end.y)).to.be.below(1.5);
      await mouse.up(end);
      expect(table.game.history).to.deep.equal([toColumn('6D', 0)]);
    });
  }
});

describe('a hasty mouse', () => {
  async function driftingClick(target, clickCount = 1, drift = 7) {
    const [from, to] = [pointOn(target), offset(target, drift, 0)];
    await mouse.down(from, { clickCount, after: clickCount > 1 ? 80 : 1000 });
    await mouse.move(to);
    await mouse.up(to, { clickCount });
  }

  it('ends the selection on the felt far below a column', async () => {
    const table = await mountGame({ position: MIDGAME });
    await click(table.card('9S'));
    await click(offset(table.card('TH'), 0, 200));
    expect([table.selected, table.game.moveCount]).to.deep.equal([[], 0]);
  });

  for (const pause of [100, 400]) {
    it(`selects nothing with a spare click on the destination, ${pause} ms later`, async () => {
      const table = await mountGame({ position: position({ columns: ['| AC', '| 2D', ...KINGS] }) });
      await click(table.card('AC'));
      await clicks(Array(2).fill(table.pile('foundation-C')), pause);
      await click(table.card('2D'));
      expect([table.game.history, table.selected]).to.deep.equal([[home('AC')], ['2D']]);
    });
  }

  for (const [name, count, pause, moved] of [
    ['two double-clicks without a pause', 4, 100, 2],
    ['three clicks 400 ms apart', 3, 400, 3],
  ]) {
    it(`moves ${moved} cards with ${name} under tap-to-move`, async () => {
      const start = position({ home: 'AH', waste: '5H 4H 3H 2H', columns: KINGS });
      const table = await mountGame({ position: start }, { 'tap-to-move': '' });
      await clicks(Array(count).fill(table.card('2H')), pause);
      expect(table.game.moveCount).to.equal(moved);
    });
  }

  for (const send of [click, tap]) {
    it(`makes no double ${send.name} of two with one on the host’s button between them`, async () => {
      const table = await mountGame({ position: MIDGAME });
      const button = document.createElement('button');
      button.textContent = 'Mute';
      table.el.before(button);
      const points = [pointOn(table.card('AS')), pointOn(button), offset(table.card('AS'), 3, 0)];
      for (const point of points) await send(point, { after: 80 });
      expect(table.game.history).to.deep.equal([]);
    });
  }

  it('may drift within a click', async () => {
    const table = await mountGame({ position: MIDGAME });
    const ace = pointOn(table.card('AS'));
    for (const count of [1, 2]) await driftingClick(ace, count);
    await click(table.card('9S'));
    await driftingClick(table.card('TD'));
    await driftingClick(table.pile('stock'), 1, 30);
    expect(table.game.history).to.deep.equal([home('AS'), toColumn('9S', 1), 'draw']);
  });

  it('presses Undo and then Redo beside it', async () => {
    const table = await mount({ deal: 1 });
    await table.play('draw');
    const [undo, redo] = ['undo', 'redo'].map((action) => boxOf(table.button(action)));
    await clicks(
      [
        { x: undo.right - 3, y: undo.y + 20 },
        { x: redo.left + 3, y: redo.y + 20 },
      ],
      350,
    );
    expect(table.types.slice(-3)).to.deep.equal(['undo', 'before-move', 'move']);
  });

  for (const attributes of [{}, { 'left-handed': '' }]) {
    it(`sends the waste’s last cards home from one spot in draw 3, with ${JSON.stringify(attributes)}`, async () => {
      const start = position({ waste: '3C 2C AC', columns: KINGS });
      const table = await mountGame({ position: start, draw: 3 }, attributes);
      const spot = offset(table.card('AC'), 0.45 * boxOf(table.card('AC')).width, 30);
      for (let cards = 0; cards < 3; cards++) await doubleClick(spot);
      expect(table.game.history).to.deep.equal(['AC', '2C', '3C'].map(home));
    });
  }
});

describe('a hasty finger', () => {
  before(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: true }));
  after(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));

  for (const slip of [12, 18]) {
    it(`may slide ${slip} px within a tap`, async () => {
      const table = await mountGame({ position: MIDGAME }, {}, PHONE);
      for (const target of [table.card('9S'), table.card('TH'), table.pile('stock')])
        await tap(target, { slip: { x: 0, y: slip } });
      expect(table.game.history).to.deep.equal([toColumn('9S', 5), 'draw']);
    });
  }

  it('picks up a card in the next column straight after a move', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, PHONE);
    await tap(table.card('9S'));
    await taps([offset(table.card('TD'), 18, 0), offset(table.card('AS'), -18, 0)], { pauseMs: 250 });
    expect([table.game.history, table.selected]).to.deep.equal([[toColumn('9S', 1)], ['AS']]);
  });

  it('means the nearer pile with a near miss, although the browser prefers a card that lies still', async () => {
    const start = position({ home: 'AD AH', columns: ['| 2H', '| 3S', ...KINGS] });
    const table = await mountGame({ position: start }, {}, { ...PHONE, duration: '100s' });
    await table.skipMotion();
    await table.play(home('2H'));
    const { left, top } = boxOf(table.pile('foundation-H'));
    await tap({ x: left - 1, y: top + 30 });
    expect(table.selected).to.deep.equal(['2H']);
  });

  it('means the card with a tap on the back above it, or on the fan beside it', async () => {
    const start = position({ waste: '9D 8C 6C', columns: ['| 6S', '| 7H', '| 7D', ...KINGS.slice(1)] });
    const table = await mountGame({ position: start, draw: 3 }, {}, PHONE);
    const [six, top] = [boxOf(table.card('6S')), boxOf(table.card('6C'))];
    for (const target of [{ x: six.x + 20, y: six.y - 2 }, table.card('7H')]) await tap(target);
    for (const target of [{ x: top.x - 3, y: top.y + 30 }, table.card('7D')]) await tap(target);
    expect(table.game.history).to.deep.equal([toColumn('6S', 1), toColumn('6C', 2)]);
  });

  it('sends no other card with a second double tap on the felt that a card has left', async () => {
    const start = position({ home: 'AH', columns: ['| 3S 2H', '| 3H 2S AD', '| AC', ...KINGS.slice(1)] });
    const table = await mountGame({ position: start }, {}, PHONE);
    const { right, bottom } = boxOf(table.card('2H'));
    const foot = { x: right - 2, y: bottom - 2 };
    await taps([foot, foot]);
    await taps([foot, foot], { after: 500 });
    expect(table.game.history).to.deep.equal([home('2H')]);
  });

  it('drags a card while a thumb rests on the felt, and does not zoom', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, PHONE);
    await drag(table.card('9S'), table.card('TH'), await fingerBeside({ x: 30, y: 650 }));
    await finger.up();
    expect([table.game.history, visualViewport.scale]).to.deep.equal([[toColumn('9S', 5)], 1]);
  });

  it('draws once for each of six quick taps on a slow device', async () => {
    const table = await mount({ deal: 1 }, PHONE);
    await devTools('Emulation.setCPUThrottlingRate', { rate: 4 });
    await taps(Array(6).fill(table.pile('stock')), { pauseMs: 110 });
    await devTools('Emulation.setCPUThrottlingRate', { rate: 1 });
    await frames(5);
    expect(table.game.moveCount).to.equal(6);
  });

  it('ticks a setting by its label after taps on the table that got no click', async () => {
    const table = await mount({ deal: 1, controls: 'settings' }, PHONE);
    await tap(table.pile('stock'), { slip: { x: 0, y: 24 } });
    await tap(table.button('settings'));
    await until(() => table.find('[name=tapToMove]'));
    const [label] = table.find('[name=tapToMove]').labels;
    label.scrollIntoView({ block: 'center' });
    await frames();
    await tap(label);
    await until(() => table.el.settings.tapToMove);
  });

  it('opens a panel with no focus box round its title', async () => {
    const table = await mount({ controls: 'help' }, PHONE);
    await press('Tab');
    await tap(table.button('help'));
    await until(() => table.dialogTitle && table.focused === table.dialogTitle);
    expect(getComputedStyle(table.dialogTitle).outlineStyle).to.equal('none');
  });

  it('draws and undoes while a thumb rests on the felt', async () => {
    const table = await mount({ deal: 1 }, PHONE);
    const thumb = { x: 200, y: 600, id: 0 };
    await touch('touchStart', [thumb]);
    for (const [target, moveCount] of [
      [table.pile('stock'), 1],
      [table.button('undo'), 0],
    ]) {
      const point = { ...pointOn(target), id: 1 };
      await touch('touchStart', [thumb, point]);
      await touch('touchEnd', [point]);
      await until(() => table.game.moveCount === moveCount);
    }
    await finger.up();
    expect(table.types).to.deep.equal(['deal', 'before-move', 'move', 'undo']);
  });

  it('closes a dialog with a double tap on the scrim, and does not draw', async () => {
    const table = await mount();
    await table.open('help');
    const point = pointOn(table.pile('stock'));
    await tap(point);
    await until(() => !table.dialog);
    await tap(point, { after: 150 });
    await frames(5);
    expect(table.game.moveCount).to.equal(0);
  });

  it('drags a card, and not a carousel around the table', async () => {
    const table = await mountGame({ position: MIDGAME });
    const heard = [];
    for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove'])
      page().addEventListener(type, () => heard.push(type));
    await drag(table.card('9S'), table.card('TH'), finger);
    expect([table.game.moveCount, heard]).to.deep.equal([1, []]);
    await finger.down({ x: 450, y: 650 });
    await finger.up();
    expect(heard).to.deep.equal(['pointerdown', 'touchstart']);
  });
});

describe('a hasty hand', () => {
  it('selects nothing with a third click, so the next double-click moves its own card', async () => {
    const table = await mount({ deal: 32 });
    await clicks(Array(3).fill(table.card('AD')), 90);
    await doubleClick(table.card('QS'));
    expect(table.game.history.map(({ card }) => card)).to.deep.equal(['AD', 'QS']);
  });

  it('cannot press a button of the win until it has paused', async () => {
    const table = await mountGame({ position: LAST_MOVE }, { 'no-auto-complete': '' });
    await doubleClick(table.card('KS'));
    await until(() => table.dialog);
    const newGame = table.button('new-game', 'dialog');
    for (let count = 0; count < 6; count++) await click(newGame, { after: count % 2 ? 90 : 450 });
    expect([table.game.status, newGame.isConnected]).to.deep.equal(['won', true]);
    await click(newGame, { after: 700 });
    await until(() => table.game.status === 'ready');
  });

  it('cannot press a button of the win before it has been seen, however long the pause', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    syncHand(-5000);
    await click(table.pile('tableau-6'), { after: 0 });
    await table.play(home('KS'));
    syncHand();
    await click(table.button('new-game', 'dialog'), { after: 100 });
    expect(table.game.status).to.equal('won');
    await click(table.button('new-game', 'dialog'), { after: 700 });
    await until(() => table.game.status === 'ready');
  });

  it('does not turn the waste over with a spare click on the stock once auto-complete has begun', async () => {
    const clock = fakeClock();
    const start = position({ home: 'KC KD KH TS', stock: 'JS QS KS' });
    const table = await mountGame({ position: start, scoring: 'windows' });
    await clicks(Array(4).fill(table.pile('stock')));
    await clock.tickUntil(() => table.is('won'));
    expect(table.game.history).to.deep.equal([...Array(3).fill('draw'), ...['JS', 'QS', 'KS'].map(home)]);
  });

  it('can go from the table straight to a button that was there, and on to its question', async () => {
    const table = await mount({ deal: 1 });
    await click(table.pile('stock'));
    await click(table.button('new-game'), { after: 200 });
    await click(table.button('new-game', 'dialog'), { after: 200 });
    await until(() => table.game.status === 'ready');
  });

  it('does not reach the stock with a third click on the scrim', async () => {
    const table = await mount();
    await table.open('help');
    await clicks(Array(3).fill(table.pile('stock')));
    expect([table.dialog, table.game.moveCount]).to.deep.equal([null, 0]);
  });

  for (const [name, target, side, by, moves] of [
    ['below the stock', (table) => table.pile('stock'), 'bottom', 10, ['draw', 'draw']],
    ['below the waste', (table) => table.card('2H'), 'bottom', 10, [home('2H')]],
    ['beside a column', (table) => table.card('6D'), 'right', 3, [toColumn('6D', 0)]],
    ['further from a column', (table) => table.card('6D'), 'right', 20, []],
  ]) {
    it(`means what is in reach with a double-click ${name}`, async () => {
      const table = await mountGame({ position: MIDGAME }, {}, { width: 1200, height: 800 });
      const { x, y, width, height } = boxOf(target(table));
      await doubleClick(
        side === 'bottom'
          ? { x: x + width / 2, y: y + height + by }
          : { x: x + width + by, y: y + height / 2 },
      );
      expect(table.game.history).to.deep.equal(moves);
    });
  }

  it('drags the review’s slider, and not a carousel around it', async () => {
    const table = await mount({ deal: 1, controls: 'review' });
    await table.play('draw', 'draw', 'draw');
    await table.open('review');
    const heard = [];
    for (const type of ['pointerdown', 'mousedown']) page().addEventListener(type, () => heard.push(type));
    const slider = table.find('[type=range]');
    const { left, right, y, height } = boxOf(slider);
    await drag({ x: right - 5, y: y + height / 2 }, { x: left, y: y + height / 2 });
    expect([slider.value, heard]).to.deep.equal(['0', []]);
  });
});

describe('the keys', () => {
  it('put a run back on its own pile, after the cursor has been away', async () => {
    const table = await mountGame({ position: MIDGAME });
    table.find('[data-pile] [tabindex="0"]').focus();
    await press('1', 'Home', 'Enter', 'ArrowRight', 'ArrowLeft', 'Enter');
    expect(table.selected).to.deep.equal([]);
  });
});
