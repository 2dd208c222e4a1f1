/** All that the model needs from outside. The tag gives it the browser's, and a test gives it its own. */
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import type { Device } from '../record/player-record.js';
import type { Difficulty } from '../record/settings.js';
import type { Solution } from '../solver/solve-puzzle.js';
import type { DetailOf, HintDetail, QuestionType } from './events.js';
import type { Findings } from './review.js';
import type { Report, Store } from './store.js';

/** The solver and the coach, which load on first use. */
export interface Assistant {
  /** Finds a winnable deal. Its `difficulty` is the nearest to the one asked for, if the rules make that too rare. */
  findDeal(
    rules: Rules,
    difficulty: Difficulty | undefined,
    signal: AbortSignal,
  ): Promise<{ deal: number | undefined; difficulty?: Difficulty } | undefined>;
  hint(source: HintDetail['source']): Promise<Move | null>;
  solve(countsAsHint: boolean): Promise<Solution | undefined>;
  /** Answers "Can I win?" with a notice. */
  showVerdict(): Promise<void>;
  review(): Promise<Findings | undefined>;
  rewindToWinnable(): Promise<number | null>;
  rewind(count: number): void;
  /** Restarts the game, if `restart` lets it, and plays it again up to the move that lost it. */
  tryAgain(findings: Findings, restart: () => boolean): void;
}

/** What the assistant may do to the model. */
export interface AssistedModel {
  readonly store: Store;
  recordAid(aid: 'hint' | 'assisted'): void;
}

/** A loader resolves to `undefined` or `false` if it fails, and has then told the host itself. */
export interface Services extends Device {
  isDeadEnd(game: KlondikeGame, signal: AbortSignal): Promise<boolean | undefined>;
  loadDailyDeals(): Promise<((date: string, draw: Rules['draw']) => number) | undefined>;
  loadAssistant(model: AssistedModel): Promise<Assistant | undefined>;
  /** Rejects if the browser refuses. */
  toggleFullscreen(): Promise<void>;
  loadPanels(): Promise<boolean>;
}

/** How the model tells the tag what has happened. */
export interface Listeners {
  /** A command is complete: there may be a new state, and events to fire. */
  onChange(): void;
  /** Something has happened that is to be spoken or sounded. */
  onReport(report: Report): void;
  /** Fires a cancelable event, and returns whether the host allows what it announces. */
  readonly ask: <Type extends QuestionType>(type: Type, detail: DetailOf<Type>) => boolean;
}
