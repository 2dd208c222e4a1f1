import { expect } from '@open-wc/testing';
import { click, doubleClick, drag, finger, pointOn, press, tap } from '../support/input.js';
import { asDevice } from '../support/panels.js';
import { DEAD_END, MIDGAME } from '../support/positions.js';
import { frames, mount, mountGame, page, until } from '../support/table.js';

const PHONE = { width: 320, height: 568 };
const IN_PLAY = ['new-game', 'undo', 'redo', 'collect', 'hint', 'pause'];

const box = (element) => element.getBoundingClientRect();
const actionsOf = (buttons) => buttons.map((button) => button.dataset.action);
const tools = (table) => table.all('[part~=tool]');
const shown = (table) => tools(table).filter((button) => button.checkVisibility());
const isOpen = (table) => table.find('[part=menu]').checkVisibility();

describe('the bars', () => {
  for (const [width, height] of [
    [320, 568],
    [390, 750],
    [568, 280],
    [750, 300],
  ]) {
    it(`keep the buttons for play at ${width} by ${height}, and every target is 44 px`, async () => {
      const table = await mount({}, { width, height });
      expect(actionsOf(shown(table))).to.deep.equal([...IN_PLAY, 'more']);
      await table.click('more');
      const wide = actionsOf(tools(await mount())).filter((action) => action !== 'more');
      expect(actionsOf(shown(table))).to.have.members([...wide, 'more']);
      for (const button of shown(table)) {
        const { action } = button.dataset;
        expect(Math.min(box(button).width, box(button).height), action).to.be.at.least(44);
        expect([...button.part]).to.deep.equal(['button', 'tool', action]);
      }
      expect(box(table.find('[part=menu]')).bottom).to.be.at.most(box(table.el).bottom);
    });
  }

  it('show every label whole, also in a language with long words', async () => {
    const table = await mount({ lang: 'ru' });
    await until(() => table.find('[lang|=ru]'));
    for (const [width, height] of [
      [320, 568],
      [540, 900],
      [700, 600],
      [820, 1180],
      [960, 720],
      [1366, 625],
    ]) {
      Object.assign(table.el.style, { width: `${width}px`, height: `${height}px` });
      await frames();
      const labels = shown(table).map((button) => button.querySelector('[part=label]'));
      const cut = labels.filter((label) => label.scrollWidth > label.clientWidth);
      expect(
        cut.map((label) => label.textContent),
        `${width} px`,
      ).to.deep.equal([]);
      expect(box(table.find('[part~=info]')).height, `${width} px`).to.be.below(60);
    }
  });

  it('grow with the cards, as the notices do', async () => {
    const table = await mountGame({ position: DEAD_END }, {}, { width: 1366, height: 625 });
    await table.play('draw');
    await until(() => table.notice);
    const heights = () => [table.button('undo'), table.notice].map((element) => box(element).height);
    const small = heights();
    Object.assign(table.el.style, { width: '1920px', height: '970px' });
    await frames();
    for (const [index, height] of heights().entries()) expect(height / small[index]).to.be.within(1.25, 1.4);
  });

  it('have no Full screen on an iPad, where a drag downwards would end it', async () => {
    expect((await mount()).button('fullscreen')).to.exist;
    await asDevice(
      { userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', maxTouchPoints: 5 },
      async () => expect((await mount()).button('fullscreen')).to.be.null,
    );
  });

  it('say why Undo has stopped, but not at the start of the game', async () => {
    const table = await mount({ deal: 1, 'undo-limit': 2 });
    await table.play('draw');
    await table.click('undo');
    expect(table.notice).to.be.null;
    await table.play('draw', 'draw', 'draw');
    await table.click('undo');
    expect(table.notice).to.be.null;
    await table.click('undo');
    expect(table.notice.textContent).to.contain('Undo goes back only 2 moves.');
  });

  it('have no menu where the host’s controls fit', async () => {
    const table = await mount({ controls: 'restart undo stats help' }, PHONE);
    expect(actionsOf(tools(table))).to.deep.equal(['restart', 'undo', 'stats', 'help']);
  });

  it('follow a resize, and keep focus when its button goes into the menu', async () => {
    const table = await mount();
    table.button('restart').focus();
    table.el.style.width = '320px';
    await until(() => table.button('restart', '[part=menu]'));
    expect(table.focused).to.equal(table.button('more'));
  });

  it('give the table all their room under `no-toolbar`, and leave the keys', async () => {
    for (const size of [PHONE, { width: 750, height: 300 }, { width: 900, height: 700 }]) {
      const table = await mount({ 'no-toolbar': '' }, size);
      expect(table.all('[part~=toolbar], button')).to.deep.equal([]);
      expect(box(table.find('[part=table]')).toJSON()).to.deep.equal(box(table.el).toJSON());
      await click(table.pile('stock'));
      await press('d', 'u');
      expect(table.game.moveCount).to.equal(1);
      await table.set({ noToolbar: false });
      expect(actionsOf(shown(table))).to.include.members(IN_PLAY);
      table.el.remove();
    }
  });
});

describe('the menu', () => {
  it('works by touch, and closes on a choice', async () => {
    const table = await mount({}, PHONE);
    await tap(table.button('more'));
    await until(() => isOpen(table));
    expect(table.button('more').ariaExpanded).to.equal('true');
    await tap(table.button('help'));
    await until(() => table.dialog);
    expect([isOpen(table), table.button('more').ariaExpanded]).to.deep.equal([false, 'false']);
  });

  it('works by keys, and More gets focus back after a question', async () => {
    const table = await mount({}, PHONE);
    await table.play('draw');
    table.button('more').focus();
    await press('Enter');
    const items = actionsOf(table.all('[part=menu] :enabled'));
    const visited = [];
    for (const key of ['ArrowUp', 'ArrowDown', 'Tab', 'End', 'Home']) {
      await press(key);
      visited.push(table.focused.dataset.action);
    }
    expect(visited).to.deep.equal([items.at(-1), 'restart', items[1], items.at(-1), 'restart']);
    await press('Enter');
    await until(() => table.dialog);
    await press('Escape');
    expect([isOpen(table), table.focused]).to.deep.equal([false, table.button('more')]);
  });

  it('closes on Escape, which leaves a notice, and when Tab leaves it', async () => {
    const table = await mountGame({ position: DEAD_END }, {}, PHONE);
    await table.play('draw');
    await until(() => table.notice);
    await table.click('more');
    await press('ArrowDown', 'Escape');
    expect([isOpen(table), !!table.notice, table.focused]).to.deep.equal([false, true, table.button('more')]);
    await press('Space', 'End');
    expect(isOpen(table)).to.be.true;
    await press('Tab');
    expect(isOpen(table)).to.be.false;
  });

  const PRESSES = {
    'a click on the stock': (table) => click(table.pile('stock')),
    'a double click on the stock': (table) => doubleClick(table.pile('stock')),
    'a tap on Undo': (table) => tap(table.button('undo')),
    'a drag': (table) => drag(table.card('9S'), table.card('TD')),
    'a drag by touch': (table) => drag(table.card('9S'), table.card('TD'), finger),
    'a click on the page': (table) => click({ x: box(table.el).right + 50, y: pointOn(page()).y }),
  };
  for (const [name, act] of Object.entries(PRESSES)) {
    it(`closes on ${name}, which makes no move`, async () => {
      const table = await mountGame({ position: MIDGAME }, {}, PHONE);
      await table.play('draw');
      await table.click('more');
      await act(table);
      await until(() => !isOpen(table));
      expect([table.game.history, table.selected]).to.deep.equal([['draw'], []]);
    });
  }

  it('leaves More uncovered, and the readouts whole, on a phone at 200% zoom', async () => {
    for (const size of [
      { width: 160, height: 284 },
      { width: 375, height: 150 },
    ]) {
      const table = await mount({}, size);
      expect(table.all('[part~=toolbar]').filter((bar) => bar.scrollHeight > bar.clientHeight)).to.deep.equal(
        [],
      );
      expect(box(table.find('[data-readout=moves]')).bottom).to.be.at.most(box(table.button('more')).top);
      await table.click('more');
      const [menu, more] = [table.find('[part=menu]'), table.button('more')].map(box);
      expect(menu.top >= more.bottom || menu.right <= more.left).to.be.true;
      table.el.remove();
    }
  });

  it('shows all its buttons in large print on a small phone, in German', async () => {
    const table = await mount({ lang: 'de', 'large-print': '' }, PHONE);
    await until(() => table.find('[lang|=de]'));
    await table.click('more');
    const menu = table.find('[part=menu]');
    expect(menu.scrollHeight).to.equal(menu.clientHeight);
    expect(box(table.button('help')).bottom).to.be.below(box(table.el).bottom);
  });

  it('stays open after a double click on More', async () => {
    const table = await mount({}, PHONE);
    await doubleClick(table.button('more'));
    expect(isOpen(table)).to.be.true;
  });
});
