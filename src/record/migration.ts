/** Takes in a text of format 1, from before an upgrade or from a tab that still runs the earlier release. */
import { isRecord, sameJson } from '../core/values.js';
import { parse, readGame } from './format.js';
import {
  readObject,
  readSetting,
  readStatistics,
  readString,
  RESULT_FIELDS,
  shape,
  type EntryReader,
} from './readers.js';
import { byName, gameSteps, gamesPlayed, type StoredRecord } from './record.js';
import type { SideEntry } from './side-entries.js';
import { addStatistics, statisticsOf, type Statistics } from './statistics.js';
import { withGame, withGameEnded, withMigratedIds, withResult, withSetting } from './updates.js';

/** A receipt can be written after its text was migrated, and is then migrated alone. */
const NO_FIELDS = { game: null, settings: {}, ledger: { totals: [], latest: [], foldedIds: [] } };

const readResult = shape(RESULT_FIELDS);

/** Totals cannot be merged game by game, so the games that the record counts already are subtracted. */
function withTotals(record: StoredRecord, statistics: Statistics[], foldedIds: string[]): StoredRecord {
  const { totals } = record;
  const count = gamesPlayed(statistics);
  if (!count || foldedIds.some((id) => totals.migratedIds.includes(id))) return record;
  const ids = foldedIds.slice(-count);
  for (const game of record.games.values()) if (ids.includes(game.id)) record = withGameEnded(record, game);
  const counted = ids.flatMap((id) => record.results.get(id) ?? []).map(statisticsOf);
  const added = statistics
    .map((all) => {
      let { played, won, bank } = all;
      for (const one of counted.filter(({ rules }) => sameJson(rules, all.rules))) {
        played -= 1;
        won = Math.max(0, won - one.won);
        bank -= one.bank;
      }
      return { ...all, played, won, bank, winRate: won / played };
    })
    .filter(({ played }) => played > 0);
  // The first id recognises an earlier copy of the same totals, and the last id a later one.
  const marked = withMigratedIds(totals, [...ids.slice(0, 1), ...ids.slice(-1)]);
  return {
    ...record,
    totals: { ...marked, statistics: added.reduceRight(addStatistics, totals.statistics) },
  };
}

/** Migrating the same text again changes nothing. */
export function migrate(
  record: StoredRecord,
  fields: Record<string, unknown> = NO_FIELDS,
  receipts: readonly SideEntry[],
  read: EntryReader,
): StoredRecord {
  const ledger = isRecord(fields.ledger) ? fields.ledger : {};
  const foldedIds = read.list(ledger.foldedIds, readString);
  record = withTotals(record, read.list(ledger.totals, readStatistics), foldedIds);

  const results = read.list(ledger.latest, readResult);
  for (const [, receipt] of [...receipts].sort(byName)) {
    try {
      results.push(readResult(parse(receipt).result));
    } catch {
      // A damaged receipt is no fault, as the ledger has its own copy.
    }
  }
  for (const result of results.filter(({ id }) => !foldedIds.includes(id))) {
    // Format 1 does not count undos, so a result that has reached the stored game's move is taken to end it.
    const game = record.games.get(result.id);
    const steps = game && game.saved.moveCount <= result.moveCount ? gameSteps(game) : 0;
    record = withResult(record, { ...result, steps: Math.max(steps, result.moveCount) });
  }

  for (const [name, value] of read.named(fields.settings, readSetting)) {
    if (record.settings.get(name)?.[1] !== value) record = withSetting(record, name, value);
  }

  if (fields.game === null) return record;
  const game = read.one(fields.game, (value) => {
    const { id, request, saved } = readObject(value);
    return readGame({ id, origin: request, saved, at: 0, stepOffset: 0 }, record);
  });
  // A game in the totals has been counted, and would count again if it were resumed.
  return game && !(game.status === 'playing' && foldedIds.includes(game.id))
    ? withGame(record, game)
    : record;
}
