import type { DealDetail, MoveDetail, UndoDetail } from '../core/changes.js';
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

export interface DealEventDetail extends DealDetail {
  readonly reason: DealReason;
  /** The date of a daily deal, such as `2026-12-25`. */
  readonly date: string | null;
}

export interface BeforeDealDetail {
  readonly reason: PlayerDealReason;
  /** What to give `newGame()` to go on later. For a restart, call `restart()`. */
  readonly options: NewGameOptions;
}

export interface StartDetail {
  readonly deal: Deal | null;
  readonly rules: Rules;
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

export interface WinDetail {
  readonly score: number;
  readonly breakdown: ScoreBreakdown;
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly deal: Deal | null;
  readonly rules: Rules;
  readonly aids: Aids;
  readonly saved: SavedGame;
}

export interface WinEventDetail extends WinDetail {
  readonly date: string | null;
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
  'klondike-deal': CustomEvent<DealEventDetail>;
  'klondike-start': CustomEvent<StartDetail>;
  'klondike-before-move': CustomEvent<BeforeMoveDetail>;
  'klondike-move': CustomEvent<MoveDetail>;
  'klondike-undo': CustomEvent<UndoDetail>;
  'klondike-score': CustomEvent<ScoreDetail>;
  'klondike-win': CustomEvent<WinEventDetail>;
  'klondike-end': CustomEvent<EndDetail>;
  'klondike-stuck': CustomEvent<StuckDetail>;
  'klondike-hint': CustomEvent<HintDetail>;
  'klondike-settings': CustomEvent<SettingsDetail>;
  'klondike-change': CustomEvent<Record<string, never>>;
  'klondike-error': CustomEvent<ErrorDetail>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the DOM's own map
  interface GlobalEventHandlersEventMap extends KlondikeEventMap {}
}
