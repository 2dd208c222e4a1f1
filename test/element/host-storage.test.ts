import { expect } from '@open-wc/testing';
import { KlondikeError, KlondikeGame } from '../../src/index.js';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { ALMOST_OPEN } from '../support/positions.js';
import { create, home, mount, page, show, sleep, until, warningsOf } from '../support/table.js';

const [{ deal, moves }] = wonGames;
const NOT_SAVED = 'Your game is not being saved.';

/** A storage that answers after `delay` milliseconds, fails while `isDown`, and lists its calls. */
function slowStorage(delay = 0, texts = new Map()) {
  const storage = { texts, delay, isDown: false, calls: [] };
  const answer = (name, key, act) => {
    storage.calls.push(`${name} ${key}`);
    const settle = () => (storage.isDown ? Promise.reject(new Error('Down')) : act());
    return storage.delay
      ? new Promise((done) => setTimeout(done, storage.delay)).then(settle)
      : Promise.resolve().then(settle);
  };
  storage.getItem = (key) => answer('get', key, () => texts.get(key) ?? null);
  storage.setItem = (key, text) => answer('set', key, () => void texts.set(key, text));
  storage.writes = () => storage.calls.filter((call) => call.startsWith('set')).length;
  return storage;
}

function createWith(storage, properties = {}) {
  const table = create({ 'storage-key': 'game' });
  Object.assign(table.el, { storage, ...properties });
  return table;
}

const open = (storage, properties) => show(createWith(storage, properties));

const winsOf = ({ el }) => el.statistics[0]?.won;

async function storeGame(storage, count, properties = { deal: 5 }) {
  const table = await open(storage, properties);
  await table.play(...Array(count).fill('draw'));
  table.el.remove();
  await table.el.flush();
}

describe('a host’s storage', () => {
  it('sees one key, and nothing stays in localStorage', async () => {
    const storage = slowStorage();
    await storeGame(storage, 3);
    const table = await open(storage);
    expect(table.game).to.include({ deal: 5, moveCount: 3 });
    expect(table.heard('deal')).to.have.length(1);
    expect([[...new Set(storage.calls)], localStorage.length]).to.deep.equal([['get game', 'set game'], 0]);
  });

  it('is not used without a key', async () => {
    const storage = slowStorage();
    const table = await open(storage, { storageKey: null });
    await table.play('draw');
    await table.el.flush();
    expect(storage.calls).to.deep.equal([]);
  });

  it('is reported if it is no storage', async () => {
    const table = await mount();
    await warningsOf(() => table.set({ storage: { getItem() {} } }));
    expect(table.heard('error')[0].message).to.contain('storage must be an object with getItem and setItem');
  });

  it('can be replaced under the same key without a new game', async () => {
    const [first, second] = [slowStorage(), slowStorage()];
    const table = await open(first);
    await table.play('draw');
    await table.set({ storage: second });
    await table.el.flush();
    expect(table.heard('deal')).to.have.length(1);
    expect((await open(second)).game).to.include({ deal: table.game.deal, moveCount: 1 });
  });

  it('is the one that `flush()` waits for as soon as it is assigned', async () => {
    const table = await open(undefined);
    await table.play('draw');
    const storage = (table.el.storage = slowStorage());
    await table.el.flush();
    expect(JSON.parse(storage.texts.get('game')).games[0].saved.moveCount).to.equal(1);
  });

  it('shows none of one player’s cards to the next while it is read', async () => {
    const clock = fakeClock();
    const storage = slowStorage();
    await storeGame(storage, 2, { deal: 6, storageKey: 'other' });
    const table = await open(storage);
    await table.play('draw');
    storage.delay = 500;
    await table.set({ storageKey: 'other' });
    expect([table.is('dealing'), table.all('[data-card]')]).to.deep.equal([true, []]);
    await clock.tick(1500);
    await table.el.ready;
    expect([table.game.deal, table.game.moveCount, table.el.statistics]).to.deep.equal([6, 2, []]);
    storage.delay = 0;
    expect((await open(storage)).game.moveCount).to.equal(1);
  });

  it('need not have answered for the next tab to go on with the last move', async () => {
    fakeClock();
    const storage = slowStorage();
    await storeGame(storage, 2);
    const idle = await open(storage);
    const leftStorage = slowStorage(0, storage.texts);
    const left = await open(leftStorage);
    leftStorage.delay = 500;
    await left.play('draw');
    dispatchEvent(new Event('focus'));
    await until(() => idle.game.moveCount === 3);
  });

  it('gets a win that was made while it was down, although the page went without `pagehide`', async () => {
    const storage = Object.assign(slowStorage(), { isDown: true });
    const table = await open(storage, { deal });
    await table.play(...moves);
    const onDevice = localStorage.getItem('game:unsent');
    table.el.remove();
    await sleep(0);
    localStorage.setItem('game:unsent', onDevice);
    await (await open(slowStorage(0, storage.texts))).el.flush();
    expect([winsOf(await open(slowStorage(0, storage.texts))), localStorage.length]).to.deep.equal([1, 0]);
  });
});

