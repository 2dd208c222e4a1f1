import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/game.js';
import {
  deal,
  expectTally,
  KEY,
  lose,
  memoryStorage,
  movesOf,
  open,
  resume,
  storedOf,
  useFakeTime,
  win,
  winDeal,
  WON_GAME,
} from './support.js';

const { moves } = WON_GAME;
const winnable = { deal: WON_GAME.deal };

const time = useFakeTime();

describe('games in two tabs', () => {
  it('are not displaced by a deal with no move, of which the last two are kept', () => {
    const [a, b] = [open(), open()];
    deal(a).draw(40);
    for (let number = 2; number < 20; number++) {
      time.clock.tick(1000);
      deal(b, { deal: number });
    }
    expect(movesOf(open())).to.deep.equal([40, 0, 0]);
    expect(open().games.map(({ saved }) => saved.start.deal)).to.include.members([18, 19]);
    expectTally(open(), 0, 0);
  });

  it('come last played first, whatever their clocks and the device’s clock do', () => {
    const [first, second] = [deal(open()).draw(5), deal(open()).draw(2)];
    first.think(1000);
    expect(movesOf(open())).to.deep.equal([2, 5]);
    time.clock.setSystemTime(0);
    first.draw();
    second.think(1000);
    expect([movesOf(open()), open().lastPlayedIds[0]]).to.deep.equal([[6, 2], first.id]);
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
    const b = resume(open());
    a.think(20_000);
    b.draw();
    expect(open().games[0].saved).to.include({ moveCount: 2, elapsedMs: 20_000 });
  });

  it('keep a win against a later move or loss', () => {
    const a = deal(open(), winnable).play(moves[0]);
    const b = resume(open());
    a.play(...moves.slice(1));
    b.draw(300).end();
    expect(open().gameOf(a.id).status).to.equal('won');
    expectTally(open(), 1, 1);
  });

  for (const [later, won] of [
    [299, 1],
    [300, 0],
  ]) {
    it(`count once a loss that is then won, ${later} games later`, () => {
      const a = deal(open(), winnable).play(moves[0]);
      const b = open();
      resume(b).end();
      lose(b, later);
      a.play(...moves.slice(1));
      expectTally(open(), won, later + 1);
    });
  }

  it('count a lost game once if it was played on, however long it then waits', () => {
    const a = deal(open(), winnable).play(moves[0]);
    const b = open();
    resume(b).end();
    a.play(moves[1]);
    lose(b, 320);
    expectTally(open(), 0, 321);
    resume(open()).play(...moves.slice(2));
    expectTally(open(), 1, 321);
  });

  for (const later of [0, 320]) {
    it(`come back only if the player asks, ${later} games after one was given up, and count once`, () => {
      const record = open();
      const table = deal(record).draw(3);
      resume(open()).end();
      lose(open(), later);
      record.sync();
      table.think(500);
      expect([record.gameOf(table.id), open().games]).to.deep.equal([undefined, []]);
      table.save('replaced').draw();
      const stale = open();
      expect(movesOf(stale)).to.deep.equal([4]);
      table.end();
      stale.sync();
      expect(open().games).to.deep.equal([]);
      expectTally(open(), 0, later + 1);
    });
  }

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

  it('keep the later of two lines of equal length, against the other’s clock', () => {
    const record = open();
    const a = deal(record, winnable).draw();
    const b = resume(open());
    a.draw(4);
    time.clock.tick(1000);
    for (let move = 0; move < 4; move++)
      b.game.play(b.game.legalMoves().find((legal) => legal !== 'draw') ?? 'draw');
    b.save();
    record.sync();
    time.clock.tick(1000);
    a.think(100);
    expect(open().games[0].saved.moves).to.equal(b.game.toJSON().moves).and.not.equal('-----');
  });
});

