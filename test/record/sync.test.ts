import { expect } from '@open-wc/testing';
import { PlayerRecord } from '../../src/record/player-record.js';
import {
  connect,
  deal,
  Device,
  expectTally,
  KEY,
  lose,
  memoryStorage,
  movesOf,
  open,
  outcome,
  settle,
  useFakeTime,
  win,
} from './support.js';

const time = useFakeTime();
let server;
beforeEach(() => (server = memoryStorage()));

/** A page on its own link to the server, which has read once. */
async function page(device = new Device(), isConditional = true) {
  const link = connect(server, 'online', isConditional);
  const record = open(link, KEY, device);
  await settle();
  link.log.length = 0;
  return [record, link, device];
}

describe('a synchronous storage', () => {
  it('is read by `open` and written by `sync`, and leaves `localStorage` alone', () => {
    const record = open(server, KEY, new Proxy({}, { get: () => expect.fail('touched') }));
    deal(record).draw(3);
    record.sync();
    expect([server.writes, open(server).isLoading, movesOf(open(server))]).to.deep.equal([2, false, [3]]);
    expect([localStorage.length, time.clock.countTimers()]).to.deep.equal([0, 0]);
  });

  it('is reported once when full, and used again with the next change', () => {
    const record = open(server);
    const { setItem } = server;
    server.setItem = () => expect.fail('full');
    const table = deal(record).draw(5);
    win(record, 2);
    expect([record.isFailing, record.heard.changes, record.heard.errors]).to.deep.equal([
      true,
      1,
      ['storage'],
    ]);
    server.setItem = setItem;
    table.draw();
    expect([record.isFailing, record.heard.changes, movesOf(open(server))]).to.deep.equal([false, 2, [6]]);
    expectTally(open(server), 2, 2);
  });

  it('may be one that cannot even be named, which stops no other', async () => {
    const errors = [];
    const listeners = { onChange() {}, onError: ({ code }) => errors.push(code) };
    const record = new PlayerRecord({ localStorage: () => expect.fail('refused') }, listeners);
    record.open(KEY, undefined);
    deal(record).draw(2);
    record.open(KEY, connect(server));
    await record.flush();
    expect([errors, movesOf(open(server))]).to.deep.equal([['storage'], [2]]);
  });
});

describe('the first read', () => {
  it('is waited for 3 s, and what was played meanwhile is merged in', async () => {
    deal(open(server)).draw(4);
    const link = connect(server, 'manual');
    const record = open(link);
    await time.pass(2900);
    expect(record.isLoading).to.equal(true);
    await time.pass(100);
    expect([record.isLoading, record.isUnread, record.heard.changes]).to.deep.equal([false, true, 1]);
    deal(record).draw(2);
    await link.runNext();
    expect([link.log, movesOf(record), record.heard.changes]).to.deep.equal([['get', 'set'], [2, 4], 2]);
  });

  it('is retried with back-off after a failure, which is reported once', async () => {
    const link = connect(server, 'offline');
    const record = open(link);
    await settle();
    deal(record).draw().draw().draw();
    await time.pass(15_000);
    expect(link.log).to.deep.equal(Array(5).fill('get'));
    expect([record.isLoading, record.isFailing, record.heard.errors]).to.deep.equal([
      false,
      true,
      ['storage'],
    ]);
    link.mode = 'online';
    await time.pass(16_000);
    expect([record.isFailing, movesOf(open(server)), time.clock.countTimers()]).to.deep.equal([
      false,
      [3],
      0,
    ]);
  });

  it('rejects a `flush` when it fails, although nothing has changed', async () => {
    expect(await outcome(open(connect(server, 'offline')).flush())).to.equal('storage');
  });
});

