// `httpStorage` and the portal's way of signing in, against a server on this machine.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expectRecovery, KEY, openSite, stall, TIME_LIMIT } from './support.mjs';

const PAGE = 'account.html';
const localKeys = (tab) => tab.run(() => Object.keys(localStorage));
const gamesIn = (text) => JSON.parse(text ?? '{"games":[]}').games;
const holds = (text, deal, moves) =>
  gamesIn(text).some(({ saved }) => saved.start.deal === deal && saved.moveCount === moves);

/** Answers in the server's place, and returns the function that ends this. */
function answer(site, respond) {
  site.intercept = respond;
  return () => (site.intercept = undefined);
}

describe('a server', { ...TIME_LIMIT, concurrency: 4 }, () => {
  for (const [name, fail] of [
    ['hangs on a read', (site) => stall(site, 'GET')],
    ['hangs on a write', (site) => stall(site, 'PUT')],
    ['fails', (site) => answer(site, (_, response) => response.writeHead(500).end())],
    [
      'is full',
      (site) => answer(site, (method, response) => method === 'PUT' && response.writeHead(507).end()),
    ],
    [
      'redirects to its sign-in page',
      (site) => answer(site, (_, response) => response.writeHead(303, { location: `/${PAGE}` }).end()),
    ],
    [
      'answers a write with its sign-in page',
      (site) => answer(site, (method, response) => method === 'PUT' && response.end('<h1>Sign in</h1>')),
    ],
    [
      'is out of reach',
      (_, { page }) => page.setOfflineMode(true).then(() => () => page.setOfflineMode(false)),
    ],
  ]) {
    it(`that ${name} is reported once, and used again`, async (t) => {
      const site = await openSite(t);
      const tab = await site.open(PAGE, 'ann');
      await expectRecovery(tab, () => fail(site, tab));
    });
  }

  for (const [name, fail, errors] of [
    ['is slow', (site) => stall(site, 'GET'), undefined],
    ['fails', (site) => answer(site, (_, response) => response.writeHead(404).end()), ['storage']],
    [
      'is not ours',
      (site) => answer(site, (_, response) => response.writeHead(200, { etag: '"1"' }).end('<h1>Wi-Fi</h1>')),
      ['bad-save'],
    ],
    ['has no ETag', (site) => answer(site, (_, response) => response.writeHead(204).end()), ['storage']],
  ]) {
    it(`gets no write while its first answer ${name}, and then all that was played`, async (t) => {
      const site = await openSite(t);
      const first = await site.open(PAGE, 'ann');
      await first.win();
      await first.flush();
      await first.page.close();
      const recover = fail(site);
      const before = site.records.get('ann');
      const tab = await site.open(PAGE, 'ann');
      await tab.draw();
      await tab.reload();
      await tab.draw();
      await tab.lose(1);
      await tab.begin(1, 2);
      if (errors) await tab.untilNotice(true);
      if (errors) assert.deepEqual((await tab.reports()).errors, errors);
      assert.equal(site.writes().at(-1).body, before);

      recover();
      await site.until(() => holds(site.records.get('ann'), 1, 2));
      await tab.untilNotice(false);
      await tab.reload();
      assert.deepEqual([await tab.game(), await tab.tally()], [{ deal: 1, moves: 2 }, [3, 1]]);
    });
  }
});

describe('a win whose write a sign-in page answers', TIME_LIMIT, () => {
  it('waits on the device when the page closes', async (t) => {
    const site = await openSite(t);
    const device = await site.device('ann');
    const tab = await device.open(PAGE);
    await tab.flush();
    const recover = answer(site, (method, response) => method === 'PUT' && response.end('<h1>Sign in</h1>'));
    await tab.win();
    assert.equal(await tab.flush(), 'storage');
    await tab.page.close();
    recover();
    await (await device.open(PAGE)).flush();
    assert.deepEqual(await (await site.open(PAGE, 'ann')).tally(), [1, 1]);
  });
});

describe('two devices', { ...TIME_LIMIT, concurrency: 2 }, () => {
  it('add up when they write at once, with no error, and go on with each other’s game', async (t) => {
    const site = await openSite(t);
    const [laptop, phone] = [await site.open(PAGE, 'ann'), await site.open(PAGE, 'ann')];
    await Promise.all([laptop.flush(), phone.flush()]);
    const writes = site.writes().length;
    const release = stall(site, 'PUT');
    await Promise.all([laptop.win(), phone.lose(3)]);
    await site.until(() => site.writes().length >= writes + 2);
    release();
    for (const device of [laptop, phone, laptop]) assert.equal(await device.flush(), 'stored');
    for (const device of [laptop, phone]) assert.deepEqual((await device.reports()).errors, []);
    assert.deepEqual([...(await laptop.tally()), ...(await phone.tally())], [4, 1, 4, 1]);

    await phone.begin(1, 3);
    await phone.flush();
    await laptop.reload();
    await laptop.draw(2);
    await laptop.flush();
    await phone.page.setOfflineMode(true);
    await phone.page.setOfflineMode(false);
    await phone.until(() => window.el.game.moveCount === 5);
  });
});

