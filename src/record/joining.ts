/** Prepares a page's record for a storage that is new to the page, as when a guest signs in to an account. */
import { byId, inOrder, type StoredRecord } from './record.js';
import { addStatistics } from './statistics.js';
import { withMigratedIds } from './updates.js';

/** The guest's record in a form that `merge` adds to the account's, with no game lost or counted twice. */
export function forJoining(guest: StoredRecord, account: StoredRecord): StoredRecord {
  if (!account.results.size) {
    // Without their ids, the account's games would be dropped as older than the guest's totals.
    const gameIds = [...guest.totals.gameIds, ...account.games.keys()];
    return { ...guest, totals: { ...guest.totals, gameIds } };
  }
  const results = inOrder(guest.results);
  // Two copies of one record have the same logical times, and merge as they are.
  if (results.some(({ id, at }) => account.results.get(id)?.at === at)) return guest;

  let { totals } = account;
  const ids = [...guest.totals.migratedIds, ...results.map(({ id }) => id)];
  const lastShared = results.map(({ id }) => account.results.has(id)).lastIndexOf(true);
  const isKnown = ids.some((id) => totals.migratedIds.includes(id));
  if (!isKnown && lastShared < 0) {
    const statistics = guest.totals.statistics.reduce(addStatistics, totals.statistics);
    totals = withMigratedIds({ ...totals, statistics }, ids.slice(0, 1));
  }

  // New entries go after the account's, but a known record that shares no result may be in the totals already.
  const delay = isKnown && lastShared < 0 ? 0 : account.clock;
  const added = results
    .filter(({ id }, index) => index > lastShared || account.results.has(id))
    .filter(({ resets }) => resets === guest.totals.resets)
    .map((result) => ({ ...result, at: result.at + delay, resets: totals.resets }));
  const games = [...guest.games.values()].map((game) =>
    game.status === 'playing' && !account.games.has(game.id) ? { ...game, at: game.at + delay } : game,
  );
  return { ...guest, clock: guest.clock + delay, totals, results: byId(added), games: byId(games) };
}
