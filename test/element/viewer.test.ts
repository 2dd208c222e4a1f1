import { expect } from '@open-wc/testing';
import { KlondikeViewer } from '../../src/viewer/index.js';
import { fakeClock } from '../support/clock.js';
import { click, drag, press } from '../support/input.js';
import { frames, mount, page, Table, until } from '../support/table.js';

const DIAGRAM = '2: (?? ??) 7S\n4: 8D';
const REPLAY = `Deal: 14\nMoves: 7S-8D {${'This seven hides five cards. '.repeat(9)}<b>Good.</b>} D D*2`;
const PUZZLE = '{Free the Queen.}\n1: (??) QH\n2: (9C) KS\nStock: 2C\nMoves: KS-3 {Now the Queen.} QH-KS';

/** The figure is read as a table is, and also hears the viewer's own events. */
async function show(text, attributes = {}, width = 600) {
  const el = document.createElement('klondike-viewer');
  for (const [name, value] of Object.entries(attributes)) el.setAttribute(name, value);
  el.style.cssText = `width: ${width}px; --klondike-duration: 0s`;
  el.append(text);
  const figure = new Table(el);
  for (const type of ['step', 'solved'])
    el.addEventListener(`klondike-${type}`, ({ detail }) => figure.events.push({ type, ...detail }));
  page().append(el);
  await el.updateComplete;
  return figure;
}

const pilesOf = (figure) => figure.all('[data-pile]').map((pile) => pile.dataset.pile);
const pileOf = (figure, card) => figure.card(card).closest('[data-pile]').dataset.pile;
const textOf = (figure, part) => figure.find(`[part~=${part}]`).textContent.trim();
const heightOf = ({ el }) => el.getBoundingClientRect().height;

describe('a diagram', () => {
  it('shows only its piles, in their usual places, and is as high as its cards', async () => {
    const figure = await show(DIAGRAM);
    expect(figure.el).to.be.instanceOf(KlondikeViewer);
    expect(pilesOf(figure)).to.deep.equal(['tableau-1', 'tableau-3']);
    const [box, seven, eight] = [figure.el, figure.card('7S'), figure.card('8D')].map((el) =>
      el.getBoundingClientRect(),
    );
    expect((eight.left - seven.left) / seven.width).to.be.within(2, 2.5);
    expect(eight.top - box.top).to.be.within(4, 24);
    expect(box.bottom - seven.bottom).to.be.within(4, 24);
    expect(figure.all('button, input')).to.be.empty;
  });

  it('has ranks of 24 px in large print, and covered cards show them', async () => {
    const figure = await show('1: 8D 7S', { 'large-print': '' });
    const rank = figure.card('8D').querySelector('[stroke-width]').getBoundingClientRect();
    expect(rank.height).to.be.at.least(24);
    expect(rank.bottom).to.be.below(figure.card('7S').getBoundingClientRect().top);
  });

  it('shows every pile of a whole deck, and a column that is named as empty', async () => {
    expect(pilesOf(await show('Deal: 1'))).to.have.length(13);
    expect(pilesOf(await show('1: KS\n2:\nWaste: AS'))).to.deep.equal(['waste', 'tableau-0', 'tableau-1']);
  });

  it('is one picture with a description, which Tab passes by', async () => {
    const figure = await show(DIAGRAM);
    expect(figure.find('[role=img]').getAttribute('aria-label')).to.equal(
      'Column 2, 2 face down, 1 face up: 7 of Spades. Column 4, 0 face down, 1 face up: 8 of Diamonds.',
    );
    await press('Tab');
    expect(figure.focused).to.be.null;
  });

  it('keeps no timer, and follows its width with no error', async () => {
    const clock = fakeClock();
    const figure = await show(DIAGRAM, {}, 400);
    const height = heightOf(figure);
    await frames(3);
    expect(heightOf(figure)).to.equal(height);
    figure.el.style.width = '300px';
    await until(() => heightOf(figure) < height);
    await frames(3);
    expect(clock.countTimers()).to.equal(0);
  });

  it('has no pips with `faces="simple"`', async () => {
    const [classic, simple] = [await show('1: 9H', {}, 680), await show('1: 9H', { faces: 'simple' }, 680)];
    const shapes = (figure) => figure.card('9H').querySelectorAll('path').length;
    await until(() => shapes(classic) > 9);
    expect(shapes(simple)).to.be.below(9);
  });

  it('speaks the language of the page', async () => {
    document.documentElement.lang = 'de';
    const figure = await show(DIAGRAM);
    await until(() => figure.find('[role=img]').getAttribute('aria-label').includes('Karo'));
  });

  it('shares a page with the game', async () => {
    const [figure, table] = [await show(DIAGRAM), await mount({ deal: 14 })];
    await table.play('draw');
    expect([table.game.moveCount, figure.all('[data-card]').length]).to.deep.equal([1, 2]);
  });
});

