import { expect } from '@open-wc/testing';
import { review } from '../../src/coach/index.js';
import { parseGame } from '../../src/notation/index.js';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { LOST, played } from '../support/games.js';
import { click, press } from '../support/input.js';
import { DEAD_END } from '../support/positions.js';
import { mount, mountGame, Table, until } from '../support/table.js';

const PHONE = { width: 390, height: 700 };

async function mountPlayed(game, attributes = {}, size = PHONE) {
  const table = await mount(attributes, size);
  await table.set({ game });
  table.events.length = 0;
  return table;
}

async function mountReview(game, attributes = {}, size = PHONE) {
  const table = await mountPlayed(game, attributes, size);
  await table.el.run('review');
  return table;
}

const opened = (table) => until(() => table.find('[part~=review-dialog]'));
const verdictOf = (table) => table.find('[part~=verdict]').textContent.trim();
const stepOf = (table) => table.find('[part~=review-dialog] [part~=status]').textContent;

/** Checks that the table shows the position after these moves. */
async function expectAfter(table, moves, start = LOST) {
  await table.el.updateComplete;
  const shown = Object.create(new Table(table.el), { game: { value: played({ ...start, moves }) } });
  shown.expectShown();
}

describe('the review of a loss', () => {
  it('copies the game as text, or shows the text where there is no clipboard', async () => {
    const table = await mountReview(played(LOST));
    const copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    await table.click('copy-game');
    await until(() => stepOf(table) === 'Copied.');
    expect(parseGame(copied[0]).history).to.deep.equal(table.game.history);
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    await table.click('copy-game');
    delete navigator.clipboard.writeText;
    await until(() => table.find('textarea')?.value === copied[0]);
  });

  it('plays by itself until it is closed', async () => {
    const clock = fakeClock();
    const table = await mountReview(played(LOST));
    await table.click('first');
    await table.click('play');
    await clock.tick(1200);
    await expectAfter(table, LOST.moves.slice(0, 2));
    await press('Escape');
    await clock.tick(5000);
    table.expectShown();
  });

  it('opens at the losing move, and says what was better', async () => {
    const table = await mountReview(played(LOST));
    expect(verdictOf(table)).to.include('Move 5 lost the game');
    expect(stepOf(table)).to.match(/^You played: Ace of Diamonds to Diamonds foundation\. .*Better: /);
    await expectAfter(table, LOST.moves.slice(0, LOST.at));
    expect(table.card('AD').part.contains('hinted')).to.be.true;
    expect(table.focused.part.contains('dialog-title')).to.be.true;
    expect(table.game.aids).to.include({ hints: 1, assisted: false });
    await expect(table.el).to.be.accessible();
  });

  it('steps by pointer and by keys, and leaves the game as it was', async () => {
    const table = await mountReview(played(LOST));
    const { state } = table.el;
    await table.click('next');
    await expectAfter(table, LOST.moves.slice(0, 5));
    expect(stepOf(table)).to.include('Move 6 of 14: Draw.');
    await press('ArrowLeft', 'ArrowLeft');
    await expectAfter(table, LOST.moves.slice(0, 3));
    await press('Home', 'ArrowLeft', 'u', 'd');
    await expectAfter(table, []);
    const { right, top, height } = table.find('[part~=timeline]').getBoundingClientRect();
    await click({ x: right - 3, y: top + height / 2 });
    await expectAfter(table, LOST.moves);
    await click(table.pile('stock'));
    await table.click('show-losing');
    expect(table.focused.dataset.action).to.equal('show-better');
    await press('Enter', 'ArrowRight');
    await expectAfter(table, [...LOST.moves.slice(0, LOST.at), review(table.game).better]);
    expect(table.el.state).to.deep.equal(state);
    await press('Escape');
    await table.el.updateComplete;
    table.expectShown();
    expect([table.dialog, table.events]).to.deep.equal([null, []]);
  });

  for (const size of [
    PHONE,
    { width: 320, height: 568 },
    { width: 750, height: 300 },
    { width: 1200, height: 800 },
  ]) {
    it(`covers no card, and keeps the table's size, at ${size.width} by ${size.height}`, async () => {
      const table = await mountReview(played(LOST), {}, size);
      const boxes = () =>
        [table.dialog, table.find('[part=table]')].map((each) => each.getBoundingClientRect());
      const [panel, cards] = boxes();
      expect(panel.top >= cards.bottom - 1 || panel.left >= cards.right - 1).to.be.true;
      await press('End');
      expect(JSON.stringify(boxes())).to.equal(JSON.stringify([panel, cards]));
    });
  }

  it('tries again from before that move, beyond the undo limit, as an assisted restart', async () => {
    const table = await mountReview(played(LOST, { undoLimit: 1 }), { 'storage-key': 'review' });
    const heard = [];
    for (const type of ['before-deal', 'end'])
      table.el.addEventListener(`klondike-${type}`, ({ detail }) =>
        heard.push(detail.reason ?? detail.outcome),
      );
    await table.click('try-again');
    await table.click('confirm');
    expect(table.game.history).to.deep.equal(LOST.moves.slice(0, LOST.at));
    expect(table.game.aids).to.include({ assisted: true, restarts: 1 });
    expect(heard).to.deep.equal(['restart', 'restarted']);
    expect(table.el.statistics[0]).to.include({ played: 1, won: 0 });
    expect([table.dialog, table.said]).to.deep.equal([
      null,
      'Back at move 5. A win from here sets no record.',
    ]);
    table.expectShown();
    expect((await table.el.solve()).verdict).to.equal('winnable');
  });

  it('asks before it tries again, and a second click on the same spot costs nothing', async () => {
    const table = await mountReview(played(LOST));
    await press('End');
    const { left, top } = table.button('try-again').getBoundingClientRect();
    await click({ x: left + 8, y: top + 8 });
    expect(stepOf(table)).to.equal('Try again from move 5? This game will count as lost.');
    await expectAfter(table, LOST.moves.slice(0, LOST.at));
    await click({ x: left + 8, y: top + 8 });
    expect([table.game.moveCount, table.events, table.button('confirm')]).to.deep.equal([14, [], null]);
  });

  it('tries again from the move on show, and warns of no loss where no statistics are on offer', async () => {
    const options = { controls: 'review solver undo restart' };
    const early = await mountReview(played(LOST), options);
    await press('Home', 'ArrowRight');
    await early.click('try-again');
    expect(stepOf(early)).to.equal('Try again from move 2?');
    await early.click('confirm');
    expect(early.game.history).to.deep.equal(LOST.moves.slice(0, 1));
    early.el.remove();
    const inBetterLine = await mountReview(played(LOST), options);
    const { line } = review(inBetterLine.game);
    await inBetterLine.click('show-better');
    await press('End');
    await inBetterLine.click('try-again');
    await inBetterLine.click('confirm');
    expect(inBetterLine.game.history).to.deep.equal([...LOST.moves.slice(0, LOST.at), ...line]);
  });

  it('keeps its buttons in sight in large print, in German, on a small phone', async () => {
    const table = await mountReview(
      played(LOST),
      { lang: 'de', 'large-print': '' },
      { width: 320, height: 568 },
    );
    await until(() => table.find('[part=graph]') && verdictOf(table).includes('Zug 5'));
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = table.dialog;
    expect([scrollHeight, scrollWidth]).to.deep.equal([clientHeight, clientWidth]);
  });

  it('does not try again if the host refuses', async () => {
    const table = await mountReview(played(LOST));
    table.el.addEventListener('klondike-before-deal', (event) => event.preventDefault());
    await table.click('try-again');
    await table.click('confirm');
    expect([table.game.moveCount, table.game.aids.assisted]).to.deep.equal([14, false]);
  });

  it('leaves alone a game that the host deals in answer to the restart', async () => {
    const table = await mountReview(played(LOST));
    table.game.subscribe(({ type }) => type === 'restart' && table.el.newGame({ deal: 7 }));
    await table.click('try-again');
    await table.click('confirm');
    expect([table.game.deal, table.game.aids.assisted, table.notice]).to.deep.equal([7, false, null]);
  });

  it('keeps closed what the host has closed', async () => {
    const noUndo = await mountReview(played(LOST), { controls: 'review solver restart' });
    const noDepth = await mountReview(played(LOST, { undoLimit: 0 }));
    const noSolver = await mountReview(played(LOST), { controls: 'review undo restart' });
    const noRestart = await mountReview(played(LOST), { controls: 'review undo solver' });
    for (const table of [noUndo, noDepth, noSolver, noRestart]) expect(table.button('try-again')).to.be.null;
    expect(verdictOf(noUndo)).to.include('Move 5');
    expect([verdictOf(noSolver), noSolver.game.aids.hints]).to.deep.equal(['Step through your game.', 0]);
    await noUndo.set({ controls: 'review' });
    expect(noUndo.dialog).to.be.null;
  });

  it('is not returned to from a question, once the host has changed the game', async () => {
    const table = await mountReview(played(LOST));
    await table.el.run('new-game');
    while (table.game.moveCount > 2) table.el.undo();
    await table.el.updateComplete;
    await table.click('cancel');
    expect(table.dialog).to.be.null;
    table.expectShown();
  });

  it('closes when the host moves', async () => {
    const table = await mountReview(played(LOST));
    await table.play('draw');
    expect(table.dialog).to.be.null;
    table.expectShown();
  });
});