describe('the stored games', () => {
  it('are at most fifty unfinished ones, and then the shortest but the last played goes uncounted', () => {
    const record = open();
    const tables = Array.from({ length: 50 }, (_, index) => deal(record).draw(index === 7 ? 2 : 3));
    expect(record.heard.dropped).to.deep.equal([]);
    deal(record).draw(1).draw(1);
    expect([open().games.length, open().gameOf(tables[7].id)]).to.deep.equal([50, undefined]);
    expect([record.heard.dropped, open().statistics]).to.deep.equal([[tables[7].id], []]);
  });

  it('keep the last win only', () => {
    const record = open();
    deal(record, winnable).play(...moves);
    deal(record).draw();
    const last = deal(record, winnable).play(...moves);
    expect(open().games.map(({ id, status }) => [status, id === last.id])).to.deep.equal([
      ['won', true],
      ['playing', false],
    ]);
  });

  it('keep the pause, and are not written when nothing differs', () => {
    const storage = memoryStorage();
    const table = deal(open(storage)).draw().save('shown', { isPaused: true });
    expect(open(storage).games[0].isPaused).to.equal(true);
    const { writes } = storage;
    table.save('shown', { isPaused: true });
    expect(storage.writes).to.equal(writes);
    table.save('shown');
    expect(open(storage).games[0].isPaused).to.equal(undefined);
  });

  it('take an earlier state that the host assigns, with its clock', () => {
    const record = open();
    const table = deal(record).draw(2);
    const game = KlondikeGame.fromJSON(table.game.toJSON(), { now: () => 0 });
    table.draw(10).think(9000);
    const other = open();
    record.saveGame(storedOf(table.id, game), 'replaced');
    record.sync();
    other.sync();
    expect(other.games[0].saved).to.deep.equal(game.toJSON());
    resume(other).draw().end();
    record.sync();
    expect(record.games).to.deep.equal([]);
  });

  it('stay readable when a game passes 100,000 moves', () => {
    const storage = memoryStorage();
    const table = deal(open(storage), { undoLimit: 0 }).draw(99_999).draw(4).draw(1);
    expect(open(storage).games[0].saved).to.deep.equal(table.game.toJSON());
  });
});

describe('statistics', () => {
  it('keep streaks and records from whole deals, also without a key', () => {
    const record = open(undefined, '');
    winDeal(record, 2);
    lose(record);
    win(record);
    winDeal(record);
    const [statistics] = record.statistics;
    expect(statistics).to.include({ played: 5, won: 4, winRate: 0.8, streak: 1, bestStreak: 2 });
    expect(statistics).to.include({ fewestMoves: moves.length, bank: 0 });
    expect(statistics.recent.map(({ cardsHome }) => cardsHome)).to.deep.equal([52, 52, 0, 52, 52]);
    expect(localStorage.length).to.equal(0);
  });

  it('are added up across undo limits for the player, with the streak in its true order', () => {
    const record = open();
    winDeal(record, 1, { undoLimit: 20 });
    lose(record, 1, { undoLimit: 5 });
    winDeal(record, 1, { undoLimit: 20 });
    winDeal(record, 1, { undoLimit: 5 });
    expect(record.statistics.map(({ played }) => played)).to.deep.equal([2, 2]);
    const [group, ...others] = record.statisticsAcrossUndoLimits();
    expect(group).to.deep.include({ played: 4, won: 3, streak: 2, bestStreak: 2, undoLimits: [5, 20] });
    expect(others).to.deep.equal([]);
  });

  it('take under one character for each game past the latest 300 of a visit', () => {
    const storage = memoryStorage();
    const record = open(storage);
    lose(record, 1300);
    const { length } = storage.text;
    lose(record, 1000);
    expectTally(open(storage), 0, 2300);
    expect(storage.text.length).to.be.below(length + 1000);
  });

  it('stay reset against another tab, which still counts its next game', () => {
    const [a, b] = [open(), open()];
    win(a, 310);
    b.sync();
    b.resetStatistics();
    b.sync();
    a.sync();
    expect(open().statistics).to.deep.equal([]);
    win(a);
    expectTally(open(), 1, 1);
  });

  it('show another tab’s games at a peek, which writes nothing and is reported later', () => {
    const record = open();
    win(open());
    const text = localStorage.getItem(KEY);
    record.changeSettings({ sound: true });
    record.peek();
    expectTally(record, 1, 1);
    expect([localStorage.getItem(KEY), record.heard.changes]).to.deep.equal([text, 0]);
    record.sync();
    expect(record.heard.changes).to.equal(1);
  });
});

describe('settings', () => {
  it('merge name by name, and the later choice stands', () => {
    const [a, b] = [open(), open()];
    a.changeSettings({ sound: true, draw: 3 });
    time.clock.tick(1000);
    b.changeSettings({ passes: null, draw: 1 });
    for (const record of [b, a, a]) record.sync();
    expect([a.settings, a.heard.changes]).to.deep.equal([{ sound: true, draw: 1, passes: null }, 1]);
  });
});
