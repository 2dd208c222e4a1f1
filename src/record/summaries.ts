/** The statistics of a whole record, for the host and for the player. */
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import { byName, inOrder, type StoredRecord } from './record.js';
import { addStatistics, statisticsOf, type Statistics } from './statistics.js';

/** The statistics of the rule sets that differ only in their undo limit, whose `rules.undoLimit` is then 0. */
export interface StatisticsGroup extends Statistics {
  readonly undoLimits: readonly Rules['undoLimit'][];
}

export const groupRulesOf = (rules: Rules): Rules => ({ ...rules, undoLimit: 0 });

/** The totals and the single games, the oldest first. */
const partsOf = ({ totals, results }: StoredRecord): Statistics[] =>
  [
    ...[...totals]
      .sort(byName)
      .map(([, { at, statistics }]) => ({ at, statistics: [...statistics].reverse() })),
    ...inOrder(results).map((result) => ({
      at: result.at,
      statistics: result.isUncounted ? [] : [statisticsOf(result)],
    })),
  ]
    .sort((a, b) => a.at - b.at)
    .flatMap(({ statistics }) => statistics);

export const statisticsIn = (record: StoredRecord): readonly Statistics[] =>
  partsOf(record).reduce(addStatistics, []);

/** The results are added up afresh, so that a streak runs on through a change of the undo limit. */
export function groupAcrossUndoLimits(record: StoredRecord): StatisticsGroup[] {
  const allRules = statisticsIn(record).map(({ rules }) => rules);
  return partsOf(record)
    .map((part) => ({ ...part, rules: groupRulesOf(part.rules) }))
    .reduce(addStatistics, [])
    .map((group) => ({
      ...group,
      undoLimits: allRules
        .filter((rules) => sameJson(groupRulesOf(rules), group.rules))
        .map(({ undoLimit }) => undoLimit),
    }));
}
