/** The entries that lie beside the record in `localStorage`. */

export type SideEntry = readonly [key: string, text: string];

/** Format 1's receipts (`result`), or texts that a release could not read (`set-aside`). */
export const sideEntries = (key: string, kind: 'result' | 'set-aside'): SideEntry[] =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(`${key}:${kind}:`))
    .map((name) => [name, localStorage.getItem(name) ?? '']);

/** An entry that another tab has changed since it was read is left alone. */
export function removeEntries(entries: readonly SideEntry[]): void {
  for (const [name, text] of entries) if (localStorage.getItem(name) === text) localStorage.removeItem(name);
}

/** Keeps one copy of a text that is about to be written over. */
export function setAside(key: string, text: string): void {
  if (sideEntries(key, 'set-aside').some(([, copy]) => copy === text)) return;
  let number = 1;
  while (localStorage.getItem(`${key}:set-aside:${number}`) !== null) number++;
  localStorage.setItem(`${key}:set-aside:${number}`, text);
}
