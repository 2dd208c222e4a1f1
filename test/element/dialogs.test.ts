import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { fakeClock } from '../support/clock.js';
import { click, emulateMedia, press } from '../support/input.js';
import { PANELS } from '../support/panels.js';
import { rgbOf } from '../support/pixels.js';
import { DEAD_END, LAST_MOVE } from '../support/positions.js';
import { frames, mount, mountGame, page, until } from '../support/table.js';

const PHONE = { width: 320, height: 568 };
const box = (element) => element.getBoundingClientRect();
const isInView = (element, outer) =>
  box(element).top >= outer.top - 1 && box(element).bottom <= outer.bottom + 1;

async function winByKeys(size) {
  const table = await mountGame({ position: LAST_MOVE }, {}, size);
  page().style.paddingBottom = '2000px';
  table.card('KS').focus();
  await press('f');
  await until(() => table.dialog && table.focused === table.dialogTitle);
  return table;
}

/** From 0 for black to 255 for white. */
const brightnessOf = (color) => rgbOf(color)[1];

describe('the keyboard in a dialog', () => {
  for (const name of ['settings', 'stats', 'help', 'confirm']) {
    it(`goes round ${name} both ways with focus in view, and Escape closes it`, async () => {
      const table = await mount({}, { width: 750, height: 300 });
      page().append(document.createElement('input'));
      const dialog = await PANELS[name](table);
      const stops = [
        ...dialog.querySelectorAll(
          ':is(button, select, input):enabled:not([hidden], [type=radio]:not(:checked))',
        ),
      ];
      await press('Shift+Tab');
      expect(table.focused).to.equal(stops.at(-1));
      for (const stop of [...stops, stops[0]]) {
        await press('Tab');
        expect(table.focused).to.equal(stop);
        const top = stop === stops[0] ? box(dialog).top : box(dialog.firstElementChild).bottom;
        expect(isInView(stop, { top, bottom: box(dialog).bottom }), stop.outerHTML).to.be.true;
      }
      await press('Escape');
      expect(dialog.isConnected).to.be.false;
    });
  }

  it('stays in Statistics before any game has ended, whose last field is hidden', async () => {
    const table = await mount();
    await table.open('stats');
    table.button('import').focus();
    await press('Tab');
    expect(table.focused).to.equal(table.button('close'));
  });

  it('closes only the question on Escape when nothing has focus, and not the panel that asked it', async () => {
    const table = await mount();
    await table.play('draw');
    await table.open('games');
    await table.click('new-game', 'dialog');
    await until(() => table.focused?.id === 'confirm-title');
    table.focused.blur();
    await press('Escape');
    await frames();
    expect([...table.dialog.part]).to.include('games-dialog');
  });

  it('has a ring on the win’s title, where Space does not scroll the page', async () => {
    const table = await winByKeys();
    expect(getComputedStyle(table.focused)).to.include({ outlineStyle: 'solid', outlineWidth: '2px' });
    const pressed = new Promise((resolve) => addEventListener('keydown', resolve, { once: true }));
    await press('Space');
    expect([(await pressed).defaultPrevented, scrollY]).to.deep.equal([true, 0]);
  });

  it('closes it with Escape when nothing has focus, and goes back to its button', async () => {
    const table = await mount();
    (await table.reach('help')).focus();
    await press('Enter');
    await until(() => table.dialog && table.focused === table.dialogTitle);
    table.focused.blur();
    await press('Escape');
    await until(() => !table.dialog && table.focused?.matches('[data-action]'));
  });

  it('leaves all behind it inert, at once after a click and soon after a key', async () => {
    const clock = fakeClock();
    const table = await mount({ controls: 'help' });
    const isInert = () => !!table.pile('stock').closest('[inert]');
    await table.open('help');
    await until(() => table.focused === table.dialogTitle);
    expect(isInert()).to.be.true;
    await press('Escape');
    await until(() => table.focused === table.button('help'));
    expect(isInert()).to.be.false;
    await press('Enter');
    await until(() => table.dialog && table.focused === table.dialogTitle);
    expect(isInert()).to.be.false;
    await clock.tick(500);
    expect(isInert()).to.be.true;
  });

  it('pages through the help with Space', async () => {
    const dialog = await PANELS.help(await mount({}, PHONE));
    await press('Space');
    expect(dialog.scrollTop).to.be.within(dialog.clientHeight / 2, dialog.clientHeight);
  });

  it('brings a question into a low window, and then the button that asked it', async () => {
    await setViewport({ width: 320, height: 256 });
    try {
      const table = await mount({}, { width: 300, height: 700 });
      const view = { top: 0, bottom: 256 };
      await table.play('draw');
      table.button('new-game').focus();
      await press('Enter');
      await until(() => table.dialog && isInView(table.dialog, view));
      await press('Escape');
      await until(() => table.focused === table.button('new-game') && isInView(table.focused, view));
    } finally {
      await setViewport({ width: 1300, height: 900 });
    }
  });
});

