import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { LAST_MOVE } from '../support/positions.js';
import { home, mount, mountGame, until } from '../support/table.js';

const [{ deal, draw, moves }] = wonGames;
const achieved = (table) => table.all('[part=achievement]').map((item) => item.textContent);

describe('the win', () => {
  let clock;
  beforeEach(() => {
    clock = fakeClock('Date', 'performance');
    clock.setTime('2026-12-25T12:00');
  });

  async function winIn(table, seconds, rules) {
    await table.el.newGame({ deal, draw, ...rules });
    await table.play(moves[0]);
    await clock.tick(seconds * 1000);
    await table.play(...moves.slice(1));
    return achieved(table);
  }

  async function solve(table, options) {
    await table.el.newGame(options);
    await table.play(...(await table.el.solve({ asHint: false })).moves);
    return achieved(table);
  }

  it('names a best time, a best score and a streak, also after a reload', async () => {
    const table = await mount({ 'storage-key': 'wins' });
    expect(await winIn(table, 6)).to.deep.equal([]);
    expect(await winIn(table, 10)).to.deep.equal(['2 wins in a row']);
    const best = ['Best time', 'Best score', '3 wins in a row'];
    expect(await winIn(table, 2)).to.deep.equal(best);
    table.el.remove();
    expect(achieved(await mount({ 'storage-key': 'wins' }))).to.deep.equal(best);
  });

  it('names no best score under Vegas, and nothing that the host hides', async () => {
    const table = await mount();
    const rules = { scoring: 'vegas', passes: 'unlimited' };
    await winIn(table, 4, rules);
    expect(await winIn(table, 2, rules)).to.deep.equal(['Best time', '2 wins in a row']);
    await table.set({ controls: 'stats' });
    expect(achieved(table)).to.deep.equal(['2 wins in a row']);
    await table.set({ controls: 'time' });
    expect(achieved(table)).to.deep.equal([]);
  });

  it('names the difficulty for which the game was dealt', async () => {
    const table = await mount();
    expect(await solve(table, { difficulty: 'easy' })).to.deep.equal(['Difficulty: Easy']);
  });

  it('shows and shares the streak of days, but not for a day that was caught up', async () => {
    const table = await mount({ controls: 'share' });
    const shared = async () => {
      await table.el.run('share');
      await until(() => table.find('[part~=shared]'));
      const { textContent } = table.find('[part~=shared]');
      await table.click('close', '[part~=share-dialog]');
      return textContent;
    };
    await solve(table, { deal: 'daily' });
    clock.setTime('2026-12-26T12:00');
    expect(await solve(table, { deal: 'daily' })).to.deep.equal(['Streak: 2 days']);
    expect(await shared()).to.contain('Streak: 2 days');
    expect(await solve(table, { deal: '2026-12-20' })).to.deep.equal([]);
    expect(await shared())
      .to.contain('December 20')
      .and.not.contain('Streak');
  });

  for (const size of [
    { width: 390, height: 750 },
    { width: 1366, height: 625 },
  ]) {
    it(`leaves the upper two thirds of a table of ${size.width} by ${size.height} to the cascade`, async () => {
      const table = await mountGame({ position: LAST_MOVE }, {}, size);
      await table.play(home('KS'));
      const [dialog, felt] = [table.dialog, table.find('[part=table]')].map((box) =>
        box.getBoundingClientRect(),
      );
      expect((dialog.top - felt.top) / felt.height).to.be.above(2 / 3);
    });
  }
});
