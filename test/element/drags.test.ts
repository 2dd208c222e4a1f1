import { expect } from '@open-wc/testing';
import { carry, devTools, drag, finger, mouse, offset, pointOn, press, tap, taps } from '../support/input.js';
import { LAST_MOVE, MIDGAME, position } from '../support/positions.js';
import { frames, home, mountGame, page, toColumn, until } from '../support/table.js';

const isInPlace = (card) =>
  JSON.stringify(card.getBoundingClientRect()) === JSON.stringify(card.parentElement.getBoundingClientRect());

describe('a drag', () => {
  it('carries the run under the pointer, and marks the pile that would get it', async () => {
    const table = await mountGame({ position: MIDGAME });
    const before = table.card('7C').getBoundingClientRect();
    const [start, end] = [pointOn(table.card('9S')), await carry(mouse, table.card('9S'), table.card('TH'))];
    expect(table.card('7C').getBoundingClientRect().x - before.x).to.be.closeTo(end.x - start.x, 1);
    expect(table.selected).to.deep.equal(['9S', '8H', '7C']);
    expect(table.find('[part~=over]')).to.equal(table.card('TH'));
    await mouse.up(end);
    expect(table.game.history).to.deep.equal([toColumn('9S', 5)]);
    expect(table.selected).to.deep.equal([]);
  });

  for (const [name, prepare] of [
    ['inside a draggable ancestor', () => (page().draggable = true)],
    ['while the page’s selection spans the table', () => getSelection().selectAllChildren(page())],
  ]) {
    it(`works ${name}`, async () => {
      const table = await mountGame({ position: MIDGAME });
      page().prepend('Before');
      page().append('After');
      prepare();
      await drag(table.card('KH'), table.pile('tableau-4'));
      expect(table.game.history).to.deep.equal([toColumn('KH', 4)]);
    });
  }

  it('works with a pen', async () => {
    const table = await mountGame({ position: MIDGAME });
    const pen = Object.fromEntries(
      Object.entries(mouse).map(([name, send]) => [name, (at) => send(at, { pointerType: 'pen' })]),
    );
    await drag(table.card('KH'), table.pile('tableau-4'), pen);
    expect(table.game.history).to.deep.equal([toColumn('KH', 4)]);
  });

  it('shows the waste card beneath the one that is dragged', async () => {
    const table = await mountGame({ position: MIDGAME });
    const end = await carry(mouse, table.card('2H'), table.card('KH'));
    expect(table.card('4C').checkVisibility({ visibilityProperty: true })).to.be.true;
    expect(table.card('4C').querySelector('path')).to.exist;
    await mouse.up(end);
  });

  it('drops on the legal pile that the card overlaps most, wherever the pointer is', async () => {
    const columns = ['| 9S', '| TD', '| TH', '| KC', '| KD'];
    const table = await mountGame({ position: position({ columns }) });
    const { width } = table.card('9S').getBoundingClientRect();
    // Held by its left edge, the card lies mostly over the Hearts while the pointer is over the Diamonds.
    await drag(offset(table.card('9S'), 4 - width / 2, 0), offset(table.card('TD'), width / 2 - 4, 0));
    expect(table.game.history).to.deep.equal([toColumn('9S', 2)]);
    // Mostly over an illegal pile, it still goes to the legal one that it touches.
    table.el.undo();
    await table.rest();
    await drag(table.card('9S'), offset(table.card('KC'), -width / 3, 0));
    expect(table.game.history).to.deep.equal([toColumn('9S', 2)]);
  });

  it('goes from any foundation to its own, but not from the middle of a run', async () => {
    const columns = ['| 2H AS', '| KS', '| KC', '| KD', '| KH'];
    const table = await mountGame({ position: position({ home: 'AH', columns }) });
    await drag(table.card('2H'), table.pile('foundation-H'));
    expect(table.game.moveCount).to.equal(0);
    await drag(table.card('AS'), table.pile('foundation-C'));
    expect(table.heard('move')[0]).to.deep.include({ move: home('AS'), to: 'foundation-S' });
  });

  it('glides back from an illegal drop, and says why', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, { duration: '100s' });
    await table.skipMotion();
    await drag(table.card('6D'), table.card('KH'));
    expect(isInPlace(table.card('6D'))).to.be.false;
    expect(table.said).to.contain('6 of Diamonds cannot go to Column 4.');
    await table.skipMotion();
    expect(isInPlace(table.card('6D'))).to.be.true;
    expect(table.events).to.deep.equal([]);
  });

  const interruptions = {
    undo: (table) => table.el.undo(),
    'a new game': (table) => table.el.newGame({ deal: 5 }),
    Escape: () => press('Escape'),
    'a lost window': () => window.dispatchEvent(new Event('blur')),
    pausing: (table) => table.set({ paused: true }).then(() => table.set({ paused: false })),
    'a resize': (table) => ((table.el.style.width = '880px'), frames()),
    'moving the element': (table) => page().append(table.el),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is cancelled by ${name}`, async () => {
      const table = await mountGame({ position: MIDGAME });
      await table.play('draw');
      const end = await carry(mouse, table.card('9S'), table.card('TH'));
      await interrupt(table);
      await table.rest();
      expect(table.all('[part~=card]').every(isInPlace)).to.be.true;
      await mouse.move(offset(end, 2, 2));
      await mouse.up(end);
      await table.rest();
      expect(table.heard('before-move')).to.deep.equal([]);
      expect(table.selected).to.deep.equal([]);
      table.expectShown();
    });
  }

  it('stays true in a scaled ancestor, and when the page shifts under it', async () => {
    const table = await mountGame({ position: MIDGAME });
    Object.assign(page().style, { transform: 'scale(0.6)', transformOrigin: '0 0' });
    await carry(mouse, table.card('9S'), table.card('KH'));
    page().style.marginLeft = '200px';
    const end = pointOn(table.card('TH'));
    await mouse.move(end);
    const { left, width } = table.card('9S').getBoundingClientRect();
    expect(left + width / 2).to.be.closeTo(end.x, 1);
    await mouse.up(end);
    expect(table.game.history).to.deep.equal([toColumn('9S', 5)]);
  });
});

describe('touch', () => {
  before(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: true }));
  after(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));

  it('sends a card home with a double tap', async () => {
    const table = await mountGame({ position: MIDGAME });
    await taps(Array(2).fill(table.card('AS')));
    expect(table.game.history).to.deep.equal([home('AS')]);
  });

  it('does not also click what a tap’s move puts under the finger', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    await tap(table.card('KS'));
    await frames();
    await tap(table.pile('foundation-S'));
    await until(() => table.find('[part=cascade]'));
    // The browser sends the tap's click within a frame or two of the touch.
    await frames(5);
    expect([table.game.status, !!table.find('[part=cascade]')]).to.deep.equal(['won', true]);
    await tap(table.pile('foundation-S'), { after: 1500 });
    await until(() => !table.find('[part=cascade]'));
  });

  it('is no tap once a second finger has landed outside the table', async () => {
    const table = await mountGame({ position: MIDGAME }, { 'tap-to-move': '' });
    await finger.down(table.card('AS'));
    await finger.down(table.card('AS'), { x: 1100, y: 300 });
    await finger.up();
    await frames();
    expect(table.game.moveCount).to.equal(0);
  });

  it('cancels a drag on a second finger and on pointercancel, and takes the next tap', async () => {
    const table = await mountGame({ position: MIDGAME });
    const end = await carry(finger, table.card('9S'), table.card('TH'));
    await finger.down(end, { x: 1100, y: 400 });
    await finger.up();
    await table.rest();
    await carry(finger, table.card('9S'), table.card('TH'));
    await finger.cancel();
    await table.rest();
    expect(table.game.moveCount).to.equal(0);
    expect(isInPlace(table.card('9S'))).to.be.true;
    await tap(table.card('KH'));
    await until(() => table.selected.length);
    expect(table.selected).to.deep.equal(['KH']);
  });

  it('drags from a movable card without scrolling, and scrolls from the felt', async () => {
    const table = await mountGame({ position: MIDGAME });
    page().style.height = '3000px';
    await drag(table.card('AS'), table.pile('foundation-S'), finger);
    expect([table.game.moveCount, scrollY]).to.deep.equal([1, 0]);
    // On a busy machine Chromium can miss a scroll that is made in two long steps.
    await finger.down({ x: 450, y: 650 });
    for (let y = 630; y >= 450; y -= 20) await finger.move({ x: 450, y });
    await finger.up();
    await until(() => scrollY > 0);
  });

  it('leaves a pinch on the felt to the browser, and not double-tap zoom', async () => {
    const table = await mountGame({ position: MIDGAME });
    expect(getComputedStyle(table.card('AS').parentElement).touchAction).to.equal('none');
    expect(getComputedStyle(table.find('[lang]')).touchAction).to.equal('manipulation');
  });
});
