import { expect } from '@open-wc/testing';
import {
  connect,
  deal,
  Device,
  expectTally,
  KEY,
  LAST_MOVES,
  lose,
  memoryStorage,
  movesOf,
  NEAR_WIN,
  open,
  outcome,
  resume,
  settle,
  useFakeTime,
  win,
  winDeal,
} from './support.js';

const time = useFakeTime();
const phone = () => open(undefined, KEY, new Device());
const NOTHING = { games: 0, wins: 0, days: 0, unfinished: 0, leftOut: 0 };

describe('a backup', () => {
  it('moves all to a new phone, says what it added, and adds nothing the second time', async () => {
    const [old, next] = [open(undefined, ''), phone()];
    lose(old, 400);
    const begunAt = { time: Date.now(), offset: 0 };
    deal(old, NEAR_WIN, { date: '2026-12-25', begunAt }).play(...LAST_MOVES);
    deal(old).draw(3);
    old.changeSettings({ sound: true });
    const text = await old.export();
    expect(await next.import(text)).to.deep.equal({
      games: 401,
      wins: 1,
      days: 1,
      unfinished: 1,
      leftOut: 0,
    });
    expect(await next.import(text)).to.deep.equal(NOTHING);
    expect(next).to.deep.include({ statistics: old.statistics, settings: { sound: true } });
  });

  it('takes only the room that the player’s own unfinished games leave, and says how many are left out', async () => {
    const [old, next] = [phone(), phone()];
    for (let game = 0; game < 30; game++) {
      deal(old).draw(10 + game);
      deal(next).draw();
    }
    expect(await next.import(await old.export())).to.include({ unfinished: 20, leftOut: 10 });
    const longest = Array.from({ length: 20 }, (_, game) => 20 + game);
    expect(movesOf(next)).to.have.members([...Array(30).fill(1), ...longest]);
    expect(next.heard.dropped).to.deep.equal([]);
  });

  it('loads after an editor has saved it again', async () => {
    const old = phone();
    win(old, 2);
    const text = `\uFEFF${JSON.stringify(JSON.parse(await old.export()), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(await phone().import(text)).to.include({ wins: 2 });
  });

  for (const [name, damage] of [
    ['a result', (fields) => (fields.results[0][4] = 'x')],
    ['a move', (fields) => (fields.games[0].saved.moves = 'KSf')],
    ['a status', (fields) => (fields.games[0].status = 'won')],
  ]) {
    it(`is refused whole for damage in ${name}`, async () => {
      const [old, next] = [phone(), phone()];
      win(old, 2);
      deal(old).draw();
      const fields = JSON.parse(await old.export());
      damage(fields);
      expect(await outcome(next.import(JSON.stringify(fields)))).to.equal('bad-save');
      expect([next.statistics, next.games]).to.deep.equal([[], []]);
    });
  }

  it('brings back no game that has ended since, however long ago', async () => {
    const record = phone();
    const table = deal(record).draw(3);
    const text = await record.export();
    table.end();
    lose(record, 700);
    expect(await record.import(text)).to.deep.equal(NOTHING);
    expectTally(record, 0, 701);
  });

  it('counts once, with a game that both end, on two phones that load it and meet 700 games later', async () => {
    const [old, a, b] = [phone(), phone(), phone()];
    win(old, 350);
    deal(old).draw(3);
    const text = await old.export();
    for (const record of [a, b, old]) {
      await record.import(text);
      resume(record).end();
      lose(record, 700);
    }
    for (const [to, from] of [
      [a, b],
      [old, a],
      [b, old],
    ])
      await to.import(await from.export());
    for (const record of [old, b]) expectTally(record, 350, 350 + 1 + 2100);
  });

  it('restores what a reset had cleared, in other tabs too, and its own reset clears nothing', async () => {
    const record = open();
    win(record, 320);
    const before = await record.export();
    record.resetStatistics();
    lose(record, 320);
    const [tab, after, other] = [open(), await record.export(), phone()];
    expect(await record.import(before)).to.include({ games: 320, wins: 320 });
    tab.sync();
    await other.import(before);
    await other.import(after);
    for (const one of [open(), tab, other]) expectTally(one, 320, 640);
  });

  it('keeps a best streak that ran from one phone to the next', async () => {
    const [old, next] = [phone(), phone()];
    winDeal(old, 3);
    await next.import(await old.export());
    winDeal(next, 2);
    lose(next, 310);
    expect(next.statistics[0].bestStreak).to.equal(5);
  });

  it('can be saved at once while the storage fails, but not if that has never answered', async () => {
    const link = connect(memoryStorage());
    const record = open(link);
    await settle();
    link.mode = 'offline';
    win(record);
    await settle();
    link.mode = 'manual';
    expect(await phone().import(await record.export())).to.include({ wins: 1 });
    link.mode = 'offline';
    expect(await outcome(open(link).export())).to.equal('storage');
  });

  it('of a guest waits for an account whose server is down, and makes the guest’s game the last played', async () => {
    const server = memoryStorage();
    deal(open(server)).draw(40);
    time.clock.tick(1000);
    const record = open(undefined, 'guest');
    win(record, 2);
    deal(record).draw();
    record.open(KEY, connect(server, 'offline'));
    const loading = outcome(record.import(localStorage.getItem('guest')));
    localStorage.removeItem('guest');
    record.suspend();
    const next = open(connect(server));
    expect(await loading).to.equal('storage');
    await settle();
    expectTally(open(server), 2, 2);
    expect([movesOf(next), localStorage.length]).to.deep.equal([[1, 40], 0]);
    expect(next.lastPlayedIds).to.deep.equal([next.games[1].id, next.games[0].id]);
  });
});
