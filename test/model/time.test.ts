import { expect } from '@open-wc/testing';
import { localTime, nextMidnight } from '../../src/model/days.js';
import { dateAt } from '../../src/record/daily-log.js';
import { solve } from '../../src/solver/index.js';
import { Device, HOUR, TODAY } from './support.js';

let device;
beforeEach(() => (device = new Device()));

function win({ game }) {
  for (const move of solve(game).moves) game.play(move);
}

describe('the clock', () => {
  for (const [name, stop, goOn] of [
    ['in a hidden tab', (tab) => tab.model.setPresence('hidden'), (tab) => tab.model.setPresence('visible')],
    ['out of the page', (tab) => tab.model.setPresence('absent'), (tab) => tab.model.setPresence('visible')],
    ['in the player’s pause', (tab) => tab.run('pause'), (tab) => tab.run('resume')],
    ['in the host’s pause', (tab) => tab.set({ paused: true }), (tab) => tab.set({ paused: false })],
    ['behind a dialog', (tab) => tab.run('help'), (tab) => tab.run({ type: 'close', target: 'dialog' })],
    [
      'paused and out of the page',
      async (tab) => (await tab.run('pause'), tab.model.setPresence('absent')),
      (tab) => (tab.model.setPresence('visible'), tab.run('resume')),
    ],
  ]) {
    it(`stands still ${name}, with no timer`, async () => {
      const tab = await device.open({ deal: 1 });
      await tab.draw();
      await device.pass(1500);
      await stop(tab);
      expect(device.timers).to.equal(0);
      await device.pass(4000);
      await goOn(tab);
      await device.pass(700);
      expect(tab.game.elapsedMs).to.equal(2200);
    });
  }

  it('runs again for a move on a game that is out of the page', async () => {
    const tab = await device.open({ deal: 1 });
    await tab.draw();
    tab.model.setPresence('absent');
    await device.pass(4000);
    tab.game.play('draw');
    await device.pass(9000);
    expect([tab.game.elapsedMs, device.timers]).to.deep.equal([9000, 0]);
  });

  for (const [name, wake] of [
    ['a tick', () => device.pass(1000)],
    ['a move', (tab) => tab.draw()],
    ['the host’s move', (tab) => tab.game.play('draw')],
    ['the tab is hidden', (tab) => tab.model.setPresence('hidden')],
  ]) {
    it(`does not count a sleep after which ${name} comes first`, async () => {
      const tab = await device.open({ deal: 1 });
      await tab.draw();
      await device.pass(3000);
      device.sleep(8 * HOUR);
      await wake(tab);
      expect(tab.game.elapsedMs).to.be.within(2000, 4000);
      expect((await tab.reload()).game.elapsedMs).to.be.within(2000, 4000);
    });
  }

  it('goes on although one of the host’s listeners throws', async () => {
    const tab = await device.open({ deal: 1 });
    await tab.draw();
    const { queueMicrotask } = globalThis;
    const reported = [];
    globalThis.queueMicrotask = (task) => reported.push(task);
    tab.game.subscribe(() => {
      throw new Error('The host has a fault.');
    });
    tab.model.setPresence('hidden');
    tab.model.setPresence('visible');
    globalThis.queueMicrotask = queueMicrotask;
    await device.pass(60_000);
    expect(tab.game.elapsedMs).to.equal(60_000);
    expect(reported).to.have.length(2);
    expect(reported[0]).to.throw('The host has a fault.');
  });

  it('makes no new state for a second', async () => {
    const tab = await device.open({ deal: 1 });
    await tab.draw();
    const { state } = tab;
    await device.pass(5000);
    expect(tab.state).to.equal(state);
  });
});

