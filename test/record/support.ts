import { expect } from '@open-wc/testing';
import FakeTimers from '@sinonjs/fake-timers';
import { KlondikeGame } from '../../src/core/game.js';
import { PlayerRecord } from '../../src/record/player-record.js';
import { fetchData, wonGames } from '../support/data.js';

export const KEY = 'game';
export const [WON_GAME] = wonGames;

/** Gives each test of the file an empty `localStorage` and a fake clock. */
export function useFakeTime() {
  const time = {};
  beforeEach(() => {
    localStorage.clear();
    time.clock = FakeTimers.install({
      now: Date.parse('2026-12-25T12:00Z'),
      toFake: ['setTimeout', 'clearTimeout', 'Date'],
    });
  });
  afterEach(() => {
    time.clock.uninstall();
    localStorage.clear();
  });
  time.pass = async (ms = 0) => {
    await settle();
    for (const end = time.clock.now + ms; time.clock.now < end; await settle()) {
      time.clock.tick(Math.min(100, end - time.clock.now));
    }
  };
  return time;
}

/** Lets promise callbacks run, without the real timer that the fake clock's own async methods wait for. */
export async function settle() {
  for (let turn = 0; turn < 60; turn++) await null;
}

export const outcome = (promise) =>
  promise.then(
    () => 'stored',
    ({ code }) => code,
  );

export async function loadFixture(name) {
  for (const [key, text] of Object.entries(await (await fetchData(name)).json()))
    localStorage.setItem(key, text);
}

/** The `localStorage` of another device. */
export class Device {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** A record in a page, which collects what it tells its listeners. */
export function open(storage?, key = KEY, device = localStorage) {
  const heard = { changes: 0, errors: [], dropped: [] };
  const record = new PlayerRecord(
    { localStorage: () => device },
    {
      onChange: () => heard.changes++,
      onError: (error) => heard.errors.push(error.code),
      onDrop: (games) => heard.dropped.push(...games.map(({ id }) => id)),
    },
  );
  record.resume();
  record.open(key, storage);
  heard.changes = 0;
  const load = async (text) => {
    const added = record.addBackup(text);
    await record.storeBackup();
    return added;
  };
  return Object.assign(record, { heard, import: load });
}

/** A synchronous storage of one text. */
export function memoryStorage(text = null) {
  const storage = {
    text,
    writes: 0,
    getItem: () => storage.text,
    setItem(_, text) {
      storage.writes++;
      storage.text = text;
    },
  };
  return storage;
}

/**
 * One page's way to `server`. In `mode` "manual", each call waits in `calls` until the test runs it. With
 * `isConditional`, a write is refused if the text has changed since this page read it, as under `If-Match`.
 */
export function connect(server, mode = 'online', isConditional = true) {
  let lastRead;
  const call = (kind, use) =>
    new Promise((resolve, reject) => {
      link.log.push(kind);
      let answer;
      const serve = () => (answer ??= new Promise((resolve) => resolve(use()))).catch(() => {});
      const run = () => (serve(), resolve(answer));
      const fail = () => reject(new Error('offline'));
      if (link.mode === 'manual') link.calls.push({ kind, serve, run, fail });
      else if (link.mode === 'offline' || (link.mode === 'full' && kind === 'set')) fail();
      else run();
    });
  const link = {
    mode,
    calls: [],
    log: [],
    getItem: (key) => call('get', () => (lastRead = server.getItem(key))),
    setItem(key, text) {
      const expected = lastRead;
      return call('set', () => {
        if (isConditional && server.getItem(key) !== expected) throw new Error('HTTP 412');
        server.setItem(key, text);
      });
    },
    async runNext() {
      link.calls.shift()?.run();
      await settle();
    },
  };
  return link;
}

export const storedOf = (id, game, more = {}) => ({ id, saved: game.toJSON(), status: game.status, ...more });

/** A game on a page's table, which is saved as the model saves it. */
export function tableOf(record, id, create, more = {}) {
  let now = 0;
  const game = create(() => now);
  const table = {
    id,
    game,
    save(how = 'played', fields = {}) {
      const stored = storedOf(id, game, { ...more, ...fields });
      record.saveGame(stored, how);
      if (game.status === 'won') record.endGame(stored);
      record.sync();
      return table;
    },
    end() {
      record.endGame(storedOf(id, game, more));
      record.sync();
    },
    play(...moves) {
      for (const move of moves) game.play(move);
      return table.save();
    },
    draw: (count = 1) => table.play(...Array(count).fill('draw')),
    think(ms) {
      now += ms;
      return table.save('shown');
    },
  };
  return table;
}

export const deal = (record, options = {}, more = {}) =>
  tableOf(record, record.newGameId(), (now) => new KlondikeGame({ deal: 1, ...options, now }), more).save(
    'shown',
  );

export const resume = (record, { id, saved, date, begunAt } = record.games[0]) =>
  tableOf(record, id, (now) => KlondikeGame.fromJSON(saved, { now }), { date, begunAt });

const nearWin = new KlondikeGame({ deal: WON_GAME.deal });
/** The last moves of a win, and the position before them. */
export const LAST_MOVES = WON_GAME.moves.slice(-6);
for (const move of WON_GAME.moves.slice(0, -LAST_MOVES.length)) nearWin.play(move);
export const NEAR_WIN = { deal: undefined, position: nearWin.position };

function endGames(record, count, options, moves) {
  const game = new KlondikeGame({ ...options, now: () => 0 });
  for (const move of moves) game.play(move);
  const stored = storedOf('', game);
  for (let done = 0; done < count; done++) record.endGame({ ...stored, id: record.newGameId() });
  record.sync();
}

/** Wins that set records take a whole deal, and the others are quicker to replay. */
export const winDeal = (record, count = 1, rules = {}) =>
  endGames(record, count, { deal: WON_GAME.deal, ...rules }, WON_GAME.moves);
export const win = (record, count = 1, rules = {}) =>
  endGames(record, count, { ...NEAR_WIN, ...rules }, LAST_MOVES);
export const lose = (record, count = 1, rules = {}) =>
  endGames(record, count, { deal: 1, ...rules }, ['draw']);

const total = (record, name) => record.statistics.reduce((sum, statistics) => sum + statistics[name], 0);

export const expectTally = (record, won, played) =>
  expect({ won: total(record, 'won'), played: total(record, 'played') }).to.deep.equal({ won, played });

export const movesOf = (record) => record.games.map(({ saved }) => saved.moveCount);
