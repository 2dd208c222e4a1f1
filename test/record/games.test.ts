import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/game.js';
import {
  deal,
  expectTally,
  finish,
  memoryStorage,
  movesOf,
  open,
  result,
  resume,
  useFakeTime,
  WON_GAME,
} from './support.js';

const { moves } = WON_GAME;
const winnable = { deal: WON_GAME.deal };

useFakeTime();

describe('games in two tabs', () => {
  it('are not displaced by a deal with no move', () => {
    const [a, b] = [open(), open()];
    deal(a).draw(40);
    for (let count = 0; count < 20; count++) deal(b, { deal: 2 });
    expect(movesOf(open())).to.deep.equal([40, 0]);
    expectTally(open(), 0, 0);
  });

  it('come last played first, whatever their clocks do', () => {
    const [first, second] = [deal(open()).draw(5), deal(open()).draw(2)];
    first.think(1000);
    expect(movesOf(open())).to.deep.equal([2, 5]);
    first.draw();
    second.think(1000);
    expect(movesOf(open())).to.deep.equal([6, 2]);
  });

  it('count with the furthest result, in the Vegas bank too', () => {
    const a = deal(open(), { ...winnable, scoring: 'vegas', passes: 'unlimited' }).play(...moves.slice(0, 3));
    const b = resume(open());
    b.end();
    expect(open().games).to.deep.equal([]);
    a.play(...moves.slice(3, 150));
    expect(movesOf(open())).to.deep.equal([150]);
    a.end();
    b.end();
    expect(a.game.score).to.be.above(b.game.score);
    expect(open().statistics[0]).to.include({ played: 1, bank: a.game.score });
    expect(open().games).to.deep.equal([]);
  });

  it('share the longest time, even when the tab that is behind in time moves', () => {
    const a = deal(open()).draw();
    const record = open();
    const b = resume(record);
    a.think(20_000);
    record.refresh();
    expect(record.gameOf(a.id).saved.elapsedMs).to.equal(20_000);
    b.draw();
    expect(open().games[0].saved).to.include({ moveCount: 2, elapsedMs: 20_000 });
  });

  it('keep a win against a later move or loss', () => {
    const a = deal(open(), winnable).play(moves[0]);
    const b = resume(open());
    a.play(...moves.slice(1));
    b.draw(300).end();
    const record = open();
    expect(record.gameOf(a.id).status).to.equal('won');
    expectTally(record, 1, 1);
  });

  for (const later of [31, 299]) {
    it(`turn a loss into a win after ${later} more games`, () => {
      const a = deal(open(), winnable).play(moves[0]);
      const b = open();
      resume(b).end();
      finish(b, later, { won: false });
      a.play(...moves.slice(1));
      expectTally(open(), 1, later + 1);
    });
  }

  it('count a lost game once if it was played on, however long it then waits', () => {
    const a = deal(open(), winnable).play(moves[0]);
    const b = open();
    resume(b).end();
    a.play(moves[1]);
    finish(b, 320, { won: false });
    expectTally(open(), 0, 321);
    resume(open()).play(...moves.slice(2));
    expectTally(open(), 1, 321);
  });

  it('do not come back from a tab that slept until their results were folded', () => {
    const sleeper = open();
    const table = deal(sleeper).draw(3);
    const other = open();
    resume(other).end();
    finish(other, 320);
    sleeper.refresh();
    table.think(500);
    sleeper.changeSettings({ sound: true });
    expect(open().games).to.deep.equal([]);
    expectTally(open(), 320, 321);
  });

  it('are not put back by a tab that is behind', () => {
    const a = deal(open()).draw(5);
    resume(open()).draw(55);
    a.think(100).draw();
    expect(movesOf(open())).to.deep.equal([60]);
  });

  it('take an undo as later than its move', () => {
    const a = deal(open()).draw(5);
    const b = resume(open());
    a.game.undo();
    a.save();
    b.think(100);
    expect(movesOf(open())).to.deep.equal([4]);
  });
});

