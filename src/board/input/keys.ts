import type { Command } from '../../model/commands.js';
import { noticeOf, showsWin, type State } from '../../model/state.js';

/** The key that was pressed. Letters are in lower case, and on a non-Latin layout are named by their place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (key.length > 1) return key;
  return (key > '~' && /^Key/.test(code) ? code.slice(-1) : key).toLowerCase();
}

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** The command of a key that works anywhere in the element. The table's own keys are in `keyboard.ts`. */
export function shortcutOf(event: KeyboardEvent, state: State): Command | undefined {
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
  if (key === 'c') return { type: 'collect' };
  if (key === 'p') return { type: state.isPausedByPlayer ? 'resume' : 'pause' };
  return key === 'h' ? { type: 'hint' } : undefined;
}
