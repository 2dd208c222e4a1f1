// Plays the built script by ear, with Orca in Chromium and in Firefox.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { listen, sendFile } from '../../scripts/static-server.mjs';
import { wonGames } from '../../scripts/table-page.mjs';
import { BROWSERS } from './browsers.mjs';
import { startDesktop, until } from './desktop.mjs';
import { playerAt } from './player.mjs';
import { DEAD_END, LAST_MOVE, MIDGAME } from './positions.mjs';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const PAGE = `<!doctype html><html lang="en"><title>Cards</title><link rel="icon" href="data:,">
  <body style="margin: 0"><main></main>`;

const PANEL_BUTTONS = { controls: 'new-game stats settings help calendar review' };

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(`Orca in ${name}`, () => {
    let server, desktop, browser, page, press, hear, player;
    let tables = 0;

    before(async () => {
      server = await listen((_, response, path) =>
        path === '/'
          ? response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE)
          : sendFile(response, DIST, path),
      );
      desktop = await startDesktop();
      ({ press, hear } = desktop);
      player = playerAt(desktop);
      browser = await launch(server.url, desktop.env);
      await until(
        async () => (page = (await browser.pages()).find((page) => page.url().startsWith(server.url))),
      );
      await hear('Page has');
    });

    after(async () => {
      server?.close();
      await browser?.close();
      desktop?.stop();
    });

    /** Puts a new table after a button that has focus. A reload would make Orca move focus and read the page. */
    async function show(options, attributes = {}) {
      // While Orca is reading, it does not name what takes focus.
      await press('Control_L', 'control');
      const label = `Before table ${++tables}`;
      await page.evaluate(
        async (options, attributes, label) => {
          const { KlondikeGame } = await import('/klondike-solitaire.js');
          const el = document.createElement('klondike-solitaire');
          for (const [name, value] of Object.entries(attributes)) el.setAttribute(name, value);
          el.style.cssText = 'height: 85vh; --klondike-duration: 0s';
          el.game = new KlondikeGame(options);
          const button = Object.assign(document.createElement('button'), { textContent: label });
          const old = document.querySelector('main').lastChild;
          document.querySelector('main').appendChild(document.createElement('div')).append(button, el);
          await el.ready;
          button.focus();
          window.previous = old;
        },
        options,
        attributes,
        label,
      );
      await hear(label);
      await page.evaluate(() => window.previous?.remove());
    }

    async function enter(options) {
      await show(options, { controls: 'none' });
      await press('Tab', 'Focus mode');
    }

    it('names the table and its keys, and gives it the keys without being asked', async () => {
      await show({ position: MIDGAME });
      await player.tabTo('Klondike solitaire card table');
      await hear(/Stock, 22 cards.*Draw.*Arrow keys move/);
      await press('d', 'Drew 7 of Spades.');
      const heard = await press('1', /Column 1, 6 face down, 3 face up, led by 9 of Spades.*7 of Clubs/);
      assert.doesNotMatch(heard, /Arrow keys/);
    });

    it('says that a card was picked up, and not "blank"', async () => {
      await enter({ position: MIDGAME });
      await press('4', 'King of Hearts');
      assert.doesNotMatch(await press('Return', 'Picked up King of Hearts.'), /blank/);
      await press('b', 'Put back King of Hearts.');
      await press('n', /Column 5, empty.*Space for a King, legal move/);
      await press('Return', 'Moved King of Hearts to Column 5.');
    });

    it('reads the pile and the top cards, as often as it is asked', async () => {
      await enter({ position: MIDGAME });
      await press('1', '7 of Clubs');
      await press('i', '3 face up: 9 of Spades, 8 of Hearts, and 7 of Clubs.');
      for (let times = 0; times < 3; times++)
        await press('t', /Waste: 2 of Hearts\..*Column 7: 6 of Diamonds\./);
    });

    it('reads a draw and the dead end that follows, and the player leaves it', async () => {
      await show({ position: DEAD_END });
      await player.tabTo('card table');
      // Chromium may report two messages of one moment in either order.
      await press('d', 'Drew 5 of Clubs.');
      await hear('No useful moves are left. Tab past the cards for: Undo, Review, Restart, New game.');
      await player.tabTo('New game');
      await press('Return', 'Cards dealt.');
      // Orca keeps G for itself until it has heard that focus is back on the table.
      await hear('card table');
      await press('g', 'Moves: 0.');
    });

    it('reads the question at New game, with its choice of draw', async () => {
      await show({ deal: 1 }, PANEL_BUTTONS);
      await player.tabTo('card table');
      await press('d', 'Drew');
      await player.tabTo('New game', 'shift+Tab');
      await press('Return', 'Leave this game? dialog It will count as lost.');
      await player.tabTo('Draw 1');
      await player.tabTo('New game');
      await press('Return', 'Cards dealt.');
    });

    for (const [panel, key, item] of [
      ['Statistics', 'Down', 'No game has been finished'],
      ['Settings', 'Tab', 'Speed'],
      ['Help', 'Down', 'Move all 52 cards'],
    ]) {
      it(`opens ${panel} as a dialog, reads in it, and comes back`, async () => {
        await show({ deal: 1 }, PANEL_BUTTONS);
        await player.tabTo(`${panel} push button`);
        await press('Return', new RegExp(`dialog.*${panel} heading`));
        await player.pressUntil(key, key === 'Tab' ? /button|box/ : /\w/, item);
        await press('Escape', `${panel} push button`);
      });
    }

    for (const [panel, opening] of [
      ['Calendar', /Calendar.*day, \w+ \d+, \d{4} push button/],
      ['Review', /Review.*dialog|dialog.*Review/],
    ]) {
      it(`opens ${panel} from a game in progress, and comes back`, async () => {
        await show({ deal: 1 }, PANEL_BUTTONS);
        await player.tabTo('card table');
        await press('d', 'Drew');
        await player.tabTo(`${panel} push button`, 'shift+Tab');
        await press('Return', opening);
        await press('Escape', `${panel} push button`);
      });
    }

    it('gives the calendar its arrows', async () => {
      await show({ deal: 1 }, PANEL_BUTTONS);
      await player.tabTo('Calendar push button');
      const [, weekday] = /(\w+day), \w+ \d+, \d{4}/.exec(await press('Return', /day, \w+ \d+, \d{4}/));
      await press('Up', new RegExp(`${weekday}, .*Missed`));
      await press('Escape', 'Calendar push button');
    });

    it('reads the win as a dialog with separate items', async () => {
      await show({ position: LAST_MOVE });
      await player.tabTo('card table');
      await press('1', 'King of Spades');
      await press('f', 'You won! Score');
      const heard = await hear(/dialog/);
      assert.doesNotMatch(heard, /[a-z]\d|\d[A-Z]/);
      await player.pressUntil('Down', /\w/, 'Time bonus');
      // After an arrow key Orca does not name what takes focus, until another key is pressed.
      await press('Tab', /\w/);
    });

    it('lets a player who only listens win a whole game', async (t) => {
      const [{ deal, draw }] = wonGames.toSorted((a, b) => a.moves.length - b.moves.length);
      await show({ deal, draw });
      await player.tabTo('card table');
      t.diagnostic(`${await player.win()} moves by ear`);
      assert.equal(await page.$eval('main > :last-child klondike-solitaire', (el) => el.game.status), 'won');
    });
  });
}
