/** Pure functions that decide which stored game a page opens, and which ones it may open at all. */
import { RULE_NAMES, type Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import type { StoredGame } from '../record/record.js';
import { rulesOf } from '../record/settings.js';
import { hostSettingsOf, isLocked, settingsOf, type DealRequest, type Options } from './options.js';
import type { State } from './state.js';

type Page = Pick<State, 'options' | 'settings' | 'playerSettings'>;

function breaksLock(rules: Rules, options: Options): boolean {
  const hostRules = rulesOf(hostSettingsOf(options));
  return RULE_NAMES.some((name) => isLocked(options, name) && rules[name] !== hostRules[name]);
}

/** Locks bind the player, so they do not keep out a game whose rules the host has given. */
export const isAllowed = ({ saved, hasHostRules }: StoredGame, options: Options): boolean =>
  !!hasHostRules || !breaksLock(saved.rules, options);

/** The first of `games` that is of this deal, or is the daily deal of this date. */
export function gameOfDeal(
  games: readonly StoredGame[],
  deal: DealRequest,
  page: Page,
): StoredGame | undefined {
  const { options, settings, playerSettings } = page;
  const ofDeal = games.filter(({ saved, date }) =>
    sameJson(deal, typeof deal === 'string' ? date : saved.start.deal),
  );
  const wanted = rulesOf(settings);
  // A player who changes a rule in the middle of a game still has that game. The usual passes follow from the other rules.
  const isChanged = (name: keyof Rules): boolean =>
    name in playerSettings || (name === 'passes' && (isChanged('draw') || isChanged('scoring')));
  return ofDeal.find(({ status, saved: { rules } }) =>
    RULE_NAMES.every(
      (name) =>
        rules[name] === wanted[name] || (status !== 'ready' && isChanged(name) && !isLocked(options, name)),
    ),
  );
}

/**
 * The game last played. One with no move counts only if the page would deal one like it now, and goes before an
 * unfinished game only in the tab that had it.
 */
export function lastPlayed(
  games: readonly StoredGame[],
  { options, settings }: Page,
  tabGameId?: string,
): StoredGame | undefined {
  const isAsAsked = ({ saved, grade }: StoredGame) =>
    sameJson(saved.rules, rulesOf(settings)) && (!settings.difficulty || grade === settings.difficulty);
  const fitting = games.filter((game) =>
    game.status === 'ready' && !game.hasHostRules ? isAsAsked(game) : isAllowed(game, options),
  );
  const begun = fitting.find(({ status }) => status !== 'ready');
  return begun?.status === 'playing' && fitting[0]!.id !== tabGameId ? begun : fitting[0];
}

/** Whether the host now asks for another deal or for other rules, apart from those that the player has chosen. */
export function asksForAnotherGame(before: Options, { options, playerSettings }: Page): boolean {
  const requestOf = (asking: Options) => {
    // Both are judged under the present locks, so that changing only the locks asks for nothing.
    const settings = settingsOf(asking, playerSettings, options);
    return [asking.deal ?? settings.difficulty ?? settings.winnable, rulesOf(settings)];
  };
  return !sameJson(requestOf(before), requestOf(options));
}

/** Whether two games are states of one go at a deal, at whatever move. */
export const isSameGame = (
  { saved: a }: Pick<StoredGame, 'saved'>,
  { saved: b }: Pick<StoredGame, 'saved'>,
): boolean => sameJson([a.start, a.rules, a.aids.restarts], [b.start, b.rules, b.aids.restarts]);
