import { expect } from '@open-wc/testing';
import { fakeToday, TODAY } from '../support/clock.js';
import { KlondikeGame } from '../../src/index.js';
import { fetchData, wonGames } from '../support/data.js';
import { press } from '../support/input.js';
import { MIDGAME } from '../support/positions.js';
import { create, hideTab, mount, mountGame, page, show, until } from '../support/table.js';

const KEY = 'game';
const stored = { 'storage-key': KEY };
const [{ deal, moves }] = wonGames;

const lastSaved = () => JSON.parse(localStorage.getItem(KEY)).games.at(-1).saved;

async function reload(table, attributes = {}) {
  table.el.remove();
  return mount({ ...stored, ...attributes });
}

describe('without a key', () => {
  it('nothing is stored', async () => {
    const table = await mount();
    await table.play('draw');
    await table.el.newGame();
    hideTab(true);
    expect([localStorage.length, sessionStorage.length, document.cookie]).to.deep.equal([0, 0, '']);
  });
});

describe('a reload', () => {
  it('resumes position, clock, score, undo and redo', async () => {
    let now = 0;
    const table = await mountGame({ deal, now: () => now }, stored);
    await table.play(...moves.slice(0, 20));
    table.el.undo();
    now = 65_000;
    hideTab(true);
    expect(lastSaved().elapsedMs).to.equal(65_000);
    hideTab(false);
    const again = await reload(table);
    expect(again.el.state).to.deep.equal(table.el.state);
    expect(again.heard('deal').map(({ resumed }) => resumed)).to.deep.equal([true]);
    expect([again.readout('time'), again.readout('score')]).to.deep.equal(['1:05', '30']);
    expect([again.el.redo(), again.el.undo(), again.el.statistics]).to.deep.equal([true, true, []]);
  });

  it('has the time up to the moment that the page closed', async () => {
    let now = 0;
    const table = await mountGame({ deal, now: () => now }, stored);
    await table.play('draw');
    now = 9_000;
    dispatchEvent(new Event('pagehide'));
    expect(lastSaved().elapsedMs).to.equal(9_000);
  });

  it('shows no face before the stored game', async () => {
    const first = await mount({ ...stored, deal: 5 });
    await first.play('draw');
    first.el.remove();
    const table = create(stored);
    const faces = new Set();
    page().append(table.el);
    const observer = new MutationObserver(() =>
      table.all('[data-card]').forEach((card) => faces.add(card.dataset.card)),
    );
    observer.observe(table.el.shadowRoot, { childList: true, subtree: true });
    await table.el.ready;
    observer.disconnect();
    const { waste, tableau } = first.game.position;
    expect([...faces]).to.have.members([...waste, ...tableau.flatMap(({ up }) => up)]);
  });

  it('opens the deal that the page names, with a way back to the game last played', async () => {
    let table = await mount({ ...stored, deal: 5 });
    await table.play('draw', 'draw');
    table = await reload(table, { deal: 6 });
    await table.el.newGame({ deal: 9 });
    await table.play('draw');
    table = await reload(table, { deal: 5 });
    expect(table.game).to.include({ deal: 5, moveCount: 2 });
    expect(table.said).to.include('You were playing another game');
    await table.click('go-back');
    expect([table.game.deal, table.game.moveCount, table.el.statistics]).to.deep.equal([9, 1, []]);
  });

  it('compares `daily` by its date', async () => {
    fakeToday();
    let table = await mount({ ...stored, deal: 'daily' });
    await table.play('draw');
    table = await reload(table, { deal: TODAY });
    expect(table.game.moveCount).to.equal(1);
    table = await reload(table, { deal: '2026-01-01' });
    expect(table.game.moveCount).to.equal(0);
    await table.play('draw', 'draw');
    table = await reload(table, { deal: 'daily' });
    expect(table.game.moveCount).to.equal(1);
  });

  it('resumes a game that is the requested deal, though it was begun by another route', async () => {
    fakeToday();
    let table = await mount(stored);
    await table.click('daily');
    await until(() => table.notice);
    await table.play('draw');
    table = await reload(table, { deal: 'daily' });
    expect([table.game.moveCount, table.types]).to.deep.equal([1, ['deal']]);
    table = await reload(table, { deal: table.game.deal });
    expect([table.game.moveCount, table.el.statistics]).to.deep.equal([1, []]);
    table = await reload(table, { deal: table.game.deal, draw: 3 });
    expect(table.game.moveCount).to.equal(0);
  });

  it('is not needed for a page that names the deal on the table to keep it', async () => {
    const table = await mount(stored);
    await table.play('draw');
    await table.set({ deal: table.game.deal });
    expect([table.game.moveCount, table.types]).to.deep.equal([1, ['deal', 'move']]);
  });

  it('deals under the host’s new rules in place of a deal with no move', async () => {
    let table = await mount(stored);
    const { deal } = table.game;
    table = await reload(table);
    expect(table.game.deal).to.equal(deal);
    table = await reload(table, { draw: 3 });
    expect(table.game.rules.draw).to.equal(3);
  });

  for (const isPlayedOn of [false, true]) {
    it(`counts no loss for a state that the host assigns each time${isPlayedOn ? ', and that is played on' : ''}`, async () => {
      const game = new KlondikeGame({ position: MIDGAME });
      if (!isPlayedOn) game.play('draw');
      for (let loads = 0; loads < 10; loads++) {
        const table = create();
        Object.assign(table.el, { state: game.toJSON(), storageKey: KEY });
        await show(table);
        if (isPlayedOn) await table.play(...Array(10 - loads).fill('draw'));
        expect([table.game.moveCount, table.el.statistics]).to.deep.equal([isPlayedOn ? 10 - loads : 1, []]);
        table.el.remove();
      }
      expect((await mount(stored)).game.moveCount).to.equal(1);
    });
  }

  it('keeps the player’s settings, unless the host has locked them', async () => {
    let table = await mount(stored);
    await table.open('settings');
    table.find('[name=draw]').focus();
    await press('ArrowDown');
    table = await reload(table);
    await table.el.newGame();
    await table.play('draw');
    expect(table.game.rules.draw).to.equal(3);
    table = await reload(table, { controls: 'undo' });
    expect(table.game.rules.draw).to.equal(1);
  });

  it('neither announces nor counts a win a second time', async () => {
    const table = await mount({ ...stored, deal });
    await table.play(...moves);
    const again = await reload(table, { deal });
    expect([again.game.status, again.heard('win')]).to.deep.equal(['won', []]);
    await again.el.newGame();
    expect(again.el.statistics[0]).to.include({ played: 1, won: 1, fewestMoves: moves.length });
  });
});

