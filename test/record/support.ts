import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/game.js';
import { readRules } from '../../src/core/rules.js';
import { newGameId } from '../../src/record/attempt.js';
import { PlayerRecord } from '../../src/record/player-record.js';
import { resultOf } from '../../src/record/statistics.js';
import { fetchData, wonGames } from '../support/data.js';

export const KEY = 'game';
export const [WON_GAME] = wonGames;

/** The package is CommonJS, and needs nothing from its one import but the global object. */
const fakeTimers = {};
const source = await (await fetch('/node_modules/@sinonjs/fake-timers/src/fake-timers-src.js')).text();
new Function('require', 'exports', source)(() => ({ global: globalThis }), fakeTimers);

/** Gives each test of the file an empty `localStorage` and a fake clock. */
export function useFakeTime() {
  const time = {};
  beforeEach(() => {
    localStorage.clear();
    time.clock = fakeTimers.install({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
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
  for (let turn = 0; turn < 30; turn++) await null;
}

export async function loadFixture(name) {
  for (const [key, text] of Object.entries(await (await fetchData(name)).json()))
    localStorage.setItem(key, text);
}

/** A record that collects what it tells its listeners. */
export function open(storage?, key = KEY) {
  const heard = { changes: 0, errors: [] };
  const record = new PlayerRecord({
    key,
    storage,
    onChange: () => heard.changes++,
    onError: (error) => heard.errors.push(error.code),
  });
  return Object.assign(record, { heard });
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

/** One device's way to `server`. In `mode` "manual", each call waits in `calls` until the test runs it. */
export function connect(server, mode = 'online') {
  const call = (kind, use) =>
    new Promise((resolve, reject) => {
      link.log.push(kind);
      const fail = () => reject(new Error('offline'));
      if (link.mode === 'manual') link.calls.push({ kind, use, resolve, fail, run: () => resolve(use()) });
      else if (link.mode === 'offline' || (link.mode === 'full' && kind === 'set')) fail();
      else resolve(use());
    });
  const link = {
    mode,
    calls: [],
    log: [],
    getItem: (key) => call('get', () => server.getItem(key)),
    setItem: (key, text) => call('set', () => server.setItem(key, text)),
    async runNext() {
      link.calls.shift().run();
      await settle();
    },
  };
  return link;
}

/** A game on a page's table, which is saved as the element saves it. */
export function tableOf(record, id, origin, create) {
  let now = 0;
  const game = create(() => now);
  const table = {
    id,
    game,
    save: () => record.saveGame({ id, origin, game }),
    end: () => record.endGame(resultOf(id, game)),
    play(...moves) {
      for (const move of moves) {
        game.play(move);
        table.save();
      }
      if (game.status === 'won') table.end();
      return table;
    },
    draw: (count = 1) => table.play(...Array(count).fill('draw')),
    think(ms) {
      now += ms;
      table.save();
      return table;
    },
  };
  table.save();
  return table;
}

export const deal = (record, options = {}) =>
  tableOf(
    record,
    newGameId(),
    { deal: null, rules: readRules(options) },
    (now) => new KlondikeGame({ deal: 1, ...options, now }),
  );

export const resume = (record, { id, origin, saved } = record.games[0]) =>
  tableOf(record, id, origin, (now) => KlondikeGame.fromJSON(saved, { now }));

export const VEGAS = readRules({ scoring: 'vegas' });

export const result = (id, more = {}) => ({
  id: String(id),
  rules: readRules({}),
  won: true,
  setsRecords: true,
  score: 900,
  moveCount: 120,
  elapsedMs: 200_000,
  cardsHome: 52,
  steps: 120,
  ...more,
});

/** Ends `count` games, each a win unless `more` says otherwise. */
export function finish(record, count, more = {}) {
  for (let game = 0; game < count; game++) record.endGame(result(newGameId(), more));
}

const total = (record, name) => record.statistics.reduce((sum, statistics) => sum + statistics[name], 0);

export const expectTally = (record, won, played) =>
  expect({ won: total(record, 'won'), played: total(record, 'played') }).to.deep.equal({ won, played });

export const movesOf = (record) => record.games.map(({ saved }) => saved.moveCount);
