import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/game.js';
import { BrowserStore, resultOf } from '../data/format-1-store.js';
import {
  deal,
  expectTally,
  finish,
  KEY,
  loadFixture,
  memoryStorage,
  movesOf,
  open,
  result,
  resume,
  useFakeTime,
  VEGAS,
  WON_GAME,
} from './support.js';

useFakeTime();
beforeEach(() => loadFixture('stored-format-1.json'));

const openOld = () => new BrowserStore(KEY, () => {});
const keys = () => Object.keys(localStorage);
const restore = (entries) =>
  Object.entries(entries).forEach(([key, text]) => localStorage.setItem(key, text));

let oldGames = 0;
function finishOld(old, count) {
  for (let game = 0; game < count; game++)
    old.record(result(`old-${oldGames++}`, { rules: VEGAS, score: 208 }));
}

describe('format 1', () => {
  it('migrates whole, and leaves one entry', () => {
    const { statistics, settings, attempt } = openOld();
    for (const record of [open(), open()]) {
      expect(record).to.deep.include({ statistics, settings, heard: { changes: 0, errors: [] } });
      expect(record.games).to.have.length(1);
      expect(record.games[0]).to.deep.include({
        id: attempt.id,
        origin: attempt.request,
        saved: attempt.game.toJSON(),
      });
    }
    expect([keys(), JSON.parse(localStorage.getItem(KEY)).version]).to.deep.equal([[KEY], 2]);
  });

  it('migrates in a host’s storage', () => {
    const storage = memoryStorage(localStorage.getItem(KEY));
    open(storage);
    expectTally(open(storage), 1, 37);
    expect(keys()).to.have.length(9);
  });

  it('counts a game that only its receipt holds', () => {
    const text = localStorage.getItem(KEY);
    finishOld(openOld(), 1);
    localStorage.setItem(KEY, text);
    expectTally(open(), 2, 38);
  });

  it('counts a receipt whose text the migration wrote over', () => {
    const old = openOld();
    open();
    const text = localStorage.getItem(KEY);
    finishOld(old, 1);
    localStorage.setItem(KEY, text);
    expectTally(open(), 2, 38);
    expect(keys()).to.deep.equal([KEY]);
  });

  it('loses one result to one damaged field', () => {
    const fields = JSON.parse(localStorage.getItem(KEY));
    fields.ledger.latest[3].score = 'x';
    localStorage.setItem(KEY, JSON.stringify(fields));
    expect(open().heard.errors).to.deep.equal(['bad-save']);
    expectTally(open(), 1, 36);
    expect(keys()).to.have.members([KEY, `${KEY}:set-aside:1`]);
  });

  it('counts once when two tabs migrate it', () => {
    const before = { ...localStorage };
    const a = open();
    finish(a, 1);
    restore(before);
    const b = open();
    finish(b, 1);
    a.refresh();
    restore(before);
    a.refresh();
    b.refresh();
    for (const record of [a, b, open()]) expectTally(record, 3, 39);
  });

  it('stays reset when the same text is read again', () => {
    const before = { ...localStorage };
    const record = open();
    record.resetStatistics();
    restore(before);
    record.refresh();
    expect(open().statistics).to.deep.equal([]);
  });

  it('counts once when the earlier release wrote in the same instant as the migration', () => {
    const old = openOld();
    const before = { ...localStorage };
    const record = open();
    restore(before);
    finishOld(old, 5);
    record.refresh();
    expectTally(open(), 6, 42);
  });
});

describe('a tab of the earlier release', () => {
  for (const [name, reader] of [
    ['an open page', (record) => (record.refresh(), record)],
    ['a fresh page', () => open()],
  ]) {
    it(`costs nothing, however often it writes over the record: ${name}`, () => {
      const old = openOld();
      let record = open();
      deal(record).draw(9);
      record.changeSettings({ sound: true });
      let wins = 0;
      for (const count of [1, 0, 45, 3, 70, 31]) {
        finish(record, 2);
        finishOld(old, count);
        old.attempt.game.play('draw');
        old.saveGame(old.attempt);
        old.choose({ draw: 1 });
        expect(keys()).to.include(`${KEY}:set-aside:1`);
        record = reader(record);
        wins += count + 2;
        expectTally(record, 1 + wins, 37 + wins);
        expect([keys(), record.heard.errors]).to.deep.equal([[KEY], []]);
      }
      expect(open().statistics.find(({ rules }) => rules.scoring === 'vegas').bank).to.equal(
        150 * 208 - 1820,
      );
      expect([movesOf(open()), open().settings]).to.deep.equal([
        [10, 9],
        { leftHanded: true, draw: 1, sound: true },
      ]);
    });
  }

  for (const later of [0, 40]) {
    it(`gives up a game that is then won here, ${later} games later`, () => {
      const old = openOld();
      const game = new KlondikeGame({ deal: WON_GAME.deal });
      const attempt = { ...old.attempt, id: 'shared', game };
      game.play('draw');
      game.undo();
      old.saveGame(attempt);
      const table = resume(open());
      old.record(resultOf(attempt));
      finishOld(old, later);
      expect(open().games).to.deep.equal([]);
      expectTally(open(), 1 + later, 38 + later);
      table.play(...WON_GAME.moves);
      expectTally(open(), 2 + later, 38 + later);
    });
  }

  it('does not bring back a record that was erased', () => {
    const old = openOld();
    open();
    old.choose({ sound: true });
    localStorage.removeItem(KEY);
    expect([open().statistics, keys()]).to.deep.equal([[], []]);
  });
});
