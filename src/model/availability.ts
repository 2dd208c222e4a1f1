import { collectableCards } from '../core/collecting.js';
import { controlOf, type ButtonCommand } from './commands.js';
import { hasControl } from './options.js';
import { isPlayable, type State } from './state.js';

/** Whether the host gives the player this button, and it would do anything now. */
export function canPress(command: ButtonCommand, state: State): boolean {
  const { options, game, phase, finishingMoves } = state;
  if (!hasControl(options, controlOf(command))) return false;
  switch (command.type) {
    case 'settings':
    case 'stats':
    case 'help':
      return !options.readonly;
    case 'new-game':
    case 'restart':
    case 'daily':
    case 'calendar':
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
export function canTryAgain(state: State): boolean {
  const { options, game, dialog } = state;
  const isLost = dialog?.name === 'review' && dialog.findings?.review.verdict === 'lost';
  const isOpen =
    (['solver', 'undo', 'restart'] as const).every((control) => hasControl(options, control)) &&
    game.rules.undoLimit !== 0;
  return isLost && isOpen && isPlayable(state);
}