describe('a player’s games', () => {
  it('stay with a guest when the recipe of 0.2.0 meets a server that is down', async () => {
    const table = await open(undefined, { deal });
    await table.play(...moves);
    table.el.storage = Object.assign(slowStorage(), { isDown: true });
    expect(await table.el.flush().catch(({ code }) => code)).to.equal('storage');
    await table.set({ storageKey: 'game:ann' });
    expect(winsOf(await open(undefined))).to.equal(1);
  });

  it('go to an account, and leave the device, by the recipe of 0.2.0', async () => {
    const texts = new Map();
    const account = () => {
      const { getItem, setItem } = slowStorage(0, texts);
      return { getItem: () => getItem('ann'), setItem: (_, text) => setItem('ann', text) };
    };
    const table = await open(undefined, { deal });
    await table.play(...moves);
    await table.el.newGame({ deal: 5 });
    await table.play('draw');
    table.el.storage = account();
    await table.el.flush();
    localStorage.removeItem('game');
    await table.set({ deal: null, storageKey: 'game:ann', storage: account() });
    await table.el.flush();
    await sleep(0);
    expect([winsOf(table), table.game.deal, table.game.moveCount, localStorage.length]).to.deep.equal([
      1, 5, 1, 0,
    ]);
  });

  it('as a guest can be gone back to when the account has a later one', async () => {
    const clock = fakeClock();
    const table = await open(undefined, { storageKey: 'guest' });
    await table.play('draw');
    await clock.tick(1000);
    const storage = slowStorage();
    await storeGame(storage, 3);
    Object.assign(table.el, { storageKey: 'game', storage });
    await table.el.importRecord(localStorage.getItem('guest'));
    await table.el.ready;
    expect(table.game.moveCount).to.equal(3);
    await table.click('go-back');
    expect(table.game.moveCount).to.equal(1);
  });
});

describe('a first read that takes over 3 seconds', () => {
  async function openLate(clock, properties) {
    const storage = slowStorage();
    await storeGame(storage, 3);
    Object.assign(storage, { delay: 4000, calls: [] });
    const table = createWith(storage, properties);
    page().append(table.el);
    await clock.tick(2999);
    expect(table.is('dealing')).to.be.true;
    await clock.tick(1);
    await table.el.ready;
    expect([table.game.moveCount, storage.writes()]).to.deep.equal([0, 0]);
    return { storage, table };
  }

  it('gives a game to play, which gives way to the stored one while it is untouched', async () => {
    const clock = fakeClock();
    const { table } = await openLate(clock);
    await clock.tick(1000);
    expect(table.game).to.include({ deal: 5, moveCount: 3 });
  });

  it('does not replace that game with another shuffle', async () => {
    const clock = fakeClock();
    const { table } = await openLate(clock, { deal: 9 });
    await clock.tick(20_000);
    expect(table.heard('deal')).to.have.length(1);
  });

  it('leaves a game that has been begun on the table, and both are kept', async () => {
    const clock = fakeClock();
    const { storage, table } = await openLate(clock);
    const { game } = table;
    await table.play('draw');
    await clock.tick(20_000);
    expect([table.game === game, table.el.statistics]).to.deep.equal([true, []]);
    storage.delay = 0;
    expect((await open(storage)).game.moveCount).to.equal(1);
    expect((await open(storage, { deal: 5 })).game.moveCount).to.equal(3);
  });
});

describe('a storage that fails', () => {
  it('is told once to the host and the player, until the game is saved again', async () => {
    const clock = fakeClock();
    const storage = slowStorage();
    const table = await open(storage, { deal: 1 });
    await table.el.flush();
    storage.isDown = true;
    await table.play('draw');
    await clock.tick(0);
    expect(table.said).to.contain(NOT_SAVED);
    await table.play('draw');
    await clock.tick(5000);
    expect(table.notice.textContent).to.contain(NOT_SAVED);
    expect(table.said.split(NOT_SAVED)).to.have.length(2);
    expect(table.heard('error').map(({ code }) => code)).to.deep.equal(['storage']);
    expect(await table.el.flush().catch((error) => error)).to.be.instanceOf(KlondikeError);

    storage.isDown = false;
    await clock.tickUntil(() => !table.notice);
    expect((await open(storage)).game.moveCount).to.equal(2);
  });

  it('has a notice that stays closed', async () => {
    const clock = fakeClock();
    const table = await open(Object.assign(slowStorage(), { isDown: true }));
    await table.click('close', '[part=notice]');
    await table.play('draw');
    await clock.tick(5000);
    expect(table.notice).to.be.null;
  });

  it('keeps a text that is not ours, and play goes on unsaved', async () => {
    const storage = slowStorage(0, new Map([['game', '<html>Sign in</html>']]));
    const table = await open(storage, { deal });
    await table.play(...moves);
    expect([storage.writes(), table.el.statistics[0].won]).to.deep.equal([0, 1]);
    expect(table.notice.textContent).to.contain(NOT_SAVED);
  });
});

describe('a burst of changes', () => {
  function countingStorage() {
    const storage = { text: null, writes: 0, getItem: () => storage.text };
    storage.setItem = (_, text) => Object.assign(storage, { text, writes: storage.writes + 1 });
    return storage;
  }

  it('by auto-complete is one write after the move that began it', async () => {
    const clock = fakeClock();
    const storage = countingStorage();
    const table = await open(storage, { game: new KlondikeGame({ position: ALMOST_OPEN }) });
    storage.writes = 0;
    let writesAtWin;
    table.el.addEventListener('klondike-win', () => (writesAtWin = storage.writes));
    await table.play(home('JS'));
    await clock.tickUntil(() => table.is('won'));
    expect([writesAtWin, storage.writes]).to.deep.equal([2, 2]);
  });

  it('by a rewind is one write, after the one that counts the question', async () => {
    const storage = countingStorage();
    const table = await open(storage, { deal, passes: 9, undoLimit: 'unlimited' });
    while (table.game.isLegal('draw')) table.game.play('draw');
    storage.writes = 0;
    expect(await table.el.rewindToWinnable()).to.be.above(20);
    expect(storage.writes).to.equal(2);
    expect((await open(storage)).game.moveCount).to.equal(table.game.moveCount);
  });
});
