/** What follows a move by itself: safe cards, auto-complete, and the news of a dead end. */
import { expect } from '@open-wc/testing';
import { wonGames } from '../support/data.js';
import { ALMOST_OPEN, DEAD_END, position } from '../support/positions.js';
import { Device, home, settle, toColumn } from './support.js';

const KINGS = ['| KS', '| KC', '| KD', '| KH'];
/** Moving the 8 of Hearts uncovers an Ace, and two more cards can follow that one home. */
const CHAIN = position({ waste: '3S', columns: ['QD AS | 8H', 'QH | 2S', '| 9C', ...KINGS] });
const READY = position({ waste: '3S', columns: ['QD | AS', 'QH | 2S', '| 9C', ...KINGS] });
const UNCOVER = toColumn('8H', 2);

let device;
beforeEach(() => (device = new Device()));

async function countsAfter(tab, ...commands) {
  const counts = [];
  for (const command of commands) {
    await tab.run(command);
    counts.push(tab.game.moveCount);
  }
  return counts;
}

describe('Collect', () => {
  it('is taken back by one Undo and played again by one Redo, after a reload too', async () => {
    let tab = await device.openGame({ position: READY });
    await tab.run('collect');
    await tab.draw();
    tab = await tab.reload();
    expect(await countsAfter(tab, 'undo', 'undo', 'redo', 'redo')).to.deep.equal([3, 0, 3, 4]);
  });

  it('does not tie together the moves that are played in its place', async () => {
    const tab = await device.openGame({ position: READY });
    await countsAfter(tab, 'collect', 'undo');
    await tab.play(home('AS'), home('2S'));
    expect(await countsAfter(tab, 'undo')).to.deep.equal([1]);
  });

  it('lets the host refuse each card of its Redo', async () => {
    const tab = await device.openGame({ position: READY });
    await countsAfter(tab, 'collect', 'undo');
    tab.allows = (_, { move }) => move.card !== '3S';
    expect(await countsAfter(tab, 'redo')).to.deep.equal([2]);
  });
});

describe('auto-collect', () => {
  const open = (gameOptions) => device.openGame(gameOptions, { autoCollect: true });

  it('sends the safe cards home after the player’s move, and not after the host’s', async () => {
    const tab = await open({ position: CHAIN });
    tab.game.play(UNCOVER);
    expect(tab.game.moveCount).to.equal(1);
    tab.game.undo();
    await tab.play(UNCOVER);
    expect(tab.game.history).to.deep.equal([UNCOVER, home('AS'), home('2S')]);
    expect(tab.heard('move').map(({ source }) => source)).to.deep.equal(['host', 'player', 'auto', 'auto']);
  });

  it('is undone and redone with that move, after a reload too', async () => {
    let tab = await open({ position: CHAIN });
    await tab.play(UNCOVER, 'draw');
    tab = await tab.reload();
    expect(await countsAfter(tab, 'undo', 'undo', 'redo', 'redo', 'undo', 'undo')).to.deep.equal([
      3, 0, 3, 4, 3, 0,
    ]);
  });

  for (const [undoLimit, moveCount, afterUndo] of [
    [0, 3, 3],
    [1, 1, 0],
    [2, 2, 0],
  ]) {
    it(`keeps that move within an undo limit of ${undoLimit}`, async () => {
      const tab = await open({ position: CHAIN, undoLimit });
      await tab.play(UNCOVER);
      expect([tab.game.moveCount, ...(await countsAfter(tab, 'undo'))]).to.deep.equal([moveCount, afterUndo]);
    });
  }

  for (const [name, meanwhile] of [
    ['at the next move', (tab) => tab],
    ['after a reload', (tab) => tab.reload()],
    [
      'after it was sent home and that was undone',
      async (tab) => (await tab.play(home('2H')), await tab.run('undo'), tab),
    ],
  ]) {
    it(`leaves alone a card that the player has brought down, ${name}`, async () => {
      let tab = await open({ position: position({ home: '2H', stock: '9D', columns: ['| 3S', ...KINGS] }) });
      await tab.play(toColumn('2H', 0));
      tab = await meanwhile(tab);
      await tab.draw();
      expect(tab.game.history).to.deep.equal([toColumn('2H', 0), 'draw']);
    });
  }

  it('collects that card again once bringing it down has been undone', async () => {
    const tab = await open({
      position: position({ home: 'AH', waste: '2H', stock: '9D', columns: ['| 3S', ...KINGS] }),
    });
    tab.game.play(home('2H'));
    await tab.play(toColumn('2H', 0));
    expect(await countsAfter(tab, 'undo', 'undo')).to.deep.equal([1, 0]);
    await tab.play(toColumn('2H', 0));
    expect(tab.game.history).to.deep.equal([toColumn('2H', 0), home('2H')]);
  });

  it('keeps the moves that can be redone', async () => {
    const tab = await open({ position: CHAIN });
    for (const move of [UNCOVER, 'draw']) tab.game.play(move);
    await countsAfter(tab, 'undo', 'undo', 'redo');
    expect([tab.game.moveCount, tab.game.redoMove]).to.deep.equal([1, 'draw']);
  });
});

