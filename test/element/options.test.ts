import { expect } from '@open-wc/testing';
import { fakeToday, TODAY } from '../support/clock.js';
import { KlondikeError, KlondikeGame } from '../../src/index.js';
import { dailyDeal } from '../../src/daily/index.js';
import { wonGames } from '../support/data.js';
import { press } from '../support/input.js';
import { create, mount, show, warningsOf } from '../support/table.js';

const FLAGS = {
  winnable: 'winnable',
  'tap-to-move': 'tapToMove',
  'left-handed': 'leftHanded',
  'four-color': 'fourColor',
  sound: 'sound',
  'no-auto-complete': 'noAutoComplete',
  readonly: 'readonly',
  paused: 'paused',
  'no-worker': 'noWorker',
};

describe('attributes and properties', () => {
  it('set the deal and the rules, whatever their case and spaces', async () => {
    const { game } = await mount({
      deal: ' 42 ',
      draw: ' 3',
      passes: 'UNLIMITED',
      scoring: 'Vegas ',
      'undo-limit': '0',
    });
    expect(game.deal).to.equal(42);
    expect(game.rules).to.deep.equal({ draw: 3, passes: 'unlimited', scoring: 'vegas', undoLimit: 0 });
  });

  it('take a typed deal, as text or as a list', async () => {
    const cards = wonGames[0].deal.split(' ');
    const table = await mount({ deal: cards.join(', ').toLowerCase() });
    expect(table.game.deal).to.deep.equal(cards);
    await table.set({ deal: [...cards] });
    expect(table.heard('deal')).to.have.length(1);
  });

  it('take strings as properties, as frameworks send them, and null for none', async () => {
    const table = await mount();
    await table.set({ deal: '9', draw: '3', passes: '2', undoLimit: 'unlimited' });
    expect([table.el.deal, table.el.draw, table.el.passes]).to.deep.equal([9, 3, 2]);
    await table.set({ draw: null, passes: undefined, undoLimit: '' });
    expect(table.game.rules).to.deep.equal({
      draw: 1,
      passes: 'unlimited',
      scoring: 'classic',
      undoLimit: 20,
    });
  });

  for (const [attribute, property] of Object.entries(FLAGS)) {
    it(`read ${attribute} as false by default and for the text "false"`, () => {
      const { el } = create();
      const values = [el[property]];
      for (const text of ['', 'false', 'true', ' FALSE ']) {
        el.setAttribute(attribute, text);
        values.push(el[property]);
      }
      for (const value of [true, 'false', '', null]) {
        el[property] = value;
        values.push(el[property]);
      }
      expect(values).to.deep.equal([false, true, false, true, false, true, false, true, false]);
    });
  }

  for (const [name, value, code, cause, fallback] of [
    ['draw', '2', 'bad-option', 'draw must be 1 or 3, not 2', 1],
    ['passes', '0', 'bad-option', 'passes must be', undefined],
    ['scoring', 'golf', 'bad-option', '"golf"', 'classic'],
    ['undoLimit', '-1', 'bad-option', '"-1"', 20],
    ['controls', 'undo, cheat', 'bad-option', '"cheat"', undefined],
    ['deal', 'AS KS ZZ', 'bad-deal', '"ZZ" is not a card', undefined],
    ['deal', '2026-02-30', 'bad-deal', 'is not a date', undefined],
    ['deal', '2100-01-01', 'bad-deal', 'is not a date', undefined],
    ['createWorker', 'worker.js', 'bad-option', 'a function', undefined],
    ['messages', { undo: 5 }, 'bad-option', 'messages.undo', undefined],
  ]) {
    it(`report ${name} = ${JSON.stringify(value)} once, and fall back`, async () => {
      const table = create();
      const warnings = await warningsOf(async () => {
        table.el[name] = value;
        await show(table);
        await table.set({ [name]: structuredClone(value) });
      });
      expect(warnings).to.have.length(1);
      expect(table.heard('error').map((error) => error.code)).to.deep.equal([code]);
      expect(table.heard('error')[0].message).to.contain(cause);
      expect(table.el[name]).to.equal(fallback);
      table.expectShown();
    });
  }

  it('deal once for several changes, by updateComplete', async () => {
    const table = await mount();
    await table.set({ deal: 5, draw: 3, scoring: 'vegas' });
    expect(table.types).to.deep.equal(['deal', 'deal', 'score']);
    expect(table.heard('deal')[1]).to.deep.include({
      deal: 5,
      rules: { draw: 3, passes: 3, scoring: 'vegas', undoLimit: 20 },
    });
    table.expectShown();
  });

  it('never restart a game for the same content, a preference, or a change that is taken back', async () => {
    const table = await mount({ deal: 5, draw: 3 });
    await table.play('draw');
    await table.set({
      deal: '5',
      draw: 3,
      scoring: 'classic',
      leftHanded: true,
      controls: 'undo',
      winnable: true,
    });
    table.el.draw = 1;
    await table.set({ draw: 3 });
    expect(table.game.moveCount).to.equal(1);
  });

  it('keep a game that does not have the player’s rules when the settings are locked or unlocked', async () => {
    const table = await mount();
    await table.open('settings');
    table.find('[name=draw]').focus();
    await press('ArrowDown', 'Escape');
    const dealt = table.game;
    await table.set({ controls: 'undo' });
    await table.set({ controls: null });
    expect(table.game).to.equal(dealt);
    const game = new KlondikeGame({ deal: 617, draw: 3 });
    await table.set({ game, controls: 'undo' });
    await table.play('draw');
    await table.set({ controls: null });
    expect(table.game).to.equal(game);
    await table.set({ deal: 5, controls: 'undo' });
    expect([table.game.deal, table.game.rules.draw]).to.deep.equal([5, 1]);
  });

  it('are kept when set before the element upgrades, and it deals once', async () => {
    const el = document.implementation.createHTMLDocument().createElement('klondike-solitaire');
    Object.assign(el, { deal: 77, draw: '3', fourColor: true });
    const deals = [];
    el.addEventListener('klondike-deal', ({ detail }) => deals.push([detail.deal, detail.rules.draw]));
    await show({ el });
    expect(deals).to.deep.equal([[77, 3]]);
    expect(Object.hasOwn(el, 'deal')).to.be.false;

    const saved = document.implementation.createHTMLDocument().createElement('klondike-solitaire');
    el.game.play('draw');
    Object.assign(saved, { state: el.state, deal: 3 });
    await show({ el: saved });
    expect(saved.game).to.include({ deal: 77, moveCount: 1 });
  });
});

