import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { click, devTools, offset, press } from '../support/input.js';
import { DEAD_END, MIDGAME, TALLEST } from '../support/positions.js';
import { create, frames, home, mountGame, page, toColumn, until } from '../support/table.js';

async function focusedTable(attributes = {}, options = { position: MIDGAME }, style = {}) {
  const table = await mountGame(options, attributes, style);
  table.find('[data-pile] [tabindex="0"]').focus();
  await table.el.updateComplete;
  return table;
}

const pileOf = (table) => table.focused.closest('[data-pile]').dataset.pile;

describe('the keyboard', () => {
  it('finds the table as one tab stop, and leaves it again', async () => {
    const table = await mountGame({ position: MIDGAME }, { controls: 'none' });
    const [before, after] = [document.createElement('button'), document.createElement('button')];
    page().prepend(before);
    page().append(after);
    before.focus();
    await press('Tab', '3');
    expect(table.focused).to.equal(table.card('AS'));
    expect(parseFloat(getComputedStyle(table.focused, '::before').borderTopWidth)).to.be.at.least(2);
    await press('Tab');
    expect(document.activeElement).to.equal(after);
    await press('Shift+Tab');
    expect(table.focused).to.equal(table.card('AS'));
  });

  it('goes among the piles in the order in which they are seen', async () => {
    const table = await focusedTable({ 'left-handed': '' });
    const visited = [];
    for (const key of [
      'ArrowLeft',
      'ArrowLeft',
      'ArrowDown',
      'ArrowRight',
      'ArrowRight',
      'ArrowUp',
      '1',
      'ArrowLeft',
    ]) {
      await press(key);
      visited.push(pileOf(table));
    }
    expect(visited).to.deep.equal([
      'waste',
      'foundation-C',
      'tableau-3',
      'tableau-4',
      'tableau-5',
      'waste',
      'tableau-0',
      'stock',
    ]);
  });

  it('goes along a run, picks it up and puts it down', async () => {
    const table = await focusedTable();
    await press('1', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'Home', 'Enter');
    expect(table.selected).to.deep.equal(['9S', '8H', '7C']);
    expect(table.said).to.equal('Picked up 9 of Spades and 2 more cards.');
    await press('4', 'Enter');
    expect(table.said).to.equal('9 of Spades cannot go to Column 4.');
    await press('2');
    expect(table.focused.ariaLabel).to.equal('10 of Diamonds, legal move, Column 2, 6 face down, 1 face up');
    await press('Space');
    expect(table.game.history).to.deep.equal([toColumn('9S', 1)]);
    expect(table.said).to.match(/^Moved 9 of Spades and 2 more cards to Column 2\. Turned up \w+ of \w+\.$/);
    expect(table.focused).to.equal(table.card('7C'));
  });

  it('shows the selection inside the focus ring', async () => {
    const table = await mountGame({ position: MIDGAME });
    table.find('[tabindex="0"]').focus();
    await press('2', 'Enter');
    const [card, ring] = [undefined, '::before'].map((part) => getComputedStyle(table.card('TD'), part));
    const sum = (...lengths) => lengths.reduce((total, length) => total + parseFloat(length), 0);
    expect(table.selected).to.deep.equal(['TD']);
    expect(-sum(ring.top, ring.borderTopWidth)).to.be.above(sum(card.outlineWidth, card.outlineOffset));
  });

  it('frames the run that the focused card leads, and leaves the rank above it clear', async () => {
    const table = await focusedTable({}, { position: TALLEST }, { width: 320, height: 568 });
    await press('7', 'Home', 'ArrowDown');
    const ring = getComputedStyle(table.card('QH'), '::before');
    const [first, last] = ['QH', 'AS'].map((card) => table.card(card).getBoundingClientRect());
    const top = first.top + parseFloat(ring.top);
    const bottom = first.bottom - parseFloat(ring.bottom) - parseFloat(ring.marginBottom);
    expect(bottom - last.bottom).to.be.within(3, 6);
    expect(top + Number(/^inset\((\d+)px/.exec(ring.clipPath)[1])).to.be.within(first.top - 2, first.top);
  });

  it('scrolls the focused card into view, also if it has focus already', async () => {
    const table = await focusedTable();
    page().style.paddingBlock = '200vh';
    for (const top of [0, 3000]) {
      scrollTo(0, top);
      await press('7');
      await frames();
      const box = table.card('6D').getBoundingClientRect();
      expect(box.top).to.be.within(0, innerHeight - box.height);
    }
  });

  it('goes through the legal places on N, and picks up the card first if need be', async () => {
    const table = await focusedTable();
    await press('1', 'Home', 'n');
    expect(table.selected).to.deep.equal(['9S', '8H', '7C']);
    const visited = [pileOf(table)];
    for (let presses = 0; presses < 2; presses++) {
      await press('n');
      visited.push(pileOf(table));
    }
    expect(visited).to.deep.equal(['tableau-1', 'tableau-5', 'tableau-1']);
    await press('Enter', 's', 'n', 'Enter');
    expect(table.game.history).to.deep.equal([toColumn('9S', 1), home('2H')]);
  });

  it('says so on N if the card has no place', async () => {
    const table = await focusedTable();
    await press('2', 'n');
    expect([table.said, table.selected]).to.deep.equal(['10 of Diamonds has nowhere to go.', []]);
    await press('5', 'n');
    expect(table.said).to.equal('No card to pick up there.');
  });

  for (const key of ['Escape', 'b']) {
    it(`puts the cards back on ${key}`, async () => {
      const table = await focusedTable();
      await press('4', 'Enter', key);
      expect(table.selected).to.deep.equal([]);
      expect(table.said).to.equal('Put back King of Hearts.');
    });
  }

  it('draws once for a held D, on the table and after Help has closed', async () => {
    const table = await focusedTable({}, { deal: 1, passes: 2 });
    const hold = async () => {
      for (const autoRepeat of [false, true, true])
        await devTools('Input.dispatchKeyEvent', { type: 'keyDown', key: 'd', code: 'KeyD', autoRepeat });
    };
    await hold();
    await table.open('help');
    await press('Escape');
    await hold();
    expect(table.game.history).to.deep.equal(['draw', 'draw']);
  });

  for (const [browser, init] of [
    ['Chrome', { isComposing: true, keyCode: 229 }],
    ['Safari', { isComposing: false, keyCode: 229 }],
  ]) {
    it(`leaves Enter and Escape to an input method, as ${browser} reports them`, async () => {
      const table = await mountGame({ deal: 1 });
      await table.open('settings');
      const field = table.find('[name=deal]');
      field.value = '５';
      for (const key of ['Enter', 'Escape']) {
        const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...init });
        expect(field.dispatchEvent(event), key).to.be.true;
      }
      await table.el.ready;
      expect([table.game.deal, field.isConnected]).to.deep.equal([1, true]);
    });
  }

  it('has keys for draw, foundation, undo, redo and hint', async () => {
    const table = await focusedTable();
    await press('f', 'd', 'u', 'Control+z');
    expect(table.game.moveCount).to.equal(0);
    await press('r', 'Control+y');
    expect(table.game.history).to.deep.equal([home('2H'), 'draw']);
    await press('h');
    await until(() => table.said.startsWith('Hint:'));
  });

  it('works straight after a click on the stock or the felt', async () => {
    const table = await mountGame({ position: MIDGAME });
    await click(table.pile('stock'));
    await press('u');
    table.focused.blur();
    await click(offset(table.pile('waste'), 120, 0));
    await press('f');
    expect(table.game.history).to.deep.equal([home('2H')]);
  });

  it('keeps focus when the focused card leaves, the cards are hidden, or a new game is dealt', async () => {
    const table = await focusedTable();
    await press('3', 'f');
    expect(pileOf(table)).to.equal('tableau-2');
    await table.set({ paused: true });
    expect(pileOf(table)).to.equal('tableau-2');
    await table.set({ paused: false });
    await table.el.newGame();
    expect(table.focused.dataset.card).to.equal(table.game.position.tableau[2].up[0]);
  });

  it('keeps focus on a button that its own press has switched off', async () => {
    const table = await mountGame({ deal: 1 });
    await table.play('draw');
    table.button('undo').focus();
    await press('Enter');
    expect(table.focused).to.equal(table.button('undo'));
    expect(table.focused.ariaDisabled).to.equal('true');
    await press('Tab');
    expect(table.button('undo').disabled).to.be.true;
  });

  it('is heard on the element only, and cancels only the keys that it handles', async () => {
    const table = await focusedTable();
    const cancelled = [];
    page().addEventListener('keydown', (event) => event.defaultPrevented && cancelled.push(event.key));
    await press('d', 'x', 'Escape', 'Control+d', 'PageDown', 'ArrowRight', 'r');
    expect(cancelled).to.deep.equal(['d', 'ArrowRight']);

    const slotted = Object.assign(document.createElement('input'), { slot: 'toolbar' });
    for (const [parent, field] of [
      [page(), document.createElement('input')],
      [table.el, slotted],
    ]) {
      parent.append(field);
      field.focus();
      await press('d', 'u');
      expect(field.value).to.equal('du');
    }
    expect(table.game.moveCount).to.equal(1);
  });
});

