import { expect } from '@open-wc/testing';
import { PlayerRecord } from '../../src/record/player-record.js';
import {
  connect,
  deal,
  expectTally,
  finish,
  KEY,
  memoryStorage,
  movesOf,
  open,
  resume,
  settle,
  useFakeTime,
} from './support.js';

const time = useFakeTime();
let server;
beforeEach(() => (server = memoryStorage()));

/** A page on its own link to the server, which has read once. */
async function device() {
  const link = connect(server);
  const record = open(link);
  await settle();
  return [record, link];
}

const outcome = (promise) =>
  promise.then(
    () => 'stored',
    ({ code }) => code,
  );

describe('a synchronous storage', () => {
  it('is read by the constructor and written by each change', () => {
    deal(open(sessionStorage)).draw(3);
    const record = open(sessionStorage);
    sessionStorage.clear();
    expect([record.isLoading, record.heard.changes, movesOf(record)]).to.deep.equal([false, 0, [3]]);
    expect([localStorage.length, time.clock.countTimers()]).to.deep.equal([0, 0]);
  });

  it('gets one write for a batch or a hold, and none for no change', async () => {
    const record = open(server);
    const table = deal(record);
    record.batch(() => table.draw(200));
    table.save();
    expect(server.writes).to.equal(2);
    const release = record.hold();
    table.draw(5);
    record.refresh();
    expect(server.writes).to.equal(2);
    await record.flush();
    table.draw();
    record.writeNow();
    table.draw(5);
    expect(server.writes).to.equal(4);
    release();
    expect([server.writes, movesOf(open(server))]).to.deep.equal([5, [211]]);
  });

  it('is reported once when full, and used again with the next change', () => {
    const record = open(server);
    const { setItem } = server;
    server.setItem = () => expect.fail('full');
    const table = deal(record).draw(5);
    finish(record, 2);
    expect([record.isFailing, record.heard]).to.deep.equal([true, { changes: 1, errors: ['storage'] }]);
    server.setItem = setItem;
    table.draw();
    expect([record.isFailing, record.heard.changes, movesOf(open(server))]).to.deep.equal([false, 2, [6]]);
    expectTally(open(server), 2, 2);
  });

  it('may be one that cannot even be named, which a host’s storage never does', () => {
    const descriptor = Object.getOwnPropertyDescriptor(window, 'localStorage');
    Object.defineProperty(window, 'localStorage', { configurable: true, get: () => expect.fail('refused') });
    try {
      const [refused, hosted] = [open(), open(server)];
      for (const record of [refused, hosted]) deal(record).draw(2);
      expect([refused.heard.errors, refused.isLoading, movesOf(refused)]).to.deep.equal([
        ['storage'],
        false,
        [2],
      ]);
      expect(hosted.heard.errors).to.deep.equal([]);
    } finally {
      Object.defineProperty(window, 'localStorage', descriptor);
    }
  });

  it('takes a change that is made from `onChange`', () => {
    const record = new PlayerRecord({
      key: KEY,
      onChange: () => record.changeSettings({ sound: true }),
      onError: (error) => expect.fail(error.message),
    });
    finish(open(), 1);
    finish(record, 1);
    expect(open().settings).to.deep.equal({ sound: true });
    expectTally(open(), 2, 2);
  });
});

describe('the first read', () => {
  it('is waited for 3 s, and what was played meanwhile is merged in', async () => {
    const earlier = open(server);
    earlier.resetStatistics();
    finish(earlier, 320);
    deal(earlier).draw(4);
    const link = connect(server, 'manual');
    const record = open(link);
    await time.pass(2900);
    expect(record.isLoading).to.equal(true);
    await time.pass(100);
    expect([record.isLoading, record.heard]).to.deep.equal([false, { changes: 1, errors: [] }]);
    finish(record, 1);
    deal(record).draw(2);
    record.writeNow();
    await link.runNext();
    expect([link.log, movesOf(record)]).to.deep.equal([
      ['get', 'get'],
      [2, 4],
    ]);
    link.mode = 'online';
    await link.runNext();
    expectTally(open(server), 321, 321);
  });

  it('is retried with back-off after a failure, which is reported once', async () => {
    const link = connect(server, 'offline');
    const record = open(link);
    await settle();
    deal(record).draw(20);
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
      [20],
      0,
    ]);
  });
});