describe('an account', { ...TIME_LIMIT, concurrency: 2 }, () => {
  for (const earlier of [0, 400]) {
    it(`with ${earlier} games takes over the guest’s game and results at sign-in`, async (t) => {
      const site = await openSite(t);
      const other = await site.open(PAGE, 'ann');
      await other.lose(earlier);
      await other.flush();
      await other.begin(2, 4);
      await other.flush();
      await other.page.close();

      const tab = await site.open(PAGE);
      await tab.win();
      await tab.begin(1, 2);
      await tab.changeUser('ann');
      await tab.flush();
      assert.deepEqual([await tab.game(), await tab.tally()], [{ deal: 1, moves: 2 }, [earlier + 1, 1]]);
      assert.deepEqual([await localKeys(tab), holds(site.records.get('ann'), 2, 4)], [[], true]);
    });
  }

  it('takes over the guest’s games as they are on the page, with their time and with a full device', async (t) => {
    const site = await openSite(t);
    const tab = await site.open(PAGE);
    await tab.win();
    await tab.run(() => (Storage.prototype.setItem = () => window.thereIsNoRoom()));
    await tab.lose(5);
    await tab.begin(1, 2);
    await tab.until(() => window.el.game.elapsedMs > 1500);
    await tab.changeUser('ann');
    await tab.flush();
    const other = await site.open(PAGE, 'ann');
    assert.deepEqual([await other.game(), await other.tally()], [{ deal: 1, moves: 2 }, [6, 1]]);
    assert.ok(await other.run(() => window.el.game.elapsedMs > 1500));
  });

  it('takes over the guest’s game on a page that is loaded after the sign-in', async (t) => {
    const site = await openSite(t);
    const tab = await site.open(PAGE);
    await tab.begin(1, 2);
    await tab.run(() => fetch('/session', { method: 'PUT', body: 'ann' }));
    await tab.reload();
    await tab.flush();
    assert.deepEqual([await tab.game(), await localKeys(tab)], [{ deal: 1, moves: 2 }, []]);
  });

  for (const method of ['GET', 'PUT']) {
    it(`whose ${method} fails at sign-in gets the guest’s wins later, and the next user does not`, async (t) => {
      const site = await openSite(t);
      const tab = await site.open(PAGE);
      await tab.win();
      await tab.win();
      const recover = answer(site, (other, response) => other === method && response.writeHead(503).end());
      await tab.changeUser('ann');
      assert.deepEqual([await tab.flush(), await tab.tally()], ['storage', [2, 2]]);
      await tab.changeUser('');
      assert.deepEqual(await tab.tally(), []);
      recover();
      for (const user of ['bob', 'ann']) {
        await tab.changeUser(user);
        await tab.flush();
        assert.deepEqual(await (await site.open(PAGE, user)).tally(), user === 'ann' ? [2, 2] : []);
        await tab.page.bringToFront();
      }
    });
  }

  it('is left at once while the server hangs, and gets its last move at the next sign-in', async (t) => {
    const site = await openSite(t);
    const tab = await site.open(PAGE, 'ann');
    await tab.begin(1, 1);
    await tab.flush();
    const release = stall(site, 'GET');
    await tab.draw();
    await tab.changeUser('');
    assert.deepEqual([(await tab.game()).moves, (await tab.reports()).errors], [0, []]);
    release();
    await tab.changeUser('ann');
    await site.until(() => holds(site.records.get('ann'), 1, 2));
  });

  for (const route of [['bob'], ['', 'bob']]) {
    it(`gives nothing to the next user, ${route[0] ? 'directly' : 'after a sign-out'}`, async (t) => {
      const site = await openSite(t);
      const tab = await site.open(PAGE, 'ann');
      await tab.win();
      await tab.begin(1, 3);
      await tab.flush();
      for (const user of route) {
        await tab.changeUser(user);
        assert.deepEqual([(await tab.game()).moves, await tab.tally()], [0, []]);
        await tab.flush();
        assert.ok(!(await localKeys(tab)).some((key) => key.includes('bob')));
      }
      await tab.begin(2, 1);
      await tab.flush();
      await tab.changeUser('ann');
      assert.deepEqual([await tab.game(), await tab.tally()], [{ deal: 1, moves: 3 }, [1, 1]]);

      const idsSentTo = (name) =>
        site.writes().flatMap(({ user, body }) => (user === name ? gamesIn(body).map(({ id }) => id) : []));
      assert.ok(holds(site.records.get('bob'), 2, 1));
      assert.ok(!idsSentTo('bob').some((id) => idsSentTo('ann').includes(id)));
    });
  }

  it('is not written to by a tab that still shows the user before', async (t) => {
    const site = await openSite(t);
    const device = await site.device('ann');
    const stale = await device.open(PAGE);
    await stale.begin(1, 1);
    await stale.flush();
    const tab = await device.open(PAGE);
    await tab.changeUser('bob');
    await stale.page.bringToFront();
    await stale.draw();
    await stale.untilNotice(true);
    await stale.reload();
    assert.equal(await stale.run(() => window.el.storageKey), `${KEY}:bob`);
    assert.equal((await stale.game()).moves, 0);
    assert.ok(!site.writes().some(({ user, body }) => user === 'bob' && holds(body, 1, 2)));
  });
});
