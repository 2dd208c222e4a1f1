import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/index.js';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { carry, mouse } from '../support/input.js';
import { DEAD_END, LAST_MOVE, MIDGAME } from '../support/positions.js';
import { home, mount, mountGame, page, toColumn, until } from '../support/table.js';

const stored = { 'storage-key': 'game' };
const [{ deal, moves }] = wonGames;
const draws = (count) => Array(count).fill('draw');
const tally = ({ el }) => el.statistics.map(({ played, won }) => [played, won]);

const open = (attributes) => mount({ ...stored, ...attributes });

function reload(table, attributes) {
  table.el.remove();
  return open(attributes);
}

/** The tabs of these tests share one window, so each hears every change of focus. */
async function switchTo(table) {
  for (const type of ['blur', 'focus']) dispatchEvent(new Event(type));
  await table.el.updateComplete;
}

describe('two tabs with different games', () => {
  it('keep a game in progress when the other deals and makes no move', async () => {
    const [a, b] = [await open(), await open()];
    await a.el.newGame({ deal: 7 });
    await a.play(...draws(40));
    await b.el.newGame();
    const again = await reload(a);
    expect([again.game.deal, again.game.moveCount, tally(again)]).to.deep.equal([7, 40, []]);
  });

  it('keep a game in progress when the other is opened with another deal', async () => {
    const a = await open({ deal: 1 });
    await a.play(...draws(50));
    (await open({ deal: 2 })).el.remove();
    const again = await reload(a, { deal: 1 });
    expect([again.game.moveCount, tally(again)]).to.deep.equal([50, []]);
  });
});

describe('two tabs with one game', () => {
  it('put its furthest score in the Vegas bank', async () => {
    const a = await open({ deal, scoring: 'vegas', passes: 'unlimited' });
    await a.play(...moves.slice(0, 3));
    await (await open()).el.newGame();
    await a.play(...moves.slice(3, 90));
    const { score } = a.game;
    await a.el.newGame();
    expect(score).to.be.above(-30);
    expect(a.el.statistics[0]).to.include({ played: 1, bank: score });
  });

  it('go on from the time that was spent thinking in the other', async () => {
    let now = 0;
    const a = await mountGame({ deal, now: () => now }, stored);
    await a.play(moves[0]);
    const b = await open();
    now = 20_000;
    await switchTo(b);
    expect(b.readout('time')).to.equal('0:20');
    expect(a.heard('deal')).to.deep.equal([]);
  });

  it('let a win stand against a later move in the other', async () => {
    const a = await open({ deal });
    await a.play(moves[0]);
    const b = await open();
    await a.play(...moves.slice(1));
    await b.play('draw');
    await switchTo(a);
    expect([a.game.status, b.game.status, tally(a)]).to.deep.equal(['won', 'won', [[1, 1]]]);
    expect([a.heard('win').length, b.heard('win').length]).to.deep.equal([1, 0]);
  });

  it('count it as won although the other gave it up 31 games ago', async () => {
    const a = await open({ deal });
    await a.play(moves[0]);
    const b = await open();
    for (let games = 0; games < 32; games++) {
      void b.el.newGame();
      if (games < 31) b.game.play('draw');
    }
    await a.play(...moves.slice(1));
    expect(tally(a)).to.deep.equal([[32, 1]]);
  });

  it('end up on the same one of two lines', async () => {
    const a = await mountGame({ position: MIDGAME }, stored);
    await a.play('draw');
    const b = await open();
    a.game.play(home('AS'));
    b.game.play(toColumn('9S', 1));
    await switchTo(a);
    expect(a.game.history).to.have.length(2).and.deep.equal(b.game.history);
    a.expectShown();
    b.expectShown();
  });

  it('never change it under a drag', async () => {
    const a = await mountGame({ position: MIDGAME }, stored);
    await a.play('draw');
    const { game } = a;
    const end = await carry(mouse, a.card('9S'), a.card('TD'));
    await (await open()).play(...draws(5));
    dispatchEvent(new Event('online'));
    await a.el.updateComplete;
    expect([a.game === game, a.selected]).to.deep.equal([true, ['9S', '8H', '7C']]);
    await mouse.up(end);
    await a.el.updateComplete;
    expect(a.game.history).to.deep.equal(draws(6));
    a.expectShown();
  });
});

describe('an element that returns to the page', () => {
  it('catches up with its store before it writes', async () => {
    const a = await open({ deal: 1 });
    await a.play(...draws(5));
    a.el.remove();
    await (await open()).play(...draws(55));
    page().append(a.el);
    await a.play('draw');
    expect((await reload(a)).game.moveCount).to.equal(61);
  });

  for (const [name, attributes] of [
    ['with', stored],
    ['without', {}],
  ]) {
    it(`counts a win that was made meanwhile, and tells only of the score, ${name} a key`, async () => {
      const table = await mount({ deal, ...attributes });
      await table.play(moves[0]);
      table.el.remove();
      table.events.length = 0;
      await table.play(...moves.slice(1));
      page().append(table.el);
      await table.el.updateComplete;
      expect([tally(table), table.types, table.is('won')]).to.deep.equal([[[1, 1]], ['score'], true]);
      table.expectShown();
      await table.el.newGame();
      expect(tally(table)).to.deep.equal([[1, 1]]);
    });
  }

  it('has counted a win that was made and replaced meanwhile', async () => {
    const table = await mountGame({ position: LAST_MOVE }, stored);
    table.el.remove();
    table.game.play(home('KS'));
    await table.set({ game: new KlondikeGame() });
    expect(tally(table)).to.deep.equal([[1, 1]]);
  });

  it('leaves a dead end that a restart has left, and tells of the next one', async () => {
    const table = await mountGame({ position: DEAD_END }, stored);
    await table.play('draw');
    await until(() => table.is('stuck'));
    table.el.remove();
    table.el.restart();
    page().append(table.el);
    await table.el.updateComplete;
    expect([table.is('stuck'), table.notice, tally(table)]).to.deep.equal([false, null, [[1, 0]]]);
    await table.play('draw');
    await until(() => table.heard('stuck').length === 2);
    expect((await reload(table)).game.aids.restarts).to.equal(1);
  });

  it('has left no timer for a store that fails', async () => {
    const clock = fakeClock();
    const table = await mount();
    let reads = 0;
    const getItem = () => Promise.reject(new Error(`Read ${++reads} failed`));
    await table.set({ storage: { getItem, setItem() {} }, storageKey: 'game' });
    await table.el.ready;
    table.el.remove();
    await clock.tick(0);
    const before = reads;
    await clock.tick(120_000);
    expect(reads).to.equal(before);
    page().append(table.el);
    expect(reads).to.equal(before + 1);
  });
});

describe('removing the key’s entry', () => {
  it('erases all, the texts that were set aside too', async () => {
    localStorage.setItem('game', 'not ours');
    const table = await open({ deal });
    await table.play(...moves);
    expect(Object.keys(localStorage)).to.have.members(['game', 'game:set-aside:1']);
    localStorage.removeItem('game');
    expect(table.el.statistics).to.deep.equal([]);
    await switchTo(table);
    table.el.remove();
    expect(Object.keys(localStorage)).to.deep.equal([]);
  });
});
