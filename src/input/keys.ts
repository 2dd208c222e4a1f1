/** The key that was pressed. Letters are in lower case, and on a non-Latin layout are named by their place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (key.length > 1) return key;
  return (key > '~' && /^Key/.test(code) ? code.slice(-1) : key).toLowerCase();
}

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** The toolbar action that a key stands for. */
export function shortcutOf(event: KeyboardEvent): 'undo' | 'redo' | 'hint' | undefined {
  const key = keyOf(event);
  if (event.altKey) return undefined;
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  if (key === 'y') return 'redo';
  return hasModifier(event)
    ? undefined
    : key === 'u'
      ? 'undo'
      : key === 'r'
        ? 'redo'
        : key === 'h'
          ? 'hint'
          : undefined;
}
