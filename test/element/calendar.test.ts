import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../src/daily/index.js';
import { fakeToday, TODAY } from '../support/clock.js';
import { click, press } from '../support/input.js';
import { mount, until } from '../support/table.js';

const HOUR = 3_600_000;
const PHONE = { width: 320, height: 568 };

let clock;
beforeEach(() => (clock = fakeToday()));

const day = (table, date) => table.find(`[data-date="${date}"]`);
const partsOf = (table, date) => [...day(table, date).part].slice(1).join(' ');

async function openDay(table, date) {
  await table.el.run('calendar');
  const count = table.heard('deal').length;
  day(table, date).click();
  await until(() => table.heard('deal').length > count);
  await table.el.ready;
}

const winningMoves = async (table) => (await table.el.solve({ asHint: false })).moves;

async function winDay(table, date) {
  await openDay(table, date);
  await table.play(...(await winningMoves(table)));
}

describe('the calendar', () => {
  it('has its days in an application, so that NVDA passes the arrows on', async () => {
    const table = await mount({ controls: 'calendar' });
    await table.open('calendar');
    expect(table.find('[role=application] [role=grid]').contains(table.focused)).to.be.true;
  });

  it('opens with focus on today, and follows the keys of a date grid', async () => {
    const table = await mount({}, PHONE);
    await table.open('calendar');
    const after = async (...keys) => (
      await press(...keys),
      await table.el.updateComplete,
      table.focused.dataset.date
    );
    expect(await after()).to.equal(TODAY);
    expect(table.focused.getAttribute('aria-current')).to.equal('date');
    expect(await after('ArrowLeft', 'ArrowUp')).to.equal('2026-12-17');
    expect(await after('Home')).to.equal('2026-12-13');
    expect(await after('End', 'ArrowDown', 'ArrowDown')).to.equal('2026-12-31');
    expect(await after('PageUp')).to.equal('2026-11-30');
    expect(table.find('#month').textContent.trim()).to.equal('November 2026');
    expect(await after('Shift+PageUp')).to.equal('2026-01-01');
    expect(table.all('td [tabindex="0"]')).to.have.length(1);
    await press('ArrowRight', 'Enter');
    await until(() => table.game.deal === dailyDeal('2026-01-02', 1));
    expect(table.heard('deal').at(-1)).to.include({ date: '2026-01-02', reason: 'daily' });
    expect(table.dialog).to.be.null;
  });

  it('does not deal a future day, until midnight has made it today', async () => {
    const table = await mount({ deal: 1 }, PHONE);
    await table.open('calendar');
    await click(day(table, '2026-12-26'));
    expect([table.game.deal, day(table, '2026-12-26').ariaDisabled]).to.deep.equal([1, 'true']);
    const time = new Date('2026-12-26T00:00').toLocaleString('en', { timeStyle: 'short' });
    expect(table.dialog.textContent).to.include(`comes at ${time}.`);
    await clock.tick(12 * HOUR);
    expect([partsOf(table, TODAY), partsOf(table, '2026-12-26')]).to.deep.equal(['missed', 'today']);
    await clock.tick(24 * HOUR);
    expect(partsOf(table, '2026-12-27')).to.equal('today');
  });

  it('opens the day that has focus, however it got there', async () => {
    const table = await mount({}, PHONE);
    await table.el.run('calendar');
    day(table, '2026-12-10').focus();
    await press('ArrowRight', 'Enter');
    await until(() => table.heard('deal').at(-1).date);
    expect(table.heard('deal').at(-1).date).to.equal('2026-12-11');
  });

  for (const [lang, first, month] of [
    ['en-US', '2026-12-06', 'December'],
    ['en-GB', '2026-12-07', 'December'],
    ['ar-EG', '2026-12-05', 'ديسمبر'],
    ['ar-MA', '2026-12-07', 'ديسمبر'],
    ['pl', '2026-12-07', 'grudzień'],
  ]) {
    it(`takes its month and first weekday from ${lang}`, async () => {
      const table = await mount({ lang }, PHONE);
      await table.el.run('calendar');
      expect(table.all('tr')[2].querySelector('button').dataset.date).to.equal(first);
      expect(table.find('#month').textContent).to.include(month);
    });
  }

  it('counts a streak of days won on their own day, which catching up does not mend', async () => {
    const table = await mount({ 'storage-key': 'days' });
    for (const date of ['2026-12-20', '2026-12-21', '2026-12-22', '2026-12-24']) {
      clock.setTime(`${date}T08:00`);
      await winDay(table, date);
    }
    clock.setTime(`${TODAY}T08:00`);
    await openDay(table, '2026-12-23');
    table.game.recordAid('assisted');
    await table.play(...(await winningMoves(table)));
    const { moveCount, elapsedMs } = table.game;
    expect(table.button('calendar', '[part~=win-dialog]')).to.exist;
    await openDay(table, '2026-12-19');
    await table.play('draw');
    table.el.remove();

    const again = await mount({ 'storage-key': 'days' });
    const { streak, bestStreak, days } = again.el.dailyResults;
    expect([streak, bestStreak, days.length]).to.deep.equal([1, 3, 6]);
    expect(days[0]).to.include({ date: '2026-12-19', won: false, moveCount: 1 });
    expect(days[4]).to.deep.equal({ date: '2026-12-23', draw: 1, won: true, moveCount, elapsedMs });
    await again.el.run('calendar');
    const parts = ['18', '19', '22', '23', '25', '26'].map((date) => partsOf(again, `2026-12-${date}`));
    expect(parts).to.deep.equal(['missed', 'begun', 'won', 'won-late assisted', 'today', 'future']);
    expect(day(again, '2026-12-23').ariaLabel).to.equal(
      'Wednesday, December 23, 2026, Won later, With the computer’s help',
    );
    clock.setTime('2026-12-26T00:00');
    expect(again.el.dailyResults).to.include({ streak: 0, bestStreak: 3 });
  });

  it('lets a game begun before midnight count after it and a reload, but not its restart', async () => {
    const results = [];
    for (const restarts of [false, true]) {
      const attributes = { 'storage-key': `restarts ${restarts}` };
      clock.setTime(`${TODAY}T23:55`);
      const before = await mount(attributes);
      await before.el.run('daily');
      await before.play('draw');
      before.el.remove();
      clock.setTime('2026-12-26T00:10');
      const table = await mount(attributes);
      if (restarts) table.el.restart();
      await table.play(...(await winningMoves(table)));
      const { streak, days } = table.el.dailyResults;
      results.push([streak, days[0].date, days[0].won]);
    }
    expect(results).to.deep.equal([
      [1, TODAY, true],
      [0, TODAY, true],
    ]);
  });

  it('leads a page with deal="daily" back to the game of the day before, unless that breaks a lock', async () => {
    const attributes = { deal: 'daily', 'storage-key': 'daily page' };
    const before = await mount(attributes);
    await before.play('draw');
    before.el.remove();
    clock.setTime('2026-12-26T00:10');
    const locked = await mount({ ...attributes, draw: 3, locked: 'draw' });
    await openDay(locked, TODAY);
    expect([locked.game.rules.draw, locked.game.moveCount]).to.deep.equal([3, 0]);
    const table = await mount(attributes);
    expect(table.heard('deal')[0].date).to.equal('2026-12-26');
    await openDay(table, TODAY);
    expect(table.game.moveCount).to.equal(1);
    await table.play(...(await winningMoves(table)));
    expect(table.el.dailyResults.streak).to.equal(1);
  });

  it('has the way back after a reload, and keeps the game also when the host goes on after a break', async () => {
    const table = await mount({ 'storage-key': 'break' });
    await table.play('draw', 'draw');
    const refused = new Promise((resolve) =>
      table.el.addEventListener(
        'klondike-before-deal',
        (event) => (event.preventDefault(), resolve(event.detail)),
      ),
    );
    await table.el.run('calendar');
    await click(day(table, TODAY));
    await table.el.newGame((await refused).options);
    await table.play('draw');
    table.el.remove();
    const again = await mount({ 'storage-key': 'break' });
    expect([again.game.deal, again.el.statistics]).to.deep.equal([dailyDeal(TODAY, 1), []]);
    await again.el.run('calendar');
    await again.click('go-back');
    expect(again.game.moveCount).to.equal(2);
  });

  it('deals with unlimited passes over the player’s choice, but not over the host’s', async () => {
    const seen = [];
    for (const attributes of [{}, { passes: 'unlimited' }, { passes: 2 }, { scoring: 'vegas' }]) {
      const table = await mount(attributes);
      await table.el.run('settings');
      if (seen.length < 2)
        Object.assign(table.find('[name=passes]'), { value: '1' }).dispatchEvent(new Event('change'));
      await table.el.run('calendar');
      const warns = table.dialog.textContent.includes('may not be winnable');
      await openDay(table, TODAY);
      seen.push([table.game.rules.passes, warns]);
    }
    expect(seen).to.deep.equal([
      ['unlimited', false],
      ['unlimited', false],
      [2, true],
      [1, true],
    ]);
  });
});

