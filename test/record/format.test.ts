import { expect } from '@open-wc/testing';
import {
  deal,
  expectTally,
  finish,
  KEY,
  loadFixture,
  memoryStorage,
  movesOf,
  open,
  resume,
  useFakeTime,
} from './support.js';

const time = useFakeTime();

function edit(change) {
  const fields = JSON.parse(localStorage.getItem(KEY));
  change(fields);
  const text = JSON.stringify(fields);
  localStorage.setItem(KEY, text);
  return text;
}

describe('the sample of format 2', () => {
  beforeEach(() => loadFixture('stored-format-2.json'));

  it('opens whole, and is not written again', () => {
    const text = localStorage.getItem(KEY);
    const record = open();
    expect(record.heard.errors).to.deep.equal([]);
    expect(record.settings).to.deep.equal({ draw: 3, leftHanded: true, passes: null });
    expect(record.games.map(({ status }) => status)).to.deep.equal(['playing', 'playing', 'ready', 'won']);
    expect(resume(record).game).to.include({ deal: 617, moveCount: 4, canRedo: true, elapsedMs: 83_000 });
    expect(
      record.statistics.map(({ rules, played, won, bank }) => [rules.scoring, played, won, bank]),
    ).to.deep.equal([
      ['classic', 1, 1, 0],
      ['vegas', 310, 0, -16_120],
    ]);
    expect(localStorage.getItem(KEY)).to.equal(text);
  });

  it('opens with its keys sorted, as a database may return it', () => {
    const { statistics, games } = open();
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    const storage = memoryStorage(JSON.stringify(JSON.parse(localStorage.getItem(KEY), sorted)));
    const record = open(storage);
    expect(record).to.deep.include({ statistics, games });
    resume(record).save();
    expect(storage.writes).to.equal(0);
    finish(record, 1);
    expect(record.statistics).to.have.length(2);
  });

  for (const [name, damage, played, games, settings] of [
    ['a result', (fields) => (fields.results[7][4] = 'x'), 310, 4, 3],
    ['a game', (fields) => (fields.games[2].saved.moves = 'KSf'), 311, 3, 3],
    ['a setting', (fields) => (fields.settings.draw[1] = 2), 311, 4, 2],
    ['the totals of one set of rules', (fields) => (fields.totals.statistics[0].bank = null), 300, 4, 3],
    ['the count of resets', (fields) => (fields.totals.resets = -1), 311, 4, 3],
    ['the time of the totals', (fields) => delete fields.totals.through, 311, 4, 3],
    ['the list of games', (fields) => (fields.games = 7), 311, 0, 3],
  ]) {
    it(`loses nothing else to damage in ${name}`, () => {
      const text = edit(damage);
      const record = open();
      record.changeSettings({ leftHanded: false });
      expect([record.heard.errors, record.isFailing]).to.deep.equal([['bad-save'], false]);
      expect(localStorage.getItem(`${KEY}:set-aside:1`)).to.equal(text);
      const again = open();
      expectTally(again, 1, played);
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
    record.refresh();
    expectTally(open(), 1, 311);
  });

  it('keeps and merges the optional data of a later release', () => {
    const record = open();
    edit((fields) => {
      fields.extras['daily 2026-01-01'] = [2, { won: true }];
      fields.settings.theme = [5, 'dark'];
      fields.results.at(-1).push({ grade: 'hard' });
      fields.games.at(-2).date = '2026-01-01';
    });
    const later = open();
    edit((fields) => (fields.extras['daily 2026-01-01'] = [1, { won: false }]));
    later.refresh();
    resume(record).draw();
    const fields = JSON.parse(localStorage.getItem(KEY));
    expect([fields.extras, fields.settings.theme]).to.deep.equal([
      { 'daily 2026-01-01': [2, { won: true }] },
      [5, 'dark'],
    ]);
    expect(fields.results.at(-1).at(-1)).to.deep.equal({ grade: 'hard' });
    expect(fields.games.at(-1).date).to.equal('2026-01-01');
    expect([record.heard.errors, 'theme' in record.settings]).to.deep.equal([[], false]);
  });
});

describe('a text that is not ours', () => {
  for (const [name, text, code] of [
    ['cut short', '{"version":2,"ga', 'bad-save'],
    ['empty', '', 'bad-save'],
    ['a list', '[]', 'bad-save'],
    ['from another program', '{"version":2,"games":[]}', 'bad-save'],
    ['newer', '{"version":3,"all":"new"}', 'newer-save'],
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
      record.writeNow();
      expect(await record.flush().catch((error) => error.code)).to.equal(code);
      expect([record.heard.errors, record.isFailing, storage.writes]).to.deep.equal([[code], true, 0]);
      storage.text = null;
      await time.pass(30_000);
      expect([record.isFailing, movesOf(open(storage))]).to.deep.equal([false, [2]]);
    });
  }

  it('may be too long to parse, or no text at all', () => {
    expect(open(memoryStorage(' '.repeat(5_000_001))).heard.errors).to.deep.equal(['too-large']);
    expect(open(memoryStorage({ version: 2, results: [] })).heard.errors).to.deep.equal(['bad-save']);
  });
});
