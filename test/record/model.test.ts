import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { KlondikeGame } from '../../src/core/game.js';
import { scaled } from '../support/long.js';
import {
  connect,
  Device,
  LAST_MOVES,
  lose,
  memoryStorage,
  NEAR_WIN,
  open,
  resume,
  settle,
  tableOf,
  useFakeTime,
} from './support.js';

const RUNS = scaled(150, 1 / 5);
const GUEST = 'guest';
/** More games than a record keeps whole, so that all before them go into totals. */
const MANY = 305;
const time = useFakeTime();

/** Each game, or batch of games, has an undo limit of its own, and so its own row of the statistics. */
const rowsOf = (record) => new Map(record.statistics.map((row) => [row.rules.undoLimit, row]));
const unfinishedOf = (record) => record.games.filter(({ status }) => status === 'playing');
const labelOf = ({ saved }) => saved.rules.undoLimit;

/** The oracle: the plain list of what one player has played, by label. */
class Player {
  begun = new Set();
  ended = new Set();
  /** The games that a reset has seen, which a backup or a long absence may bring back. */
  reset = new Set();
  /** Those of them that nothing can have brought back. */
  gone = new Set();
  loaded = new Set();

  add({ begun, ended, reset = [] }) {
    for (const label of begun) this.begun.add(label);
    for (const label of reset) this.reset.add(label);
    for (const label of ended) {
      this.ended.add(label);
      this.loaded.add(label);
    }
  }
}

class Page {
  constructor(world, device, user, server = 0) {
    Object.assign(this, { world, device, links: [] });
    this.record = open(undefined, '', device);
    this.show(user, server);
  }

  get player() {
    return this.world.playerOf(this.user ?? this.device);
  }

  show(user, server = 0) {
    if (user !== this.user) this.table = undefined;
    Object.assign(this, { user, server });
    const link = user && connect(this.world.servers[user][server], 'manual');
    if (link) this.links.push(link);
    this.record.open(user ?? GUEST, link);
  }

  get calls() {
    return this.links.find(({ calls }) => calls.length)?.calls ?? [];
  }

  /** The server carries out the oldest call. Its answer travels separately, and may be lost. */
  serve() {
    this.calls[0]?.serve();
  }

  answer() {
    this.calls.shift()?.run();
  }

  fail() {
    this.calls.shift()?.fail();
  }

  async sync() {
    // The second is for a page that waits for its retry.
    this.record.sync();
    this.record.sync();
    for (await settle(); this.calls.length; await settle()) this.answer();
  }

  play(count) {
    if (!this.table || this.table.game.status === 'won') this.deal();
    const { game } = this.table;
    this.table.play(...LAST_MOVES.slice(game.moveCount, game.moveCount + count));
    const facts = this.world.games[game.rules.undoLimit];
    facts.furthest = Math.max(facts.furthest, game.moveCount);
    this.player.begun.add(game.rules.undoLimit);
    if (game.status === 'won') this.noteEnd(game.rules.undoLimit, game.moveCount);
  }

  noteEnd(label, moves) {
    this.player.ended.add(label);
    this.world.games[label].endings.push(moves);
  }

  deal() {
    const game = this.table?.game;
    if (game?.status === 'playing') {
      this.table.end();
      this.noteEnd(game.rules.undoLimit, game.moveCount);
    }
    const undoLimit = this.world.newLabel(1);
    const create = (now) => new KlondikeGame({ ...NEAR_WIN, undoLimit, now });
    this.table = tableOf(this.record, this.record.newGameId(), create).save('shown');
  }

  resume(index) {
    const games = unfinishedOf(this.record);
    if (games.length) this.table = resume(this.record, games[index % games.length]).save();
  }

  playMany() {
    const undoLimit = this.world.newLabel(MANY);
    lose(this.record, MANY, { undoLimit });
    this.noteEnd(undoLimit, 1);
  }

  /** The page ends wherever it is, and a write that it has sent may still arrive. */
  close(choice) {
    if (choice % 2) this.serve();
    this.record.suspend();
    const { world, device, user, server } = this;
    world.pages[world.pages.indexOf(this)] = new Page(world, device, user, server);
  }

  /** As the manual's recipe does it. */
  signIn(choice) {
    this.show(choice % 3 ? 'ann' : 'bob');
    const text = this.device.getItem(GUEST);
    if (!text) return;
    this.record.import(text).catch(() => {});
    this.device.removeItem(GUEST);
    this.player.add(this.world.playerOf(this.device));
    this.world.players.delete(this.device);
    for (const { device, record, user } of this.world.pages)
      if (device === this.device && !user) record.sync();
  }

  signOut() {
    this.show(undefined);
  }

  changeStorage(choice) {
    if (this.user) this.show(this.user, choice % 2);
  }

  reset() {
    this.record.sync();
    const seen = [...rowsOf(this.record).keys()];
    for (const label of seen) this.player.reset.add(label);
    this.record.resetStatistics();
    this.record.sync();
    return seen;
  }

