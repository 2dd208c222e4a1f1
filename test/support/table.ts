/** Puts a table in the page and reads it, through what the element documents for hosts' tests. */
import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { KlondikeGame } from '../../src/index.js';
import { click, emulateMedia } from './input.js';

const EVENTS = ['deal', 'before-move', 'move', 'undo', 'score', 'win', 'stuck', 'error'];

let stage;

before(() => setViewport({ width: 1300, height: 900 }));

beforeEach(() => {
  document.documentElement.lang = 'en';
  stage = document.body.appendChild(document.createElement('div'));
});

/** The runner hangs if it has to send DOM nodes as a failure's `actual` or `expected`. */
const withoutNodes = (value) =>
  value === undefined
    ? value
    : JSON.parse(
        JSON.stringify(value, (_, part) => (part instanceof Node ? part.cloneNode().outerHTML : part)),
      );

afterEach(async function () {
  const { err } = this.currentTest;
  if (err) Object.assign(err, { actual: withoutNodes(err.actual), expected: withoutNodes(err.expected) });
  stage.remove();
  delete document.hidden;
  localStorage.clear();
  sessionStorage.clear();
  scrollTo(0, 0);
  await emulateMedia();
});

/** The box that holds the test's elements. It is taken away after each test. */
export const page = () => stage;

/** Taken before a test can fake it, so that waiting for loads and workers stays on real time. */
const realSetTimeout = setTimeout.bind(window);

export const sleep = (ms) => new Promise((resolve) => realSetTimeout(resolve, ms));

/** Polls `condition`, first after the current task so that pending renders have run. */
export async function until(condition, what = String(condition)) {
  const timeout = AbortSignal.timeout(20_000);
  for (await sleep(0); !(await condition()); await sleep(4)) {
    if (timeout.aborted) throw new Error(`Timed out waiting for ${what}`);
  }
}

export const frames = async (count = 2) => {
  while (count--) await new Promise(requestAnimationFrame);
};

export class Table {
  events = [];

  constructor(el) {
    this.el = el;
    for (const type of EVENTS) {
      el.addEventListener(`klondike-${type}`, ({ detail }) => this.events.push({ type, ...detail }));
    }
  }

  get game() {
    return this.el.game;
  }

  get types() {
    return this.events.map(({ type }) => type);
  }

  /** What the live region holds. */
  get said() {
    return this.find('[aria-live]').textContent.trim();
  }

  get focused() {
    return this.el.shadowRoot.activeElement;
  }

  /** What takes the focus when a dialog opens. */
  get dialogTitle() {
    return this.find('[part~=dialog-title]');
  }

  get selected() {
    return this.all('[part~=selected]').map((card) => card.dataset.card);
  }

  get dialog() {
    return this.find('dialog');
  }

  get notice() {
    return this.find('[part~=notice]');
  }

  heard = (type) => this.events.filter((event) => event.type === type);
  find = (selector) => this.el.shadowRoot.querySelector(selector);
  all = (selector) => [...this.el.shadowRoot.querySelectorAll(selector)];
  card = (card) => this.find(`[data-card="${card}"]`);
  pile = (pile) => this.find(`[data-pile="${pile}"]`);
  button = (action, within = '') => this.find(`${within} [data-action="${action}"]`);
  readout = (name) => this.find(`[data-readout=${name}] [part=readout-value]`)?.textContent;
  is = (state) => this.el.matches(`:state(${state})`);

  /** Where a move ends: on the pile's top card, or on its empty place. */
  target({ card, to }) {
    const pile = this.pile(to === 'foundation' ? `foundation-${card[1]}` : to);
    return [...pile.querySelectorAll('[data-card]')].at(-1) ?? pile;
  }

  async set(properties) {
    Object.assign(this.el, properties);
    await this.el.updateComplete;
  }

  async play(...moves) {
    for (const move of moves) this.game.play(move);
    await this.el.updateComplete;
  }

  /** The button for an action, once the menu has been opened if it is in there. */
  async reach(action, within = '') {
    const button = this.button(action, within);
    if (button.closest('[part~=menu]') && !button.checkVisibility()) await this.click('more');
    return button;
  }

  async click(action, within = '') {
    const button = await this.reach(action, within);
    button.scrollIntoView({ block: 'nearest' });
    await click(button);
    await this.el.updateComplete;
  }

  async open(panel) {
    await this.click(panel);
    await until(() => this.find(`[part~=${panel}-dialog]`));
  }

  /** Waits until nothing moves. */
  async rest() {
    await this.el.updateComplete;
    await until(() => !this.el.shadowRoot.getAnimations().length && !this.find('[data-motion]'));
  }

  /** Like `rest`, but jumps every animation to its end. */
  async skipMotion() {
    await this.el.updateComplete;
    await until(() => {
      const animations = this.el.shadowRoot.getAnimations();
      for (const animation of animations) animation.finish();
      return !animations.length && !this.find('[data-motion]');
    });
  }

  /** Checks that the DOM has the game's position, and tells nothing of the cards that are face down. */
  expectShown() {
    const { stock, waste, foundations, tableau } = this.game.position;
    const piles = [
      ['stock', { down: stock, up: [] }],
      ['waste', { down: [], up: waste }],
      ...Object.entries(foundations).map(([suit, up]) => [`foundation-${suit}`, { down: [], up }]),
      ...tableau.map((column, index) => [`tableau-${index}`, column]),
    ];
    for (const [id, { down, up }] of piles) {
      const shown = [...this.pile(id).querySelectorAll('[part~=card]')].map(
        (card) => card.dataset.card ?? '?',
      );
      expect(shown, id).to.deep.equal([...down.map(() => '?'), ...up]);
    }
  }
}

/** An element that is not in the page yet. */
export function create(attributes = {}, { width = 900, height = 700, duration = '0s' } = {}) {
  const el = document.createElement('klondike-solitaire');
  for (const [name, value] of Object.entries(attributes)) el.setAttribute(name, value);
  if (width) el.style.width = `${width}px`;
  if (height) el.style.height = `${height}px`;
  if (duration) el.style.setProperty('--klondike-duration', duration);
  return new Table(el);
}

export async function show(table, parent = stage) {
  parent.append(table.el);
  await table.el.ready;
  return table;
}

export const mount = (attributes = {}, style = {}) => show(create(attributes, style));

/** A table with a game of the test's own on it. The events of its arrival are forgotten. */
export async function mountGame(options, attributes = {}, style = {}) {
  const table = create(attributes, style);
  table.el.game = new KlondikeGame(options);
  await show(table);
  table.events.length = 0;
  return table;
}

export function hideTab(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Runs `act` with `console.warn` caught, and returns the warnings. */
export async function warningsOf(act) {
  const { warn } = console;
  const warnings = [];
  console.warn = (text) => warnings.push(text);
  try {
    await act();
  } finally {
    console.warn = warn;
  }
  return warnings;
}

export const home = (card) => ({ card, to: 'foundation' });
export const toColumn = (card, column) => ({ card, to: `tableau-${column}` });
