/** What a host can ask for. `properties.ts` parses it. */
import type { Card } from '../core/cards.js';
import type { Deal, DealInput } from '../core/deals.js';
import type { Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import type { Messages } from '../locales/messages.js';
import { LOOKS, rulesOf } from '../record/settings.js';
import type { CardBack, Difficulty, Felt, Hints, Settings, Speed } from '../record/settings.js';
import type { KlondikeStorage } from '../record/storage-sync.js';

/** The controls that are buttons. */
export const ACTIONS = [
  'new-game',
  'restart',
  'undo',
  'redo',
  'finish',
  'collect',
  'pause',
  'hint',
  'solver',
  'review',
  'daily',
  'calendar',
  'games',
  'share',
  'fullscreen',
  'settings',
  'stats',
  'help',
] as const;

export const CONTROLS = [...ACTIONS, 'score', 'time', 'moves'] as const;

/** A word of the `controls` attribute. */
export type Control = (typeof CONTROLS)[number];

/** The controls that show a value. */
export type Readout = Exclude<Control, Action>;

export type Action = (typeof ACTIONS)[number];

export const isAction = (word: string): word is Action => ACTIONS.includes(word as Action);

/** Each setting's attribute, by which a host locks it. The last two have none, as a host hides the time and the score with `controls`. */
export const LOCKABLE: Record<keyof Settings, string | undefined> = {
  draw: 'draw',
  passes: 'passes',
  scoring: 'scoring',
  undoLimit: 'undo-limit',
  winnable: 'winnable',
  difficulty: 'difficulty',
  hints: 'hints',
  speed: 'speed',
  tapToMove: 'tap-to-move',
  leftHanded: 'left-handed',
  fourColor: 'four-color',
  largePrint: 'large-print',
  felt: 'felt',
  cardBack: 'card-back',
  lang: 'lang',
  sound: 'sound',
  autoCollect: 'auto-collect',
  autoComplete: 'no-auto-complete',
  showTime: undefined,
  showScore: undefined,
};

/** A deal, or the daily deal: of today for `'daily'`, or of a date such as `'2026-12-25'`. */
export type DealRequest = Deal | string;

/** A URL with `{card}` in it, or a function that gives each card's URL. */
export type CardImages = string | ((card: Card) => string);

/** `simple` faces have a large rank and suit, and no pips or court figures. */
export type Faces = 'classic' | 'simple';

/** A host's own daily deals. */
export type DailyDeal = (date: string, draw: Rules['draw']) => DealInput | Promise<DealInput>;

/** The tag's properties, once parsed. */
export interface Options {
  readonly deal?: DealRequest | undefined;
  readonly draw: Rules['draw'];
  readonly passes?: Rules['passes'] | undefined;
  readonly scoring: Rules['scoring'];
  readonly undoLimit: Rules['undoLimit'];
  readonly winnable: boolean;
  readonly difficulty?: Difficulty | undefined;
  readonly hints: Hints;
  readonly speed: Speed;
  readonly faces: Faces;
  readonly timeZone?: string | undefined;
  readonly dailyDeal?: DailyDeal | undefined;
  readonly shareUrl?: string | undefined;
  readonly storageKey?: string | undefined;
  readonly storage?: KlondikeStorage | undefined;
  readonly controls?: string | undefined;
  readonly locked?: string | undefined;
  readonly cardImages?: CardImages | undefined;
  readonly tapToMove: boolean;
  readonly leftHanded: boolean;
  readonly fourColor: boolean;
  readonly largePrint: boolean;
  readonly felt?: Felt | undefined;
  readonly cardBack?: CardBack | undefined;
  readonly lang?: string | undefined;
  readonly sound: boolean;
  readonly autoCollect: boolean;
  readonly noAutoComplete: boolean;
  readonly noToolbar: boolean;
  readonly noWinDialog: boolean;
  readonly readonly: boolean;
  readonly paused: boolean;
  readonly noWorker: boolean;
  readonly createWorker?: (() => Worker) | undefined;
  readonly messages?: Partial<Messages> | undefined;
}

export const DEFAULT_OPTIONS: Options = {
  draw: 1,
  scoring: 'classic',
  undoLimit: 20,
  hints: 'winning',
  speed: 'normal',
  faces: 'classic',
  winnable: false,
  tapToMove: false,
  leftHanded: false,
  fourColor: false,
  largePrint: false,
  sound: false,
  autoCollect: false,
  noAutoComplete: false,
  noToolbar: false,
  noWinDialog: false,
  readonly: false,
  paused: false,
  noWorker: false,
};

/** What `newGame()` takes. Whatever is left out comes from the attributes and the player's settings. */
export interface NewGameOptions extends Partial<Rules> {
  /** A number, 52 cards, `'daily'` or a date. Left out, it is a fresh shuffle. */
  readonly deal?: DealInput | null;
  /** A position to start from, in place of `deal`. */
  readonly position?: Position | null;
  /** Keeps the game on the table in the list. A `deal` that was begun under the same rules goes on from there. */
  readonly keep?: boolean;
  /** Whether a fresh shuffle must be one that can be won. */
  readonly winnable?: boolean;
  /** The grade of a fresh shuffle, which is then winnable. `null` is any deal. */
  readonly difficulty?: Difficulty | null;
}

/** What `solve()` takes. */
export interface AskOptions {
  /** With `false`, the question is not added to `aids.hints`. */
  readonly asHint?: boolean;
}

/** `NewGameOptions`, once parsed. */
export type NewGameRequest = Omit<NewGameOptions, 'deal'> & { readonly deal?: DealRequest | undefined };

export const hasControl = ({ controls }: Pick<Options, 'controls'>, control: Control): boolean =>
  controls?.split(' ').includes(control) ?? true;

/** A player who cannot leave a game for another gets no way to an earlier one either. */
export const maySwitchGames = (options: Options): boolean =>
  hasControl(options, 'games') || hasControl(options, 'new-game');

/** The options that decide which settings the player may change. */
export type Locks = Pick<Options, 'controls' | 'locked' | 'messages'>;

/** Whether the host has locked this setting, or all of them by leaving `settings` out of `controls`. Its own messages lock the language. */
export const isLocked = (locks: Locks, name: keyof Settings): boolean =>
  !hasControl(locks, 'settings') ||
  (name === 'lang' && Object.keys(locks.messages ?? {}).length > 0) ||
  !!locks.locked?.split(' ').some((word) => word === LOCKABLE[name]);

/** The settings as the host's options give them. */
export const hostSettingsOf = (options: Options): Settings => ({
  draw: options.draw,
  passes: options.passes ?? null,
  scoring: options.scoring,
  undoLimit: options.undoLimit,
  winnable: options.winnable,
  difficulty: options.difficulty ?? null,
  hints: options.hints,
  speed: options.speed,
  tapToMove: options.tapToMove,
  leftHanded: options.leftHanded,
  fourColor: options.fourColor,
  largePrint: options.largePrint,
  felt: options.felt ?? null,
  cardBack: options.cardBack ?? null,
  lang: options.lang || null,
  sound: options.sound,
  autoCollect: options.autoCollect,
  autoComplete: !options.noAutoComplete,
  showTime: true,
  showScore: true,
});

/** The settings in force: the host's, with those of the player's choices that `locks` leaves open. */
export function settingsOf(options: Options, player: Partial<Settings>, locks: Locks = options): Settings {
  const host = hostSettingsOf(options);
  const choices = Object.entries(player).filter(
    ([name, value]) => !isLocked(locks, name as keyof Settings) && (value !== null || !LOOKS.includes(name)),
  );
  // The usual number of passes depends on the scoring and the draw, which the player may be free to change.
  const passes = isLocked(locks, 'passes') ? rulesOf(host).passes : host.passes;
  return Object.freeze({ ...host, passes, ...Object.fromEntries(choices) });
}

/** A date's deal is sure to be winnable with unlimited passes, so it gets those unless the host has limited them. */
export const calendarRulesOf = (options: Options): { readonly passes?: 'unlimited' } =>
  rulesOf(hostSettingsOf(options)).passes === 'unlimited' ? { passes: 'unlimited' } : {};

/** The attributes that say what kind of game the page is for, as a text that is stored with each game. */
export function gameAttributesOf(options: Options): string {
  const { draw, passes, scoring, undoLimit } = rulesOf(hostSettingsOf(options));
  return [draw, passes, scoring, undoLimit, options.difficulty ?? options.winnable].join();
}

/** Whether the host now asks for another deal or for other rules, apart from those that the player has chosen. */
export function asksForAnotherGame(before: Options, options: Options, player: Partial<Settings>): boolean {
  const requestOf = (asking: Options) => {
    // Both are judged under the present locks, so that changing only the locks asks for nothing.
    const settings = settingsOf(asking, player, options);
    return [asking.deal ?? settings.difficulty ?? settings.winnable, rulesOf(settings)];
  };
  return !sameJson(requestOf(before), requestOf(options));
}