  async resetOnline() {
    await this.world.settle();
    const playedOn = unfinishedOf(this.record).map(labelOf);
    for (const label of this.reset()) if (!playedOn.includes(label)) this.player.gone.add(label);
    await this.world.settle();
  }

  /** What a backup holds is read from the record that it was taken from. */
  async saveBackup(choice) {
    const { record } = this;
    const saving = record.export().catch(() => undefined);
    for (await settle(); this.calls.length; await settle()) this[choice % 2 ? 'answer' : 'fail']();
    const text = await saving;
    if (text)
      this.world.backups.push({
        text,
        ended: [...rowsOf(record).keys()],
        begun: unfinishedOf(record).map(labelOf),
      });
  }

  loadBackup(index) {
    const backup = this.world.backups[index % this.world.backups.length];
    if (!backup) return;
    this.record.import(backup.text).catch((error) => expect(error.code).to.equal('storage'));
    this.player.add(backup);
  }
}

class World {
  servers = { ann: [memoryStorage(), memoryStorage()], bob: [memoryStorage(), memoryStorage()] };
  players = new Map();
  games = [];
  backups = [];

  constructor() {
    const [laptop, phone] = (this.devices = [new Device(), new Device()]);
    this.pages = [new Page(this, laptop, 'ann'), new Page(this, phone, 'ann'), new Page(this, phone)];
  }

  playerOf(name) {
    if (!this.players.has(name)) this.players.set(name, new Player());
    return this.players.get(name);
  }

  newLabel(size) {
    return this.games.push({ size, endings: [], furthest: 0 }) - 1;
  }

  /** The network works until every device has sent what waits on it, to both of each user's storages. */
  async settle() {
    for (const page of this.pages) await page.sync();
    for (const user of ['ann', 'bob']) {
      for (const device of this.devices) await new Page(this, device, user).sync();
      const page = new Page(this, new Device(), user);
      for (const server of [0, 1, 0]) {
        page.show(user, server);
        await page.sync();
      }
    }
    for (const page of this.pages) await page.sync();
  }

  /** At every moment: nothing counts twice, and nothing belongs to someone else. */
  checkAlways({ record, player }) {
    for (const [label, { played }] of rowsOf(record)) {
      expect(player.ended.has(label), `game ${label} is this player's`).to.equal(true);
      expect(played, `game ${label} counts once`).to.be.at.most(this.games[label].size);
    }
    for (const label of unfinishedOf(record).map(labelOf))
      expect(player.begun.has(label), `game ${label} was begun by this player`).to.equal(true);
  }

  /** Once all is sent: nothing is lost. */
  checkSettled(page) {
    this.checkAlways(page);
    const { record, player } = page;
    const [rows, unfinished] = [rowsOf(record), unfinishedOf(record).map(labelOf)];
    for (const label of player.ended) {
      const { size, endings, furthest } = this.games[label];
      if (!player.reset.has(label)) expect(rows.get(label)?.played, `game ${label} counts`).to.equal(size);
      if (endings.length > 1) continue;
      if (player.gone.has(label) && !player.loaded.has(label))
        expect(rows.has(label), `game ${label} stays cleared`).to.equal(false);
      if (rows.has(label)) expect(rows.get(label).won).to.equal(Number(endings[0] === LAST_MOVES.length));
      if (endings[0] >= furthest && !player.reset.has(label)) expect(unfinished).not.to.include(label);
    }
    for (const label of player.begun)
      if (!player.ended.has(label) && !player.reset.has(label)) expect(unfinished).to.include(label);
    expect(record.isFailing).to.equal(false);
  }
}

const WEIGHTS = {
  ...{ play: 8, deal: 3, resume: 3, playMany: 2, serve: 2, answer: 6, fail: 3, sync: 4, close: 3 },
  ...{ signIn: 2, signOut: 1, changeStorage: 1, reset: 1, resetOnline: 1, saveBackup: 2, loadBackup: 2 },
};
const actions = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...actions), fc.integer({ min: 1, max: 6 })), {
  maxLength: 70,
  size: 'max',
});

describe('devices that play, race, fail, close, change user and storage, reset and load backups', () => {
  it('leave each player with just what that player played', async function () {
    this.timeout(0);
    const property = fc.asyncProperty(steps, async (steps) => {
      const world = new World();
      for (const [page, action, choice] of steps) {
        await world.pages[page][action](choice);
        await settle();
        // The clock moves without running the timers, as the steps decide when a call fails or is tried again.
        time.clock.setSystemTime(time.clock.now + 1000);
        world.checkAlways(world.pages[page]);
      }
      await world.settle();
      const fresh = [
        ...['ann', 'bob'].flatMap((user) =>
          [0, 1].map((server) => new Page(world, new Device(), user, server)),
        ),
        ...world.devices.map((device) => new Page(world, device)),
      ];
      for (const page of [...world.pages, ...fresh]) {
        await page.sync();
        world.checkSettled(page);
      }
      for (const device of world.devices) expect(Object.keys(device).join()).not.to.include('unsent');
      time.clock.reset();
    });
    await fc.assert(property, { seed: 1852, includeErrorInReport: true, numRuns: RUNS });
  });
});
