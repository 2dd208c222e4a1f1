import { addDays } from '../core/dates.js';
import { sameJson } from '../core/values.js';
import { hasControl, type Readout } from '../model/options.js';
import type { Results } from '../model/state.js';
import { dailyResultsOf, dateAt, daysIn } from '../record/daily-log.js';
import { groupRulesOf } from '../record/summaries.js';
import type { ViewState } from './view-state.js';

/** The present streak of daily deals if `date` is today or yesterday and was won on the day, and otherwise 0. */
export function streakAt(date: string | undefined, { dailyLog, now }: Results): number {
  const today = dateAt(now);
  const isInStreak =
    (date === today || date === addDays(today, -1)) &&
    daysIn(dailyLog).some(({ result, isOnTime }) => isOnTime && result.date === date);
  return isInStreak ? dailyResultsOf(dailyLog, now).streak : 0;
}

/** What is notable about the won game on the table, in a few words each. */
export function achievementsOf(state: ViewState): string[] {
  const { game, deal, options, statistics, translator: t } = state;
  const days = streakAt(deal?.date, state);
  const setsRecords = hasControl(options, 'stats') && game.deal && !game.aids.assisted;
  // A first win has beaten nothing.
  const best = statistics.find(
    ({ rules, won }) => setsRecords && won > 1 && sameJson(rules, groupRulesOf(game.rules)),
  );
  const isBest = (readout: Readout, record: unknown, value: number) =>
    hasControl(options, readout) && record === value;
  return [
    isBest('time', best?.bestTimeMs, game.elapsedMs) && t.text('bestTime'),
    // Every win under Vegas has the same score.
    isBest('score', best?.bestScore, game.score) && game.rules.scoring !== 'vegas' && t.text('bestScore'),
    days > 1
      ? t.text('shareStreak', { count: days })
      : best && best.streak > 1 && t.text('winStreak', { count: best.streak }),
    deal?.grade && t.text('gradedDeal', { grade: t.text(deal.grade) }),
  ].filter((text) => typeof text === 'string');
}
