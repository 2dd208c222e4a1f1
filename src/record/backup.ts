/** Loading a backup: the checks, and what it has added. */
import { KlondikeError, messageOf } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import { daysIn } from './daily-log.js';
import { parse, readRecord, writeRecord } from './format.js';
import { EntryReader } from './readers.js';
import { tally, type StoredRecord } from './record.js';
import { statisticsIn } from './summaries.js';
import { withBackup, withinLimits, withTotals } from './updates.js';

/** What a backup had that the record lacked. */
export interface Added {
  /** The games that have ended, of which `wins` were won. */
  readonly games: number;
  readonly wins: number;
  /** The days of daily deals that are new, or are now won. */
  readonly days: number;
  readonly unfinished: number;
  /** The unfinished games for which there was no room. */
  readonly leftOut: number;
}

/** The record with a backup added, and what is new in it. It throws if any part of the text is wrong. */
export function withBackupText(record: StoredRecord, text: unknown): [StoredRecord, Added] {
  try {
    const reader = new EntryReader();
    const backup = readRecord(parse(text), record, reader);
    if (reader.fault) throw new Error(`it is damaged: ${reader.fault}`);
    for (const { saved, status } of backup.games.values())
      if (KlondikeGame.fromJSON(saved).status !== status) throw new Error('a game in it is damaged');
    // The player's own games all stay, so those of the backup get only the room that is left.
    const [merged, leftOut] = withinLimits(withBackup(record, backup), ({ id }) => !record.games.has(id));
    // This throws if the two together are too large to be stored.
    writeRecord(withTotals(merged));
    return [merged, { ...addedBetween(record, merged), leftOut: leftOut.length }];
  } catch (error) {
    const code = error instanceof KlondikeError ? error.code : 'bad-save';
    throw new KlondikeError(code, `The backup was not loaded: ${messageOf(error)}`);
  }
}

function addedBetween(before: StoredRecord, after: StoredRecord): Omit<Added, 'leftOut'> {
  const [earlier, later] = [statisticsIn(before), statisticsIn(after)];
  const wasWon = new Map(daysIn(before.dailyLog).map(({ result }) => [result.date, result.won]));
  return {
    games: tally(later) - tally(earlier),
    wins: tally(later, 'won') - tally(earlier, 'won'),
    days: daysIn(after.dailyLog).filter(({ result }) => wasWon.get(result.date) !== result.won).length,
    unfinished: [...after.games.values()].filter(
      ({ id, status }) => status === 'playing' && !before.games.has(id),
    ).length,
  };
}
