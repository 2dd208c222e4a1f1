import { hasControl, isLocked, type Control } from '../../model/options.js';
import type { State } from '../../model/state.js';
import type { Settings } from '../../record/settings.js';

function hasEffect(name: keyof Settings, { options, settings, game }: State): boolean {
  const hasAny = (...controls: Control[]) => controls.some((control) => hasControl(options, control));
  // Rules apply from the next deal, so the player needs a way to one.
  const canDeal = hasAny('new-game', 'daily', 'calendar');
  switch (name) {
    case 'draw':
    case 'passes':
      return canDeal;
    case 'scoring':
      return canDeal && hasAny('score', 'stats');
    case 'undoLimit':
      return canDeal && hasAny('undo');
    case 'difficulty':
      return hasAny('new-game');
    case 'winnable':
      return hasAny('new-game') && !settings.difficulty;
    case 'hints':
      return hasAny('hint', 'solver');
    case 'fourColor':
      return !options.cardImages || settings.largePrint;
    case 'showTime':
      return hasAny('time');
    case 'showScore':
      return hasAny('score') && (game.rules.scoring !== 'none' || settings.scoring !== 'none');
    default:
      return true;
  }
}

/** Whether the player may change a setting, and would notice if they did. */
export const isOffered = (name: keyof Settings, state: State): boolean =>
  !isLocked(state.options, name) && hasEffect(name, state);
