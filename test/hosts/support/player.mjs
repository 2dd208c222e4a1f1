// Plays a table with real input, and reads it through what the element documents for hosts' tests.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

const wonGames = JSON.parse(readFileSync(new URL('../../data/won-games.json', import.meta.url), 'utf8'));
export const shortestWin = wonGames.toSorted((a, b) => a.moves.length - b.moves.length)[0];

/** Asks until `condition` gives something truthy, and returns that. */
export async function until(condition, what = String(condition)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await condition();
    if (result) return result;
    assert.ok(Date.now() < deadline, `It never happened: ${what}`);
    await pause(20);
  }
}

const pileOf = ({ card, to }) => (to === 'foundation' ? `foundation-${card[1]}` : to);

export class Player {
  constructor(tab, selector = 'klondike-solitaire') {
    this.tab = tab;
    this.selector = selector;
  }

  /** Calls `script(element, ...args)` in the page. */
  ask(script, ...args) {
    const element = `document.querySelector(${JSON.stringify(this.selector)})`;
    return this.tab.evaluate(`(${script})(${element}, ...${JSON.stringify(args)})`);
  }

  until(script, ...args) {
    return until(() => this.ask(script, ...args), `${script} ${args}`);
  }

  /** Waits for `selector` to match in the shadow root. */
  sees(selector) {
    return this.until((el, selector) => !!el?.shadowRoot?.querySelector(selector), selector);
  }

  /** A court figure has many times the detail of the emblem that stands in for it. */
  seesCourtFigures() {
    return this.until((el) =>
      [...el.shadowRoot.querySelectorAll('[data-card]')].some((card) => card.innerHTML.length > 5000),
    );
  }

  async ready() {
    await this.sees('[data-card]');
    await this.ask((el) => el.ready);
    return this;
  }

  /** Waits until no card moves. */
  rest() {
    return this.until(async (el) => (await el.updateComplete) && !el.shadowRoot.getAnimations().length);
  }

  moveCount() {
    return this.ask((el) => el.game.moveCount);
  }

  heard(type) {
    return this.ask((_, type) => window.seen.events.filter((event) => event.type === type), type);
  }

  /** What went wrong in the page: uncaught errors, policy violations and the codes of `klondike-error`. */
  trouble() {
    return this.ask(() => {
      const { faults, violations, events } = window.seen;
      return [...faults, ...violations, ...events.filter((e) => e.type === 'error').map((e) => e.code)];
    });
  }

