/** The state that the store holds, and the values that are derived from it. */
import type { CardArt } from '../cards/face.js';
import type { Card } from '../core/cards.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { MessageKey, MessageValues } from '../locales/messages.js';
import type { Translator } from '../locales/translator.js';
import type { DailyLog } from '../record/daily-log.js';
import { rulesOf, type Settings } from '../record/settings.js';
import type { StatisticsGroup } from '../record/summaries.js';
import type { DealOrigin } from '../record/record.js';
import type { ButtonCommand } from './commands.js';
import type { PlayerDealReason } from './events.js';
import { hasControl, isLocked, type Locks, type Options, type Readout } from './options.js';
import type { Findings, Preview } from './review.js';

/** Who moves the cards: nobody until a deal has been found, the player, auto-complete, or the solver. */
export type Phase = 'dealing' | 'manual' | 'auto-complete' | 'watching';

/** How a game came onto the table. Each deal and restart has a new object. */
export interface DealInfo {
  readonly resumed: boolean;
  readonly origin: DealOrigin;
  /** Set for a restart, and for a deal that the player asked for. */
  readonly reason?: PlayerDealReason | undefined;
  /** Set for a game that was resumed from storage. */
  readonly storedId?: string | undefined;
  /** Set for a day that was opened from the calendar, which keeps the game before it to go back to. */
  readonly parks?: boolean | undefined;
}

export type PanelName = 'settings' | 'stats' | 'help';

interface Panel {
  readonly name: PanelName;
  /** What the deal field of Settings starts with. */
  readonly typedDeal?: string;
}

/** A panel, a review, or the question before a command that gives up a game in progress. */
export type Dialog =
  | Panel
  | { readonly name: 'calendar'; readonly dailyDeal: (date: string, draw: 1 | 3) => number }
  /** There are no `findings` without the `solver` control. */
  | { readonly name: 'review'; readonly findings: Findings | null; readonly preview?: Preview | undefined }
  /** `from` is the panel in which the command was given, and to which a refusal returns. */
  | { readonly name: 'confirm'; readonly command: ButtonCommand; readonly from: Dialog | undefined };

/** A line over the table that never blocks play. */
export interface Notice {
  readonly message: MessageKey;
  readonly values?: MessageValues;
  /** A second sentence, about what a button would do. */
  readonly note?: MessageKey;
  readonly buttons?: readonly ButtonCommand[];
  /** How much of a slow search is done, from 0 to 1. */
  readonly progress?: number;
}

export interface State extends CardArt {
  /** The tag itself, whose properties are the host's options. */
  readonly options: Options;
  readonly playerSettings: Partial<Settings>;
  /** These two are up to date only while a panel shows them. */
  readonly statistics: readonly StatisticsGroup[];
  readonly dailyLog: DailyLog;
  /** Set while the game is not being saved. The player can close the notice that says so. */
  readonly saveWarning: 'shown' | 'closed' | undefined;

  /** Until the first deal, a placeholder that is shown face down. */
  readonly game: KlondikeGame;
  readonly deal: DealInfo | undefined;
  readonly phase: Phase;
  /** `game.finishingMoves()`, which is a search and so is kept for the position. */
  readonly finishingMoves: readonly Move[] | null;
  readonly isStuck: boolean;
  /** The player's own pause. The host's is `options.paused`. */
  readonly isPausedByPlayer: boolean;
  readonly isDragging: boolean;
  readonly isPageHidden: boolean;

  readonly dialog: Dialog | undefined;
  readonly notice: Notice | undefined;
  readonly highlight: Move | undefined;
  /** The first card of the last move, unless that was a draw or a drag. */
  readonly lastMoved: Card | undefined;
  readonly isWinClosed: boolean;
  readonly hasCascade: boolean;

  readonly translator: Translator;
  /** Set for a short while that a language loads, so that English is not shown first. */
  readonly isAwaitingLanguage: boolean;
}

