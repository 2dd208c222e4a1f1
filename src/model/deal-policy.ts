/** Decides which game belongs on the table. These are pure functions: `DealController` carries out their plans. */
import type { Deal } from '../core/deals.js';
import { RULE_NAMES, type Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import { rulesOf, type Difficulty, type Settings } from '../record/settings.js';
import type { DealOrigin, StoredGame } from '../record/record.js';
import { isLocked, type DealRequest, type NewGameRequest, type Options } from './options.js';
import { mergeSettings } from './state.js';

/** A copy of the host's options that bear on the deal. */
export interface HostRequest extends Pick<Options, 'deal' | 'storageKey' | 'controls' | 'locked'> {
  readonly settings: Settings;
}

export type NewGamePlan =
  /** Deal at once. Without `deal` it is a shuffle. */
  | { readonly type: 'deal'; readonly rules: Rules; readonly deal: Deal | undefined }
  /** Load the daily deals, and deal that of `date`. */
  | { readonly type: 'daily'; readonly rules: Rules; readonly date: string }
  /** Have the solver find a shuffle that can be won, and that is of this difficulty if there is one. */
  | { readonly type: 'search'; readonly rules: Rules; readonly difficulty?: Difficulty };

export type DealPlan =
  | { readonly type: 'keep' }
  /** Plan again when the storage has answered. */
  | { readonly type: 'wait' }
  | { readonly type: 'resume'; readonly game: StoredGame }
  | NewGamePlan;

export interface DealInputs {
  readonly request: HostRequest;
  /** The request when the last plan was made, or when the host last chose a game. At first there is none. */
  readonly previous: HostRequest | undefined;
  readonly playerSettings: Partial<Settings>;
  /** The game on the table. */
  readonly current: { readonly rules: Rules; readonly origin: DealOrigin } | undefined;
  /** The games under the request's `storageKey`, in the order in which to resume them. They are absent until they are read. */
  readonly storedGames: readonly StoredGame[] | undefined;
  /** How a game has been chosen since the last render: by assigning `game` or `state`, or by New Game or `newGame()`. */
  readonly choice: 'assigned' | 'new-game' | undefined;
  readonly hasRendered: boolean;
  /** The date in UTC, such as `2026-12-25`. */
  readonly today: string;
}

/** The plan after the host's options have changed. */
export function planDeal(inputs: DealInputs): DealPlan {
  const { request, previous, choice, hasRendered, today } = inputs;
  // A framework sets the first properties in any order, so before the first render an assigned game always wins.
  if (choice === 'assigned' && !hasRendered) return { type: 'keep' };
  if (choice && !isNewRequest(inputs)) return { type: 'keep' };

  if (mayResume(inputs)) {
    if (!inputs.storedGames) return { type: 'wait' };
    const stored = inputs.storedGames.find((game) => fitsRequest(game, inputs));
    if (stored) return { type: 'resume', game: stored };
  }

  // A game stays under the key that it was stored under, and does not follow the element to another.
  const isOtherKey = !!previous?.storageKey && !!request.storageKey && isNewKey(inputs);
  if (!isNewRequest(inputs) && !isOtherKey && !breaksNewLock(inputs)) return { type: 'keep' };
  return planNewGame({ deal: request.deal }, settingsFor(request, inputs), today);
}

/** The plan for New Game, `newGame()` and the `deal` attribute. */
export function planNewGame(request: NewGameRequest, settings: Settings, today: string): NewGamePlan {
  // A request for any shuffle, with `winnable: false`, is not held to the difficulty of the settings.
  const usualDifficulty = request.winnable === false ? null : settings.difficulty;
  const {
    deal: requested,
    winnable = settings.winnable,
    difficulty = usualDifficulty,
    ...givenRules
  } = request;
  const rules = rulesOf({ ...settings, ...givenRules });
  const deal = withDate(requested, today);
  if (typeof deal === 'string') return { type: 'daily', rules, date: deal };
  if (!deal && difficulty) return { type: 'search', rules, difficulty };
  return !deal && winnable ? { type: 'search', rules } : { type: 'deal', rules, deal };
}

/** A stored game is resumed when the page loads and when the key changes, and never by a later request. */
export const mayResume = (inputs: DealInputs): boolean =>
  isNewKey(inputs) || (!inputs.hasRendered && isNewRequest(inputs));

/** Whether a stored game has exactly this deal and these rules, by whatever route it was begun. */
export const isGameOf = ({ saved }: StoredGame, deal: Deal, rules: Rules): boolean =>
  sameJson([saved.start.deal, saved.rules], [deal, rules]);

/** The request with `daily` replaced by its date. */
export const withDate = (deal: DealRequest | undefined, today: string): DealRequest | undefined =>
  deal === 'daily' ? today : deal;

const isNewKey = ({ request, previous }: DealInputs): boolean => request.storageKey !== previous?.storageKey;

/** Every request is judged under the present locks, so that changing only those does not deal again. */
const settingsFor = ({ settings }: HostRequest, inputs: DealInputs): Settings =>
  mergeSettings(settings, inputs.playerSettings, inputs.request);

/** Whether the host has changed an option that decides the deal and that the player has not overridden. */
function isNewRequest(inputs: DealInputs): boolean {
  const summaryOf = (request: HostRequest) => {
    const settings = settingsFor(request, inputs);
    return [request.deal ?? settings.difficulty ?? settings.winnable, rulesOf(settings)];
  };
  return !inputs.previous || !sameJson(summaryOf(inputs.previous), summaryOf(inputs.request));
}

/** Whether a page that asks for this may resume the game. */
export function fitsRequest(game: StoredGame, inputs: DealInputs): boolean {
  const { request, today } = inputs;
  const deal = withDate(request.deal, today);
  const settings = settingsFor(request, inputs);
  const rules = rulesOf(settings);
  if (deal && typeof deal !== 'string' && isGameOf(game, deal, rules)) return true;
  // A game that has been begun keeps the rules that the host has not locked.
  const rulesFit = RULE_NAMES.every(
    (name) =>
      rules[name] === game.origin.rules[name] || (game.status !== 'ready' && !isLocked(request, name)),
  );
  if (deal) return rulesFit && sameJson(deal, game.origin.deal);
  const { difficulty } = settings;
  return rulesFit && (!difficulty || game.status !== 'ready' || game.origin.grade === difficulty);
}

/** Whether the host has just locked a rule, and the game on the table has the player's choice of it. */
function breaksNewLock({ request, previous, current }: DealInputs): boolean {
  if (!previous || !current || !sameJson(current.rules, current.origin.rules)) return false;
  const rules = rulesOf(request.settings);
  return RULE_NAMES.some(
    (name) => isLocked(request, name) && !isLocked(previous, name) && current.rules[name] !== rules[name],
  );
}
