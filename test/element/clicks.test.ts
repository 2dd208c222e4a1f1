import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { click, clicks, doubleClick, offset, pointOn } from '../support/input.js';
import { MIDGAME, position } from '../support/positions.js';
import { frames, home, mount, mountGame, toColumn } from '../support/table.js';

describe('the table with no attributes', () => {
  it('has seven columns, 24 cards in the stock, and the foundations at the top right', async () => {
    const table = await mount();
    table.expectShown();
    const counts = (pile) => table.pile(pile).querySelectorAll('[part~=card]').length;
    expect([0, 1, 2, 3, 4, 5, 6].map((column) => counts(`tableau-${column}`))).to.deep.equal([
      1, 2, 3, 4, 5, 6, 7,
    ]);
    expect(counts('stock')).to.equal(24);
    const row = ['stock', 'waste', ...[...'CDHS'].map((suit) => `foundation-${suit}`)].map((pile) =>
      pointOn(table.pile(pile)),
    );
    expect(row).to.deep.equal(row.toSorted((a, b) => a.x - b.x).map(({ x }) => ({ x, y: row[0].y })));
    expect(table.events).to.deep.equal([
      {
        type: 'deal',
        deal: table.game.deal,
        rules: table.game.rules,
        resumed: false,
        reason: 'host',
        date: null,
      },
    ]);
    expect(customElements.get(table.pile('stock').localName)).to.exist;
  });

  it('keeps the identity of face-down cards out of the DOM', async () => {
    const table = await mount({ deal: 7 });
    const backs = table.all('[part~=face-down]').map((card) => card.outerHTML.replace(/ class="[^"]*"/, ''));
    expect(backs).to.have.length(45);
    expect(new Set(backs).size).to.equal(1);
  });
});

describe('a second of the clock', () => {
  it('changes nothing in the table, and reads no style', async () => {
    const clock = fakeClock('performance');
    const table = await mount({ deal: 1 }, { width: 390, height: 750 });
    await table.play('draw');
    await clock.tick(1000);
    const [time, seen] = [table.readout('time'), []];
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => seen.push('a change')).observe(table.find('[part=table]'), everything);
    await frames();
    const { getComputedStyle } = window;
    window.getComputedStyle = (element) => (seen.push('a style'), getComputedStyle(element));
    await clock.tick(2000).finally(() => (window.getComputedStyle = getComputedStyle));
    expect(table.readout('time')).not.to.equal(time);
    expect(seen).to.deep.equal([]);
  });
});

describe('clicks', () => {
  it('draw once each, however fast, and turn the waste over any number of times', async () => {
    const table = await mount({ deal: 1, draw: 3 }, { duration: '2s', width: 320, height: 480 });
    const { stock } = table.game.position;
    for (let count = 1; count <= 18; count++) {
      await click(table.pile('stock'), { clickCount: count, after: 50 });
      if (count === 8)
        expect(table.find('[data-pile=stock] [role=button]').ariaLabel).to.equal(
          'Turn the waste over, Stock',
        );
    }
    expect(table.game.moveCount).to.equal(18);
    expect(table.game.position.stock).to.deep.equal(stock);
    expect(table.readout('moves')).to.equal('18');
  });

  it('select a card and the run on it, in blue, and show where it can go', async () => {
    const table = await mountGame({ position: MIDGAME });
    await click(table.card('9S'));
    expect(table.selected).to.deep.equal(['9S', '8H', '7C']);
    expect(getComputedStyle(table.card('9S')).outlineColor).to.equal('rgb(22, 115, 255)');
    expect(table.all('[part~=target]').map((card) => card.dataset.card)).to.deep.equal(['TD', 'TH']);
  });

  it('move the selection to a card, to just below a column, or to an empty column', async () => {
    const table = await mountGame({ position: MIDGAME });
    await click(table.card('9S'));
    await click(table.card('TD'));
    await click(table.card('9S'));
    await click(offset(table.card('TH'), 0, 160));
    await click(table.card('KH'));
    await click(table.pile('tableau-4'));
    expect(table.game.history).to.deep.equal([toColumn('9S', 1), toColumn('9S', 5), toColumn('KH', 4)]);
    expect(table.heard('move')[0]).to.deep.include({
      cards: ['9S', '8H', '7C'],
      from: 'tableau-0',
      to: 'tableau-1',
      flipped: MIDGAME.tableau[0].down.at(-1),
    });
    table.expectShown();
  });

  it('select another card that is no destination, and never a face-down one', async () => {
    const table = await mountGame({ position: MIDGAME });
    await click(table.card('7C'));
    await click(table.card('KH'));
    expect(table.selected).to.deep.equal(['KH']);
    const back = table.find('[data-pile=tableau-1] [part~=face-down]');
    await click(offset(back, 0, -10));
    expect(table.selected).to.deep.equal([]);
    expect(table.game.moveCount).to.equal(0);
  });

  it('take a card back from a foundation', async () => {
    const columns = ['| 3S', '| KS', '| KC', '| KD', '| KH'];
    const table = await mountGame({ position: position({ home: '2H', columns }) });
    await click(table.card('2H'));
    await click(table.card('3S'));
    expect(table.game.history).to.deep.equal([toColumn('2H', 0)]);
  });

  it('count during an animation, on the place where the card is going', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, { duration: '20s' });
    await table.play(toColumn('9S', 1));
    expect(table.card('9S').getAnimations()).to.have.length(1);
    await click(table.card('9S'));
    await click(table.card('TH'));
    expect(table.game.history.at(-1)).to.deep.equal(toColumn('9S', 5));
  });
});

