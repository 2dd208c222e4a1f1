/** Random sequences of what players, hosts, tabs and time do, with the promises that hold after each step. */
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dailyDeal } from '../../src/daily/index.js';
import { wonGames } from '../support/data.js';
import { scaled } from '../support/long.js';
import { Device, HOUR, SEARCH_MS, settle } from './support.js';

const WON = { deal: wonGames[0].deal.split(' '), draw: 1, passes: 'unlimited' };
const today = () => new Date().toJSON().slice(0, 10);
const pick = (list, index) => list[index % list.length];

const pageOptions = fc.record({
  deal: fc.constantFrom(undefined, undefined, 5, 6, 'daily', 'daily', '2026-12-01'),
  draw: fc.constantFrom(1, 1, 3),
  locked: fc.constantFrom(undefined, undefined, 'draw'),
  winnable: fc.constantFrom(false, false, true),
  undoLimit: fc.constantFrom(20, 20, 0),
  storageKey: fc.constantFrom('a', 'a', 'a', 'b'),
});

const shuffledEntries = (options) =>
  fc.shuffledSubarray(Object.entries(options), { minLength: Object.keys(options).length });

/** Two tabs on one device, and a plain list of the games that have been begun and not ended under each key. */
class World {
  device = new Device();
  tabs = [];
  begun = { a: [], b: [] };
  #streams = new Map();

  get tab() {
    return this.tabs[0];
  }

  async load(opening) {
    this.tabs[0] = await opening;
    const { options, model, state, game, notice } = this.tab;
    const date = options.deal === 'daily' ? today() : options.deal;
    const isDayWon =
      options.deal === 'daily' && model.dailyResults.days.some((day) => day.date === date && day.won);
    if (!date || isDayWon) return;
    if (typeof date === 'string' && state.deal.date !== date) expect(notice).to.equal('plainShuffle');
    else expect(game.deal).to.equal(typeof date === 'string' ? dailyDeal(date, game.rules.draw) : date);
  }

  /** No attribute ends a game or counts one. `checkGames` then finds each begun game under its own key. */
  async setOptions(options) {
    const results = () =>
      ['a', 'b'].map((key) => JSON.parse(this.device.localStorage[key] ?? '{}').results ?? []);
    const before = results();
    await this.tab.set(options);
    expect([this.tab.heard('end'), results()]).to.deep.equal([[], before]);
  }

  /** Lets time pass, and checks that no clock counts what its player could not see. */
  async spend(seenMs, wait) {
    const before = this.tabs.map(({ game, state, options }, index) => {
      const isSeen = !index && !this.isRemoved && !options.paused && !state.isPausedByPlayer && !state.dialog;
      return {
        game,
        ms: game.elapsedMs,
        runs: game.clockRunning,
        most: isSeen && state.phase !== 'dealing' ? seenMs : 0,
      };
    });
    await wait();
    // A search can finish during the wait, and the game that it replaces is no longer the table's.
    const stillOnTable = before.filter(({ game }, index) => game === this.tabs[index].game);
    for (const { game, ms, runs, most } of stillOnTable)
      expect(game.elapsedMs - ms).to.be.within(runs ? most - 1100 : 0, most);
  }

  /** Reads each tab's new events, which must come in the documented order. */
  readEvents(givesUpListed) {
    for (const tab of this.tabs) {
      const stream = this.#streams.get(tab) ?? { score: 0 };
      this.#streams.set(tab, stream);
      const events = tab.events.splice(0).filter(({ type }) => type !== 'settings');
      const order = givesUpListed
        ? /^(end )?$/
        : /^((end )?deal (score )?|(start )?move (score )?(win end )?|undo (score )?)*$/;
      expect(events.map(({ type }) => `${type} `).join('')).to.match(order);
      for (const event of events) this.#onEvent(event, stream, this.begun[tab.options.storageKey]);
    }
  }

  #onEvent({ type, deal, score, previous, resumed }, stream, begun) {
    if (type === 'deal') stream.mayMove = resumed;
    if (type === 'move') expect(stream.mayMove, 'a start before the first move').to.be.true;
    if (type === 'score') expect(previous).to.equal(stream.score);
    if (type === 'score') stream.score = score;
    if (type === 'start') stream.mayMove = begun.push(String(deal)) > 0;
    if (type !== 'end') return;
    expect(begun, 'one end for each begun game').to.include(String(deal));
    begun.splice(begun.indexOf(String(deal)), 1);
  }

  /** A page with no locks, on a copy of the storage, must offer just the games that have not ended. */
  async checkGames() {
    const { localStorage, missing } = this.device;
    for (const [storageKey, begun] of Object.entries(this.begun)) {
      const copy = Object.assign(new localStorage.constructor(), localStorage);
      const storage = {
        getItem: (key) => copy.getItem(key),
        setItem: (key, text) => copy.setItem(key, text),
      };
      this.device.missing = new Set();
      const tab = await this.device.open({ storageKey, storage, deal: 999 });
      expect((await tab.listed()).map(({ saved }) => String(saved.start.deal))).to.have.members(begun);
      tab.close();
    }
    this.device.missing = missing;
  }
}