describe('the viewer’s text', () => {
  it('can come late, change, or be in the lines of an editor', async () => {
    const figure = await show('');
    expect([heightOf(figure), figure.events]).to.deep.equal([0, []]);
    figure.el.innerHTML = '<p>1: KS<br>2: QH</p><!-- a marker --><p>3: JC</p>';
    await until(() => pilesOf(figure).length === 3);
    figure.el.lastChild.firstChild.data = '3: TC';
    await until(() => figure.card('TC'));
    figure.el.text = '7: AS';
    await figure.el.updateComplete;
    expect(pilesOf(figure)).to.deep.equal(['tableau-6']);
  });

  it('leaves out the button that a theme adds to a block of code', async () => {
    const figure = await show('1: KS');
    figure.el.innerHTML =
      '<pre><button>Copy</button><code>1: KS\nMoves: KS-2</code><button>Copy</button></pre>';
    await until(() => figure.button('next'));
    expect(pilesOf(figure)).to.deep.equal(['tableau-0', 'tableau-1']);
  });

  it('has its error shown in place, and reported once', async () => {
    const figure = await show('\n  1: 7S\n  2: 8C\n  Moves: 7S-8C');
    figure.el.fourColor = true;
    await frames();
    expect(textOf(figure, 'error')).to.match(/^Line 3, "7S-8C": 7S cannot go on 8C in column 2/);
    expect(figure.events).to.deep.equal([
      { type: 'error', code: 'illegal-move', message: textOf(figure, 'error') },
    ]);
  });

  it('is shown from its start if `step` is bad', async () => {
    const figure = await show(REPLAY, { step: 'end' });
    await until(() => figure.events.length);
    expect([figure.el.step, figure.events[0].code]).to.deep.equal([0, 'bad-option']);
  });
});

describe('a replay', () => {
  it('steps by buttons, keys and slider, and keeps its height', async () => {
    const figure = await show(REPLAY, {}, 360);
    const height = heightOf(figure);
    await click(figure.button('next'));
    expect(pileOf(figure, '7S')).to.equal(pileOf(figure, '8D'));
    expect(textOf(figure, 'status')).to.match(/^Move 1 of 4: 7 of Spades onto the 8 of \w+\. Turned up /);
    expect(textOf(figure, 'comment')).to.match(/cards\. <b>Good\.<\/b>$/);
    expect(heightOf(figure)).to.equal(height);
    await press('ArrowRight', 'End', 'End', 'ArrowLeft', 'Home');
    await click(figure.button('last'));
    await click(figure.button('previous'));
    await click(figure.button('first'));
    await click(figure.find('input'));
    expect(figure.events.map(({ step }) => step)).to.deep.equal([1, 2, 4, 3, 0, 4, 3, 0, 2]);
    expect([figure.events[1].move, figure.events[4].move, figure.el.step]).to.deep.equal(['draw', null, 2]);
    expect(heightOf(figure)).to.equal(height);
  });

  it('opens at `step`, which the host can set without an event', async () => {
    const figure = await show(REPLAY, { step: 'last' });
    expect(figure.el.step).to.equal(4);
    figure.el.step = '1';
    await figure.el.updateComplete;
    expect([textOf(figure, 'status').slice(0, 11), figure.events]).to.deep.equal(['Move 1 of 4', []]);
    figure.el.step = 99;
    expect(figure.el.step).to.equal(4);
  });

  it('plays by itself, waits at a comment, and takes no focus', async () => {
    const clock = fakeClock();
    const figure = await show(REPLAY, {}, 360);
    figure.button('play').click();
    await clock.tick(5000);
    expect([figure.el.step, figure.button('play').ariaLabel]).to.deep.equal([1, 'Pause']);
    await clock.tick(20_000);
    expect([figure.el.step, clock.countTimers(), figure.focused]).to.deep.equal([4, 0, null]);
    figure.button('play').click();
    expect(figure.el.step).to.equal(0);
    figure.el.remove();
    expect(clock.countTimers()).to.equal(0);
  });

  it('leaves an unknown card face down when a move uncovers it', async () => {
    const figure = await show(`${DIAGRAM}\nMoves: 7S-8D`, { step: 1 });
    expect(figure.all('[data-pile=tableau-1] [part~=face-down]')).to.have.length(2);
    expect(textOf(figure, 'status')).to.equal('Move 1 of 1: 7 of Spades onto the 8 of Diamonds.');
  });
});

