/** The statistics of a whole record, for the host and for the player. */
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import { inOrder, type StoredRecord } from './record.js';
import { addStatistics, type Statistics } from './statistics.js';
import { addUp } from './updates.js';

/** The statistics of the rule sets that differ only in their undo limit, whose `rules.undoLimit` is then 0. */
export interface StatisticsGroup extends Statistics {
  readonly undoLimits: readonly Rules['undoLimit'][];
}

export const groupRulesOf = (rules: Rules): Rules => ({ ...rules, undoLimit: 0 });

export const statisticsIn = ({ totals, results }: StoredRecord): readonly Statistics[] =>
  addUp(totals, inOrder(results));

/** The results are added up afresh, so that a streak runs on through a change of the undo limit. */
export function groupAcrossUndoLimits(record: StoredRecord): StatisticsGroup[] {
  const regroup = <Entry extends { rules: Rules }>(entry: Entry) => ({
    ...entry,
    rules: groupRulesOf(entry.rules),
  });
  const statistics = record.totals.statistics.map(regroup).reduceRight(addStatistics, []);
  const allRules = statisticsIn(record).map(({ rules }) => rules);
  return addUp({ ...record.totals, statistics }, inOrder(record.results).map(regroup)).map((group) => ({
    ...group,
    undoLimits: allRules
      .filter((rules) => sameJson(groupRulesOf(rules), group.rules))
      .map(({ undoLimit }) => undoLimit),
  }));
}
