import { expect } from '@open-wc/testing';
import { KlondikeError } from '../../src/index.js';
import { click, doubleClick, drag, press } from '../support/input.js';
import { DEAD_END, LAST_MOVE, MIDGAME } from '../support/positions.js';
import { frames, home, mount, mountGame, toColumn, until } from '../support/table.js';

const actions = (table, within = '') =>
  table.all(`${within} [data-action]`).map((button) => button.dataset.action);

describe('the toolbar', () => {
  it('undoes 20 deep, one move off the counter each time', async () => {
    const table = await mount({ deal: 1 });
    await table.play(...Array(22).fill('draw'));
    for (let clicks = 0; clicks < 21; clicks++) await table.click('undo');
    expect(table.readout('moves')).to.equal('2');
    expect(table.button('undo').ariaDisabled).to.equal('true');
  });

  it('deals at once where no game is in progress', async () => {
    const table = await mount({ deal: 1 });
    await table.click('new-game');
    expect(table.game.deal).not.to.equal(1);
  });

  for (const action of ['new-game', 'restart']) {
    it(`asks before ${action} throws a game away, even on a double click`, async () => {
      const table = await mount({ deal: 1 });
      await table.play('draw');
      await doubleClick(table.button(action));
      await until(() => table.dialog);
      expect(table.focused).to.equal(table.dialogTitle);
      await press('Escape');
      expect(table.focused).to.equal(table.button(action));
      expect(table.game.moveCount).to.equal(1);
      await press('Enter');
      await until(() => table.dialog);
      await table.click(action, 'dialog');
      await until(() => !table.game.moveCount);
      expect(table.game.deal === 1).to.equal(action === 'restart');
      expect(table.dialog).to.be.null;
    });
  }
});

describe('controls', () => {
  it('chooses the buttons and readouts', async () => {
    const table = await mount({ controls: 'Undo,  help moves' });
    expect(actions(table)).to.deep.equal(['undo', 'help']);
    expect(table.all('[data-readout]').map((readout) => readout.dataset.readout)).to.deep.equal(['moves']);
    await table.set({ controls: 'none' });
    expect(table.all('button, [data-readout]')).to.deep.equal([]);
  });

  it('closes the keys too, but not the host’s methods', async () => {
    const table = await mount({ deal: 1, controls: 'none' });
    await click(table.pile('stock'));
    await press('u', 'Control+z', 'h');
    expect(table.game).to.deep.include({
      moveCount: 1,
      aids: { undos: 0, hints: 0, restarts: 0, assisted: false },
    });
    expect(table.el.undo()).to.be.true;
    await press('r');
    expect(table.game.moveCount).to.equal(0);
  });

  it('closes the win dialog’s button and figures', async () => {
    const table = await mountGame({ position: LAST_MOVE }, { controls: 'moves' });
    expect(table.button('finish')).to.be.null;
    await table.play(home('KS'));
    expect(actions(table, 'dialog')).to.deep.equal(['close']);
    expect(table.all('dialog dt').map((name) => name.textContent)).to.deep.equal(['Moves']);
    expect(table.said).to.contain('You won! Moves: 1.');
  });

  it('closes the offers of a notice and of the settings', async () => {
    const table = await mountGame({ position: DEAD_END, draw: 3 }, { controls: 'undo settings' });
    await table.play('draw');
    await until(() => table.is('stuck'));
    expect(actions(table, '[part=notice]')).to.deep.equal(['undo', 'close']);
    await table.open('settings');
    expect(actions(table, 'dialog')).to.deep.equal(['close']);
  });

  it('closes a dialog that is open', async () => {
    const table = await mount();
    await table.open('settings');
    await table.set({ controls: 'undo' });
    expect(table.dialog).to.be.null;
    expect(table.focused.closest('[data-pile]')).to.exist;
  });

  it('shows no score under `none` scoring', async () => {
    expect((await mount({ scoring: 'none' })).readout('score')).to.be.undefined;
  });
});

