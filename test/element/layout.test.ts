import { expect } from '@open-wc/testing';
import { wonGames } from '../support/data.js';
import { pointOn, press } from '../support/input.js';
import { LAST_MOVE, MIDGAME, TALLEST } from '../support/positions.js';
import { create, frames, home, mount, mountGame, page, show, toColumn, until } from '../support/table.js';

const box = (element) => element.getBoundingClientRect();
const boxes = (table) =>
  table.all('[part~=card], button:not([part~=menu] *)').map((node) => {
    const [inner, outer] = [box(node), box(table.el)];
    return [inner.x - outer.x, inner.y - outer.y, inner.width, inner.height].map(Math.round);
  });

function expectInside(inner, outer) {
  const [a, b] = [box(inner), box(outer)];
  const margins = [a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom];
  expect(Math.min(...margins), inner.outerHTML.slice(0, 120)).to.be.at.least(-0.5);
}

describe('the layout', () => {
  for (const [width, height] of [
    [280, 0],
    [320, 480],
    [390, 750],
    [390, 0],
    [568, 280],
    [740, 340],
    [700, 500],
    [900, 0],
    [1280, 800],
    [1366, 625],
  ]) {
    it(`fits the tallest column at ${width} by ${height || 'its own height'}, with rank and suit in each strip`, async () => {
      const table = await mountGame({ position: TALLEST }, {}, { width, height });
      const cards = table.all('[data-pile=tableau-6] [data-card]');
      if (box(cards[0]).width >= 77) await until(() => cards[0].querySelectorAll('path').length > 3);
      for (const card of table.all('[part~=card]')) expectInside(card, table.find('[part=table]'));
      for (const control of table.all('button:not([part=menu] *), [data-readout]'))
        expectInside(control, table.el);
      cards.slice(1).forEach((cover, index) => {
        const showing = [...cards[index].querySelectorAll('path')].filter(
          (path) => box(path).bottom <= box(cover).top + 0.5,
        );
        const isRank = (path) => path.hasAttribute('stroke-width');
        expect([showing.some(isRank), showing.every(isRank)]).to.deep.equal([true, false]);
      });
    });
  }

  it('keeps its height through a whole game', async () => {
    const { deal, draw, moves } = wonGames[0];
    const table = await mount({ deal, draw }, { width: 500, height: 0 });
    const heights = new Set();
    for (const move of moves) {
      await table.play(move);
      heights.add(table.el.offsetHeight);
    }
    expect([...heights]).to.deep.equal([600]);
  });

  for (const display of ['block', 'flex', 'grid', 'inline-block']) {
    it(`has a sensible size in a parent that is ${display}, with no CSS of the host’s`, async () => {
      Object.assign(page().style, { display, maxWidth: '600px' });
      const table = await mount({}, { width: 0, height: 0 });
      expect([table.el.offsetWidth, table.el.offsetHeight]).to.deep.equal([600, 662]);
    });
  }

  it('puts the stock and the foundations beside the columns on a phone on its side', async () => {
    const table = await mount({}, { width: 740, height: 340 });
    expect(box(table.pile('stock')).right).to.be.below(box(table.pile('tableau-0')).left);
    expect(box(table.pile('foundation-C')).left).to.be.above(box(table.pile('tableau-6')).right);
  });

  it('puts the stock at the foot of an upright phone, on the side of the hand, and the arrows follow', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, { width: 390, height: 750 });
    const [stock, waste] = [table.pile('stock'), table.pile('waste')];
    expect(box(stock).top).to.be.above(box(table.pile('tableau-6')).bottom);
    expect(box(stock).left).to.equal(box(table.pile('tableau-6')).left);
    await table.set({ leftHanded: true });
    expect(box(stock).left).to.be.closeTo(box(table.pile('tableau-0')).left, 1);
    expect(box(waste).left).to.be.above(box(stock).right);

    table.find('[data-pile] [tabindex="0"]').focus();
    const visited = [];
    for (const key of ['ArrowRight', 'ArrowUp', 'ArrowUp', 'ArrowDown', '1', 'ArrowDown', 'ArrowDown']) {
      await press(key);
      visited.push(table.focused.closest('[data-pile]').dataset.pile);
    }
    expect(visited.join(' ')).to.match(/^waste tableau-1 foundation-S tableau-[12] tableau-0 stock stock$/);
  });

  it('keeps the table’s width on a phone on its side, however long the score', async () => {
    let now = 0;
    const rules = { position: LAST_MOVE, scoring: 'windows', now: () => now };
    const table = await mountGame(rules, { 'no-auto-complete': '' }, { width: 740, height: 340 });
    const { width } = box(table.find('[part=table]'));
    await table.play(toColumn('KS', 1));
    now = 30_000;
    await table.play(home('KS'));
    expect([table.readout('score'), box(table.find('[part=table]')).width]).to.deep.equal(['23,337', width]);
  });

  it('makes room at 320 px for a host’s toolbar item, and has one row without it', async () => {
    const table = await mount({}, { width: 320, height: 480 });
    expect(box(table.find('[part~=info]')).height).to.be.below(50);
    const item = Object.assign(document.createElement('button'), { slot: 'toolbar' });
    item.style.cssText = 'flex: none; width: 120px';
    table.el.append(item);
    for (const control of [item, ...table.all('button:not([part=menu] *)')]) expectInside(control, table.el);
  });

  it('mirrors the top row when left-handed, and not the columns', async () => {
    const table = await mount();
    const across = (...piles) => piles.map((pile) => pointOn(table.pile(pile)).x);
    const columns = across('tableau-6', 'tableau-5', 'tableau-0');
    await table.set({ leftHanded: true });
    expect(across('stock', 'waste', 'foundation-S')).to.deep.equal(columns);
    expect(across('tableau-6', 'tableau-5', 'tableau-0')).to.deep.equal(columns);
  });

  it('has a width in a parent whose text runs vertically', async () => {
    page().style.writingMode = 'vertical-rl';
    const table = await mount({}, { width: 0, height: 0 });
    expect(box(table.el).width).to.be.above(300);
    for (const card of table.all('[part~=card]')) expectInside(card, table.el);
  });

  it('is right when shown after starting in a closed dialog', async () => {
    const dialog = page().appendChild(document.createElement('dialog'));
    const table = await show(create({ deal: 1 }), dialog);
    dialog.show();
    await frames();
    expect(boxes(table)).to.deep.equal(boxes(await mount({ deal: 1 })));
  });

  it('is not disturbed by the page’s direction or text styles', async () => {
    const plain = boxes(await mount({ deal: 1 }));
    page().dir = 'rtl';
    page().style.cssText = `font: italic 900 40px/4 serif; letter-spacing: 9px; word-spacing: 9px; text-align: right;
      text-indent: 50px; text-transform: uppercase; white-space: pre`;
    document.documentElement.style.fontSize = '40px';
    const table = await mount({ deal: 1 });
    expect(boxes(table)).to.deep.equal(plain);
    document.documentElement.style.fontSize = '';
  });

  it('fits the win dialog into a small element', async () => {
    const table = await mountGame({ position: LAST_MOVE }, {}, { width: 568, height: 280 });
    await table.play(home('KS'));
    expectInside(table.dialog, table.el);
  });
});

