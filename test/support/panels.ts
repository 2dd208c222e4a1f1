/** Opens each thing that lies over the table, with as much text in it as it can have. */
import { KlondikeGame } from '../../src/index.js';
import { LOST, played } from './games.js';
import { DEAD_END, LAST_MOVE } from './positions.js';
import { home, until } from './table.js';

/** The buttons are pressed by script, which is much quicker than real input. */
async function activate(table, action, within) {
  table.button(action, within).click();
  await table.el.updateComplete;
}

async function openDialog(table, control) {
  await table.el.run(control);
  return table.find('[part~=scrim] dialog');
}

async function win(table, rules, assisted = false) {
  const saved = new KlondikeGame({ position: LAST_MOVE, ...rules }).toJSON();
  await table.set({ state: { ...saved, aids: { ...saved.aids, assisted } } });
  await table.play(home('KS'));
  return table.dialog;
}

/** Each takes a table in any state but with no panel open, and resolves to the panel. */
export const PANELS = {
  async settings(table) {
    await table.set({
      game: new KlondikeGame({ deal: 2147483647, draw: 3 }),
    });
    const dialog = await openDialog(table, 'settings');
    table.find('[name=deal]').value = '03/04/2026';
    await activate(table, 'play-deal');
    return dialog;
  },
  async stats(table) {
    await win(table, { scoring: 'none', draw: 3 });
    await win(table, { scoring: 'vegas' });
    const dialog = await openDialog(table, 'stats');
    await activate(table, 'reset');
    return dialog;
  },
  help: (table) => openDialog(table, 'help'),
  async calendar(table) {
    await table.set({ passes: 3 });
    await table.el.newGame({ deal: 'daily', passes: 'unlimited' });
    await table.play(...(await table.el.solve()).moves);
    return openDialog(table, 'calendar');
  },
  async share(table) {
    await win(table, {}, true);
    return openDialog(table, 'share');
  },
  async review(table) {
    await table.set({ game: played(LOST) });
    await table.el.run('review');
    return table.dialog;
  },
  async confirm(table) {
    await table.set({ game: new KlondikeGame({ position: LAST_MOVE }), noAutoComplete: true });
    await table.play({ card: 'KS', to: 'tableau-1' });
    return openDialog(table, 'new-game');
  },
  win: (table) => win(table, {}, true),
  async notice(table) {
    await table.set({ game: new KlondikeGame({ position: DEAD_END }) });
    await table.play('draw');
    await until(() => table.find('[part~=notice] [part~=buttons]'));
    return table.notice;
  },
  async verdict(table) {
    await table.set({ game: new KlondikeGame({ position: LAST_MOVE }), noWorker: true });
    await table.el.run('solver');
    return table.find('[part~=notice]');
  },
  async menu(table) {
    await activate(table, 'more');
    await until(() => table.find('[part~=menu]').checkVisibility());
    return table.find('[part~=menu]');
  },
};

export const closePanel = (table, panel) =>
  panel.matches('[part~=menu]')
    ? activate(table, 'more')
    : activate(table, 'close', `[part="${panel.part}"]`);

/** Runs `act` with these properties of `navigator`, by which some buttons are left out. */
export async function asDevice(properties, act) {
  for (const [name, value] of Object.entries(properties))
    Object.defineProperty(navigator, name, { value, configurable: true });
  try {
    await act();
  } finally {
    for (const name of Object.keys(properties)) delete navigator[name];
  }
}