describe('a key that comes late', () => {
  it('keeps the game on the table if nothing is stored, and otherwise resumes', async () => {
    const first = await mount({ deal: 5 });
    await first.play('draw');
    await first.set({ storageKey: KEY });
    expect(first.heard('deal')).to.have.length(1);
    const second = await mount();
    await second.set({ storageKey: KEY });
    expect(second.game).to.include({ deal: 5, moveCount: 1 });
  });

  it('keeps a game that has been begun, and the stored one too', async () => {
    await (await mount({ ...stored, deal: 5 })).play('draw');
    const table = await mount();
    const { game } = table;
    await table.play('draw', 'draw');
    await table.set({ storageKey: KEY });
    expect(table.game).to.equal(game);
    expect((await reload(table)).game.moveCount).to.equal(2);
    expect((await mount({ ...stored, deal: 5 })).game.moveCount).to.equal(1);
  });

  it('counts a game that was won just before it', async () => {
    const table = await mount({ deal });
    table.el.storageKey = KEY;
    await table.play(...moves);
    expect((await reload(table)).el.statistics[0]).to.include({ played: 1, won: 1 });
  });

  it('gets nothing of a key that was removed before it', async () => {
    const table = await mount({ 'storage-key': 'first' });
    await table.play('draw');
    await table.set({ storageKey: null });
    expect(table.game.moveCount).to.equal(0);
    await table.set({ storageKey: 'second' });
    expect((await mount({ 'storage-key': 'second' })).game.moveCount).to.equal(0);
    expect((await mount({ 'storage-key': 'first' })).game.moveCount).to.equal(1);
  });

  it('leaves each game with its own key', async () => {
    const table = await mount(stored);
    await table.play('draw');
    const { game } = table;
    await table.set({ storageKey: 'other' });
    expect(table.game.moveCount).to.equal(0);
    await table.set({ storageKey: KEY });
    expect(table.game).to.include({ deal: game.deal, moveCount: 1 });
    expect(table.el.statistics).to.deep.equal([]);
    await table.set({ storageKey: null });
    await table.play('draw');
    expect(lastSaved().moveCount).to.equal(1);
  });
});

