// Hosts that import the package, and are built for production.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { hosts, run, runTool } from './support/installed.mjs';
import { OUTAGES, surviveOutage } from './support/outages.mjs';
import { serve, visit, workersOf } from './support/visits.mjs';

/** Each bundler cuts the chunks in its own way, and has its own way of loading them. */
function itSurvivesOutages(host) {
  for (const [part, outage] of Object.entries(OUTAGES)) {
    it(`loads ${part} at a second try`, async (t) => {
      const site = await serve(t, host);
      await surviveOutage(site, await visit(t, site.url), outage);
    });
  }
}

describe('React 19 under Vite', () => {
  before(() => runTool('react-19', 'vite', 'build'));

  it('plays, and no re-render deals again', async (t) => {
    const player = await visit(t, (await serve(t, 'react-19/dist')).url);
    await player.tryEverything();
    assert.equal((await player.heard('deal')).length, 1);
    assert.equal(await player.moveCount(), (await player.heard('move')).length);
    await player.sees('[data-action=new-game][title=Shuffle]');
    assert.match(workersOf(player).join(), /^blob:/);
    assert.deepEqual(await player.trouble(), []);
  });

  it("builds ./worker into the host's own worker", async (t) => {
    const player = await visit(t, `${(await serve(t, 'react-19/dist')).url}/own-worker.html`);
    await player.getHint();
    assert.match(workersOf(player).join(), /\/assets\/solver-.+\.js$/);
    assert.deepEqual(await player.trouble(), []);
  });

  itSurvivesOutages('react-19/dist');
});

describe('React 18 under Vite', () => {
  before(() => runTool('react-18', 'vite', 'build'));

  it('plays, with false passed as text', async (t) => {
    const player = await visit(t, (await serve(t, 'react-18/dist')).url);
    const flags = (el) => [el.getAttribute('paused'), el.getAttribute('readonly'), el.paused, el.readonly];
    assert.deepEqual(await player.ask(flags), ['false', 'false', false, false]);
    await player.clickInPage('#pause');
    await player.until((el) => el.matches(':state(paused)'));
    await player.clickInPage('#pause');
    await player.until((el) => !el.matches(':state(paused)'));
    await player.tryEverything();
    assert.equal((await player.heard('deal')).length, 1);
    assert.deepEqual(await player.trouble(), []);
  });
});

describe('Vue under webpack', () => {
  before(() => run(join(hosts, 'vue'), process.execPath, 'build.js'));

  it('plays, and no re-render deals again', async (t) => {
    const player = await visit(t, (await serve(t, 'vue')).url);
    await player.tryEverything();
    assert.equal((await player.heard('deal')).length, 1);
    assert.match(workersOf(player).join(), /^blob:/);
    assert.deepEqual(await player.trouble(), []);
  });

  it('follows a game that is held in reactive state', async (t) => {
    const player = await visit(t, (await serve(t, 'vue')).url);
    await player.clickInPage('#own-game');
    await player.until((el) => el.game.deal === 3);
    await player.clickInPage('#draw');
    await player.pageShows('output', '1');
    await player.sees('[data-pile=waste] [data-card]');
    await player.tryEverything();
    assert.deepEqual(
      (await player.heard('deal')).map(({ deal }) => deal),
      [2, 3],
    );
    assert.deepEqual(await player.trouble(), []);
  });

  itSurvivesOutages('vue');
});