  /** A point near the top of the last match, which shows even of a covered card. */
  #pointOn(selector) {
    return this.ask(async (el, selector) => {
      await el.updateComplete;
      const target = [...el.shadowRoot.querySelectorAll(selector)].at(-1);
      if (!target) throw new Error(`The table has no ${selector}`);
      const slot = target.closest('.slot');
      const { left, top, width, height } = (slot ?? target).getBoundingClientRect();
      return { x: left + width / 2, y: top + (slot ? width * 0.15 : height / 2) };
    }, selector);
  }

  async click(selector) {
    await this.tab.click(await this.#pointOn(selector));
  }

  /** Clicks a button, after opening the menu if it is in there. */
  async press(action) {
    const button = `[data-action="${action}"]`;
    const isInMenu = await this.ask(async (el, button) => {
      await el.updateComplete;
      return !![...el.shadowRoot.querySelectorAll(button)].at(-1)?.closest('[part~=menu][inert]');
    }, button);
    if (isInMenu) await this.click('[data-action="more"]');
    await this.click(button);
  }

  /** Clicks something of the host's own. */
  async clickInPage(selector) {
    const point = await this.ask((_, selector) => {
      const { left, top, width, height } = document.querySelector(selector).getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, selector);
    await this.tab.click(point);
  }

  pageShows(selector, text) {
    return this.until(
      (_, selector, text) => document.querySelector(selector).textContent === text,
      selector,
      text,
    );
  }

  /** Plays a move by `'clicks'` or by a `'drag'`, and checks that the game took it. */
  async play(move, by = 'clicks') {
    const before = await this.moveCount();
    if (move === 'draw') {
      await this.click('[data-pile="stock"] [part~=base]');
    } else {
      const pile = `[data-pile="${pileOf(move)}"]`;
      const from = await this.#pointOn(`[data-card="${move.card}"]`);
      const to = await this.#pointOn(`${pile} [part~=base], ${pile} [data-card]`);
      if (by === 'drag') await this.tab.drag(from, to);
      else for (const point of [from, to]) await this.tab.click(point);
    }
    const played = await until(
      () => this.ask((el, before) => el.game.history[before], before),
      `move ${before + 1}, ${JSON.stringify(move)}, by ${by}`,
    );
    assert.deepEqual(played, move);
  }

  /** Drags a card where the rules allow, after as many draws as that takes. */
  async moveACard() {
    for (;;) {
      const move = await this.ask((el) => el.game.legalMoves().find((move) => move !== 'draw') ?? 'draw');
      await this.play(move, 'drag');
      if (move !== 'draw') return;
    }
  }

  /** Presses Hint, and checks that the solver runs, since a plain hint looks the same. */
  async getHint() {
    await this.press('hint');
    await this.sees('[part~=hinted]');
    assert.equal(await this.ask(async (el) => (await el.solve()).verdict), 'winnable');
  }

  readsSpanish() {
    return this.until((el) => el.shadowRoot.querySelector('[data-action=undo]').title === 'Deshacer');
  }

  async openPanel(name) {
    await this.press(name);
    await this.sees(`[part~=${name}-dialog]`);
    await this.rest();
  }

  async closePanel() {
    await this.tab.press('Escape');
    await this.until((el) => !el.shadowRoot.querySelector('dialog'));
  }

  /** Deals a game that is known to be won, and leaves its last moves to the player. */
  async dealWin(movesPlayed = 0) {
    await this.ask(
      async (el, { deal, draw, moves }, count) => {
        el.noAutoComplete = true;
        await el.newGame({ deal, draw });
        for (const move of moves.slice(0, count)) el.game.play(move);
      },
      shortestWin,
      movesPlayed,
    );
  }

  /** Plays the last move of a won game. */
  async win() {
    await this.dealWin(-1);
    await this.play(shortestWin.moves.at(-1), 'drag');
    await this.sees('[part~=win-dialog]');
  }

  /** Checks that the columns stand side by side inside the table, each with its cards fanned downwards. */
  async expectLaidOut() {
    await this.rest();
    const { table, columns, expected } = await this.ask((el) => {
      const boxOf = (node) => node.getBoundingClientRect().toJSON();
      const cardsOf = (index) => el.shadowRoot.querySelectorAll(`[data-pile=tableau-${index}] [part~=card]`);
      const { tableau } = el.game.position;
      return {
        table: boxOf(el),
        columns: tableau.map((_, index) => [...cardsOf(index)].map(boxOf)),
        expected: tableau.map(({ down, up }) => down.length + up.length),
      };
    });
    assert.deepEqual(
      columns.map((cards) => cards.length),
      expected,
    );
    let edge = table.left;
    for (const cards of columns.filter((cards) => cards.length)) {
      cards.forEach(({ left, right, top, bottom, width }, index) => {
        assert.ok(width > 40, `a card is ${width} px wide`);
        assert.ok(left >= edge && right <= table.right, 'a card is beside its column');
        assert.ok(top > (cards[index - 1] ?? table).top && bottom <= table.bottom, 'a card is not fanned');
      });
      edge = cards[0].right;
    }
  }

  /** What every host must allow. Each shows the move count from the event, and has a button for Spanish. */
  async tryEverything() {
    await this.expectLaidOut();
    await this.play('draw');
    await this.moveACard();
    await this.pageShows('output', String(await this.moveCount()));
    await this.getHint();
    await this.clickInPage('#spanish');
    await this.readsSpanish();
  }
}