describe('a panel', () => {
  it('scrolls to the question of Reset statistics', async () => {
    const table = await mount({}, PHONE);
    const dialog = await PANELS.stats(table);
    await until(() => isInView(table.find('[part~=prompt]'), box(dialog)));
    expect(dialog.scrollTop).to.be.above(0);
  });

  it('follows `light-dark()`, with its text, fields and options', async () => {
    const table = await mount();
    page().style.cssText = 'color-scheme: light dark; --klondike-panel: light-dark(#fff, #222)';
    const dialog = await PANELS.settings(table);
    for (const [scheme, background] of Object.entries({ dark: 0x22, light: 0xff })) {
      await emulateMedia({ 'prefers-color-scheme': scheme });
      for (const element of [dialog, ...table.all('[part~=field], [part~=option]')]) {
        const { color, backgroundColor } = getComputedStyle(element);
        expect(brightnessOf(backgroundColor), element.localName).to.equal(background);
        expect(Math.abs(brightnessOf(color) - background), element.localName).to.be.above(190);
      }
    }
  });

  it('keeps dark text on a gradient', async () => {
    const table = await mount();
    page().style.setProperty('--klondike-panel', 'linear-gradient(#fff, #eee)');
    expect(brightnessOf(getComputedStyle(await PANELS.confirm(table)).color)).to.be.below(50);
  });
});

describe('the question at New game', () => {
  async function ask(attributes, control = 'new-game') {
    const table = await mount(attributes);
    await table.play('draw');
    await table.click(control);
    return table;
  }

  it('offers the draw, which becomes the setting only with the deal', async () => {
    const table = await ask();
    await click(table.find('[name=draw][value="3"]'));
    await table.click('cancel');
    expect(table.el.settings.draw).to.equal(1);
    await table.click('new-game');
    expect(table.find('[name=draw]:checked').value).to.equal('1');
    await click(table.find('[name=draw][value="3"]'));
    await table.click('new-game', 'dialog');
    expect([table.game.rules.draw, table.game.moveCount, table.el.settings.draw]).to.deep.equal([3, 0, 3]);
  });

  it('offers no draw that is locked, and none for Restart', async () => {
    for (const asked of [[{ locked: 'draw' }], [{}, 'restart']]) {
      const table = await ask(...asked);
      expect([!!table.dialog, table.find('[name=draw]')]).to.deep.equal([true, null]);
      table.el.remove();
    }
  });

  it('warns of a loss only a player who has statistics', async () => {
    const table = await ask();
    expect(table.dialog.textContent).to.contain('It will count as lost.');
    await table.set({ controls: 'new-game' });
    expect(table.dialog.textContent).to.contain('Leave this game?').and.not.contain('lost');
  });

  it('is not asked at a dead end', async () => {
    const table = await mountGame({ position: DEAD_END });
    await table.play('draw');
    await until(() => table.notice);
    await table.click('new-game');
    expect([table.dialog, table.game.moveCount]).to.deep.equal([null, 0]);
  });
});

describe('the cascade', () => {
  it('keeps its shape when the phone is turned', async () => {
    const table = await winByKeys({ width: 750, height: 300 });
    Object.assign(table.el.style, { width: '300px', height: '750px' });
    await frames();
    const canvas = table.find('[part~=cascade]');
    expect(canvas.width / canvas.height).to.be.closeTo(box(canvas).width / box(canvas).height, 0.01);
  });
});