describe('a screen reader', () => {
  it('gets names that say what a sighted player sees', async () => {
    const table = await mountGame({ position: MIDGAME, draw: 3 });
    const names = ['stock', 'waste', 'foundation-H', 'foundation-S', 'tableau-0', 'tableau-4'].map(
      (pile) => table.pile(pile).ariaLabel,
    );
    expect(names).to.deep.equal([
      'Stock, 22 cards',
      'Waste, 2 cards, showing 4 of Clubs and 2 of Hearts',
      'Hearts foundation, 1 card',
      'Spades foundation, empty',
      'Column 1, 6 face down, 3 face up, led by 9 of Spades',
      'Column 5, empty',
    ]);
  });

  it('finds the pile in the name of each button, as VoiceOver and TalkBack need', async () => {
    const table = await mountGame({ position: MIDGAME, draw: 3 });
    const names = table.all('[data-pile] [role=button]').map((button) => button.ariaLabel);
    expect(names.slice(0, 9)).to.deep.equal([
      'Draw, Stock',
      '2 of Hearts, Waste, 2 cards, showing 4 of Clubs and 2 of Hearts',
      'Space for an Ace, Clubs foundation',
      'Space for an Ace, Diamonds foundation',
      'Ace of Hearts, Hearts foundation',
      'Space for an Ace, Spades foundation',
      '9 of Spades, Column 1, 6 face down, 3 face up',
      '8 of Hearts, Column 1',
      '7 of Clubs, Column 1',
    ]);
  });

  it('finds the card in hand by its name, while its role stays the same', async () => {
    const table = await focusedTable();
    await press('4', 'Enter');
    expect([table.focused.ariaLabel, table.focused.ariaPressed]).to.deep.equal([
      'King of Hearts, in hand, Column 4, 1 face down, 1 face up',
      null,
    ]);
  });

  it('is told the keys on entering the table, and not again on each card', async () => {
    const table = await focusedTable({ controls: 'help' });
    const description = () => table.find(`#${table.focused.getAttribute('aria-describedby')}`)?.textContent;
    expect(description()).to.match(/^Arrow keys move/);
    await press('3');
    expect(description()).to.be.undefined;
    await press('Shift+Tab', 'Tab');
    expect(table.focused).to.equal(table.card('AS'));
    expect(description()).to.match(/^Arrow keys move/);
  });

  it('tells the wait for a deal from a pause', async () => {
    const table = create({ 'storage-key': 'slow' });
    const { promise, resolve } = Promise.withResolvers();
    table.el.storage = { getItem: () => promise, setItem() {} };
    page().append(table.el);
    const name = () => table.find('[data-pile=stock] [role=button]')?.ariaLabel;
    await until(name);
    expect(name()).to.equal('Dealing, Stock');
    resolve(null);
    await table.el.ready;
    await table.set({ paused: true });
    expect(name()).to.equal('Paused, Stock');
  });

  it('has keys that read the pile, the top cards and the score, also on a readonly table', async () => {
    fakeClock('performance');
    const table = await focusedTable({ readonly: '' }, { position: MIDGAME, draw: 3 });
    const read = async (...keys) => (await press(...keys), table.said);
    expect(await read('i')).to.equal('Stock, 22 cards');
    expect(await read('w', 'i')).to.equal('Waste, 2 cards: 4 of Clubs and 2 of Hearts.');
    expect(await read('5', 'i')).to.equal('Column 5, empty');
    expect(await read('1', 'i')).to.equal(
      'Column 1, 6 face down, 3 face up: 9 of Spades, 8 of Hearts, and 7 of Clubs.',
    );
    expect(await read('t')).to.equal(
      'Waste: 2 of Hearts. Hearts foundation: Ace of Hearts. Column 1: 7 of Clubs. Column 2: 10 of Diamonds. ' +
        'Column 3: Ace of Spades. Column 4: King of Hearts. Column 5: Space for a King. ' +
        'Column 6: 10 of Hearts. Column 7: 6 of Diamonds.',
    );
    expect(await read('g')).to.equal('Score: 10. Time: 0:00. Moves: 0.');
  });

  it('is read nothing that is hidden from a sighted player', async () => {
    const table = await focusedTable({ controls: 'moves', paused: '' });
    await press('1', 'i', 't', 'n');
    expect(table.said).to.equal('');
    await table.set({ paused: false });
    await press('g');
    expect(table.said).to.equal('Moves: 0.');
    await press('w', 'i');
    expect(table.said).to.equal('Waste, 2 cards: 2 of Hearts.');
  });

  it('is not read a figure that they have hidden in Settings', async () => {
    const table = await focusedTable();
    await table.open('settings');
    table.find('[name=showTime]').click();
    await press('Escape');
    table.el.focus();
    await press('g');
    expect(table.said).to.match(/^Score: \d+\. Moves: 0\.$/);
  });

  for (const [controls, undoLimit, buttons] of [
    ['undo restart new-game', 'unlimited', 'Undo, Restart, New game'],
    ['undo new-game', 0, 'New game'],
    ['moves', 'unlimited', ''],
  ]) {
    it(`hears the draw, then the dead end with its buttons: ${buttons || 'none'}`, async () => {
      const table = await focusedTable({ controls }, { position: DEAD_END, undoLimit });
      await press('d');
      await until(() => table.notice);
      const shown = table.all('[part~=notice] [part=label]').map((label) => label.textContent);
      expect(shown.join(', ')).to.equal(buttons);
      expect(table.said).to.equal(
        `Drew 5 of Clubs. No useful moves are left.${buttons && ` Tab past the cards for: ${buttons}.`}`,
      );
      await press('Tab');
      expect(table.notice.contains(table.focused)).to.be.true;
    });
  }

  it('has a message added beside the earlier ones, of which only a few are kept', async () => {
    const table = await focusedTable();
    const messages = () => table.all('[aria-live] p');
    await table.play('draw');
    const [first] = messages();
    await table.play('draw');
    expect(messages().indexOf(first)).to.equal(0);
    expect(messages()).to.have.length(2);
    for (let draws = 0; draws < 12; draws++) await table.play('draw');
    expect(messages()).to.have.length(8);
  });

  it('gets another text for a message that is repeated, which Orca would otherwise drop', async () => {
    const table = await mountGame({ deal: 1 });
    table.find('klondike-table').focus();
    const texts = [];
    for (let presses = 0; presses < 3; presses++) {
      await press('t');
      await table.el.updateComplete;
      texts.push(table.find('[aria-live]').textContent);
    }
    expect(new Set(texts.map((text) => text.trim())).size).to.equal(1);
    expect(texts[1]).not.to.be.oneOf([texts[0], texts[2]]);
  });

  it('hears each thing once, a repeated one again, and nothing from the clock', async () => {
    const clock = fakeClock('performance');
    const table = await focusedTable();
    const region = table.find('[aria-live]');
    const spoken = [];
    new MutationObserver(() => spoken.push(table.said)).observe(region, {
      characterData: true,
      childList: true,
      subtree: true,
    });
    await press('3', 'f', '4', 'f', 'f');
    await clock.tick(1500);
    await until(() => table.readout('time') === '0:01');
    expect(spoken).to.have.length(3);
    expect(spoken[0]).to.match(/^Moved Ace of Spades to Spades foundation\. Turned up/);
    expect(spoken.slice(1)).to.deep.equal(Array(2).fill('King of Hearts cannot go to Hearts foundation.'));
  });
});
