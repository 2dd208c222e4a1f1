import { collectableCards } from '../core/collecting.js';
import { controlOf, type ButtonCommand, type Command } from './commands.js';
import { isAllowed } from './find-game.js';
import { hasControl, maySwitchGames, type Options } from './options.js';
import { isPlayable, type State } from './state.js';

/** Whether the host gives the player this button. */
export function hasButton(command: ButtonCommand, options: Options): boolean {
  const control = controlOf(command);
  if (control !== 'go-back') return hasControl(options, control);
  const breaksLock = 'game' in command && !isAllowed(command.game, options);
  return !breaksLock && (maySwitchGames(options) || hasControl(options, 'calendar'));
}

/** Whether the host gives the player this button, and it would do anything now. */
export function canPress(command: ButtonCommand, state: State): boolean {
  const { options, game, phase, finishingMoves } = state;
  if (!hasButton(command, options)) return false;
  switch (command.type) {
    case 'fullscreen':
      return state.isFullscreen !== undefined;
    case 'settings':
    case 'stats':
    case 'help':
      return !options.readonly;
    case 'new-game':
    case 'restart':
    case 'daily':
    case 'calendar':
    case 'games':
    case 'go-back':
      return isPlayable(state);
    case 'undo':
      return isPlayable(state) && game.canUndo;
    case 'redo':
      return isPlayable(state) && game.canRedo;
    case 'collect':
      return isPlayable(state) && collectableCards(game.position).length > 0;
    case 'pause':
      return state.isPausedByPlayer ? !options.paused : isPlayable(state) && game.status !== 'won';
    case 'finish':
      return isPlayable(state) && phase === 'manual' && !!finishingMoves?.length;
    case 'hint':
    case 'solver':
    case 'watch':
    case 'stop':
      return isPlayable(state) && game.status !== 'won';
    case 'review':
      return isPlayable(state) && phase === 'manual' && game.moveCount > 0;
    case 'share':
      return isPlayable(state) && game.status === 'won';
    case 'rewind':
      return canPress({ type: 'undo' }, state);
  }
}

/** Try again restarts and goes back with the solver's help, so it needs all three controls. */
function canTryAgain(state: State): boolean {
  const { options, game, dialog } = state;
  const isLost = dialog?.name === 'review' && dialog.findings?.review.verdict === 'lost';
  const isOpen =
    (['solver', 'undo', 'restart'] as const).every((control) => hasControl(options, control)) &&
    game.rules.undoLimit !== 0;
  return isLost && isOpen && isPlayable(state);
}

/** Whether a command would do anything now. */
export function canRun(command: Command, state: State): boolean {
  switch (command.type) {
    case 'move':
      // Auto-complete draws for itself, and one more draw could cost a pass that it would then play past undoing.
      if (command.move === 'draw' && state.phase === 'auto-complete') return false;
      return isPlayable(state) && state.game.isLegal(command.move);
    case 'resume':
      return state.isPausedByPlayer && !state.options.paused;
    case 'confirm':
      return state.dialog?.name === 'confirm' && canPress(state.dialog.command, state);
    case 'type-deal':
    case 'change-settings':
      return canPress({ type: 'settings' }, state);
    case 'reset-statistics':
      return canPress({ type: 'stats' }, state);
    case 'preview':
      return state.dialog?.name === 'review';
    case 'try-again':
      return canTryAgain(state);
    case 'open-day':
      return canPress({ type: 'calendar' }, state);
    case 'give-up':
      return canPress({ type: 'games' }, state) && state.otherGames.some(({ id }) => id === command.game.id);
    case 'drag':
    case 'close':
    case 'announce':
      return true;
    default:
      return canPress(command, state);
  }
}
