import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { KlondikeGame } from '../../src/core/game.js';
import { parse, readRecord, writeRecord } from '../../src/record/format.js';
import { EntryReader } from '../../src/record/readers.js';
import { byId, EMPTY_RECORD, merge } from '../../src/record/record.js';
import { statisticsOf } from '../../src/record/statistics.js';
import { result, WON_GAME } from './support.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1852, numRuns: 300 });

/** Few values, so that ids, times and ranks often tie. */
const small = fc.nat(2);
const id = fc.constantFrom('a', 'b', '__proto__');
const mapOf = (entry) => fc.array(entry, { maxLength: 3 }).map(byId);

const states = [
  [],
  ['draw'],
  WON_GAME.moves.slice(0, 1),
  ['draw', 'undo'],
  ['draw', 'draw'],
  WON_GAME.moves,
].map((moves) => {
  const game = new KlondikeGame({ deal: WON_GAME.deal, now: () => 0 });
  for (const move of moves) {
    if (move === 'undo') game.undo();
    else game.play(move);
  }
  return game;
});

const games = fc
  .tuple(id, fc.constantFrom(...states), small, small, fc.nat(1))
  .map(([id, game, at, ms, stepOffset]) => ({
    id,
    origin: { deal: null, rules: game.rules },
    saved: { ...game.toJSON(), elapsedMs: game.status === 'ready' ? 0 : ms },
    status: game.status,
    at,
    stepOffset,
  }));
const results = fc
  .record({ id, won: fc.boolean(), steps: small, score: small, at: small, resets: small })
  .map((fields) => result(fields.id, fields));
const registers = fc
  .array(fc.tuple(id, fc.tuple(small, small)), { maxLength: 3 })
  .map((entries) => new Map(entries));
const records = fc.record({
  generation: small,
  clock: small,
  totals: fc.record({
    resets: small,
    through: small,
    statistics: fc.array(results.map(statisticsOf), { maxLength: 1 }),
    gameIds: fc.array(id, { maxLength: 1 }),
    migratedIds: fc.array(id, { maxLength: 1 }),
  }),
  results: mapOf(results),
  games: mapOf(games),
  settings: registers,
  dailyLog: fc.constant(EMPTY_RECORD.dailyLog),
  extras: registers,
});

describe('merge', () => {
  it('is commutative', () => {
    check(records, records, (a, b) => void expect(merge(a, b)).to.deep.equal(merge(b, a)));
  });

  it('is associative', () => {
    check(records, records, records, (a, b, c) => {
      expect(merge(merge(a, b), c)).to.deep.equal(merge(a, merge(b, c)));
    });
  });

  it('is idempotent', () => {
    check(records, (a) => void expect(merge(a, a)).to.deep.equal(a));
  });

  it('never takes a win back', () => {
    check(records, records, (a, b) => {
      const wins = [...a.results.values()].filter(({ won }) => won);
      expect(wins.filter(({ id }) => !merge(a, b).results.get(id).won)).to.deep.equal([]);
    });
  });
});

describe('a record that is written', () => {
  it('is read back', () => {
    check(records, (record) => {
      const reader = new EntryReader();
      const { results, games, settings, extras } = record;
      const read = readRecord(parse(writeRecord(record)), EMPTY_RECORD, reader);
      expect(reader.fault).to.equal(undefined);
      expect(read).to.deep.include({ results, games, settings, extras });
      expect(read.totals.statistics).to.deep.equal(record.totals.statistics);
    });
  });
});