describe('a change of player', () => {
  const ORDERS = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'];
  for (const property of ['game', 'state']) {
    it(`takes effect with a storage and a ${property} of the same task, in any order`, async () => {
      for (const order of ORDERS) {
        localStorage.clear();
        sessionStorage.clear();
        const table = await mount({ 'storage-key': 'alice', deal: 4 });
        await table.play('draw');
        await table.el.newGame({ deal: 5 });
        await table.play('draw');
        const bobs = new KlondikeGame({ deal: 6 });
        bobs.play('draw');
        const steps = {
          a: () => (table.el.storage = sessionStorage),
          b: () => (table.el[property] = property === 'game' ? bobs : bobs.toJSON()),
          c: () => (table.el.storageKey = 'bob'),
        };
        for (const step of order) steps[step]();
        await table.el.ready;
        const contentsOf = (text) => {
          const { games, results } = JSON.parse(text);
          return [games.map(({ saved }) => saved.start.deal), results.length];
        };
        expect(
          [contentsOf(localStorage.alice), contentsOf(sessionStorage.bob), sessionStorage.length],
          order,
        ).to.deep.equal([[[5], 1], [[6], 0], 1]);
        table.el.remove();
      }
    });
  }

  it('can take the state on the table along', async () => {
    const table = await mount({ 'storage-key': 'alice' });
    await table.play('draw');
    await table.set({ state: table.el.state, storageKey: null });
    expect(table.game.moveCount).to.equal(1);
  });

  it('lets a state override a deal of the same task, whichever is set first', async () => {
    const table = await mount({ deal: 5 });
    await table.set({ state: new KlondikeGame({ deal: 6 }).toJSON(), deal: 7 });
    expect(table.game.deal).to.equal(6);
    await table.set({ deal: 8, state: new KlondikeGame({ deal: 9 }).toJSON() });
    expect(table.game.deal).to.equal(9);
  });
});

describe('a link', () => {
  it('has its way back although the game was read before `deal` was set', async () => {
    await (await mount({ ...stored, deal: 5 })).play('draw');
    const table = create(stored);
    expect(table.game.deal).to.equal(5);
    table.el.deal = 617;
    await show(table);
    expect([table.game.deal, !!table.button('go-back'), table.el.statistics]).to.deep.equal([617, true, []]);
  });

  it('to the daily deal does not take the place of a game that the host has assigned', async () => {
    const table = await mountGame({ deal: 5 }, { deal: 'daily' });
    dispatchEvent(new Event('focus'));
    await table.el.ready;
    expect(table.game.deal).to.equal(5);
  });
});

