import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { addDays } from '../../src/core/dates.js';
import { KlondikeGame } from '../../src/core/game.js';
import { dailyResultsOf, EMPTY_LOG, logOf } from '../../src/record/daily-log.js';
import { mergeDailyLogs } from '../../src/record/record.js';
import { loadFixture, memoryStorage, open, useFakeTime, WON_GAME } from './support.js';

const begun = (draw) => {
  const game = new KlondikeGame({ deal: 1, draw, now: () => 0 });
  game.play('draw');
  return game;
};
const won = (isAssisted = false) => {
  const game = new KlondikeGame({ deal: WON_GAME.deal, draw: WON_GAME.draw, now: () => 0 });
  if (isAssisted) game.recordAid('assisted');
  for (const move of WON_GAME.moves) game.play(move);
  return game;
};
const WIN = won();

describe('the daily log', () => {
  useFakeTime();

  it('merges in any order, and never takes a win back', () => {
    const entries = fc.array(
      fc.tuple(
        fc.constantFrom(begun(1), begun(3), WIN, won(true)),
        fc.constantFrom('2026-01-31', '2026-02-01', '2026-02-02'),
        fc.boolean(),
      ),
    );
    const merged = (list) => list.map((entry) => logOf(...entry)).reduce(mergeDailyLogs, EMPTY_LOG);
    const property = fc.property(entries, entries, (a, b) => {
      const log = merged([...a, ...b]);
      expect(mergeDailyLogs(merged([...b].reverse()), merged([...a, ...a]))).to.deep.equal(log);
      const wins = [...a, ...b].filter(([game]) => game.status === 'won').map(([, date]) => date);
      const days = dailyResultsOf(log).days.filter((day) => day.won);
      expect(days.map(({ date }) => date)).to.deep.equal([...new Set(wins)].sort());
    });
    fc.assert(property, { seed: 1852, numRuns: 200 });
  });

  it('joins the days of two devices into one streak, across the end of a year', () => {
    const storage = memoryStorage();
    const devices = [open(storage), open(storage)];
    ['2026-12-30', '2026-12-31', '2027-01-01'].forEach((date, index) =>
      devices[index % 2].logDay(date, logOf(WIN, date, true)),
    );
    devices[1].resetStatistics();
    expect(dailyResultsOf(open(storage).dailyLog).bestStreak).to.equal(3);
  });

  it('keeps ten years in 13 kB, with the figures of the last 200 days', () => {
    const storage = memoryStorage();
    const dates = Array.from({ length: 3653 }, (_, index) => addDays('2026-01-01', index));
    open(storage).logDay('all', dates.map((date) => logOf(WIN, date, true)).reduceRight(mergeDailyLogs));
    const { bestStreak, days } = dailyResultsOf(open(storage).dailyLog);
    expect(storage.text.length).to.be.below(13_000);
    expect([bestStreak, days.at(-201).moveCount, days.at(-200).moveCount]).to.deep.equal([
      3653,
      null,
      WIN.moveCount,
    ]);
  });

  it('opens whole from the sample that has days and grades', async () => {
    await loadFixture('stored-format-2-days.json');
    const record = open();
    const { bestStreak, days } = dailyResultsOf(record.dailyLog);
    expect([record.heard.errors, bestStreak]).to.deep.equal([[], 1]);
    expect(days).to.deep.equal([
      { date: '2026-11-30', draw: 3, won: true, moveCount: 105, elapsedMs: 104_000 },
      { date: '2026-12-24', draw: 1, won: false, moveCount: 1, elapsedMs: 1000 },
      { date: '2026-12-25', draw: 1, won: true, moveCount: 127, elapsedMs: 126_000 },
    ]);
    expect(record.games[0].origin).to.include({ date: '2026-12-24', begunOn: '2026-12-25' });
    expect(record.statistics[0].grades).to.deep.equal({ easy: { played: 1, won: 1 } });
    expect(record.settings).to.deep.equal({ hints: 'fair', difficulty: 'easy' });
  });

  it('loses only the month or the figures that are damaged', () => {
    const storage = memoryStorage();
    const record = open(storage);
    for (const date of ['2026-01-05', '2026-02-05', '2026-03-05'])
      record.logDay(date, logOf(WIN, date, true));
    const fields = JSON.parse(storage.text);
    fields.months['2026-01'] = '<b>';
    fields.days['2026-02-05'] = [8, 'many'];
    const { days } = dailyResultsOf(open(memoryStorage(JSON.stringify(fields))).dailyLog);
    expect(days.map(({ date, moveCount }) => [date, moveCount])).to.deep.equal([
      ['2026-02-05', null],
      ['2026-03-05', WIN.moveCount],
    ]);
  });
});