describe('a puzzle', () => {
  it('refuses a wrong move, and takes the King to any empty column', async () => {
    const figure = await show(PUZZLE, { puzzle: '' }, 360);
    const height = heightOf(figure);
    await click(figure.pile('stock'));
    await drag(figure.card('QH'), figure.card('KS'));
    expect([pileOf(figure, 'QH'), textOf(figure, 'prompt')]).to.deep.equal([
      'tableau-0',
      'Not that one. Try another move.',
    ]);
    await drag(figure.card('KS'), figure.pile('tableau-5'));
    expect([textOf(figure, 'prompt'), textOf(figure, 'comment')]).to.deep.equal([
      'Your move.',
      'Now the Queen.',
    ]);
    await drag(figure.card('QH'), figure.card('KS'));
    expect(pileOf(figure, 'QH')).to.equal('tableau-5');
    expect(figure.events).to.deep.equal([
      { type: 'step', step: 1, move: { card: 'KS', to: 'tableau-5' } },
      { type: 'step', step: 2, move: { card: 'QH', to: 'tableau-5' } },
      { type: 'solved', mistakes: 2, shown: 0 },
    ]);
    expect(textOf(figure, 'status')).to.match(/^Solved!/);
    expect(heightOf(figure)).to.equal(height);
  });

  it('can be tried again from `step`, once it is solved', async () => {
    const figure = await show(PUZZLE, { puzzle: '', step: 1 }, 320);
    const height = heightOf(figure);
    await click(figure.button('show'));
    expect(heightOf(figure)).to.equal(height);
    await click(figure.button('try-again'));
    expect([figure.events.at(-1).step, textOf(figure, 'prompt')]).to.deep.equal([1, 'Your move.']);
    await press('1', 'Enter', '3', 'Enter');
    expect(figure.heard('solved').map(({ shown }) => shown)).to.deep.equal([1, 0]);
  });

  it('takes either of two equal cards to build on, even if the author’s is needed later', async () => {
    const figure = await show('1: (??) 7S\n2: (??) 8D\n3: 8H\n4: 9C\nMoves: 7S-8D 8D-9C', { puzzle: '' });
    await figure.rest();
    await drag(figure.card('7S'), figure.card('8H'));
    expect([figure.el.step, pileOf(figure, '7S')]).to.deep.equal([1, 'tableau-1']);
  });

  it('is played by keys from `step` on, and "Show me" hands its focus on', async () => {
    const figure = await show(PUZZLE, { puzzle: '', step: 1 });
    await press('Tab', '1', 'Enter');
    expect(figure.find('.visually-hidden').textContent).to.contain('Picked up Queen of Hearts');
    await press('3', 'Enter');
    expect(figure.heard('solved')).to.deep.equal([{ type: 'solved', mistakes: 0, shown: 0 }]);

    figure.el.step = 0;
    await figure.el.updateComplete;
    await press('Tab', 'Enter', 'Enter');
    expect(figure.heard('solved')[1]).to.include({ mistakes: 0, shown: 2 });
    expect(figure.focused).to.equal(figure.button('last'));
  });
});