describe('the daily deal', () => {
  it('is that of a date and the draw count, by updateComplete', async () => {
    const table = await mount();
    table.el.setAttribute('deal', '2026-12-25');
    table.el.draw = 3;
    await table.el.updateComplete;
    expect(table.game.deal).to.equal(dailyDeal('2026-12-25', 3));
    expect(table.heard('deal')).to.have.length(2);
  });

  it('is today’s for `daily` and from the toolbar', async () => {
    fakeToday();
    const today = dailyDeal(TODAY, 1);
    expect((await mount({ deal: 'Daily' })).game.deal).to.equal(today);
    const table = await mount();
    const dealt = new Promise((resolve) => table.el.addEventListener('klondike-deal', resolve));
    await table.click('daily');
    expect((await dealt).detail.deal).to.equal(today);
    await table.el.updateComplete;
    expect(table.notice.textContent).to.match(/The daily deal of \w+ \d+, \d{4}\./);
  });
});

describe('newGame()', () => {
  it('is a fresh shuffle that leaves the attribute alone', async () => {
    const table = await mount({ deal: 5, draw: 3 });
    const ready = table.el.newGame();
    expect(ready).to.equal(table.el.ready);
    await ready;
    expect(table.game.deal).not.to.equal(5);
    expect([table.el.getAttribute('deal'), table.el.deal, table.game.rules.draw]).to.deep.equal(['5', 5, 3]);
    table.expectShown();
  });

  it('takes a deal and rules, and the last request wins', async () => {
    const table = await mount();
    const overtaken = table.el.newGame({ winnable: true });
    await table.el.newGame({ deal: 8, scoring: 'vegas' });
    await overtaken;
    await table.el.hint();
    expect(table.game).to.deep.include({ deal: 8, score: -52 });
    expect(table.heard('deal')).to.have.length(2);
  });

  it('throws for bad options, and keeps the game', async () => {
    const table = await mount({ deal: 5 });
    expect(() => table.el.newGame({ draw: 2 })).to.throw(KlondikeError, 'draw must be 1 or 3');
    expect(() => table.el.newGame({ deal: 0 })).to.throw(KlondikeError, 'not 0');
    expect(() => table.el.newGame(7)).to.throw(KlondikeError, 'must be an object');
    expect(table.game.deal).to.equal(5);
  });
});

describe('game and state', () => {
  it('have a game before the element is in the page, and keep it', async () => {
    const table = create({ deal: 12 });
    const { game } = table.el;
    expect(game.deal).to.equal(12);
    await show(table);
    expect(table.game).to.equal(game);
    expect(table.types).to.deep.equal(['deal']);
  });

  it('follow a game from another copy of the core, and let go of the old one', async () => {
    const { KlondikeGame: Other } = await import('../../src/core/game.ts?copy');
    const table = await mount();
    const old = table.game;
    await table.set({ game: new Other({ deal: 4 }) });
    old.play('draw');
    await table.play('draw');
    expect(table.types).to.deep.equal(['deal', 'deal', 'move']);
    expect(table.heard('move')[0].source).to.equal('host');
    table.expectShown();
  });

  it('leave the player’s new game alone when a re-render assigns the same game again', async () => {
    const game = new KlondikeGame({ deal: 4 });
    const table = await mount();
    await table.set({ game });
    await table.click('new-game');
    await table.set({ game });
    expect(table.game).not.to.equal(game);
    for (const forget of [() => (table.el.game = null), () => table.el.newGame()]) {
      await table.click('new-game');
      await forget();
      await table.set({ game });
      expect(table.game).to.equal(game);
    }
  });

  it('load a saved game, once for the same content', async () => {
    const game = new KlondikeGame({ deal: 4, now: () => 0 });
    game.play('draw');
    const table = await mount();
    await table.set({ state: JSON.stringify(game) });
    expect(table.heard('deal')[1]).to.include({ deal: 4, resumed: true });
    await table.play('draw');
    await table.set({ state: game.toJSON() });
    await table.set({ state: table.el.state });
    expect(table.game.moveCount).to.equal(2);
    expect(table.heard('deal')).to.have.length(2);
  });

  it('report a bad one and keep the game', async () => {
    const table = await mount({ deal: 4 });
    await warningsOf(async () => {
      await table.set({ state: '{"version":1' });
      await table.set({ state: { version: 2 } });
      await table.set({ game: {} });
    });
    expect(table.heard('error').map(({ code }) => code)).to.deep.equal([
      'bad-save',
      'newer-save',
      'bad-option',
    ]);
    expect(table.game.deal).to.equal(4);
  });
});