describe('Share', () => {
  const URL = 'https://example.com/?d={deal}&w={draw}&p={passes}&s={scoring}&u={undo-limit}&t={date}';
  const refuse = (name) => () => Promise.reject(new DOMException('', name));
  let copied;
  beforeEach(() => {
    copied = undefined;
    navigator.clipboard.writeText = async (text) => void (copied = text);
  });
  afterEach(() => {
    delete navigator.share;
    delete navigator.clipboard.writeText;
  });

  async function mountWin() {
    const table = await mount({ deal: 2, draw: 3, 'share-url': URL });
    expect(table.el.can('share')).to.be.false;
    await table.play('draw');
    table.el.undo();
    await table.play(...(await winningMoves(table)));
    return table;
  }

  const shown = (table) => table.find('[part~=shared]')?.textContent;
  const status = (table) => table.find('[part~=scrim] [role=status]').textContent.trim();

  async function openShare(table, within = '[part~=win-dialog]') {
    await table.click('share', within);
    await until(() => shown(table));
  }

  it('shows the figures and the link of a win, and copies them only when asked', async () => {
    const table = await mountWin();
    const { deal, rules, moveCount } = table.game;
    await openShare(table);
    expect(shown(table).split('\n')).to.deep.equal([
      `Klondike solitaire · Deal ${deal}`,
      `Draw ${rules.draw} · Moves ${moveCount} · Time ${table.readout('time')}`,
      '1 undo',
      `https://example.com/?d=${deal}&w=${rules.draw}&p=unlimited&s=classic&u=20&t=`,
    ]);
    expect([copied, !!table.find('[data-action=send]')]).to.deep.equal([undefined, 'share' in navigator]);
    await table.click('copy');
    await until(() => status(table).includes('copied'));
    expect(copied).to.equal(shown(table));
    navigator.clipboard.writeText = refuse('NotAllowedError');
    await table.click('copy');
    await until(() => status(table).includes('Select the text'));
  });

  it('opens the share sheet within a press of its own, and leaves a player who closes it alone', async () => {
    const sent = [];
    navigator.share = async ({ text }) => void sent.push(text);
    const table = await mountWin();
    await openShare(table);
    expect(sent).to.deep.equal([]);
    table.button('send').click();
    expect(sent).to.deep.equal([shown(table)]);
    await until(() => status(table).includes('was shared'));
    // A second press finds the sheet of the first still open.
    for (const name of ['AbortError', 'InvalidStateError']) {
      navigator.share = refuse(name);
      await table.click('send');
      expect(status(table)).to.equal('');
    }
    navigator.share = refuse('NotAllowedError');
    await table.click('send');
    await until(() => status(table).includes('not allowed'));
    expect([copied, table.button('copy').disabled]).to.deep.equal([undefined, false]);
  });

  it('shows the result of a won day, and shares it with the rules of that win', async () => {
    const attributes = { 'share-url': URL, draw: 3, 'storage-key': 'shared day' };
    const before = await mount({ ...attributes, scoring: 'windows', 'undo-limit': 5 });
    await winDay(before, TODAY);
    const { moveCount } = before.game;
    await before.el.run('share');
    const afterWin = shown(before);
    expect(afterWin).to.match(
      /December 25, 2026\nDraw 3 .*\nNo hints, no undos\nStreak: 1 day\n.*d=\d+&.*s=windows&u=5&t=2026-12-25$/,
    );
    before.el.remove();

    const table = await mount({ ...attributes, deal: 1, draw: 1, scoring: 'none' });
    await table.el.run('calendar');
    await click(day(table, TODAY));
    expect(table.focused.textContent).to.include('December 25').and.include(`Draw 3 · Moves ${moveCount}`);
    expect(table.game.deal).to.equal(1);
    await openShare(table, '[part~=calendar-dialog]');
    expect(shown(table)).to.equal(afterWin);
    await until(() => table.focused.dataset.action === 'copy');
    await table.click('play-day');
    await until(() => table.heard('deal').at(-1).date === TODAY);
  });

  it('says how many hints a win took, as the win itself does', async () => {
    const table = await mount({ deal: 2 });
    for (let count = 0; count < 3; count++) table.game.recordAid('hint');
    await table.play(...(await winningMoves(table)));
    expect(table.dialog.textContent).to.include('3 hints');
    await openShare(table);
    expect(shown(table)).to.include('3 hints');
  });
});