describe('a slow storage', () => {
  it('has one call in flight, and each write follows a read and carries every change', async () => {
    const [record, link] = await device();
    link.mode = 'manual';
    const table = deal(record).draw(5);
    await link.runNext();
    table.draw(5);
    let flushed = false;
    void record.flush().then(() => (flushed = true));
    expect(link.calls).to.have.length(1);
    await link.runNext();
    await link.runNext();
    expect([flushed, movesOf(open(server))]).to.deep.equal([false, [5]]);
    await link.runNext();
    expect([flushed, movesOf(open(server))]).to.deep.equal([true, [10]]);
    expect(link.log).to.deep.equal(['get', 'get', 'set', 'get', 'set']);
  });

  for (const kind of ['get', 'set']) {
    it(`goes on saving after a ${kind}Item that hangs, and heals if it ends late`, async () => {
      const [record, link] = await device();
      link.mode = 'manual';
      const table = deal(record).draw();
      if (kind === 'set') await link.runNext();
      const flushed = outcome(record.flush());
      link.mode = 'online';
      table.draw();
      await time.pass(11_000);
      expect([await flushed, record.isFailing, movesOf(open(server))]).to.deep.equal(['storage', false, [2]]);
      await link.runNext();
      expect(movesOf(open(server))).to.deep.equal([2]);
    });
  }

  it('is written at once by `writeNow`, and only if something has changed', async () => {
    const [record, link] = await device();
    link.mode = 'manual';
    record.writeNow();
    deal(record).draw(3);
    record.writeNow();
    record.writeNow();
    expect(link.calls.map(({ kind }) => kind)).to.deep.equal(['get', 'set']);
    link.calls[1].run();
    expect(movesOf(open(server))).to.deep.equal([3]);
  });

  it('gets a write that is still in flight again from `writeNow`', async () => {
    const [record, link] = await device();
    link.mode = 'manual';
    deal(record);
    link.calls.shift().run();
    await settle();
    record.writeNow();
    expect(link.calls.map(({ kind }) => kind)).to.deep.equal(['set', 'set']);
  });

  for (const [change, ms, calls] of [
    ['think', 60_000, ['get', 'set']],
    ['think', 61_000, ['get']],
    ['draw', 61_000, ['get', 'set']],
  ]) {
    it(`gets ${calls} from \`writeNow\` for a change by ${change}, ${ms} ms after the last read`, async () => {
      const [record, link] = await device();
      const table = deal(record).draw();
      await settle();
      time.clock.tick(ms);
      link.mode = 'manual';
      table[change](1);
      record.writeNow();
      expect(link.calls.map(({ kind }) => kind)).to.deep.equal(calls);
    });
  }

  it('counts once the games of writes that were stored but seemed to fail', async () => {
    const [record, link] = await device();
    link.mode = 'manual';
    finish(record, 350);
    for (let attempt = 0; attempt < 3; attempt++) {
      await link.runNext();
      const write = link.calls.shift();
      write.use();
      write.fail();
      finish(record, 1);
      await time.pass(4000);
    }
    link.mode = 'online';
    await link.runNext();
    expect(record.isFailing).to.equal(false);
    expectTally(open(server), 353, 353);
  });
});

describe('two devices', () => {
  for (const mode of ['offline', 'full']) {
    it(`add up however many games are played while one is ${mode}`, async () => {
      const [record, link] = await device();
      link.mode = mode;
      finish(record, 350, { won: false });
      expect(await outcome(record.flush())).to.equal('storage');
      finish(open(server), 350);
      link.mode = 'online';
      await record.flush();
      expectTally(open(server), 350, 700);
      expect(open(server).statistics).to.deep.equal(record.statistics);
    });
  }

  it('heal a write that was overwritten', async () => {
    const [[a], [b, link]] = [await device(), await device()];
    link.mode = 'manual';
    finish(b, 1);
    await link.runNext();
    finish(a, 2);
    await a.flush();
    await link.runNext();
    expectTally(open(server), 1, 1);
    a.refresh();
    await settle();
    expectTally(open(server), 3, 3);
  });

  it('show the same one of two lines of a game', async () => {
    deal(open(server)).draw(2);
    const [[a], [b]] = [await device(), await device()];
    const [first, second] = [resume(a), resume(b)];
    first.draw(2);
    second.draw();
    second.game.undo();
    second.save();
    for (const record of [a, b, a, b]) await record.flush();
    expect(a.games).to.have.length(1).and.deep.equal(b.games);
  });

  it('keep a reset against results that one of them could not store', async () => {
    const [record, link] = await device();
    link.mode = 'offline';
    finish(record, 3);
    await settle();
    open(server).resetStatistics();
    link.mode = 'online';
    await record.flush();
    finish(record, 1);
    await record.flush();
    expectTally(open(server), 1, 1);
  });
});