describe('a double click', () => {
  it('sends a top card of a column or the waste home, or else to a column', async () => {
    const table = await mountGame({ position: MIDGAME });
    await doubleClick(table.card('AS'));
    await doubleClick(table.card('2H'));
    await doubleClick(table.card('KH'));
    await doubleClick(table.card('9S'));
    await doubleClick(table.card('6D'));
    expect(table.game.history).to.deep.equal([
      home('AS'),
      home('2H'),
      toColumn('KH', 4),
      toColumn('9S', 1),
      toColumn('6D', 1),
    ]);
    expect(table.selected).to.deep.equal([]);
  });

  it('sends the card that was first clicked and no other, even with a third click', async () => {
    const columns = ['| KS', '| KC', '| KD', '| KH', '| QS'];
    const table = await mountGame({ position: position({ waste: '2C AC', columns }) });
    await clicks(Array(3).fill(table.card('AC')), 90);
    expect([table.game.history, table.selected]).to.deep.equal([[home('AC')], []]);
  });

  it('that closes a dialog does not reach the stock beneath it', async () => {
    const table = await mount();
    await table.open('help');
    await doubleClick(table.pile('stock'));
    expect([table.dialog, table.game.moveCount]).to.deep.equal([null, 0]);
    await doubleClick(table.pile('stock'));
    expect(table.game.moveCount).to.equal(2);
  });

  it('is not begun by a click that completes a move', async () => {
    const columns = ['| 2S', '| AH', '| KC', '| KD', '| KH'];
    const table = await mountGame({ position: position({ columns }) });
    await click(table.card('AH'));
    await doubleClick(offset(table.card('2S'), 0, 70));
    expect(table.game.history).to.deep.equal([toColumn('AH', 0)]);
  });
});

describe('tap-to-move', () => {
  it('sends a card home if it can go, or else to the next column that takes it', async () => {
    const table = await mountGame({ position: MIDGAME }, { 'tap-to-move': '' });
    for (const card of ['AS', '9S', '9S', 'KH']) await click(table.card(card));
    expect(table.game.history).to.deep.equal([
      home('AS'),
      toColumn('9S', 1),
      toColumn('9S', 5),
      toColumn('KH', 4),
    ]);
  });

  it('sends one card for a double-click, and leaves the next unselected', async () => {
    const columns = ['| KS', '| KC', '| KD', '| KH', '| QS'];
    const table = await mountGame({ position: position({ waste: '2C AC', columns }) }, { 'tap-to-move': '' });
    await clicks(Array(2).fill(table.card('AC')), 150);
    expect([table.game.history, table.selected]).to.deep.equal([[home('AC')], []]);
  });

  it('says so when a card has nowhere to go', async () => {
    const table = await mountGame({ position: MIDGAME }, { 'tap-to-move': '' });
    await click(table.card('TD'));
    await table.el.updateComplete;
    expect(table.said).to.equal('10 of Diamonds has nowhere to go.');
    expect(table.game.moveCount).to.equal(0);
  });
});

describe('the stock and the waste', () => {
  it('show the same three cards after draw, undo and draw', async () => {
    const table = await mount({ deal: 3, draw: 3 });
    const fan = () =>
      table.all('[data-pile=waste] [data-card]').map((card) => [card.dataset.card, pointOn(card).x]);
    await click(table.pile('stock'));
    const first = fan();
    expect(new Set(first.map(([, x]) => x)).size).to.equal(3);
    await table.click('undo');
    await click(table.pile('stock'));
    expect(fan()).to.deep.equal(first);
  });

  it('show the passes left, and look different once they are spent', async () => {
    const table = await mount({ deal: 3, draw: 3, passes: 2 });
    const mark = () => table.find('[data-pile=stock] [part~=base]');
    await table.play(...Array(8).fill('draw'));
    const recycleMark = mark().querySelector('path').getAttribute('d');
    expect(table.find('[part=passes]').textContent.trim()).to.equal('1');
    await table.play(...Array(9).fill('draw'));
    expect(table.find('[part=passes]').textContent.trim()).to.equal('0');
    expect(mark().part.contains('spent')).to.be.true;
    expect(mark().querySelector('path').getAttribute('d')).not.to.equal(recycleMark);
    await click(table.pile('stock'));
    expect(table.said).to.equal('No passes left');
    expect(table.game.moveCount).to.equal(17);
  });
});
