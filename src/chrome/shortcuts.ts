import { hasModifier, isComposing, keyOf } from '../board/input/keys.js';
import type { Command, Commands } from '../model/commands.js';
import { noticeOf, showsWin, type State } from '../model/state.js';

/** The command of a key that works anywhere in the element. The table's own keys are in `board/input/keyboard.ts`. */
function shortcutOf(event: KeyboardEvent, state: State): Command | undefined {
  if (isComposing(event)) return undefined;
  const key = keyOf(event);
  if (key === 'Escape') {
    const target = state.dialog ? 'dialog' : showsWin(state) ? 'win' : noticeOf(state) && 'notice';
    return target && { type: 'close', target };
  }
  if (state.dialog || event.altKey) return undefined;
  if (key === 'z') return { type: event.shiftKey ? 'redo' : 'undo' };
  if (key === 'y') return { type: 'redo' };
  if (hasModifier(event)) return undefined;
  if (key === 'u') return { type: 'undo' };
  if (key === 'r') return { type: 'redo' };
  if (event.repeat) return undefined;
  if (key === 'd') return { type: 'move', move: 'draw' };
  if (key === 'c') return { type: 'collect' };
  if (key === '?') return { type: 'help' };
  if (key === 'p') return { type: state.isPausedByPlayer ? 'resume' : 'pause' };
  return key === 'h' ? { type: 'hint' } : undefined;
}

/** Keys that are pressed in the host's slotted content are left to the host. */
export function runShortcut(event: KeyboardEvent, state: State, commands: Commands): void {
  if (event.defaultPrevented || !(event.currentTarget as Node).contains(event.target as Node)) return;
  const command = shortcutOf(event, state);
  if (!command || !commands.can(command)) return;
  event.preventDefault();
  commands.run(command);
}