describe('two tabs on one key', () => {
  it('lose no finished game', async () => {
    const tabs = [await mount(stored), await mount(stored)];
    for (const tab of tabs) await tab.el.newGame({ deal });
    for (const move of moves) for (const tab of tabs) tab.game.play(move);
    expect((await mount(stored)).el.statistics[0]).to.include({ won: 2 });
  });

  it('count a game that both have resumed once', async () => {
    const first = await mount({ ...stored, deal });
    await first.play(...moves.slice(0, 5));
    const [second, third] = [await mount(stored), await mount(stored)];
    await third.el.newGame();
    for (const tab of [first, second]) await tab.play(...moves.slice(5));
    expect(third.el.statistics[0]).to.include({ played: 1, won: 1 });
  });

  for (const [name, comeBack] of [
    ['is shown again', () => [true, false].forEach(hideTab)],
    ['gets focus', () => window.dispatchEvent(new Event('focus'))],
  ]) {
    it(`take up the other’s moves and settings in the one that ${name}`, async () => {
      const first = await mount({ ...stored, deal });
      await first.play(moves[0]);
      const second = await mount(stored);
      await second.play(...moves.slice(1, 11));
      await second.open('settings');
      second.find('[name=leftHanded]').focus();
      await press('Space');
      second.el.remove();
      comeBack();
      await first.rest();
      expect(first.game.history).to.deep.equal(moves.slice(0, 11));
      expect(first.pile('stock').offsetLeft).to.be.above(first.pile('waste').offsetLeft);
      comeBack();
      expect(first.heard('deal').map(({ resumed }) => resumed)).to.deep.equal([false, true]);
      await first.play(...moves.slice(11));
      expect(first.el.statistics[0]).to.include({ played: 1, won: 1 });
    });
  }

  it('each keep a game of their own', async () => {
    const first = await mount({ ...stored, deal: 5 });
    await first.play('draw');
    const second = await mount({ ...stored, deal: 6 });
    await second.play('draw', 'draw');
    [true, false].forEach(hideTab);
    expect([first.game.deal, second.game.deal]).to.deep.equal([5, 6]);
  });
});

describe('stored data that cannot be read', () => {
  for (const [text, code] of [
    ['{"version":1,"ga', 'bad-save'],
    ['[]', 'bad-save'],
    ['{"version":4,"all":"new"}', 'newer-save'],
  ]) {
    it(`is set aside and reported, and play goes on: ${text}`, async () => {
      localStorage.setItem(KEY, text);
      const table = await mount(stored);
      await table.play('draw');
      expect(table.heard('error').map((error) => error.code)).to.deep.equal([code]);
      expect(localStorage.getItem(`${KEY}:set-aside:1`)).to.equal(text);
      expect((await reload(table)).game.moveCount).to.equal(1);
    });
  }

  it('costs only its damaged part', async () => {
    const data = await (await fetchData('stored-format-1.json')).json();
    const document = JSON.parse(data[KEY]);
    document.game.saved.moves = 'KSf';
    localStorage.setItem(KEY, JSON.stringify(document));
    const table = await mount(stored);
    expect(table.heard('error')[0].code).to.equal('bad-save');
    expect(table.el.statistics).to.have.length(2);
  });
});

describe('a store that is full', () => {
  it('is reported once, never stops play, and is used again when there is room', async () => {
    const table = await mount({ ...stored, deal });
    for (let size = 1 << 22, index = 0; size;) {
      try {
        localStorage.setItem(`filler ${index++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
    await table.play(...moves);
    expect(table.heard('error').map(({ code }) => code)).to.deep.equal(['storage']);
    expect(table.el.statistics[0]).to.include({ won: 1 });
    expect(table.notice.textContent).to.contain('Your game is not being saved.');
    localStorage.removeItem('filler 0');
    await table.el.newGame();
    expect(table.notice).to.be.null;
    expect((await reload(table)).el.statistics[0]).to.include({ won: 1 });
  });
});

describe('format 1, as released', () => {
  it('opens whole', async () => {
    for (const [key, text] of Object.entries(await (await fetchData('stored-format-1.json')).json()))
      localStorage.setItem(key, text);
    const table = await mount(stored);
    expect(table.heard('error')).to.deep.equal([]);
    expect(table.game).to.deep.include({
      deal: 617,
      moveCount: 4,
      canUndo: true,
      canRedo: true,
      elapsedMs: 83_000,
    });
    expect(table.game.aids).to.deep.equal({ undos: 1, hints: 1, restarts: 0, assisted: false });
    expect(
      table.el.statistics.map(({ rules, played, won, bank }) => [rules.scoring, played, won, bank]),
    ).to.deep.equal([
      ['classic', 2, 1, 0],
      ['vegas', 35, 0, -1820],
    ]);
    expect(table.pile('stock').offsetLeft).to.be.above(table.pile('waste').offsetLeft);
    await table.el.newGame();
    expect(table.game.rules.draw).to.equal(3);
  });
});
