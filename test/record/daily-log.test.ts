import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { addDays } from '../../src/core/dates.js';
import { readRules } from '../../src/core/rules.js';
import { dailyResultsOf, daysIn, EMPTY_LOG, logOf } from '../../src/record/daily-log.js';
import { mergeDailyLogs } from '../../src/record/merge.js';
import { deal, LAST_MOVES, loadFixture, memoryStorage, NEAR_WIN, open, useFakeTime } from './support.js';

useFakeTime();

/** An instant as a clock in that zone shows it, such as `2026-12-25T09:00+11:00`. */
const at = (text) => ({ time: Date.parse(text), offset: 60 * Number(text.slice(16, 19)) });

function winDay(record, when, { date = when.slice(0, 10), ...rules } = {}) {
  deal(record, { ...NEAR_WIN, ...rules }, { date, begunAt: at(when) }).play(...LAST_MOVES);
}

function streaksOf(record, now) {
  const { streak, bestStreak } = dailyResultsOf(record.dailyLog, at(now));
  return [streak, bestStreak];
}

const figures = (draw, assisted) => ({
  rules: readRules({ draw }),
  moveCount: 90,
  elapsedMs: 1000,
  aids: { undos: 0, hints: 0, restarts: 0, assisted },
});

describe('the daily log', () => {
  it('merges in any order, and never takes a win back', () => {
    const entries = fc.array(
      fc.tuple(
        fc.constantFrom(figures(1, false), figures(3, false), figures(1, true)),
        fc.boolean(),
        fc.constantFrom('2026-01-31', '2026-02-01', '2026-02-02'),
        fc.constantFrom(at('2026-02-02T09:00+00:00'), at('2026-02-03T09:00+00:00')),
      ),
    );
    const merged = (list) => list.map((entry) => logOf(...entry)).reduce(mergeDailyLogs, EMPTY_LOG);
    const property = fc.property(entries, entries, (a, b) => {
      const log = merged([...a, ...b]);
      expect(mergeDailyLogs(merged([...b].reverse()), merged([...a, ...a]))).to.deep.equal(log);
      const wins = [...a, ...b].filter(([, isWon]) => isWon).map(([, , date]) => date);
      const days = daysIn(log).filter(({ result }) => result.won);
      expect(days.map(({ result }) => result.date)).to.deep.equal([...new Set(wins)].sort());
    });
    fc.assert(property, { seed: 1852, numRuns: 200 });
  });

  it('keeps the rules of a win, also of a day that has not come yet', () => {
    winDay(open(), '2026-12-25T09:00-08:00', { scoring: 'windows', undoLimit: 3 });
    winDay(open(), '2026-12-25T19:00-08:00', { date: '2026-12-26' });
    expect(daysIn(open().dailyLog).map(({ result, rules }) => [result.date, rules])).to.deep.equal([
      ['2026-12-25', readRules({ scoring: 'windows', undoLimit: 3 })],
      ['2026-12-26', readRules({})],
    ]);
  });

  it('keeps the figures of the latest 200 days, and every day’s outcome', () => {
    const dates = Array.from({ length: 400 }, (_, index) => addDays('2026-01-01', index));
    const log = dates
      .map((date) => logOf(figures(1, false), true, date, at(`${date}T09:00+01:00`)))
      .reduce(mergeDailyLogs);
    const { bestStreak, days } = dailyResultsOf(log, at('2030-01-01T09:00+01:00'));
    expect([bestStreak, days.at(-201).moveCount, days.at(-200).moveCount]).to.deep.equal([400, null, 90]);
  });
});

describe('a streak', () => {
  it('goes by the player’s own dates, across devices, a reset and the end of a year', () => {
    const devices = [open(), open()];
    ['2026-12-30T09:00-08:00', '2026-12-31T19:00-08:00', '2027-01-01T19:00-08:00'].forEach((when, index) =>
      winDay(devices[index % 2], when),
    );
    devices[1].resetStatistics();
    devices[1].sync();
    expect(streaksOf(open(), '2027-01-02T23:59-08:00')).to.deep.equal([3, 3]);
    expect(streaksOf(open(), '2027-01-03T00:00-08:00')).to.deep.equal([0, 3]);
  });

  it('lasts through a flight east that skips a date, also once its figures have gone', () => {
    const record = open(memoryStorage());
    winDay(record, '2026-03-01T19:00-08:00');
    expect(streaksOf(record, '2026-03-03T08:00+11:00')).to.deep.equal([1, 1]);
    for (let day = 0; day < 205; day++) winDay(record, `${addDays('2026-03-03', day)}T08:00+11:00`);
    expect(streaksOf(record, '2030-01-01T08:00+11:00')).to.deep.equal([0, 206]);
  });

  it('lasts through such a flight when the two wins are on devices that meet later', async () => {
    const [laptop, phone] = [open(memoryStorage()), open(memoryStorage())];
    winDay(laptop, '2026-03-01T19:00-08:00');
    winDay(phone, '2026-03-03T08:00+11:00');
    await phone.import(await laptop.export());
    expect(streaksOf(phone, '2026-03-03T09:00+11:00')).to.deep.equal([2, 2]);
  });

  it('ends with a day that was missed in both zones', () => {
    const record = open();
    winDay(record, '2026-03-01T19:00-08:00');
    expect(streaksOf(record, '2026-03-03T20:00+11:00')).to.deep.equal([0, 1]);
    winDay(record, '2026-03-03T20:00+11:00');
    expect(streaksOf(record, '2026-03-03T21:00+11:00')).to.deep.equal([1, 1]);
  });

  it('lasts through the change from UTC, in the west and in the east', async () => {
    await loadFixture('stored-format-2-days.json');
    const record = open();
    expect(streaksOf(record, '2026-12-24T19:00-08:00')).to.deep.equal([1, 1]);
    winDay(record, '2026-12-27T08:00+11:00');
    expect(streaksOf(record, '2026-12-27T09:00+11:00')).to.deep.equal([2, 2]);
  });
});