describe('auto-complete', () => {
  /** The Queen in the waste is covered by its King, so the waste has to be turned over. */
  const NEEDS_A_PASS = position({ home: 'KC KD QH JS', waste: 'QS KS', columns: ['KH'] });

  async function marching() {
    const tab = await device.openGame({ position: ALMOST_OPEN });
    await tab.play(home('JS'));
    await device.pass(250);
    expect([tab.state.phase, tab.game.moveCount]).to.deep.equal(['auto-complete', 3]);
    return tab;
  }

  async function expectWin(tab) {
    await device.pass(3000);
    expect([tab.heard('win').length, tab.tally, device.timers]).to.deep.equal([1, [1, 1], 0]);
  }

  it('turns the waste over where it has to, and does not begin where the cards are out of reach', async () => {
    const stuck = await device.openGame({ position: NEEDS_A_PASS, passes: 1 }, { storageKey: undefined });
    await stuck.play(toColumn('KH', 1));
    expect([stuck.state.phase, stuck.model.can({ type: 'finish' })]).to.deep.equal(['manual', false]);
    stuck.close();
    const tab = await device.openGame({ position: NEEDS_A_PASS });
    await tab.play(toColumn('KH', 1));
    await expectWin(tab);
  });

  it('is stopped by undo until the next move, through a reload too', async () => {
    let tab = await marching();
    await tab.run('undo');
    tab = await tab.reload();
    await device.pass(1000);
    expect(tab.game.moveCount).to.equal(2);
    await tab.run('redo');
    await expectWin(tab);
  });

  it('goes on after a reload', async () => {
    await expectWin(await (await marching()).reload());
  });

  it('goes on after a reload in a game that a link names', async () => {
    const [{ deal, moves }] = wonGames;
    const tab = await device.open();
    await tab.newGame({ deal: deal.split(' ') });
    for (const move of moves) if (tab.state.phase === 'manual') tab.game.play(move);
    const again = await tab.reload({ deal: deal.split(' ') });
    await device.pass(10_000);
    await expectWin(again);
  });

  it('goes on from a move that is made in the middle of it', async () => {
    const tab = await marching();
    await tab.play(tab.game.legalMoves().find(({ to, card }) => to !== 'foundation' && card[0] === 'K'));
    await expectWin(tab);
  });

  it('leaves a new game alone', async () => {
    const tab = await marching();
    await tab.newGame();
    await device.pass(1000);
    expect([tab.game.status, device.timers]).to.deep.equal(['ready', 0]);
  });

  for (const [name, stop, goOn] of [
    ['in a hidden tab', (tab) => tab.model.setPresence('hidden'), (tab) => tab.model.setPresence('visible')],
    ['out of the page', (tab) => tab.model.setPresence('absent'), (tab) => tab.model.setPresence('visible')],
    ['while paused', (tab) => tab.set({ paused: true }), (tab) => tab.set({ paused: false })],
  ]) {
    it(`waits ${name} with its moves stored, and then wins`, async () => {
      const tab = await marching();
      await stop(tab);
      await device.pass(1000);
      expect([
        tab.game.moveCount,
        device.localStorage.getItem('solitaire').includes('"moveCount":3'),
      ]).to.deep.equal([3, true]);
      await goOn(tab);
      await expectWin(tab);
    });
  }
});

describe('a dead end', () => {
  beforeEach(() => (device.findsDeadEnds = true));

  it('keeps its ways out through further draws, until the player closes them', async () => {
    const tab = await device.openGame({ position: DEAD_END });
    expect(tab.notice).to.be.undefined;
    await tab.draw();
    tab.model.run({ type: 'move', move: 'draw' });
    expect(tab.notice).to.equal('stuck');
    await tab.run({ type: 'close', target: 'notice' });
    await tab.draw(2);
    expect([tab.notice, tab.heard('stuck')]).to.deep.equal([undefined, [{ type: 'stuck', moveCount: 1 }]]);
  });

  it('is left by an undo and another move, however quickly they follow', async () => {
    const columns = ['AH AS | KC', '| KD', '| KH', '| KS', '| 9C', '| 9S', '| 9H'];
    const start = position({ stock: '5C', waste: '8H', spare: 'columns', home: 'AC AD', columns });
    const tab = await device.openGame({ position: start, passes: 1 });
    await tab.draw();
    tab.game.undo();
    tab.game.play(toColumn('8H', 4));
    await settle();
    expect([tab.state.deadEnd, tab.notice]).to.deep.equal([undefined, undefined]);
    await tab.draw();
    expect(tab.heard('stuck')).to.have.length(2);
  });
});
