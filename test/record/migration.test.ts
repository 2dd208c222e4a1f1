import { expect } from '@open-wc/testing';
import { dailyResultsOf } from '../../src/record/daily-log.js';
import { BrowserStore } from '../data/format-1-store.js';
import { fetchData } from '../support/data.js';
import {
  deal,
  expectTally,
  KEY,
  loadFixture,
  lose,
  memoryStorage,
  movesOf,
  open,
  resume,
  useFakeTime,
  win,
} from './support.js';

useFakeTime();

const textOf = async (name) => (await (await fetchData(`stored-format-${name}.json`)).json()).game;
/** The store of the release that wrote format 1. */
const openOld = () => new BrowserStore(KEY, () => {});
const keys = () => Object.keys(localStorage);

let oldGames = 0;
function winOld(old, count) {
  const rules = { draw: 1, passes: 1, scoring: 'vegas', undoLimit: 20 };
  const figures = { score: 208, moveCount: 120, elapsedMs: 200_000, cardsHome: 52 };
  for (let game = 0; game < count; game++)
    old.record({ id: `old-${oldGames++}`, rules, won: true, setsRecords: true, ...figures });
}

describe('format 1', () => {
  beforeEach(() => loadFixture('stored-format-1.json'));

  it('migrates whole, and leaves one entry', () => {
    const { statistics, settings, attempt } = openOld();
    for (const record of [open(), open()]) {
      expect(record).to.deep.include({ statistics, settings });
      expect([record.games.length, record.heard.errors]).to.deep.equal([1, []]);
      expect(record.games[0]).to.deep.include({ id: attempt.id, saved: attempt.game.toJSON() });
    }
    expect([keys(), JSON.parse(localStorage.getItem(KEY)).version]).to.deep.equal([[KEY], 3]);
  });

  it('migrates in a host’s storage', () => {
    const storage = memoryStorage(localStorage.getItem(KEY));
    open(storage);
    expectTally(open(storage), 1, 37);
    expect(keys()).to.have.length(9);
  });

  it('counts a game that only its own entry holds', () => {
    const text = localStorage.getItem(KEY);
    winOld(openOld(), 1);
    localStorage.setItem(KEY, text);
    expectTally(open(), 2, 38);
  });

  it('loses one result to one damaged field', () => {
    const fields = JSON.parse(localStorage.getItem(KEY));
    fields.ledger.latest[3].score = 'x';
    localStorage.setItem(KEY, JSON.stringify(fields));
    expect(open().heard.errors).to.deep.equal(['bad-save']);
    expectTally(open(), 1, 36);
    expect(keys()).to.have.members([KEY, `${KEY}:set-aside:1`]);
  });

  it('stays reset when the same text is read again', () => {
    const text = localStorage.getItem(KEY);
    const record = open();
    record.resetStatistics();
    record.sync();
    localStorage.setItem(KEY, text);
    record.sync();
    expect(open().statistics).to.deep.equal([]);
  });

  it('counts each game once in texts of any age, although it forgets its first ids', async () => {
    const old = openOld();
    const texts = [0, 20, 400, 400].map((count) => (winOld(old, count), localStorage.getItem(KEY)));
    for (const order of [texts, [texts[2], texts[1], texts[0], texts[3]]]) {
      const record = open(memoryStorage());
      for (const text of order) await record.import(text);
      expectTally(record, 821, 857);
    }
  });

  it('is merged with the record that its release has set aside and written over', () => {
    const old = openOld();
    deal(open()).draw(9);
    win(open(), 2);
    winOld(old, 45);
    expect(keys()).to.include(`${KEY}:set-aside:1`);
    expectTally(open(), 48, 84);
    expect([keys(), movesOf(open())]).to.deep.equal([[KEY], [9, 4]]);
  });
});

describe('format 2', () => {
  it('migrates whole', async () => {
    await loadFixture('stored-format-2.json');
    for (const record of [open(), open()]) {
      expect(record.heard.errors).to.deep.equal([]);
      expect(record.settings).to.deep.equal({ draw: 3, leftHanded: true, passes: null });
      expect(record.games.map(({ status }) => status)).to.deep.equal(['ready', 'playing', 'won', 'playing']);
      expect(resume(record, record.games[1]).game).to.include({ deal: 617, moveCount: 4, canRedo: true });
      expect(
        record.statistics.map(({ rules, played, won, bank }) => [rules.scoring, played, won, bank]),
      ).to.deep.equal([
        ['classic', 1, 1, 0],
        ['vegas', 310, 0, -16_120],
      ]);
    }
  });

  it('migrates its days, which went by UTC, and its grades', async () => {
    await loadFixture('stored-format-2-days.json');
    for (const record of [open(), open()]) {
      expect(dailyResultsOf(record.dailyLog, { time: Date.now(), offset: 0 })).to.deep.equal({
        streak: 1,
        bestStreak: 1,
        days: [
          { date: '2026-11-30', draw: 3, won: true, moveCount: 105, elapsedMs: 104_000 },
          { date: '2026-12-24', draw: 1, won: false, moveCount: 1, elapsedMs: 1000 },
          { date: '2026-12-25', draw: 1, won: true, moveCount: 127, elapsedMs: 126_000 },
        ],
      });
      expect(record.games[0]).to.deep.include({
        date: '2026-12-24',
        begunAt: { time: Date.parse('2026-12-25'), offset: 0 },
      });
      expect(record.statistics[0].grades).to.deep.equal({ easy: { played: 1, won: 1 } });
      expect([record.settings, record.heard.errors]).to.deep.equal([
        { hints: 'fair', difficulty: 'easy' },
        [],
      ]);
    }
  });

  // In each later sample, the unfinished game of 4 moves was given up and 320 more were lost.
  for (const [earlier, later, played, unfinished] of [
    ['2', '2-later', 632, [2]],
    ['1', '2-from-1', 358, []],
  ]) {
    it(`counts each game once, and brings no ended game back, from samples ${earlier} and ${later}`, async () => {
      const texts = [await textOf(earlier), await textOf(later)];
      for (const [first, second] of [texts, [...texts].reverse()]) {
        const record = open(memoryStorage(first));
        lose(record, 310);
        await record.import(second);
        expectTally(record, 1, played + 310);
        const games = record.games.filter(({ status }) => status === 'playing');
        expect(games.map(({ saved }) => saved.moveCount)).to.deep.equal(unfinished);
      }
    });
  }

  it('counts once when two devices migrate it, end its game and play on for long', async () => {
    const text = await textOf('2');
    const [a, b] = [open(memoryStorage(text)), open(memoryStorage(text))];
    for (const record of [a, b]) {
      resume(record, record.games[1]).end();
      lose(record, 700);
    }
    await a.import(await b.export());
    expectTally(a, 1, 311 + 1 + 1400);
  });
});
