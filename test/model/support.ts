/** A device with tabs on it, made of models alone: no tag, no rendering and no real time. */
import FakeTimers from '@sinonjs/fake-timers';
import { KlondikeGame } from '../../src/core/index.js';
import { dailyDeal } from '../../src/daily/index.js';
import { Model } from '../../src/model/model.js';
import { DEFAULT_OPTIONS } from '../../src/model/options.js';
import { noticeOf } from '../../src/model/state.js';
import { detectDeadEnd } from '../../src/solver/dead-end.js';
import { puzzleOf } from '../../src/solver/puzzle.js';

export const HOUR = 3_600_000;
export const TODAY = '2026-12-25';
/** How long the solver takes to find a deal. */
export const SEARCH_MS = 2000;

/** Its entries are its own properties, as those of a `Storage` are. */
class MemoryStorage {
  get length() {
    return Object.keys(this).length;
  }
  key(index) {
    return Object.keys(this)[index] ?? null;
  }
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function finish(search) {
  for (let step; ;) if ((step = search.next()).done) return step.value;
}

/** Lets promises settle without a task, which would cost a test a few milliseconds each time. */
export async function settle() {
  for (let turns = 0; turns < 30; turns++) await undefined;
}

let clock;
afterEach(() => (clock = void clock?.uninstall()));

export class Device {
  localStorage = new MemoryStorage();
  /** The names of the parts that cannot be loaded. */
  missing = new Set();
  #sleptMs = 0;
  #nextDeal = 1000;

  constructor(time = `${TODAY}T12:00Z`) {
    clock?.uninstall();
    clock = FakeTimers.install({
      toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
      now: new Date(time),
    });
    const { now } = performance;
    performance.now = () => now() + this.#sleptMs;
  }

  get timers() {
    return clock.countTimers();
  }

  async pass(ms) {
    const end = clock.now + ms;
    do {
      await settle();
      clock.tick(Math.min(end - clock.now, ms > 60_000 ? HOUR / 4 : 500));
    } while (clock.now < end);
    await settle();
  }

  /** Time goes on and no timer fires, as when a Windows laptop is closed. */
  sleep(ms) {
    this.#sleptMs += ms;
    clock.setSystemTime(clock.now + ms);
  }

  setTime(text) {
    clock.setSystemTime(new Date(text));
  }

  /** Opens a page with these options, by default with a key and in UTC. */
  async open(options = {}, sessionStorage = new MemoryStorage()) {
    const tab = new Tab(this, sessionStorage);
    tab.model.setPresence('visible');
    tab.set({ storageKey: 'solitaire', timeZone: 'UTC', ...options });
    await settle();
    return tab;
  }

  /** A page with a game of the test's own on it. The events of its arrival are forgotten. */
  async openGame(gameOptions, options) {
    const tab = await this.open(options);
    tab.model.assign({ game: new KlondikeGame(gameOptions), resumed: false }, tab.options);
    await settle();
    tab.events.length = 0;
    return tab;
  }

  servicesFor(sessionStorage) {
    const findDeal = (_, difficulty) =>
      new Promise((resolve) => setTimeout(resolve, SEARCH_MS, { deal: this.#nextDeal++, difficulty }));
    const load = async (name, module) => (this.missing.has(name) ? undefined : module);
    return {
      localStorage: () => this.localStorage,
      sessionStorage: () => sessionStorage,
      isDeadEnd: async (game) => this.findsDeadEnds && finish(detectDeadEnd(puzzleOf(game))),
      loadDailyDeals: () => load('daily', dailyDeal),
      loadAssistant: () => load('assistant', { findDeal }),
      loadPanels: () => load('panels', true),
    };
  }
}

export class Tab {
  events = [];
  options = DEFAULT_OPTIONS;
  /** The host's answer to a cancelable event. */
  allows = () => true;

  constructor(device, sessionStorage) {
    Object.assign(this, { device, sessionStorage });
    this.model = new Model(device.servicesFor(sessionStorage), {
      onChange: () => {
        for (let event; (event = this.model.events.take());)
          this.events.push({ ...event.detail, type: event.type.slice(9) });
      },
      onReport() {},
      ask: (type, detail) => this.allows(type.slice(9), detail),
    });
  }

  get state() {
    return this.model.state;
  }

  get game() {
    return this.state.game;
  }

  get notice() {
    return noticeOf(this.state)?.message;
  }

  /** The deal on the table and its number of moves. */
  get shows() {
    return [this.state.deal?.date ?? this.game.deal, this.game.moveCount];
  }

  /** The types of the events, but for the scores. */
  get story() {
    return this.events.flatMap(({ type }) => (type === 'score' ? [] : type)).join(' ');
  }

  /** The games played and won. */
  get tally() {
    return this.model.statistics.reduce(([played, won], one) => [played + one.played, won + one.won], [0, 0]);
  }

  heard = (type) => this.events.filter((event) => event.type === type);

  set(changes) {
    this.model.configure((this.options = { ...this.options, ...changes }));
    return settle();
  }

  newGame(request = {}) {
    this.model.newGame(request, this.options);
    return settle();
  }

  /** The player's command. Its question, if there is one, is answered with yes. */
  async run(command) {
    await this.model.perform(typeof command === 'string' ? { type: command } : command);
    if (this.state.dialog?.name === 'confirm') this.model.run({ type: 'confirm' });
    await settle();
  }

  play(...moves) {
    for (const move of moves) this.model.run({ type: 'move', move });
    return settle();
  }

  draw(count = 1) {
    return this.play(...Array(count).fill('draw'));
  }

  /** Presses the notice's first button. */
  press() {
    return this.run(noticeOf(this.state).buttons[0]);
  }

  /** The other games that the list offers. */
  async listed() {
    await this.run('games');
    const { otherGames } = this.state;
    this.model.run({ type: 'close', target: 'dialog' });
    return otherGames;
  }

  close() {
    this.model.onLeave(true);
    this.model.setPresence('absent');
  }

  reload(options = this.options) {
    this.close();
    return this.device.open(options, this.sessionStorage);
  }

  /** The player turns from another tab to this one. */
  comeFrom(other) {
    other?.model.setPresence('hidden');
    this.model.setPresence('hidden');
    this.model.setPresence('visible');
    return settle();
  }
}

export const home = (card) => ({ card, to: 'foundation' });
export const toColumn = (card, column) => ({ card, to: `tableau-${column}` });