describe('a review', () => {
  it('is offered at a dead end, and says when the deal could never be won', async () => {
    const table = await mountGame({ position: DEAD_END });
    expect(table.el.can('review')).to.be.false;
    await table.play('draw');
    await until(() => table.is('stuck'));
    await table.click('review', '[part~=notice]');
    await opened(table);
    expect(verdictOf(table)).to.include('never a way to win');
  });

  it('is offered on giving up, which it does not do', async () => {
    const table = await mountPlayed(played({ ...LOST, moves: LOST.moves.slice(0, 2) }));
    await table.click('new-game');
    await table.click('review', 'dialog');
    await opened(table);
    expect(verdictOf(table)).to.include('can still be won');
    await table.click('new-game', 'dialog');
    await table.click('cancel');
    await opened(table);
    expect([table.game.moveCount, table.heard('deal')]).to.deep.equal([2, []]);
  });

  for (const [control, name] of [
    ['new-game', 'confirm'],
    ['settings', 'settings'],
  ]) {
    it(`does not take the place of the ${name} dialog that was opened while it was worked out`, async () => {
      const table = await mountPlayed(played(LOST));
      await Promise.all([table.el.run('review'), table.el.run(control)]);
      expect([...table.dialog.part]).to.include(`${name}-dialog`);
    });
  }

  it('is not offered during auto-complete, whose next move would cancel it at the cost of a hint', async () => {
    const clock = fakeClock();
    const [{ deal, draw, moves }] = wonGames;
    const table = await mount({ deal, draw });
    for (const move of moves) if (!table.is('auto-playing')) await table.play(move);
    expect([table.game.status, table.el.can('review')]).to.deep.equal(['playing', false]);
    await clock.tickUntil(() => table.is('won'));
    expect(table.el.can('review')).to.be.true;
  });

  it('compares a win with the solver’s', async () => {
    const [won] = wonGames;
    const detour = Array(won.draw === 1 ? 50 : 54).fill('draw');
    const table = await mountPlayed(played({ ...won, moves: [...detour, ...won.moves] }));
    await table.click('review', 'dialog');
    await opened(table);
    const [, mine, solvers] = /Your moves: (\d+)\. The computer’s, seeing every card: (\d+)/.exec(
      verdictOf(table),
    );
    expect(Number(mine)).to.equal(table.game.moveCount).and.above(Number(solvers));
    await table.click('show-solver');
    expect(stepOf(table)).to.include(`Move 1 of ${solvers}`);
    await press('End');
    await table.el.updateComplete;
    table.expectShown();
    expect(table.game.aids.hints).to.equal(0);
  });
});
