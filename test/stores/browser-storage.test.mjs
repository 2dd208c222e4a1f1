// The storages that a browser has, with the failures that they really have.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expectRecovery, KEY, openSite, stall, TIME_LIMIT } from './support.mjs';

const FOREIGN = '{"version":2,"cart":["socks"]}';

/** Fills a Web Storage to its last character. */
async function fill(tab, name) {
  await tab.run((name) => {
    for (let size = 2 ** 23, text = ''; size >= 1; size /= 2) {
      try {
        window[name].setItem('filler', text + 'x'.repeat(size));
        text += 'x'.repeat(size);
      } catch {
        // The next size is tried.
      }
    }
  }, name);
  return () => tab.run((name) => window[name].removeItem('filler'), name);
}

/** Keeps a transaction open in localForage's database, for which every other one has to wait. */
async function lockDatabase(tab) {
  await tab.run(async () => {
    const request = indexedDB.open('localforage');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('keyvaluepairs', 'readwrite').objectStore('keyvaluepairs');
    window.isLocked = true;
    const spin = () => window.isLocked && (store.count().onsuccess = spin);
    spin();
  });
  return () => tab.run(() => (window.isLocked = false));
}

describe('a browser’s storage', { ...TIME_LIMIT, concurrency: 3 }, () => {
  it('IndexedDB that hangs is reported once, and used again', async (t) => {
    const tab = await (await openSite(t)).open('table.html?storage=localforage');
    await expectRecovery(tab, () => lockDatabase(tab));
  });

  it('IndexedDB that is full is reported once, and used again', async (t) => {
    const site = await openSite(t);
    const device = await site.device();
    const session = await (await device.open('table.html')).page.createCDPSession();
    const setQuota = (quotaSize) =>
      session.send('Storage.overrideQuotaForOrigin', { origin: site.url, quotaSize });
    // Chromium remembers the room that it has found, so the quota is set before the first write.
    await setQuota(1);
    const tab = await device.open('table.html?storage=localforage');
    await tab.begin(1, 2);
    await tab.untilNotice(true);
    await setQuota(undefined);
    await tab.untilNotice(false);
    assert.deepEqual(await tab.reports(), { errors: ['storage'], notices: 1 });
    await tab.reload();
    assert.deepEqual(await tab.game(), { deal: 1, moves: 2 });
  });

  it('IndexedDB that is slow at first lets play begin, and keeps both games', async (t) => {
    const device = await (await openSite(t)).device();
    const first = await device.open('table.html?storage=localforage&deal=1');
    await first.draw(3);
    await first.flush();
    const unlock = await lockDatabase(first);
    const second = await device.open('table.html?storage=localforage&deal=2');
    await second.draw(2);
    await unlock();
    assert.equal(await second.flush(), 'stored');
    await Promise.all([first.reload(), second.reload()]);
    assert.deepEqual([(await first.game()).moves, (await second.game()).moves], [3, 2]);
  });

  for (const [name, path] of [
    ['localStorage', 'table.html'],
    ['sessionStorage', 'table.html?storage=sessionStorage'],
  ]) {
    it(`${name} that is full is reported once, and used again`, async (t) => {
      const tab = await (await openSite(t)).open(path);
      await expectRecovery(tab, () => fill(tab, name));
    });
  }

  for (const name of ['sessionStorage', 'localforage']) {
    it(`${name} keeps a text that is not ours, and gets the game when that has gone`, async (t) => {
      const tab = await (await openSite(t)).open(`table.html?storage=${name}`);
      await tab.flush();
      await tab.run((name, key, text) => window[name].setItem(key, text), name, KEY, FOREIGN);
      await tab.reload();
      await tab.win();
      await tab.begin(1, 2);
      await tab.untilNotice(true);
      assert.equal(await tab.flush(), 'bad-save');
      assert.equal(await tab.run((name, key) => window[name].getItem(key), name, KEY), FOREIGN);

      await tab.run((name, key) => window[name].removeItem(key), name, KEY);
      await tab.untilNotice(false);
      assert.deepEqual((await tab.reports()).errors, ['bad-save']);
      await tab.reload();
      assert.deepEqual([await tab.game(), await tab.tally()], [{ deal: 1, moves: 2 }, [1, 1]]);
      assert.equal(await tab.run(() => localStorage.length), 0);
    });
  }

  it('localStorage keeps a text that is not ours until there is room to set it aside', async (t) => {
    const tab = await (await openSite(t)).open('table.html');
    const foreign = 'not ours '.repeat(500);
    await tab.run((key, text) => localStorage.setItem(key, text), KEY, foreign);
    const makeRoom = await fill(tab, 'localStorage');
    await tab.begin(1, 2);
    await tab.untilNotice(true);
    assert.equal(await tab.run((key) => localStorage.getItem(key), KEY), foreign);
    await makeRoom();
    await tab.untilNotice(false);
    await tab.reload();
    assert.deepEqual(await tab.game(), { deal: 1, moves: 2 });
    assert.equal(await tab.run((key) => localStorage.getItem(`${key}:set-aside:1`), KEY), foreign);
  });

  for (const [name, path] of [
    ['localStorage', 'table.html'],
    ['IndexedDB', 'table.html?storage=localforage'],
  ]) {
    it(`${name} lets two tabs take turns in one game`, async (t) => {
      const device = await (await openSite(t)).device();
      const first = await device.open(path);
      await first.begin(1, 2);
      await first.flush();
      const second = await device.open(path);
      let moves = 2;
      for (const tab of [second, first, second, first]) {
        await tab.page.bringToFront();
        await tab.until((moves) => window.el.game.moveCount === moves, moves);
        await tab.draw(2);
        moves += 2;
      }
      await first.flush();
      await first.page.close();
      await second.reload();
      assert.deepEqual([await second.game(), await second.tally()], [{ deal: 1, moves: 10 }, []]);
    });

    it(`${name} counts every game of two tabs that write at the same time`, async (t) => {
      const device = await (await openSite(t)).device();
      const tabs = [await device.open(path), await device.open(path)];
      for (let rounds = 0; rounds < 5; rounds++) await Promise.all(tabs.map((tab) => tab.lose(4)));
      // Another tab's write takes a moment to arrive, so each reads until it has them all.
      const hasAll = () => window.el.flush().then(() => window.el.statistics[0].played >= 40);
      await Promise.all(tabs.map((tab) => tab.until(hasAll)));
      assert.deepEqual(await (await device.open(path)).tally(), [40, 0]);
    });
  }

  it('localStorage keeps the win of a closed tab that a busy one has written over', async (t) => {
    const site = await openSite(t);
    const device = await site.device();
    const busy = await device.open('table.html');
    await busy.begin(2, 1);
    const other = await device.open('table.html');
    const release = stall(site, 'GET');
    // A tab hears nothing of the other's writes during a synchronous request.
    const moved = busy.run(() => {
      const request = new XMLHttpRequest();
      request.open('GET', '/api/records/nobody', false);
      request.send();
      window.el.game.play('draw');
    });
    await site.until(() => site.requests.length);
    await other.win();
    await other.flush();
    const [played] = await other.tally();
    await other.page.close();
    release();
    await moved;
    await busy.until(() => window.el.statistics[0]?.won === 1);
    assert.deepEqual(await (await device.open('table.html')).tally(), [played, 1]);
  });
});
