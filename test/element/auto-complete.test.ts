import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/index.js';
import { fakeClock } from '../support/clock.js';
import { doubleClick, emulateMedia, press } from '../support/input.js';
import { ALMOST_OPEN, LAST_MOVE, position } from '../support/positions.js';
import { frames, home, mountGame, page, toColumn, until } from '../support/table.js';

async function marching(options = {}) {
  const table = await mountGame({ position: ALMOST_OPEN, ...options });
  await table.play(home('JS'));
  expect(table.is('auto-playing')).to.be.true;
  return table;
}

/** The Queen in the waste is covered by its King, so the waste has to be turned over. */
const NEEDS_A_PASS = position({ home: 'KC KD QH JS', waste: 'QS KS', columns: ['KH'] });

describe('auto-complete', () => {
  let clock;
  beforeEach(() => {
    clock = fakeClock();
  });

  it('marches the cards home one by one, the waste too, off the clock', async () => {
    let now = 0;
    const table = await marching({ now: () => now });
    expect(table.said).to.contain('Finishing the game for you.');
    now = 60_000;
    await clock.tickUntil(() => table.is('won'));
    expect(table.heard('move').map(({ source }) => source)).to.deep.equal([
      'host',
      ...Array(11).fill('auto'),
    ]);
    expect(table.heard('before-move')).to.deep.equal([]);
    expect(table.heard('win').map(({ elapsedMs }) => elapsedMs)).to.deep.equal([0]);
  });

  for (const [reason, options, attributes] of [
    ['it would cost a Windows penalty', { position: NEEDS_A_PASS, scoring: 'windows' }, {}],
    ['it is switched off', { position: NEEDS_A_PASS }, { 'no-auto-complete': '' }],
    [
      'the stock has cards',
      { position: position({ home: 'KC KD QH JS', stock: 'QS KS', columns: ['KH'] }) },
      {},
    ],
  ]) {
    it(`gives way to Finish when ${reason}`, async () => {
      const table = await mountGame(options, attributes);
      await table.play(toColumn('KH', 1));
      expect(table.is('auto-playing')).to.be.false;
      await table.click('finish');
      await clock.tickUntil(() => table.is('won'));
    });
  }

  it('is offered before a new game would lose a game that Finish wins', async () => {
    const table = await mountGame({ position: NEEDS_A_PASS }, { 'no-auto-complete': '' });
    await table.play(toColumn('KH', 1));
    await table.click('new-game');
    expect(table.dialog.textContent).to.contain('Finish this game first');
    await table.click('finish', 'dialog');
    await clock.tickUntil(() => table.is('won'));
    expect(table.el.statistics[0]).to.include({ played: 1, won: 1 });
  });
});

describe('the win', () => {
  it('comes from the state, once, whatever happens to the animation', async () => {
    const table = await mountGame({ position: LAST_MOVE }, {}, { duration: '30s' });
    table.game.play(home('KS'));
    expect(table.types).to.deep.equal(['move', 'score', 'win']);
    table.el.style.width = '500px';
    await frames(3);
    expect(table.heard('win')).to.have.length(1);
  });

  it('is heard again when a restarted game is won again, but not for loading a won one', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    await table.play(home('KS'));
    const saved = table.el.state;
    table.el.restart();
    await table.play(home('KS'));
    await table.set({ game: KlondikeGame.fromJSON(saved) });
    expect(table.heard('win')).to.have.length(2);
    expect(table.find('[part~=win-dialog]')).to.exist;
    expect(table.el.statistics[0]).to.include({ played: 2, won: 2 });
  });

  it('has a cascade inside the element, which Escape takes away', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    await doubleClick(table.card('KS'));
    await until(() => table.find('[part=cascade]'));
    const canvas = table.find('[part=cascade]');
    await until(() =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
    expect(canvas.getBoundingClientRect().bottom).to.be.at.most(table.el.getBoundingClientRect().bottom);
    await press('Escape');
    expect([table.find('[part=cascade]'), table.dialog]).to.deep.equal([null, null]);
    expect(table.focused.closest('[data-pile]')).to.exist;
  });

  it('has a cascade that outlasts a resize', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    await table.play(home('KS'));
    await until(() => table.find('[part=cascade]'));
    table.el.style.width = '500px';
    await until(() => table.find('[part=cascade]')?.width === 500 * devicePixelRatio);
    table.el.restart();
    await table.el.updateComplete;
    expect(table.find('[part=cascade]')).to.be.null;
  });

  it('has no cascade, and moves have no motion, where reduced motion is preferred', async () => {
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    const table = await mountGame({ position: LAST_MOVE }, {}, { duration: '30s' });
    await table.play(home('KS'));
    await frames();
    expect(table.el.shadowRoot.getAnimations()).to.deep.equal([]);
    expect(table.find('[part=cascade]')).to.be.null;
    expect(table.dialog).to.exist;
  });

  it('does not take focus from the page', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    const field = page().appendChild(document.createElement('input'));
    field.focus();
    await table.play(home('KS'));
    expect(document.activeElement).to.equal(field);
  });
});