describe('an asynchronous storage', () => {
  it('has one call in flight, and `flush` waits for the changes made during a write', async () => {
    const [record, link] = await page();
    link.mode = 'manual';
    const table = deal(record).draw();
    let stored;
    void record.flush().then(() => (stored = movesOf(open(server))));
    await link.runNext();
    table.draw(2);
    while (link.calls.length) {
      expect(link.calls).to.have.length(1);
      await link.runNext();
    }
    expect([link.log, stored]).to.deep.equal([['get', 'set', 'get', 'set'], [3]]);
  });

  it('fails after 10 s with no answer, and mends what a late write overwrites', async () => {
    const [record, link] = await page(new Device(), false);
    link.mode = 'manual';
    const table = deal(record).draw();
    await link.runNext();
    link.mode = 'online';
    await time.pass(10_000);
    expect(record.heard.errors).to.deep.equal(['storage']);
    table.draw();
    await time.pass(1000);
    await link.runNext();
    expect([record.isFailing, movesOf(open(server))]).to.deep.equal([false, [2]]);
  });

  it('is read and written again at once, with no error, when another device wrote first', async () => {
    const [record, link] = await page();
    link.mode = 'manual';
    win(record);
    await link.runNext();
    win(open(server), 2);
    link.mode = 'online';
    await link.runNext();
    expect([link.log, record.heard.errors]).to.deep.equal([['get', 'set', 'get', 'set'], []]);
    expectTally(open(server), 3, 3);
  });

  it('gets no write from a stale page whose read fails, and that page’s move at the next visit', async () => {
    const [laptop, link, device] = await page();
    win(open(server), 2);
    link.mode = 'offline';
    deal(laptop).draw();
    laptop.suspend();
    laptop.sync();
    await settle();
    expect([link.log.includes('set'), Object.keys(device)]).to.deep.equal([false, [`${KEY}:unsent`]]);
    await page(device);
    expectTally(open(server), 2, 2);
    expect([movesOf(open(server)), Object.keys(device)]).to.deep.equal([[1], []]);
  });

  it('leaves on the device only what it lacks, from every tab', async () => {
    deal(open(server), { deal: 123_456_789 }).draw();
    const device = new Device();
    for (const [record, link] of [await page(device), await page(device)]) {
      link.mode = 'offline';
      win(record);
      record.suspend();
    }
    expect(device.getItem(`${KEY}:unsent`)).not.to.include('123456789');
    expectTally(open(connect(server), 'other', device), 0, 0);
    await page(device);
    expectTally(open(server), 2, 2);
  });

  it('counts once a write that was stored unconfirmed, 700 games before the next visit', async () => {
    const [record, link, device] = await page();
    link.mode = 'manual';
    win(record);
    await link.runNext();
    link.calls[0].serve();
    record.suspend();
    lose(open(server), 700);
    expect(Object.keys(device)).to.have.length(1);
    await page(device);
    expectTally(open(server), 1, 701);
  });

  it('counts the games that an offline device ends before or after a reset on another', async () => {
    win(open(server), 5);
    const [offline, link] = await page();
    link.mode = 'offline';
    win(offline);
    const other = open(server);
    other.resetStatistics();
    other.sync();
    win(offline, 310);
    await settle();
    link.mode = 'online';
    await offline.flush();
    expectTally(open(server), 311, 311);
  });

  it('has no timer while the record is suspended', async () => {
    const [record, link] = await page();
    link.mode = 'offline';
    win(record);
    await settle();
    record.suspend();
    expect(time.clock.countTimers()).to.equal(0);
    link.mode = 'online';
    record.resume();
    await time.pass(1000);
    expectTally(open(server), 1, 1);
  });
});

describe('a text that was written over', () => {
  let text;
  beforeEach(() => {
    win(open());
    const older = localStorage.getItem(KEY);
    win(open(), 2);
    text = localStorage.getItem(KEY);
    localStorage.setItem(KEY, older);
  });

  it('is stored again, and counts once', () => {
    const record = open();
    record.mergeMissedText(KEY, text);
    record.mergeMissedText(KEY, text);
    expectTally(open(), 3, 3);
  });

  it('goes out later if it was waiting in `key:unsent`', async () => {
    const [[closed, closedLink, closedDevice], [record, link]] = [await page(), await page()];
    closedLink.mode = link.mode = 'offline';
    win(closed);
    closed.suspend();
    record.mergeMissedText(`${KEY}:unsent`, closedDevice.getItem(`${KEY}:unsent`));
    link.mode = 'online';
    await time.pass(2000);
    expectTally(open(server), 1, 1);
  });

  it('does not reach a host’s storage under the same key', () => {
    const record = open(server);
    record.mergeMissedText(KEY, text);
    expect([record.statistics, server.text]).to.deep.equal([[], null]);
  });
});

