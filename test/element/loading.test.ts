import { expect } from '@open-wc/testing';
import { devTools, doubleClick } from '../support/input.js';
import { LAST_MOVE, TALLEST } from '../support/positions.js';
import { frames, mount, mountGame, until } from '../support/table.js';

const block = (...urls) => devTools('Network.setBlockedURLs', { urls });
const fetched = (name) => performance.getEntriesByType('resource').some((entry) => entry.name.includes(name));
const PHONE = { width: 390, height: 750 };

const expectLoadErrors = (table, count) =>
  expect(table.heard('error').map(({ code }) => code)).to.deep.equal(Array(count).fill('load'));

before(() => {
  performance.setResourceTimingBufferSize(1000);
  return devTools('Network.enable');
});
afterEach(() => block());

// A module loads once for each page, so each of these is the first to need its part, and their order matters.
describe('the parts that load on first use', () => {
  it('are not fetched to show and play a small table', async () => {
    const table = await mount({ deal: 1 }, PHONE);
    await table.play('draw');
    await frames();
    const parts = ['second-stage', 'large-face', 'assistant', '/keeper', 'daily', 'sound'];
    expect(parts.filter(fetched)).to.deep.equal([]);
  });

  it('large cards: play goes on with the small design, and the next deal tries again', async () => {
    await block('*large-face*');
    const table = await mountGame({ position: TALLEST });
    await until(() => table.heard('error').length);
    await table.play('draw');
    expect(table.card('KS').querySelectorAll('path')).to.have.length(3);
    expectLoadErrors(table, 1);
    await block();
    table.el.restart();
    await until(() => table.card('KS').querySelectorAll('path').length > 10);
  });

  it('dialogs: a game can be won, and left with a second press', async () => {
    await block('*second-stage*');
    const table = await mountGame({ position: LAST_MOVE });
    await doubleClick(table.card('KS'));
    await table.el.updateComplete;
    expect([table.heard('win').length, table.notice.textContent]).to.deep.equal([1, 'You won!']);
    await table.click('new-game');
    await table.play('draw');
    await table.click('restart');
    await until(() => table.notice);
    expect([table.notice.textContent, table.game.moveCount]).to.deep.equal([
      'Press it again to leave this game.',
      1,
    ]);
    await table.click('restart');
    expect(table.game.moveCount).to.equal(0);
    expect(table.heard('error')[0].code).to.equal('load');
  });

  it('panels: the player is told, and can try again', async () => {
    await block('*/panels-*', '*/panels.ts*');
    const table = await mount();
    await table.click('help');
    await until(() => table.notice);
    expect(table.notice.textContent).to.contain('could not be loaded');
    expectLoadErrors(table, 1);
    await block();
    await table.open('help');
  });

  it('the solver: there is no hint, a winnable deal is a plain one, and the next question tries again', async () => {
    await block('*/assistant-*', '*/assistant.ts*');
    const table = await mount({ winnable: '' });
    table.expectShown();
    expect(await table.el.hint()).to.be.null;
    expectLoadErrors(table, 2);
    await block();
    await table.el.newGame({ deal: 1 });
    expect(await table.el.hint()).not.to.be.null;
  });

  for (const [name, attributes, ...urls] of [
    ['daily deals', { deal: 'daily' }, '*daily*'],
    ['storage', { 'storage-key': 'game' }, '*/keeper*'],
    ['a language', { lang: 'pt' }, '*/pt.ts*', '*/pt-*'],
    ['sound', { sound: '' }, '*sound*'],
  ]) {
    it(`${name}: the failure is reported, and there is a game`, async () => {
      await block(...urls);
      const table = await mount(attributes);
      await until(() => table.heard('error').length);
      await table.play('draw');
      table.expectShown();
      expectLoadErrors(table, 1);
    });
  }
});
