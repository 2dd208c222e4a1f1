/** The key that was pressed. Letters are in lower case, and on a non-Latin layout are named by their place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  // On some layouts the question mark is on a digit's key.
  if (key !== '?' && /^Digit\d$/.test(code)) return code.slice(-1);
  if (key.length > 1) return key;
  return (key > '~' && /^Key/.test(code) ? code.slice(-1) : key).toLowerCase();
}

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether an input method has the key. Safari ends the composition first, and tells only by the code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
