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
  'the solver': {
    ask: pressHint,
    async recover(player) {
      await player.getHint();
      assert.equal(await player.ask((el) => el.shadowRoot.querySelector('[part~=notice]')), null);
    },
  },
  'the panels': {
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

export async function surviveOutage(site, player, { ask, recover }) {
  // With the court figures loaded, the only failure is the one under test.
  await player.play('draw');
  await player.seesCourtFigures();

  site.refuses = /\.js$/;
  await ask(player);
  await until(async () => (await player.heard('error')).length, 'klondike-error');
  await player.moveACard();

  site.refuses = undefined;
  await recover(player);
  assert.deepEqual(await player.trouble(), ['load']);
}
