import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { LOST, played } from '../support/games.js';
import { devTools } from '../support/input.js';
import { TALLEST } from '../support/positions.js';
import { create, frames, mount, mountGame, page, until } from '../support/table.js';

/** The addresses of a lazy module, in the source and in the bundle. */
const urlsOf = (name) =>
  name === 'daily'
    ? ['*/daily/index.*', '*/dist/index-*', '*/dist/daily-*']
    : [`*/${name}.?s*`, `*/dist/${name}-*`];
const IS_BUNDLE = !!document.querySelector('script[type=importmap]');
const TIME_LIMIT_MS = 6000;
const PHONE = { width: 390, height: 750 };

/** A request that the browser has paused, and that nobody continues, hangs. */
async function hang(name) {
  const patterns = [...urlsOf(name), '*/is-intercepted'].map((urlPattern) => ({ urlPattern }));
  await devTools('Fetch.enable', { patterns });
  // On a busy machine the command can be answered before the page's requests are intercepted.
  await until(async () => (await fetch('/is-intercepted')).ok);
}

const block = (...names) =>
  devTools('Network.setBlockedURLs', { urls: names.flatMap(urlsOf).map((url) => url.replace('?s*', '*')) });

/** A court figure has many times the detail of an emblem. */
const hasFigure = (card) => card.innerHTML.length > 5000;

const expectLoadErrors = (table, count) =>
  expect(table.heard('error').map(({ code }) => code)).to.deep.equal(Array(count).fill('load'));

before(async () => {
  await devTools('Network.enable');
  await devTools('Network.setCacheDisabled', { cacheDisabled: true });
});
after(() => devTools('Network.setCacheDisabled', { cacheDisabled: false }));
afterEach(() => Promise.all([block(), devTools('Fetch.disable')]));

// A page keeps the answer to its first request for a module, so the order of these tests matters.
describe('with no network after the first script', () => {
  it('a stored game on a phone is played, announced, auto-completed, won and counted', async () => {
    const clock = fakeClock();
    await devTools('Network.setBlockedURLs', { urls: ['*'] });
    const [{ deal, moves }] = wonGames;
    const table = await mount({ deal, 'storage-key': 'game', 'tap-to-move': '' }, PHONE);
    await table.play(moves[0]);
    expect(table.said).to.match(/^(Drew|Moved) /);
    await table.click('restart');
    await table.click('cancel');
    for (const move of moves.slice(1)) if (!table.is('auto-playing')) await table.play(move);
    expect(table.game.status).to.equal('playing');
    await clock.tickUntil(() => table.is('won'));
    await table.el.updateComplete;
    expect(table.find('[part~=win-dialog]')).to.exist;
    // The search for dead ends is asked for once in the game, and not at each move.
    expectLoadErrors(table, 1);
    table.el.remove();
    const again = await mount({ 'storage-key': 'game' }, PHONE);
    expect(again.el.statistics[0]).to.include({ played: 1, won: 1 });
  });
});

describe('a request that hangs', () => {
  it('for a language holds back `ready` and the labels for a second, and no longer', async () => {
    const clock = fakeClock();
    await hang('nl');
    const table = create({ lang: 'nl' }, PHONE);
    page().append(table.el);
    let isReady = false;
    table.el.ready.then(() => (isReady = true));
    const seen = () => [isReady, table.button('undo').checkVisibility({ opacityProperty: true })];
    await clock.tick(900);
    expect(seen()).to.deep.equal([false, false]);
    await clock.tick(200);
    expect(seen()).to.deep.equal([true, true]);
  });

  it('for a winnable deal ends in a plain one, and the solver can be tried again', async () => {
    const clock = fakeClock();
    await hang('assistant');
    const table = create({ winnable: '' }, PHONE);
    page().append(table.el);
    await frames();
    await clock.tick(TIME_LIMIT_MS - 1);
    expect(table.is('dealing')).to.be.true;
    await clock.tick(1);
    await table.el.ready;
    table.expectShown();
    expectLoadErrors(table, 1);
    expect(table.heard('error')[0].message).to.contain('no answer in 6 seconds');

    // Only our own build knows another address to try. There the first request goes on hanging, and elsewhere it arrives.
    if (IS_BUNDLE) await devTools('Fetch.enable', { patterns: [{ urlPattern: '*/nothing' }] });
    else await devTools('Fetch.disable');
    await table.el.newGame({ deal: 1 });
    expect(await table.el.hint()).not.to.be.null;
  });

  it('for a daily deal holds up nothing for long, and the shuffle in its place is never resumed as that deal', async () => {
    const table = await mount({ 'storage-key': 'game' }, PHONE);
    const clock = fakeClock();
    await hang('daily');
    const done = [table.set({ deal: 'daily' }), table.el.ready];
    await frames();
    await clock.tick(TIME_LIMIT_MS);
    await Promise.all(done);
    table.expectShown();
    expectLoadErrors(table, 1);

    await table.play('draw');
    await devTools('Fetch.disable');
    const again = await mount({ deal: 'daily', 'storage-key': 'game' }, PHONE);
    expect(again.game.moveCount).to.equal(0);
  });
});

describe('a request that fails', () => {
  it('for the court figures leaves the small design, and the next deal tries again', async () => {
    await block('courts');
    const table = await mountGame({ position: TALLEST });
    await until(() => table.heard('error').length);
    await table.play('draw');
    expect(hasFigure(table.card('KS'))).to.be.false;
    expectLoadErrors(table, 1);
    await block();
    table.el.restart();
    await until(() => hasFigure(table.card('KS')));
  });

  it('for the review’s panel is told to the player, and costs no hint', async () => {
    await block('panels');
    const table = await mount({}, PHONE);
    await table.set({ game: played(LOST) });
    await table.el.run('review');
    expect(table.game.aids.hints).to.equal(0);
    expect(table.notice.textContent).to.contain('could not be loaded');
  });

  it('for a panel is told to the player, until a later try works', async () => {
    await block('panels');
    const table = await mount({}, PHONE);
    await table.click('help');
    await until(() => table.notice);
    expect(table.notice.textContent).to.contain('could not be loaded');
    expectLoadErrors(table, 1);
    await block();
    await table.open('help');
    expect(table.notice).to.be.null;
  });

  it('for the coach’s weights is told to the player, and costs no hint', async () => {
    await block('weights');
    const table = await mount({ hints: 'fair' }, PHONE);
    await table.set({ game: played(LOST) });
    for (const control of ['hint', 'solver', 'review']) {
      await table.el.run(control);
      expect(table.notice.textContent).to.contain('could not be loaded');
      await table.click('close', '[part~=notice]');
    }
    expect(table.game.aids.hints).to.equal(0);
    await block();
    expect(await table.el.hint()).not.to.be.null;
    expect(table.game.aids.hints).to.equal(1);
  });

  it('for the search on the main thread is reported, and the next search tries again', async () => {
    await block('jobs');
    const table = await mount({ deal: 1, 'no-worker': '' }, PHONE);
    expect((await table.el.solve()).verdict).to.equal('unknown');
    expectLoadErrors(table, 1);
    await block();
    expect((await table.el.solve()).verdict).to.equal('winnable');
  });

  for (const [name, attributes] of [
    ['pt', { lang: 'pt' }],
    ['sound-effects', { sound: '' }],
  ]) {
    it(`for ${name} is reported once, and there is a game`, async () => {
      await block(name);
      const table = await mount(attributes, PHONE);
      await until(() => table.heard('error').length);
      await table.play('draw');
      table.expectShown();
      expectLoadErrors(table, 1);
    });
  }
});