const step = (name, input, act) =>
  input.map((value) => ({ name, value, act, toString: () => `${name} ${JSON.stringify(value)}` }));
const none = fc.constant('');
const index = fc.nat(20);

const playerSteps = [
  ...Array(5).fill(step('move', index, ({ tab }, at) => tab.play(pick(tab.game.legalMoves(), at) ?? 'draw'))),
  step(
    'press',
    fc.constantFrom('new-game', 'restart', 'daily', 'undo', 'redo', 'collect', 'pause', 'help'),
    ({ tab }, type) => tab.run(type),
  ),
  step('close', none, ({ tab }) => tab.run({ type: 'close', target: 'dialog' })),
  step('open a day', fc.constantFrom('2026-12-01', '2026-12-02', '2026-12-25'), ({ tab }, date) =>
    tab.run({ type: 'open-day', date }),
  ),
  step('set the draw', fc.constantFrom(1, 3), ({ tab }, draw) =>
    tab.run({ type: 'change-settings', settings: { draw } }),
  ),
  step('go on with', index, async ({ tab }, at) => {
    const game = pick(await tab.listed(), at);
    if (game) await tab.run({ type: 'go-back', game });
  }),
  step('give up', index, async ({ tab }, at) => {
    await tab.run('games');
    const game = pick(tab.state.otherGames, at);
    if (game) await tab.run({ type: 'give-up', game });
    await tab.run({ type: 'close', target: 'dialog' });
  }),
  step('go back', none, async ({ tab, begun }) => {
    const [button] = tab.state.notice?.buttons ?? [];
    if (button?.type !== 'go-back' || !tab.model.can(button)) return;
    // A game that another tab has ended is begun again by going back to it.
    const isListed = (await tab.listed()).some(({ id }) => id === button.game.id);
    if (!isListed) begun[tab.options.storageKey].push(String(button.game.saved.start.deal));
    await tab.run(button);
  }),
];

const hostSteps = [
  step('options', pageOptions, (world, options) => world.setOptions(options)),
  step('options one by one', pageOptions.chain(shuffledEntries), async (world, entries) => {
    for (const [name, value] of entries) await world.setOptions({ [name]: value });
  }),
  step('paused', fc.boolean(), ({ tab }, paused) => tab.set({ paused })),
  step(
    'newGame',
    fc.constantFrom({}, { deal: 5 }, { winnable: true }, { draw: 3 }, { deal: 6, keep: true }),
    ({ tab }, request) => tab.newGame(request),
  ),
  step('win', none, async ({ tab }) => {
    await tab.newGame(WON);
    for (const move of wonGames[0].moves) tab.game.play(move);
  }),
  step('take out and put back', none, async (world) => {
    world.tab.model.setPresence('absent');
    world.isRemoved = true;
    await world.spend(0, () => world.device.pass(4000));
    world.isRemoved = false;
    world.tab.model.setPresence('visible');
  }),
];

const otherSteps = [
  step('reload', none, (world) => world.load(world.tab.reload())),
  step('follow a link', pageOptions, (world, options) => world.load(world.tab.reload(options))),
  step('other tab', pageOptions, async (world, options) => {
    const { tab, tabs, device } = world;
    tab.model.setPresence('hidden');
    if (tabs[1]) return tabs.reverse()[0].comeFrom(tab);
    tabs[1] = tab;
    return world.load(device.open(options));
  }),
  step('wait', fc.constantFrom(300, SEARCH_MS, 7000), (world, ms) =>
    world.spend(ms, () => world.device.pass(ms)),
  ),
  step('sleep past midnight', none, (world) =>
    world.spend(0, () => {
      world.device.sleep(24 * HOUR);
      return world.tab.comeFrom();
    }),
  ),
  step(
    'lose or find the daily deals',
    fc.boolean(),
    ({ device }, isLost) => (device.missing = new Set(isLost ? ['daily'] : [])),
  ),
];

describe('the model, over any sequence of steps', () => {
  it('keeps every begun game, shows the named deal, counts only seen time, and fires its events in order', async () => {
    const steps = fc.array(fc.oneof(...playerSteps, ...hostSteps, ...otherSteps), {
      minLength: 10,
      maxLength: 60,
      size: 'max',
    });
    const property = fc.asyncProperty(pageOptions, steps, async (options, sequence) => {
      const world = new World();
      await world.load(world.device.open(options));
      for (const { name, value, act } of sequence) {
        world.readEvents();
        await act(world, value);
        await settle();
        world.readEvents(name === 'give up');
        await world.checkGames();
      }
    });
    await fc.assert(property, { includeErrorInReport: true, seed: 18, numRuns: scaled(300, 1 / 8) });
  });
});
