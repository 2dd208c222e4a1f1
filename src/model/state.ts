/** The state of one table, and what can be read from it. Only `store.ts` makes a new one. */
import type { Card } from '../core/cards.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { MessageKey, MessageValues } from '../locales/messages.js';
import type { DailyLog, LocalTime } from '../record/daily-log.js';
import type { GameEntry, StoredGame } from '../record/record.js';
import type { Difficulty, Settings } from '../record/settings.js';
import type { StatisticsGroup } from '../record/summaries.js';
import type { ButtonCommand, NextGameCommand } from './commands.js';
import { isAllowed } from './find-game.js';
import { maySwitchGames, type Options } from './options.js';
import type { Findings, Preview } from './review.js';

/** Who moves the cards: nobody until a deal has been found, the player, auto-complete, or the solver. */
export type Phase = 'dealing' | 'manual' | 'auto-complete' | 'watching';

/** Whether the tag is in the page, and if so whether the player can see it. */
export type Presence = 'absent' | 'hidden' | 'visible';

/** A warning stays over the table until the player closes it. */
type Warning = 'shown' | 'closed' | undefined;

/** The game on the table. There is a new object each time that one is put there, and for each restart. */
export interface DealInfo {
  readonly resumed: boolean;
  /** Set for a daily deal. */
  readonly date: string | undefined;
  /** Set for a shuffle that was dealt for its difficulty. */
  readonly grade: Difficulty | undefined;
}

export type PanelName = 'settings' | 'stats' | 'help' | 'calendar' | 'games' | 'share';

/** A panel, a review, or the question before a command that gives up a game in progress. */
export type Dialog =
  /** `typedDeal` is what the deal field of Settings starts with. */
  | { readonly name: PanelName; readonly typedDeal?: string }
  /** There are no `findings` without the `solver` control. */
  | { readonly name: 'review'; readonly findings: Findings | null; readonly preview?: Preview | undefined }
  /** `from` is the panel in which the command was given, and to which a refusal returns. */
  | { readonly name: 'confirm'; readonly command: NextGameCommand; readonly from: Dialog | undefined };

/** A line over the table that never blocks play. */
export interface Notice {
  readonly message: MessageKey;
  readonly values?: MessageValues;
  /** A second sentence. */
  readonly note?: MessageKey;
  readonly buttons?: readonly ButtonCommand[];
  /** How much of a slow search is done, from 0 to 1. */
  readonly progress?: number;
}

/** What the panels show of the player's record. It is kept up to date only while one is open or the game is won. */
export interface Results {
  readonly statistics: readonly StatisticsGroup[];
  readonly dailyLog: DailyLog;
  /** The unfinished games that are not on the table and break no lock, the last played first. */
  readonly otherGames: readonly GameEntry[];
  /** The time at which they were read. They are read again at midnight. */
  readonly now: LocalTime;
}

export interface State extends Results {
  readonly options: Options;
  readonly playerSettings: Partial<Settings>;
  /** The host's settings, with the player's choices over them. */
  readonly settings: Settings;
  readonly presence: Presence;
  /** Whether the tag fills the screen. It is `undefined` where the browser does not allow that. */
  readonly isFullscreen: boolean | undefined;
  /** Set while the game is not being saved. */
  readonly saveWarning: Warning;

  /** The live game, which hosts can call too. Each of its moves makes a new state. */
  readonly game: KlondikeGame;
  /** Without it, `game` is a placeholder that is shown face down. */
  readonly deal: DealInfo | undefined;
  readonly phase: Phase;
  /** `game.finishingMoves()`, which is a search and so is kept for the position. */
  readonly finishingMoves: readonly Move[] | null;
  /** Set while the game is at a dead end. */
  readonly deadEnd: Warning;
  /** The player's own pause. The host's is `options.paused`. */
  readonly isPausedByPlayer: boolean;
  readonly isDragging: boolean;

  readonly dialog: Dialog | undefined;
  readonly notice: Notice | undefined;
  readonly highlight: Move | undefined;
  /** Counts the hints and highlights, so that the same move can be shown again. */
  readonly highlightCount: number;
  /** The first card of the last move, unless that was a draw or a drag. */
  readonly lastMoved: Card | undefined;
  readonly isWinClosed: boolean;
  readonly hasCascade: boolean;
}

export const isPaused = ({ options, isPausedByPlayer }: State): boolean => options.paused || isPausedByPlayer;

/** Whether every card is shown face down. */
export const isConcealed = (state: State): boolean => isPaused(state) || state.phase === 'dealing';

/** Whether the player can see the cards. Otherwise the clock and auto-play wait. */
export const isInView = (state: State): boolean =>
  state.presence === 'visible' && !isConcealed(state) && !state.dialog;

/** Whether the player may change the game at all. */
export const isPlayable = (state: State): boolean => !state.options.readonly && !isConcealed(state);

export const isAutoPlaying = ({ phase }: State): boolean => phase === 'auto-complete' || phase === 'watching';

export const showsWin = (state: State): boolean =>
  state.game.status === 'won' && !state.isWinClosed && !state.options.noWinDialog && isPlayable(state);

/** The cards as the table shows them: those of the game, or of a step of its review. */
export const shownOf = ({ game, dialog, highlight, lastMoved }: State): Preview =>
  (dialog?.name === 'review' && dialog.preview) || {
    position: game.position,
    recyclesLeft: game.recyclesLeft,
    highlight,
    lastMoved,
  };

export const LOAD_FAILED: Notice = { message: 'loadFailed' };

/** The notice that leads back to a game which has left the table, if the player may go back to it. */
export const wayBack = (
  game: StoredGame | undefined,
  options: Options,
  message: MessageKey = 'gameReplaced',
): Notice | undefined =>
  game && maySwitchGames(options) && isAllowed(game, options)
    ? { message, buttons: [{ type: 'go-back', game }] }
    : undefined;

/** The buttons of a notice about a game that has come to a dead end. */
export const WAYS_OUT: readonly ButtonCommand[] = [
  { type: 'undo' },
  { type: 'review' },
  { type: 'restart' },
  { type: 'new-game' },
];

export const DEAD_END: Notice = { message: 'stuck', buttons: WAYS_OUT };
const WATCHING: Notice = { message: 'watching', buttons: [{ type: 'stop' }] };
const NOT_SAVED: Notice = { message: 'notSaved' };

/** The notice about the game. While the solver plays, it is the one with the Stop button. */
export const gameNoticeOf = ({ phase, notice }: State): Notice | undefined =>
  phase === 'watching' ? WATCHING : notice;

/** The notice that is shown. The warning that the game is not being saved outlasts moves, and gives way to others. */
export const noticeOf = (state: State): Notice | undefined =>
  gameNoticeOf(state) ?? (state.saveWarning === 'shown' ? NOT_SAVED : undefined);
