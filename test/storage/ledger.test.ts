import { expect } from '@open-wc/testing';
import { readRules } from '../../src/core/rules.js';
import { BrowserStore } from '../../src/storage/browser-store.js';
import { withResult } from '../../src/storage/statistics.js';

const result = (id, more = {}) => ({
  id: String(id),
  rules: readRules({}),
  won: true,
  setsRecords: true,
  score: 900,
  moveCount: 120,
  elapsedMs: 200_000,
  cardsHome: 52,
  ...more,
});

const open = () => new BrowserStore('game', (error) => expect.fail(error.message));
const storedSize = () => JSON.stringify({ ...localStorage }).length;

afterEach(() => localStorage.clear());

describe('statistics', () => {
  it('keep streaks and records, from wins that the solver had no hand in', () => {
    const results = [
      result(1),
      result(2, { score: 950, elapsedMs: 300_000 }),
      result(3, { won: false, score: 990, moveCount: 5, cardsHome: 9 }),
      result(4, { setsRecords: false, moveCount: 90 }),
      result(5, { moveCount: 110 }),
    ];
    const [statistics] = results.reduce(withResult, []);
    expect(statistics).to.include({ played: 5, won: 4, winRate: 0.8, streak: 1, bestStreak: 2 });
    expect(statistics).to.include({ bestTimeMs: 200_000, fewestMoves: 110, bestScore: 950, bank: 0 });
    expect(statistics.recent.map(({ cardsHome }) => cardsHome)).to.deep.equal([52, 52, 9, 52, 52]);
  });
});

describe('the browser’s store', () => {
  it('stays the same size from 1,000 to 10,000 games, and counts them all', () => {
    const store = open();
    let size;
    for (let game = 10_000; game < 20_000; game++) {
      store.record(result(game, { won: game % 2 === 0 }));
      if (game === 11_000) size = storedSize();
    }
    expect(storedSize()).to.be.closeTo(size, 100).and.below(20_000);
    expect(open().statistics[0]).to.include({ played: 10_000, won: 5000 });
  });

  it('gets back a game that another tab wrote over in the same instant', () => {
    const [first, second] = [open(), open()];
    first.record(result('a'));
    const before = localStorage.getItem('game');
    first.record(result('b'));
    // The second tab had read before the first one wrote.
    localStorage.setItem('game', before);
    second.record(result('c'));
    expect(open().statistics[0].played).to.equal(3);
  });

  it('reads a text whose keys have been sorted', () => {
    open().record(result('a'));
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    localStorage.setItem('game', JSON.stringify(JSON.parse(localStorage.getItem('game'), sorted)));
    open().record(result('b'));
    expect(open().statistics.map(({ played }) => played)).to.deep.equal([2]);
  });

  it('does not let another tab undo a reset', () => {
    const [first, second] = [open(), open()];
    first.record(result('a'));
    second.resetStatistics();
    first.choose({ sound: true });
    first.record(result('a'));
    expect(open()).to.deep.include({ statistics: [], settings: { sound: true } });
  });
});