describe('the day', () => {
  const dateIn = (zone, time) => dateAt(localTime(Date.parse(time), zone));
  const midnightIn = (zone, time) => new Date(nextMidnight(Date.parse(time), zone)).toISOString();

  it('differs on the two sides of the date line, and in a zone of three quarters of an hour', () => {
    const zones = ['Pacific/Pago_Pago', 'UTC', 'Pacific/Kiritimati'];
    expect(zones.map((zone) => dateIn(zone, '2026-12-25T10:30Z'))).to.deep.equal([
      '2026-12-24',
      '2026-12-25',
      '2026-12-26',
    ]);
    expect(midnightIn('Asia/Kathmandu', '2026-12-25T10:31:07Z')).to.equal('2026-12-25T18:15:00.000Z');
  });

  it('has 23 or 25 hours when summer time changes, also where that skips midnight itself', () => {
    expect(midnightIn('America/New_York', '2026-03-08T05:00Z')).to.equal('2026-03-09T04:00:00.000Z');
    expect(midnightIn('America/New_York', '2026-11-01T04:00Z')).to.equal('2026-11-02T05:00:00.000Z');
    expect(midnightIn('America/Havana', '2026-03-07T12:00Z')).to.equal('2026-03-08T05:00:00.000Z');
  });

  it('is the device’s without a zone', () => {
    const time = new Date(2026, 11, 25, 23, 59).getTime();
    expect([dateAt(localTime(time)), nextMidnight(time)]).to.deep.equal([
      TODAY,
      new Date(2026, 11, 26).getTime(),
    ]);
  });

  it('gives Los Angeles a streak for wins at 09:00, 19:00 and 19:00', async () => {
    let tab;
    for (const time of ['2026-12-20T09:00', '2026-12-21T19:00', '2026-12-22T19:00']) {
      device.setTime(`${time}-08:00`);
      tab = await device.open({ deal: 'daily', timeZone: 'America/Los_Angeles' });
      expect(tab.shows).to.deep.equal([time.slice(0, 10), 0]);
      win(tab);
    }
    expect(tab.model.dailyResults.streak).to.equal(3);
  });

  for (const [name, days] of [
    [
      'a flight west over the date line',
      [
        ['2026-12-20T20:00-08:00', 'America/Los_Angeles'],
        ['2026-12-22T09:00+11:00', 'Australia/Sydney'],
      ],
    ],
    [
      'a change from UTC in the east',
      [
        ['2026-12-21T09:00+13:00', 'UTC'],
        ['2026-12-22T09:00+13:00', 'Pacific/Auckland'],
      ],
    ],
    [
      'a change from UTC in the west',
      [
        ['2026-12-20T19:00-08:00', 'UTC'],
        ['2026-12-22T09:00-08:00', 'America/Los_Angeles'],
      ],
    ],
  ]) {
    it(`keeps a streak through ${name}`, async () => {
      const streaks = [];
      for (const [time, timeZone] of days) {
        device.setTime(time);
        const tab = await device.open({ deal: 'daily', timeZone });
        streaks.push(tab.model.dailyResults.streak);
        win(tab);
        streaks.push(tab.model.dailyResults.streak);
      }
      expect(streaks).to.deep.equal([0, 1, 1, 2]);
    });
  }

  for (const isWonEarly of [false, true]) {
    it(`counts a friend’s link that was ${isWonEarly ? 'won' : 'begun'} the evening before, once its day has come`, async () => {
      const options = { deal: 'daily', timeZone: 'America/New_York' };
      let tab;
      for (const day of ['09', '10']) {
        device.setTime(`2026-03-${day}T20:00-04:00`);
        win((tab = await device.open(options)));
      }
      await tab.newGame({ keep: true, deal: '2026-03-11' });
      if (isWonEarly) win(tab);
      else await tab.draw(2);
      expect(tab.model.dailyResults).to.include({ streak: 2, bestStreak: 2 });
      device.setTime('2026-03-11T09:00-04:00');
      tab = await tab.reload();
      if (!isWonEarly) win(tab);
      expect(tab.model.dailyResults).to.include({ streak: 3, bestStreak: 3 });
    });
  }

  it('counts the streak back from today, after a win with the clock a year ahead', async () => {
    let tab;
    for (const date of ['2027-12-01', '2026-12-01', '2026-12-02', '2026-12-03', '2026-12-04', '2026-12-05']) {
      device.setTime(`${date}T12:00Z`);
      win((tab = await device.open({ deal: 'daily' })));
    }
    expect(tab.model.dailyResults.streak).to.equal(5);
  });

  it('counts a stored day that is now tomorrow', async () => {
    device.setTime('2026-12-20T19:00-08:00');
    win(await device.open({ deal: 'daily' }));
    const tab = await device.open({ deal: 'daily', timeZone: 'America/Los_Angeles' });
    expect([tab.shows, tab.model.dailyResults.streak]).to.deep.equal([['2026-12-20', 0], 1]);
  });
});

describe('a page with deal="daily"', () => {
  it('changes an untouched deal at midnight, and after a sleep', async () => {
    const tab = await device.open({ deal: 'daily' });
    await device.pass(12 * HOUR - 1);
    expect(tab.shows).to.deep.equal([TODAY, 0]);
    await device.pass(1);
    expect(tab.shows).to.deep.equal(['2026-12-26', 0]);
    device.sleep(30 * HOUR);
    await tab.comeFrom();
    expect(tab.shows).to.deep.equal(['2026-12-27', 0]);
  });

  it('leaves a begun game at midnight, and its win while the player shares it', async () => {
    const tab = await device.open({ deal: 'daily' });
    await tab.draw();
    await tab.run('pause');
    await device.pass(13 * HOUR);
    win(tab);
    await tab.comeFrom();
    expect([tab.state.deal.date, tab.model.dailyResults.streak]).to.deep.equal([TODAY, 1]);
  });

  it('leaves a win at midnight, and deals when the player comes back', async () => {
    const tab = await device.open({ deal: 'daily' });
    win(tab);
    await device.pass(13 * HOUR);
    expect(tab.game.status).to.equal('won');
    await tab.comeFrom();
    expect(tab.shows).to.deep.equal(['2026-12-26', 0]);
  });

  it('opens the day’s deal in draw 3 after that in draw 1 has been won', async () => {
    win(await device.open({ deal: 'daily' }));
    const tab = await device.open({ deal: 'daily', draw: 3 });
    expect([tab.shows, tab.game.rules.draw]).to.deep.equal([[TODAY, 0], 3]);
  });

  it('opens the game last played once the day is won, and leads back to it the next day', async () => {
    let tab = await device.open({ deal: 'daily' });
    win(tab);
    await tab.run('new-game');
    await tab.draw(2);
    const { shows } = tab;
    tab = await tab.reload();
    expect([tab.shows, tab.notice]).to.deep.equal([shows, undefined]);
    device.setTime('2026-12-26T00:10Z');
    tab = await tab.reload();
    expect(tab.shows).to.deep.equal(['2026-12-26', 0]);
    await tab.press();
    expect(tab.shows).to.deep.equal(shows);
  });
});
