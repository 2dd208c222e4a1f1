import { withResult, type Result, type Statistics } from './statistics.js';

/**
 * Statistics in a form to which a game can be added twice and still count once. The latest results stay
 * whole; older ones are folded into the totals, and their ids are remembered for a while longer.
 */
export interface Ledger {
  readonly totals: readonly Statistics[];
  readonly latest: readonly Result[];
  readonly foldedIds: readonly string[];
}

const LATEST_RESULTS = 30;
const FOLDED_IDS = 500;

export const EMPTY_LEDGER: Ledger = { totals: [], latest: [], foldedIds: [] };

export const statisticsOf = ({ totals, latest }: Ledger): readonly Statistics[] =>
  latest.reduce(withResult, totals);

/** Adds a result. A game that one tab gave up and another won counts as won. */
export function enter(ledger: Ledger, result: Result): Ledger {
  const { totals, latest, foldedIds } = ledger;
  const known = latest.find(({ id }) => id === result.id);
  if (foldedIds.includes(result.id) || (known && (known.won || !result.won))) return ledger;
  const results = [...latest.filter((other) => other !== known), result];
  const folded = results.splice(0, results.length - LATEST_RESULTS);
  return {
    totals: folded.reduce(withResult, totals),
    latest: results,
    foldedIds: [...foldedIds, ...folded.map(({ id }) => id)].slice(-FOLDED_IDS),
  };
}

/** Erases the statistics, and goes on remembering which games have been counted. */
export const erase = ({ latest, foldedIds }: Ledger): Ledger => ({
  ...EMPTY_LEDGER,
  foldedIds: [...foldedIds, ...latest.map(({ id }) => id)].slice(-FOLDED_IDS),
});
