/** What buttons, keys and gestures can ask for. `player.ts` carries it out. */
import type { Deal } from '../core/deals.js';
import type { Move } from '../core/moves.js';
import type { Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import type { MessageKey } from '../locales/messages.js';
import type { Added } from '../record/backup.js';
import type { StoredGame } from '../record/record.js';
import type { Settings } from '../record/settings.js';
import type { Action, DealRequest } from './options.js';
import type { Preview } from './review.js';

/** A command that gives up the game on the table, unless its `deal` is a date. */
export type NextGameCommand =
  | {
      readonly type: 'new-game';
      readonly deal?: DealRequest;
      /** A position that the player has pasted, in place of `deal`. */
      readonly position?: Position;
      /** For this game alone, in place of the settings. */
      readonly rules?: Partial<Rules>;
      readonly label?: MessageKey;
    }
  | { readonly type: 'restart' };

/** A command that has a button. */
export type ButtonCommand =
  | NextGameCommand
  | { readonly type: Exclude<Action, NextGameCommand['type']> }
  | { readonly type: 'watch' | 'stop' }
  | { readonly type: 'rewind'; readonly count: number }
  | { readonly type: 'go-back'; readonly game: StoredGame };

export type Command =
  | ButtonCommand
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'drag'; readonly isDragging: boolean }
  | { readonly type: 'resume' }
  | { readonly type: 'confirm' }
  | { readonly type: 'preview'; readonly preview: Preview }
  | { readonly type: 'try-again' }
  | { readonly type: 'open-day'; readonly date: string }
  | { readonly type: 'give-up'; readonly game: StoredGame }
  | { readonly type: 'type-deal'; readonly text: string }
  | { readonly type: 'close'; readonly target: 'dialog' | 'notice' | 'win' | 'cascade' }
  | { readonly type: 'change-settings'; readonly settings: Partial<Settings> }
  | { readonly type: 'reset-statistics' }
  | { readonly type: 'announce'; readonly announcement: string };

/** How a component changes the game, and what else it can ask of the model. */
export interface Commands {
  /** Whether the command would do anything now. */
  can(command: Command): boolean;
  /** Runs the command if it can, and returns whether it was accepted. */
  run(command: Command): boolean;
  /** The player's date, such as `2026-12-25`. */
  today(): string;
  /** The host's deal for a date, or ours. */
  dailyDeal(date: string, draw: Rules['draw']): Promise<Deal | undefined>;
  exportRecord(): Promise<string>;
  /** Adds a backup without waiting for the storage, and throws if the text is no backup. */
  addBackup(text: string): Added;
}

/** The name of a command's button. But for `go-back`, it is the word of `controls` that the command needs. */
export const controlOf = ({ type }: ButtonCommand): Action | 'go-back' =>
  type === 'watch' || type === 'stop' || type === 'rewind' ? 'solver' : type;

export function labelOf(
  command: ButtonCommand,
  {
    isPausedByPlayer,
    isFullscreen,
  }: { readonly isPausedByPlayer: boolean; readonly isFullscreen: boolean | undefined },
): MessageKey {
  if (command.type === 'fullscreen' && isFullscreen) return 'exitFullscreen';
  if (command.type === 'pause' && isPausedByPlayer) return 'resume';
  if (command.type === 'go-back') return 'backToGame';
  return command.type === 'new-game' ? (command.label ?? 'newGame') : command.type;
}
