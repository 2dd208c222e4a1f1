// Tests that several frameworks share. Each takes a host's built folder, and the path of a page in it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { until } from './player.mjs';
import { serve, visit } from './visits.mjs';

const open = async (t, folder, path) => visit(t, (await serve(t, folder)).url + path);
const dealsOf = async (player) => (await player.heard('deal')).map(({ deal }) => deal);

/** The page is the manual's example, which asks for deal 2 and shows the move count. */
export function itPlays(folder, path) {
  it("plays the manual's example", async (t) => {
    const player = await open(t, folder, path);
    await player.expectLaidOut();
    await player.moveACard();
    await player.pageShows('output', String(await player.moveCount()));
    assert.deepEqual(await dealsOf(player), [2]);
    assert.deepEqual(await player.trouble(), []);
  });
}

/** The page also sets an undo limit and a message, and lists the deals that its own listener has heard. */
export function itTakesPropsAndListeners(folder, path) {
  it('deals once with its props, tells its listeners, and deals at no re-render', async (t) => {
    const player = await open(t, folder, path);
    await player.sees('[data-action=new-game][title=Shuffle]');
    await player.tryEverything();
    await player.pageShows('#deals', '2');
    assert.deepEqual(await dealsOf(player), [2]);
    assert.equal(await player.ask((el) => el.game.rules.undoLimit), 5);
    assert.deepEqual(await player.trouble(), []);
  });
}

/** The page renders react/Full.tsx. */
export function itPlaysAsAComponent(folder, path) {
  itTakesPropsAndListeners(folder, path);

  it("resumes from the host's storage, and leaves localStorage alone", async (t) => {
    const player = await open(t, folder, path);
    await player.play('draw');
    await player.ask((el) => el.flush());
    await player.tab.page.reload();
    await player.ready();
    assert.equal(await player.moveCount(), 1);
    assert.deepEqual(await dealsOf(player), [2]);
    assert.deepEqual(await player.ask((el) => [el.className, localStorage.length]), ['table', 0]);
  });

  it('keeps the game on the table at a re-render, whatever became of the `game` prop', async (t) => {
    const player = await open(t, folder, path);
    for (const [button, deals] of [
      ['#own-game', '2,3'],
      ['#next-deal', '2,3,4'],
      ['#no-game', '2,3,4'],
    ]) {
      await player.clickInPage(button);
      await player.pageShows('#deals', deals);
      await player.rest();
      await player.play('draw');
      await player.pageShows('output', String(await player.moveCount()));
    }
    assert.deepEqual(await player.ask(({ game }) => [game.deal, game.moveCount]), [4, 2]);
    assert.deepEqual(await player.trouble(), []);
  });
}

/** Each bundler has its own way of loading a chunk, and a browser may remember that its `import()` has failed. */
export function itSurvivesOutages(folder) {
  it('gives a hint or an error event after the solver has twice failed to load', async (t) => {
    const site = await serve(t, folder);
    const player = await visit(t, site.url);
    await player.seesCourtFigures();
    site.refuses = /\.js$/;
    for (const count of [1, 2]) {
      await player.press('hint');
      await until(async () => (await player.heard('error')).length === count, 'klondike-error');
    }
    await player.moveACard();

    site.refuses = undefined;
    await player.press('hint');
    const isHinted = (el) => !!el.shadowRoot.querySelector('[part~=hinted]');
    await until(async () => (await player.ask(isHinted)) || (await player.heard('error')).length === 3);
    assert.deepEqual(new Set(await player.trouble()), new Set(['load']));
  });
}