/** The settings as the host's options give them. */
export const hostSettingsOf = (options: Options): Settings => ({
  draw: options.draw,
  passes: options.passes ?? null,
  scoring: options.scoring,
  undoLimit: options.undoLimit,
  winnable: options.winnable,
  difficulty: options.difficulty ?? null,
  hints: options.hints,
  tapToMove: options.tapToMove,
  leftHanded: options.leftHanded,
  fourColor: options.fourColor,
  sound: options.sound,
  autoCollect: options.autoCollect,
  autoComplete: !options.noAutoComplete,
  showTime: true,
  showScore: true,
});

/** The host's settings, with those of the player's choices that are not locked. */
export function mergeSettings(host: Settings, player: Partial<Settings>, locks: Locks): Settings {
  const choices = Object.entries(player).filter(([name]) => !isLocked(locks, name as keyof Settings));
  // The usual number of passes depends on the scoring and the draw, which the player may be free to change.
  const passes = isLocked(locks, 'passes') ? rulesOf(host).passes : host.passes;
  return { ...host, passes, ...Object.fromEntries(choices) };
}

/** The settings in force. */
export const settingsOf = ({ options, playerSettings }: State): Settings =>
  mergeSettings(hostSettingsOf(options), playerSettings, options);

export const isPaused = ({ options, isPausedByPlayer }: State): boolean => options.paused || isPausedByPlayer;

/** Whether every card is shown face down. */
export const isConcealed = (state: State): boolean => isPaused(state) || state.phase === 'dealing';

/** Whether the player cannot see the game, so that the clock and auto-play must wait. */
export const isSuspended = (state: State): boolean =>
  isConcealed(state) || !!state.dialog || state.isPageHidden;

/** Whether the player may change the game at all. */
export const isPlayable = (state: State): boolean => !state.options.readonly && !isConcealed(state);

export const isAutoPlaying = ({ phase }: State): boolean => phase === 'auto-complete' || phase === 'watching';

export const showsWin = (state: State): boolean =>
  state.game.status === 'won' && !state.isWinClosed && !state.options.noWinDialog && !isConcealed(state);

/** The cards as the table shows them: those of the game, or of a step of its review. */
export const shownOf = ({ game, dialog, highlight, lastMoved }: State): Preview =>
  (dialog?.name === 'review' && dialog.preview) || {
    position: game.position,
    recyclesLeft: game.recyclesLeft,
    highlight,
    lastMoved,
  };

/** The calendar deals with unlimited passes, which a daily deal is sure to be won with, unless the host has limited them. */
export const calendarRulesOf = ({ options }: State): { readonly passes?: 'unlimited' } =>
  rulesOf(hostSettingsOf(options)).passes === 'unlimited' ? { passes: 'unlimited' } : {};

export const showsResults = (dialog: Dialog | undefined): boolean =>
  dialog?.name === 'stats' || dialog?.name === 'calendar';

export const LOAD_FAILED: Notice = { message: 'loadFailed' };

/** The buttons of a notice about a game that has come to a dead end. */
export const WAYS_OUT: readonly ButtonCommand[] = [
  { type: 'undo' },
  { type: 'review' },
  { type: 'restart' },
  { type: 'new-game' },
];

const WATCHING_NOTICE: Notice = { message: 'watching', buttons: [{ type: 'stop' }] };

/** The notice about the game. While the solver plays, it is the one with the Stop button. */
export const gameNoticeOf = ({ phase, notice }: State): Notice | undefined =>
  phase === 'watching' ? WATCHING_NOTICE : notice;

/** The notice that is shown. The warning that the game is not being saved outlasts moves, and gives way to others. */
export const noticeOf = (state: State): Notice | undefined =>
  gameNoticeOf(state) ?? (state.saveWarning === 'shown' ? { message: 'notSaved' } : undefined);

/** The score, the time and the moves as text, as far as the host lets the player see them. */
export function readoutsOf({ options, game, translator: t }: State) {
  const readouts: { readout: Readout; value: string }[] = [
    { readout: 'score', value: t.number(game.score) },
    { readout: 'time', value: t.duration(game.elapsedMs) },
    { readout: 'moves', value: t.number(game.moveCount) },
  ];
  return readouts.filter(
    ({ readout }) => hasControl(options, readout) && (readout !== 'score' || game.rules.scoring !== 'none'),
  );
}
