import { expect } from '@open-wc/testing';
import { dailyResultsOf } from '../../src/record/daily-log.js';
import {
  deal,
  expectTally,
  KEY,
  loadFixture,
  memoryStorage,
  movesOf,
  open,
  outcome,
  resume,
  useFakeTime,
  win,
} from './support.js';

const time = useFakeTime();

function edit(change) {
  const fields = JSON.parse(localStorage.getItem(KEY));
  change(fields);
  const text = JSON.stringify(fields);
  localStorage.setItem(KEY, text);
  return text;
}

describe('the sample of format 3', () => {
  beforeEach(() => loadFixture('stored-format-3.json'));

  it('opens whole, and is not written again', () => {
    const text = localStorage.getItem(KEY);
    const record = open();
    expect(record.heard.errors).to.deep.equal([]);
    expect(record.settings).to.deep.equal({ draw: 3, leftHanded: true });
    expect(record.games.map(({ status }) => status)).to.deep.equal(['playing', 'won', 'ready']);
    expect(record.games[0]).to.deep.include({ isPaused: true, chained: [2], grade: 'hard' });
    expect(resume(record).game).to.include({ deal: 617, moveCount: 4, elapsedMs: 83_000 });
    expect(
      record.statistics.map(({ rules, played, won, bank }) => [rules.scoring, played, won, bank]),
    ).to.deep.equal([
      ['classic', 2, 2, 0],
      ['vegas', 310, 0, -16_120],
    ]);
    const { streak, days } = dailyResultsOf(record.dailyLog, { time: Date.now(), offset: 660 });
    expect([streak, days.map(({ date }) => date)]).to.deep.equal([2, ['2026-12-23', '2026-12-25']]);
    expect(localStorage.getItem(KEY)).to.equal(text);
  });

  it('opens with its keys sorted, as a database may return it', () => {
    const { statistics, games } = open();
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    const storage = memoryStorage(JSON.stringify(JSON.parse(localStorage.getItem(KEY), sorted)));
    const record = open(storage);
    expect(JSON.stringify([record.statistics, record.games])).to.equal(JSON.stringify([statistics, games]));
    expect(storage.writes).to.equal(0);
  });

  for (const [name, damage, played, games, settings] of [
    ['a result', (fields) => (fields.results[7][4] = 'x'), 311, 3, 2],
    ['a game', (fields) => (fields.games[2].saved.moves = 7), 312, 2, 2],
    ['a setting', (fields) => (fields.settings.draw[1] = 2), 312, 3, 1],
    ['the totals', (fields) => (Object.values(fields.totals)[0].ids = 'x'), 300, 3, 2],
    ['the list of games', (fields) => (fields.games = 7), 312, 0, 2],
    ['a day', (fields) => (fields.days['2026-12-25'][0] = 11), 312, 3, 2],
  ]) {
    it(`loses nothing else to damage in ${name}`, () => {
      const text = edit(damage);
      const record = open();
      record.changeSettings({ leftHanded: false });
      record.sync();
      expect([record.heard.errors, record.isFailing]).to.deep.equal([['bad-save'], false]);
      expect(localStorage.getItem(`${KEY}:set-aside:1`)).to.equal(text);
      const again = open();
      expectTally(again, 2, played);
      expect([again.heard.errors, again.games.length, Object.keys(again.settings).length]).to.deep.equal([
        [],
        games,
        settings,
      ]);
    });
  }

  it('is mended by a page that holds the damaged entry', () => {
    const record = open();
    edit((fields) => (fields.results[7] = null));
    record.sync();
    expectTally(open(), 2, 312);
  });

  it('lets a game whose moves cannot be replayed be given up, uncounted', () => {
    edit((fields) => (fields.games[2].saved.moves = 'KSf'));
    const [record, other] = [open(), open()];
    record.endGame(record.games[0]);
    record.sync();
    other.sync();
    expect(open().games.map(({ status }) => status)).to.deep.equal(['won', 'ready']);
    expectTally(open(), 2, 312);
  });

  it('keeps the settings of a later release', () => {
    edit((fields) => (fields.settings.theme = [5, 'dark']));
    const record = open();
    win(record);
    expect(JSON.parse(localStorage.getItem(KEY)).settings.theme).to.deep.equal([5, 'dark']);
    expect([record.heard.errors, 'theme' in record.settings]).to.deep.equal([[], false]);
  });
});

describe('a text that is not ours', () => {
  for (const [name, text, code] of [
    ['cut short', '{"version":3,"ga', 'bad-save'],
    ['empty', '', 'bad-save'],
    ['a list', '[]', 'bad-save'],
    ['from another program', '{"version":2,"games":[]}', 'bad-save'],
    ['newer', '{"version":4,"all":"new"}', 'newer-save'],
    ['of too many values', '['.repeat(300_000), 'too-large'],
  ]) {
    it(`is set aside in localStorage: ${name}`, () => {
      localStorage.setItem(KEY, text);
      const record = open();
      expect(localStorage.getItem(KEY)).to.equal(text);
      deal(record).draw(2);
      expect([record.heard.errors, record.isFailing, movesOf(open())]).to.deep.equal([[code], false, [2]]);
      expect([localStorage.length, localStorage.getItem(`${KEY}:set-aside:1`)]).to.deep.equal([2, text]);
    });

    it(`is left alone in a host’s storage, until it goes: ${name}`, async () => {
      const storage = memoryStorage(text);
      const record = open(storage);
      deal(record).draw(2);
      expect(await outcome(record.flush())).to.equal(code);
      expect([record.heard.errors, record.isFailing, storage.writes]).to.deep.equal([[code], true, 0]);
      storage.text = null;
      await time.pass(30_000);
      expect([record.isFailing, movesOf(open(storage))]).to.deep.equal([false, [2]]);
    });

    it(`is no backup, and changes nothing: ${name}`, async () => {
      const record = open();
      win(record);
      const before = localStorage.getItem(KEY);
      expect(await outcome(record.import(text))).to.equal(code);
      expect([await record.export(), localStorage.getItem(KEY)]).to.deep.equal([before, before]);
    });
  }

  it('may be too long to parse, or no text at all', () => {
    expect(open(memoryStorage(' '.repeat(5_000_001))).heard.errors).to.deep.equal(['too-large']);
    expect(open(memoryStorage({ version: 2, results: [] })).heard.errors).to.deep.equal(['bad-save']);
  });
});
