import type { MoveDetail, UndoDetail } from '../core/changes.js';
import type { Deal } from '../core/deals.js';
import type { KlondikeErrorCode } from '../core/errors.js';
import type { Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import type { Aids, SavedGame } from '../core/saved-game.js';
import type { ScoreBreakdown } from '../core/scoring.js';
import type { Settings } from '../record/settings.js';
import type { NewGameOptions } from './options.js';

/** Why the player is about to start another game. */
export type PlayerDealReason = 'new-game' | 'restart' | 'daily' | 'number';

/** Why a game came onto the table. */
export type DealReason = PlayerDealReason | 'host' | 'resume';

export interface DealDetail extends StartDetail {
  /** Whether the game was loaded or already under way, rather than freshly dealt. */
  readonly resumed: boolean;
  readonly reason: DealReason;
}

export interface BeforeDealDetail {
  readonly reason: PlayerDealReason;
  /** What to give `newGame()` to go on later. For a restart, call `restart()`. */
  readonly options: NewGameOptions;
}

export interface StartDetail {
  /** `null` for a game that began from a position. */
  readonly deal: Deal | null;
  readonly rules: Rules;
  /** The date of a daily deal, such as `2026-12-25`. */
  readonly date: string | null;
}

export interface EndDetail extends StartDetail {
  readonly outcome: 'won' | 'abandoned' | 'restarted';
  readonly score: number;
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly aids: Aids;
}

export interface HintDetail {
  readonly move: Move | null;
  readonly source: 'player' | 'host';
}

export interface SettingsDetail {
  readonly settings: Settings;
  readonly changed: readonly (keyof Settings)[];
}

export interface BeforeMoveDetail {
  readonly move: Move;
}

export interface ScoreDetail {
  readonly score: number;
  readonly previous: number;
}

export interface WinDetail extends StartDetail {
  readonly score: number;
  readonly breakdown: ScoreBreakdown;
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly aids: Aids;
  readonly saved: SavedGame;
}

export interface StuckDetail {
  readonly moveCount: number;
}

export interface ErrorDetail {
  readonly code: KlondikeErrorCode;
  readonly message: string;
}

/** The element's events by name. All of them bubble and are composed. */
export interface KlondikeEventMap {
  'klondike-before-deal': CustomEvent<BeforeDealDetail>;
  'klondike-deal': CustomEvent<DealDetail>;
  'klondike-start': CustomEvent<StartDetail>;
  'klondike-before-move': CustomEvent<BeforeMoveDetail>;
  'klondike-move': CustomEvent<MoveDetail>;
  'klondike-undo': CustomEvent<UndoDetail>;
  'klondike-score': CustomEvent<ScoreDetail>;
  'klondike-win': CustomEvent<WinDetail>;
  'klondike-end': CustomEvent<EndDetail>;
  'klondike-stuck': CustomEvent<StuckDetail>;
  'klondike-hint': CustomEvent<HintDetail>;
  'klondike-settings': CustomEvent<SettingsDetail>;
  'klondike-change': CustomEvent<Record<string, never>>;
  'klondike-error': CustomEvent<ErrorDetail>;
}

export type EventType = keyof KlondikeEventMap;

/** The events that a host can refuse with `preventDefault()`. */
export type QuestionType = 'klondike-before-move' | 'klondike-before-deal';

export type DetailOf<Type extends EventType> = KlondikeEventMap[Type]['detail'];

/** An event as the model gives it, for the tag to dispatch. */
export type GameEvent = {
  [Type in EventType]: { readonly type: Type; readonly detail: DetailOf<Type> };
}[EventType];

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own map
  interface GlobalEventHandlersEventMap extends KlondikeEventMap {}
}
