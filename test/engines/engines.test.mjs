// Plays dist/klondike-solitaire.js in each engine. Screenshots are left in .tmp/engines, to be looked at.
// ENGINE=Firefox-115 runs one engine alone.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { after, before, describe, it } from 'node:test';
import { isControlled, serveApp } from '../app/site.mjs';
import { OUTAGES, surviveOutage } from '../hosts/support/outages.mjs';
import { Player, shortestWin } from '../hosts/support/player.mjs';
import { headersOf, serveSite } from '../hosts/support/site.mjs';
import { DESKTOP, PHONE } from '../hosts/support/tab.mjs';
import { ENGINES } from './engines.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const dist = pathOf('../../dist');
const screenshots = pathOf('../../.tmp/engines');
mkdirSync(screenshots, { recursive: true });

const { ENGINE } = process.env;
assert.ok(!ENGINE || ENGINE in ENGINES, `ENGINE must be one of: ${Object.keys(ENGINES).join(', ')}.`);

for (const name of ENGINE ? [ENGINE] : Object.keys(ENGINES)) {
  describe(name, () => {
    let engine;

    before(async () => (engine = await ENGINES[name]()));
    after(() => engine?.close());

    /** Each server has a port of its own, so no test meets another's storage or failed imports. */
    async function visit(t, host, page, { size = DESKTOP, ...options } = {}) {
      const site = await serveSite({ folder: pathOf(`../hosts/${host}`), dist, ...options });
      t.after(() => site.close());
      await engine.tab.open(`${site.url}/${page}`, size);
      return { site, player: await new Player(engine.tab).ready() };
    }

    async function photograph(scene) {
      // WebKit photographs the last frame that it painted.
      await engine.tab.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
      );
      writeFileSync(`${screenshots}/${name.toLowerCase()}-${scene}.png`, await engine.tab.screenshot());
    }

    /** Stops a draw a third of the way through, while the card's back still shows. */
    async function photographFlip(player, scene) {
      await player.rest();
      const turning = await player.ask(async (el) => {
        el.game.play('draw');
        await el.updateComplete;
        for (const animation of el.shadowRoot.getAnimations()) {
          animation.pause();
          animation.currentTime = animation.effect.getTiming().duration / 7;
        }
        return el.shadowRoot.querySelectorAll('[data-motion~=turning]').length;
      });
      assert.ok(turning > 0);
      await photograph(scene);
      await player.ask((el) => el.shadowRoot.getAnimations().forEach((animation) => animation.finish()));
    }

    async function expectWin(player, size) {
      await player.sees('[part~=win-dialog]');
      await player.sees('[part~=cascade]');
      await player.until((el) => {
        const canvas = el.shadowRoot.querySelector('[part~=cascade]');
        return canvas
          .getContext('2d')
          .getImageData(0, canvas.height / 2, canvas.width, 1)
          .data.some(Boolean);
      });
      await player.rest();
      await photograph(`${size}-win`);
      assert.deepEqual(
        (await player.heard('win')).map(({ moveCount }) => moveCount),
        [shortestWin.moves.length],
      );
      assert.deepEqual(await player.trouble(), []);
    }

    it('wins a game with the mouse, by clicks and drags in turn', async (t) => {
      t.diagnostic(engine.version);
      const { player } = await visit(t, 'plain', 'bare.html');
      await player.dealWin();
      for (const [index, move] of shortestWin.moves.entries()) {
        await player.play(move, index % 2 ? 'drag' : 'clicks');
        if (index !== 30) continue;
        await player.expectLaidOut();
        await photograph('desktop-game');
      }
      assert.deepEqual(
        (await player.heard('move')).map(({ move, source }) => [move, source]),
        shortestWin.moves.map((move) => [move, 'player']),
      );
      await expectWin(player, 'desktop');
    });

    it('gives a hint, loads a language and opens a panel', async (t) => {
      const { player } = await visit(t, 'plain', '');
      await player.tryEverything();
      await photographFlip(player, 'desktop-flip');
      await player.openPanel('settings');
      await photograph('desktop-panel');
      await player.closePanel();
      assert.deepEqual(await player.trouble(), []);
    });

    it('plays at 390 px', async (t) => {
      // A WebDriver window cannot be made so narrow, but the element goes by its container.
      const edit = (page) => page.replace('<html', `<html style="width: ${PHONE.width}px"`);
      const { player } = await visit(t, 'plain', 'bare.html', { size: PHONE, edit });
      await player.dealWin(30);
      await player.play(shortestWin.moves[30], 'drag');
      await player.expectLaidOut();
      await photograph('phone-game');
      await player.openPanel('settings');
      await photograph('phone-panel');
      await player.closePanel();
      await player.win();
      await expectWin(player, 'phone');
    });

    it('shows each dialog without a sideways scroll bar', async (t) => {
      const { player } = await visit(t, 'plain', 'bare.html');
      const excess = {};
      const measure = (el) => {
        const dialog = el.shadowRoot.querySelector('dialog');
        return getComputedStyle(dialog).overflowX === 'hidden' ? 0 : dialog.scrollWidth - dialog.clientWidth;
      };
      for (const panel of ['settings', 'stats', 'help']) {
        await player.openPanel(panel);
        excess[panel] = await player.ask(measure);
        await player.closePanel();
      }
      await player.win();
      excess.win = await player.ask(measure);
      assert.deepEqual(excess, { settings: 0, stats: 0, help: 0, win: 0 });
    });

    it('is played by keyboard', async (t) => {
      const { player } = await visit(t, 'plain', '');
      const press = async (...keys) => {
        for (const key of keys) {
          await engine.tab.press(key);
          await player.ask((el) => el.updateComplete);
        }
      };
      const focusedPile = (el) => el.shadowRoot.activeElement?.closest('[data-pile]')?.dataset.pile;
      await player.clickInPage('output');
      for (let stops = 0; !(await player.ask(focusedPile)); stops++) {
        assert.ok(stops < 20, 'Tab does not reach the table');
        await press('Tab');
      }
      await press('d', '5', 'Enter', '1', 'ArrowRight', 'Enter');
      assert.deepEqual(await player.ask((el) => el.game.history), ['draw', { card: 'QH', to: 'tableau-1' }]);
      assert.equal(await player.ask(focusedPile), 'tableau-1');
      await player.until((el) =>
        /Queen of Hearts/.test(el.shadowRoot.querySelector('[aria-live]').textContent),
      );
      await press('u');
      assert.equal(await player.moveCount(), 1);
      assert.deepEqual(await player.trouble(), []);
    });

    for (const page of ['no-worker.html', 'own-worker.html']) {
      it(`lays out the cards under a strict policy, with no violation: ${page}`, async (t) => {
        const headers = await headersOf(pathOf('../hosts/strict'));
        const { player } = await visit(t, 'strict', page, { headers });
        await player.tryEverything();
        await player.expectLaidOut();
        await player.openPanel('settings');
        assert.deepEqual(await player.trouble(), []);
      });
    }

    it('plays the app under a strict policy, and goes on with the game offline', async (t) => {
      const site = await serveApp(t);
      await engine.tab.open(`${site.app}?deal=2`, DESKTOP);
      const player = await new Player(engine.tab).ready();
      await player.expectLaidOut();
      await player.play('draw');
      await player.getHint();
      await photograph('app');
      assert.deepEqual(await player.trouble(), []);

      await player.until(isControlled);
      site.close();
      await engine.tab.open(site.app, DESKTOP);
      await player.ready();
      assert.equal(await player.moveCount(), 1);
      await player.openPanel('help');
    });

    for (const [part, outage] of Object.entries(OUTAGES)) {
      it(`loads ${part} at a second try`, async (t) => {
        const { site, player } = await visit(t, 'plain', '');
        await surviveOutage(site, player, outage);
      });
    }
  });
}