describe('the cards', () => {
  it('are paths, with no text, and a large one has as many pips as its rank', async () => {
    const table = await mountGame({ position: TALLEST }, {}, { width: 1280, height: 800 });
    await until(() => table.card('KS').querySelectorAll('path').length > 10);
    expect(
      table
        .all('[part~=card]')
        .map((card) => card.textContent.trim())
        .join(''),
    ).to.equal('');
    const INDEX_PATHS = 6;
    const pips = 'AS 2H 3S 4H 5S 6H 7S 8H 9S TH'
      .split(' ')
      .map((card) => table.card(card).querySelectorAll('path').length - INDEX_PATHS);
    expect(pips).to.deep.equal([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it('have court figures in colours that the host can change', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, { width: 1280, height: 800 });
    table.el.style.setProperty('--klondike-court-blue', 'rgb(1, 2, 3)');
    await until(() => table.card('KH').querySelector('.gold'));
    const fills = ['.gold', '.blue'].map(
      (paint) => getComputedStyle(table.card('KH').querySelector(paint)).color,
    );
    expect(fills).to.deep.equal(['rgb(242, 191, 73)', 'rgb(1, 2, 3)']);
  });

  it('have two warm and two dark suits in four colours', async () => {
    const table = await mountGame({ position: MIDGAME }, { 'four-color': '' });
    const colours = ['TH', 'TD', '7C', '9S'].map((card) => getComputedStyle(table.card(card)).color);
    expect(new Set(colours).size).to.equal(4);
    expect(colours.map((colour) => Number(colour.match(/\d+/)[0]) > 150)).to.deep.equal([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('motion', () => {
  it('does not trip over an element that is removed at any point of rendering a move', async () => {
    const table = await mount({ deal: 1 }, { duration: '1s' });
    for (let microtasks = 0; microtasks < 12; microtasks++) {
      table.game.play('draw');
      for (let left = microtasks; left; left--) await null;
      table.el.remove();
      await table.find('[part=table]').updateComplete;
      await frames(1);
      await show(table);
      table.expectShown();
    }
  });

  it('animates the deal, a move, a flip, a draw, a recycle and an undo, by transforms alone', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, { duration: '10s' });
    const root = table.el.shadowRoot;
    const moving = async (act) => {
      await act();
      await table.el.updateComplete;
      const animations = root.getAnimations();
      const properties = animations.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
      expect([...new Set(properties)]).to.have.members([
        'offset',
        'easing',
        'composite',
        'computedOffset',
        'transform',
      ]);
      for (const animation of animations) animation.finish();
      await table.rest();
      return animations.length;
    };
    expect(await moving(() => table.el.restart())).to.equal(27);
    expect(await moving(() => table.play(toColumn('9S', 1)))).to.equal(4);
    expect(await moving(() => table.el.undo())).to.equal(4);
    expect(await moving(() => table.play('draw'))).to.equal(1);
    await moving(() => table.play(...table.game.position.stock.map(() => 'draw')));
    expect(await moving(() => table.play('draw'))).to.be.above(0);
  });
});

describe('the speed', () => {
  it('scales --klondike-duration', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, { duration: '10s' });
    const durations = [];
    for (const speed of ['slow', 'normal', 'fast']) {
      await table.set({ speed });
      await table.skipMotion();
      await table.play('draw');
      durations.push(table.el.shadowRoot.getAnimations()[0].effect.getTiming().duration);
    }
    expect(durations).to.deep.equal([17_000, 10_000, 5000]);
  });
});

describe('theming', () => {
  it('takes custom properties from an ancestor', async () => {
    page().style.cssText = `--klondike-felt: rgb(1, 1, 1); --klondike-card-back: rgb(2, 2, 2); --klondike-card-face: rgb(3, 3, 3);
      --klondike-red: rgb(4, 4, 4); --klondike-black: rgb(5, 5, 5); --klondike-text: rgb(6, 6, 6); --klondike-font: cursive;
      --klondike-card-radius: 7px; --klondike-gap: 0.5em`;
    const table = await mountGame({ position: MIDGAME });
    const style = getComputedStyle;
    expect([
      style(table.el).backgroundColor,
      style(table.find('[part~=face-down]')).backgroundColor,
      style(table.card('AS')).backgroundColor,
      style(table.card('KH').querySelector('path')).stroke,
      style(table.card('AS').querySelector('path')).stroke,
      style(table.button('help')).color,
    ]).to.deep.equal([1, 2, 3, 4, 5, 6].map((level) => `rgb(${level}, ${level}, ${level})`));
    expect([style(table.button('help')).fontFamily, style(table.card('AS')).borderRadius]).to.deep.equal([
      'cursive',
      '7px',
    ]);
    expect(box(table.pile('tableau-1')).left - box(table.pile('tableau-0')).right).to.equal(7);
  });

  it('lets the host reach parts and states, and fill the slots', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    page().appendChild(document.createElement('style')).textContent = `
      klondike-solitaire::part(card spades king) { opacity: 0.25 }
      klondike-solitaire::part(pile foundation-S) { opacity: 0.5 }
      klondike-solitaire:state(won)::part(button undo) { opacity: 0.75 }`;
    table.el.innerHTML = '<b slot="toolbar">Mine</b><p slot="win">Well done</p>';
    const visible = () => [...table.el.children].map((child) => child.checkVisibility());
    expect(visible()).to.deep.equal([true, false]);
    await table.play(home('KS'));
    expect(visible()).to.deep.equal([true, true]);
    const opacities = [table.card('KS'), table.pile('foundation-S'), table.button('undo')].map(
      (node) => getComputedStyle(node).opacity,
    );
    expect(opacities).to.deep.equal(['0.25', '0.5', '0.75']);
  });
});