describe('an erased record', () => {
  it('takes its side entries with it, and is not written back by the clock', () => {
    const record = open();
    win(record);
    const table = deal(record).draw();
    localStorage.setItem(`${KEY}:set-aside:1`, 'x');
    localStorage.removeItem(KEY);
    table.think(1000).think(1000);
    expect([localStorage.length, record.statistics, record.games]).to.deep.equal([0, [], []]);
    table.draw();
    expect([movesOf(open()), open().statistics]).to.deep.equal([[2], []]);
  });

  it('is not brought back by a tab that only sees the record that follows it', () => {
    const sleeper = open();
    win(sleeper, 3);
    localStorage.removeItem(KEY);
    lose(open());
    lose(sleeper);
    expectTally(open(), 0, 2);
  });

  it('is not brought back by late news of a text from before', () => {
    const sleeper = open();
    win(sleeper);
    win(open(), 2);
    const text = localStorage.getItem(KEY);
    localStorage.removeItem(KEY);
    sleeper.mergeMissedText(KEY, text);
    expect([localStorage.length, sleeper.statistics]).to.deep.equal([0, []]);
  });

  it('stays erased in a host’s storage, also on a device that missed the erasure', () => {
    const [a, b] = [open(server), open(server)];
    win(a, 3);
    b.sync();
    server.text = null;
    lose(a);
    lose(b);
    expectTally(open(server), 0, 2);
  });

  it('stays erased in a host’s storage when a page that never knew it has begun the next', () => {
    const sleeper = open(server);
    win(sleeper, 3);
    server.text = null;
    lose(open(server));
    sleeper.sync();
    expectTally(open(server), 0, 1);
  });
});

describe('a change of key', () => {
  it('carries nothing from one key through none to another', () => {
    const record = open(undefined, 'a');
    win(record);
    const table = deal(record).draw();
    record.changeSettings({ sound: true });
    record.open(undefined, undefined);
    table.think(100);
    record.open('b', undefined);
    expect(record).to.deep.include({ statistics: [], games: [], settings: {} });
    expect([Object.keys(localStorage), open(undefined, 'a').settings]).to.deep.equal([
      ['a'],
      { sound: true },
    ]);
  });

  it('adds all that was played without one', () => {
    win(open());
    const record = open(undefined, '');
    win(record, 2);
    deal(record).draw();
    record.changeSettings({ sound: true });
    record.open(KEY, undefined);
    expectTally(open(), 3, 3);
    expect([movesOf(open()), open().settings]).to.deep.equal([[1], { sound: true }]);
  });

  it('is at once while the server hangs, and the old key still gets its changes', async () => {
    const [record, link] = await page();
    link.mode = 'manual';
    win(record);
    record.open('guest', undefined);
    expect([record.statistics, record.isLoading, time.clock.countTimers()]).to.deep.equal([[], false, 0]);
    link.mode = 'online';
    await link.runNext();
    expectTally(open(server), 1, 1);
    expect(record.statistics).to.deep.equal([]);
  });
});

describe('another storage under the same key', () => {
  for (const count of [1, 400]) {
    it(`gets the page’s ${count} games every time, and counts none twice`, async () => {
      win(open(server), count);
      const record = open();
      win(record, count);
      for (const [round, storage] of [connect(server), undefined, connect(server), undefined].entries()) {
        record.open(KEY, storage);
        await record.flush();
        win(record, count);
        await record.flush();
        expectTally(open(storage && server), (3 + round) * count, (3 + round) * count);
      }
    });
  }

  it('is the one that an earlier `flush` waits for', async () => {
    const record = open(connect(memoryStorage(), 'manual'));
    win(record);
    const flushing = record.flush();
    record.open(KEY, connect(server));
    await flushing;
    expectTally(open(server), 1, 1);
  });
});
