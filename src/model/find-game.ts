/** Decides whether a game that exists already is the one that somebody asks for. */
import { RULE_NAMES, type Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import type { StoredGame } from '../record/record.js';
import { rulesOf, type Difficulty } from '../record/settings.js';
import { hostSettingsOf, isLocked, type DealRequest, type Options } from './options.js';

/** A game that is asked for. */
export interface Wanted {
  /** A number, 52 cards or a date. Without it, any deal of the right kind will do. */
  readonly deal?: DealRequest | undefined;
  readonly rules: Partial<Rules>;
  readonly winnable?: boolean;
  readonly difficulty?: Difficulty | null;
  /** Whether a game of the right deal will do although its rules or its kind differ. */
  readonly accepts?: (game: StoredGame) => boolean;
}

const isOfDeal = ({ saved, date }: StoredGame, deal: DealRequest): boolean =>
  sameJson(deal, typeof deal === 'string' ? date : saved.start.deal);

const isOfKind = (game: StoredGame, { winnable, difficulty }: Wanted): boolean =>
  difficulty ? game.grade === difficulty : !winnable || !!game.isWinnable;

const hasRules = ({ saved }: StoredGame, rules: Partial<Rules>): boolean =>
  RULE_NAMES.every((name) => saved.rules[name] === (rules[name] ?? saved.rules[name]));

/** Locks bind the player, so they do not keep out a game whose rules the host has given. */
export function isAllowed({ saved, hasHostRules }: StoredGame, options: Options): boolean {
  const hostRules = rulesOf(hostSettingsOf(options));
  return (
    !!hasHostRules ||
    RULE_NAMES.every((name) => !isLocked(options, name) || saved.rules[name] === hostRules[name])
  );
}

/** The first of `games` that fits. A page load, a change of attributes, a link and a day all choose their game here. */
export function findGame(
  games: readonly StoredGame[],
  wanted: Wanted,
  options: Options,
): StoredGame | undefined {
  const { deal, rules, accepts } = wanted;
  return games
    .filter((game) => isAllowed(game, options) && (!deal || isOfDeal(game, deal)))
    .find((game) => (hasRules(game, rules) && (deal || isOfKind(game, wanted))) || accepts?.(game));
}

/** Whether two states are of the same game, at any move. */
export const isSameGame = (
  { saved: a }: Pick<StoredGame, 'saved'>,
  { saved: b }: Pick<StoredGame, 'saved'>,
): boolean => sameJson([a.start, a.rules, a.aids.restarts], [b.start, b.rules, b.aids.restarts]);
