import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertAccessible,
  clickInTable,
  settle,
  startSite,
  TABLE,
  useBrowser,
  waitForText,
} from './support.mjs';

const gameOn = (page) => page.$eval(TABLE, ({ game: { deal, rules } }) => ({ deal, rules }));

describe('a shared link', () => {
  const open = useBrowser();

  for (const deal of [2, '2026-03-04']) {
    it(`to deal ${deal} opens the same game for a friend with other settings`, async (test) => {
      const site = await startSite(test);
      const winner = await open(test, site.url);
      const text = await winner.$eval(
        TABLE,
        async (table, options) => {
          await table.newGame(options);
          for (const move of (await table.solve()).moves) table.game.play(move);
          await table.run('share');
          return table.shadowRoot.querySelector('[part~=shared]').textContent;
        },
        { deal, draw: 3, scoring: 'windows', undoLimit: 5 },
      );

      const friend = await open(test, `${site.url}/play.html`);
      await friend.$eval(TABLE, (table) => table.run('settings'));
      for (const [name, value] of Object.entries({
        draw: '1',
        passes: '2',
        scoring: 'vegas',
        undoLimit: '0',
      }))
        await friend.select(`${TABLE} >>> [name=${name}]`, value);
      await clickInTable(friend, 'dialog [data-action=close]');
      await friend.goto(text.split('\n').at(-1));
      await settle(friend);
      assert.deepEqual(await gameOn(friend), await gameOn(winner));
    });
  }

  it('that is damaged says so, and deals a game', async (test) => {
    const page = await open(test, `${(await startSite(test)).url}/play.html?deal=5&draw=<b>`);
    await waitForText(page, '#fault', '"<b>"');
    assert.equal((await gameOn(page)).deal, 5);
    await assertAccessible(page);
  });
});