describe('an erased record', () => {
  it('takes its side entries with it, and is not written back', () => {
    const record = open();
    finish(record, 3);
    record.changeSettings({ sound: true });
    const table = deal(record).draw(2);
    for (const key of ['game:set-aside:1', 'game:result:1', 'game:other']) localStorage.setItem(key, 'text');
    localStorage.removeItem(KEY);
    record.refresh();
    table.think(1000);
    record.writeNow();
    expect(Object.keys(localStorage)).to.deep.equal(['game:other']);
    table.draw();
    expect(open()).to.deep.include({ statistics: [], settings: {} });
    expect(movesOf(open())).to.deep.equal([3]);
  });

  it('is not brought back by a tab that only sees the record that follows it', () => {
    const old = open();
    finish(old, 3);
    localStorage.removeItem(KEY);
    finish(open(), 1);
    finish(old, 1);
    expectTally(open(), 2, 2);
  });

  it('stays erased in a host’s storage, also on a device that missed the erasure', () => {
    const [a, b] = [open(server), open(server)];
    finish(a, 3);
    b.refresh();
    server.text = null;
    finish(a, 1);
    finish(b, 1);
    expectTally(open(server), 2, 2);
  });
});

describe('another storage under the same key', () => {
  it('is merged with the record, even if it is empty', () => {
    const record = open();
    finish(record, 2);
    record.storage = server;
    expectTally(open(server), 2, 2);
    const other = memoryStorage();
    finish(open(other), 1);
    record.storage = other;
    expectTally(open(other), 3, 3);
  });

  it('loses nothing to the totals and resets of the one before', () => {
    finish(open(server), 5);
    const record = open();
    finish(record, 2);
    record.resetStatistics();
    finish(record, 310, { won: false });
    record.storage = server;
    expectTally(open(server), 5, 315);
  });

  for (const [inAccount, asGuest] of [
    [0, 400],
    [5, 5],
    [900, 5],
    [5, 900],
    [900, 900],
  ]) {
    it(`with ${inAccount} games adds a guest’s ${asGuest} once, however often the guest joins`, () => {
      const account = open(server);
      deal(account).draw(7);
      finish(account, inAccount, { won: false });
      const guest = open();
      finish(guest, asGuest);
      deal(guest).draw(2);
      const join = () => (open().storage = server);

      join();
      expectTally(open(server), asGuest, inAccount + asGuest);
      expect(movesOf(open(server))).to.deep.equal([2, 7]);
      finish(guest, 2);
      join();
      expectTally(open(server), asGuest + 2, inAccount + asGuest + 2);
      finish(account, 400, { won: false });
      join();
      expectTally(open(server), asGuest + 2, inAccount + asGuest + 402);
    });
  }

  it('is not reset by a guest who joins for the second time', () => {
    finish(open(server), 5);
    const guest = open();
    guest.resetStatistics();
    finish(guest, 1);
    for (const record of [open(), open()]) record.storage = server;
    expectTally(open(server), 6, 6);
  });

  for (const before of [5, 400]) {
    it(`adds nothing from a copy of itself after ${before} games that is 400 games behind`, () => {
      const [record, other] = [open(server), open(server)];
      finish(record, before);
      finish(other, 400);
      record.storage = { ...server };
      expectTally(record, before + 400, before + 400);
    });
  }

  it('does not start a second write while one is in flight', async () => {
    const [record, link] = await device();
    link.mode = 'manual';
    const table = deal(record).draw();
    await link.runNext();
    record.storage = { ...link };
    table.draw();
    expect(link.calls).to.have.length(1);
    link.mode = 'online';
    await link.runNext();
    expect(movesOf(open(server))).to.deep.equal([2]);
  });
});

describe('a suspended record', () => {
  it('writes what was held, and leaves no timer even if that fails', async () => {
    for (const mode of ['offline', 'online']) {
      const [record, link] = await device();
      record.hold();
      deal(record).draw(2);
      link.mode = mode;
      record.suspend();
      expect(time.clock.countTimers()).to.equal(0);
      await settle();
      expect([time.clock.countTimers(), record.isFailing]).to.deep.equal([0, mode === 'offline']);
    }
    expect(movesOf(open(server))).to.deep.equal([2]);
  });

  it('reads before it writes when it is resumed', async () => {
    const [record, link] = await device();
    const table = deal(record).draw(5);
    record.suspend();
    await settle();
    resume(open(server)).draw(55);
    record.resume();
    table.think(10);
    record.writeNow();
    expect(link.log.at(-1)).to.equal('get');
    await settle();
    resume(record).draw();
    await settle();
    expect(movesOf(open(server))).to.deep.equal([61]);
  });
});