describe('the stored games', () => {
  it('are at most eight unfinished ones, and the ninth pushes the oldest out as a loss', () => {
    const record = open();
    const tables = [1, 2, 3, 4, 5, 6, 7, 8].map((count) => deal(record, { scoring: 'vegas' }).draw(count));
    const ninth = deal(record, { scoring: 'vegas' });
    expectTally(record, 0, 0);
    ninth.draw(9);
    expect(movesOf(open())).to.deep.equal([9, 8, 7, 6, 5, 4, 3, 2]);
    expect(open().gameOf(tables[0].id)).to.be.undefined;
    expect(open().statistics[0]).to.include({ played: 1, won: 0, bank: -52 });
  });

  it('keep the last win and the last deal, after the unfinished games', () => {
    const record = open();
    const statuses = () => open().games.map(({ status }) => status);
    deal(record, winnable).play(...moves);
    expect(statuses()).to.deep.equal(['won']);
    deal(record);
    expect(statuses()).to.deep.equal(['ready', 'won']);
    deal(record).draw();
    deal(record, winnable).play(...moves);
    expect(statuses()).to.deep.equal(['playing', 'won']);
  });

  it('keep a parked game through any number of others', () => {
    const record = open();
    deal(record).draw(7);
    finish(record, 320);
    finish(open(), 5);
    record.refresh();
    expect([movesOf(record), movesOf(open())]).to.deep.equal([[7], [7]]);
  });

  it('take an earlier state that the host assigns, with its clock', () => {
    const record = open();
    const table = deal(record).draw(2);
    const game = KlondikeGame.fromJSON(table.game.toJSON(), { now: () => 0 });
    table.draw(10).think(9000);
    const other = open();
    const { id, origin } = record.games[0];
    record.saveGame({ id, origin, game, isAssigned: true });
    other.refresh();
    expect(other.games[0].saved).to.deep.equal(game.toJSON());
    resume(other).draw().end();
    record.refresh();
    expect(record.games).to.deep.equal([]);
  });

  it('stay readable when a game passes 100,000 moves', () => {
    const record = open(memoryStorage());
    const table = deal(record, { undoLimit: 0 });
    for (let move = 0; move < 99_999; move++) table.game.play('draw');
    table.draw(4);
    const again = open(record.storage);
    expect(again.heard.errors).to.deep.equal([]);
    expect(again.games[0].saved).to.deep.equal(table.game.toJSON());
  });
});

describe('statistics', () => {
  it('keep streaks and records, from wins that the solver had no hand in', () => {
    const record = open(undefined, '');
    record.endGame(result(1));
    record.endGame(result(2, { score: 950, elapsedMs: 300_000 }));
    record.endGame(result(3, { won: false, score: 990, moveCount: 5, cardsHome: 9 }));
    record.endGame(result(4, { setsRecords: false, moveCount: 90 }));
    record.endGame(result(5, { moveCount: 110 }));
    const [statistics] = record.statistics;
    expect(statistics).to.include({ played: 5, won: 4, winRate: 0.8, streak: 1, bestStreak: 2 });
    expect(statistics).to.include({ bestTimeMs: 200_000, fewestMoves: 110, bestScore: 950, bank: 0 });
    expect(statistics.recent.map(({ cardsHome }) => cardsHome)).to.deep.equal([52, 52, 9, 52, 52]);
    expect(localStorage.length).to.equal(0);
  });

  it('are added up across undo limits for the player, with the streak in its true order', () => {
    const record = open();
    const rules = (undoLimit) => ({ draw: 1, passes: 1, scoring: 'vegas', undoLimit });
    [
      [20, true],
      [5, false],
      [20, true],
      [5, true],
    ].forEach(([undoLimit, won], index) =>
      record.endGame(result(`game ${index}`, { rules: rules(undoLimit), won, score: won ? 208 : -52 })),
    );
    expect(record.statistics.map(({ played }) => played)).to.deep.equal([2, 2]);
    const [group, ...others] = record.statisticsAcrossUndoLimits();
    expect(group).to.deep.include({
      played: 4,
      won: 3,
      streak: 2,
      bestStreak: 2,
      bank: 572,
      undoLimits: [5, 20],
    });
    expect(others).to.deep.equal([]);
  });

  it('carry a streak into the totals, and stop growing', () => {
    const storage = memoryStorage();
    const record = open(storage);
    finish(record, 400);
    const { length } = storage.text;
    finish(record, 400);
    expect(open(storage).statistics[0]).to.include({ played: 800, streak: 800, bestStreak: 800 });
    expect(storage.text.length).to.be.closeTo(length, 100).and.below(32_000);
  });

  it('stay reset against another tab, which still counts its next game', () => {
    const [a, b] = [open(), open()];
    finish(a, 310);
    a.endGame(result('a'));
    b.resetStatistics();
    a.changeSettings({ sound: true });
    a.endGame(result('a'));
    expect(open()).to.deep.include({ statistics: [], settings: { sound: true } });
    b.resetStatistics();
    finish(a, 1);
    expectTally(open(), 1, 1);
  });
});

describe('settings', () => {
  it('merge name by name, and the later choice stands', () => {
    const [a, b] = [open(), open()];
    a.changeSettings({ sound: true, draw: 3 });
    b.changeSettings({ passes: null, draw: 1 });
    a.refresh();
    expect(a.settings).to.deep.equal({ sound: true, draw: 1, passes: null });
    expect(a.heard.changes).to.equal(1);
    a.refresh();
    expect(a.heard.changes).to.equal(1);
  });
});
