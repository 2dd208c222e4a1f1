// A part of the element fails to load, play goes on, and the part loads at the next try.
import assert from 'node:assert/strict';
import { until } from './player.mjs';

const askForSpanish = async (player) => {
  await player.ask((el) => el.removeAttribute('lang'));
  await player.ask((el) => (el.lang = 'es'));
};

const pressHint = (player) => player.press('hint');

/** What the player asks for while the server is down, and what must work once it is back. */
export const OUTAGES = {
  'the dialogs': {
    ask: pressHint,
    // The solver and the panels load after the dialogs, and share code with them.
    async recover(player) {
      await player.getHint();
      await player.openPanel('help');
    },
  },
  'the solver': {
    async prepare(player) {
      await player.openPanel('help');
      await player.closePanel();
    },
    ask: pressHint,
    recover: (player) => player.getHint(),
  },
  'the panels': {
    prepare: (player) => player.getHint(),
    ask: (player) => player.press('help'),
    recover: (player) => player.openPanel('help'),
  },
  'a language': {
    ask: askForSpanish,
    async recover(player) {
      await askForSpanish(player);
      await player.readsSpanish();
    },
  },
};

export async function surviveOutage(site, player, { prepare, ask, recover }) {
  // With the announcements and the large cards loaded, the only failure is the one under test.
  await player.play('draw');
  await player.until((el) => el.shadowRoot.querySelector('[aria-live]').textContent.trim());
  await player.sees('[data-card] path.gold');
  await prepare?.(player);

  site.refuses = /\.js$/;
  await ask(player);
  await until(async () => (await player.heard('error')).length, 'klondike-error');
  await player.moveACard();

  site.refuses = undefined;
  await recover(player);
  assert.deepEqual(await player.trouble(), ['load']);
}