describe('readonly', () => {
  it('ignores the player, not the host', async () => {
    const table = await mountGame({ position: MIDGAME }, { readonly: '' });
    await table.play('draw');
    await click(table.pile('stock'));
    await doubleClick(table.card('AS'));
    await drag(table.card('9S'), table.card('TH'));
    await press('d', 'f', 'u', 'Enter');
    await table.click('undo');
    expect(table.game.history).to.deep.equal(['draw']);
    expect(table.selected).to.deep.equal([]);
    table.expectShown();
  });
});

describe('paused', () => {
  it('hides the cards, from a screen reader too, and takes no moves', async () => {
    const table = await mountGame({ position: MIDGAME }, { paused: '' });
    expect(table.all('[data-card]')).to.deep.equal([]);
    expect(table.el.shadowRoot.innerHTML).not.to.match(/of (Spades|Hearts)/);
    expect([table.is('paused'), table.find('[part=paused]').textContent.trim()]).to.deep.equal([
      true,
      'Paused',
    ]);
    await click(table.pile('stock'));
    await table.set({ paused: false });
    expect(table.game.moveCount).to.equal(0);
    table.expectShown();
  });
});

describe('highlight()', () => {
  const marked = (table) =>
    table.all('[part~=hinted]').map((node) => node.dataset.card ?? node.closest('[data-pile]').dataset.pile);

  it('marks the cards and where they go, until the position changes', async () => {
    const table = await mountGame({ position: MIDGAME });
    const seen = [];
    for (const move of [toColumn('9S', 1), home('AS'), null, 'draw']) {
      table.el.highlight(move);
      await table.el.updateComplete;
      seen.push(marked(table));
    }
    expect(seen).to.deep.equal([['9S', '8H', '7C', 'TD'], ['foundation-S', 'AS'], [], ['stock']]);
    await table.play('draw');
    expect(marked(table)).to.deep.equal([]);
    expect(() => table.el.highlight({ card: 'XX' })).to.throw(KlondikeError, 'is not a move');
  });

  it('tells the destination from the card by a broken line', async () => {
    const table = await mountGame({ position: MIDGAME });
    table.el.highlight(toColumn('9S', 1));
    await table.el.updateComplete;
    const lines = ['9S', '7C', 'TD'].map((card) => getComputedStyle(table.card(card)).outlineStyle);
    expect(lines).to.deep.equal(['solid', 'solid', 'dashed']);
  });

  it('holds for a deal that was asked for just before', async () => {
    const table = await mount();
    table.el.deal = 5;
    table.el.highlight('draw');
    await frames();
    expect(marked(table)).to.deep.equal(['stock']);
  });
});

describe('sound', () => {
  it('is made only while `sound` is on, and gives the device back', async () => {
    const { AudioContext } = window;
    const contexts = [];
    let sources = 0;
    const { start } = AudioBufferSourceNode.prototype;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    AudioBufferSourceNode.prototype.start = function (...args) {
      sources++;
      start.apply(this, args);
    };
    try {
      const table = await mount({ deal: 1 });
      await click(table.pile('stock'));
      expect(contexts).to.have.length(0);
      await table.set({ sound: true });
      await until(async () => (await click(table.pile('stock')), sources));
      table.el.remove();
      await until(() => contexts.every(({ state }) => state === 'closed'));
      expect(contexts).to.have.length(1);
    } finally {
      window.AudioContext = AudioContext;
      AudioBufferSourceNode.prototype.start = start;
    }
  });

  for (const state of ['suspended', 'interrupted']) {
    it(`is resumed by the next move after the device was ${state}`, async () => {
      const { AudioContext } = window;
      let current;
      window.AudioContext = class extends AudioContext {
        get state() {
          return (current ??= 'running');
        }
        async resume() {
          current = 'running';
        }
      };
      try {
        const table = await mount({ deal: 1, sound: '' });
        await until(async () => (await click(table.pile('stock')), current));
        current = state;
        await table.play('draw');
        await until(() => current === 'running');
      } finally {
        window.AudioContext = AudioContext;
      }
    });
  }
});
