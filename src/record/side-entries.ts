/** The entries that lie beside the record in `localStorage`. */

export type SideEntry = readonly [key: string, text: string];

/** Format 1's copies of single results (`result`), or texts that a release could not read (`set-aside`). */
export const sideEntries = (device: Storage, key: string, kind: 'result' | 'set-aside'): SideEntry[] =>
  Object.keys(device)
    .filter((name) => name.startsWith(`${key}:${kind}:`))
    .sort()
    .map((name) => [name, device.getItem(name) ?? '']);

/** An entry that another tab has changed since it was read is left alone. */
export function removeEntries(device: Storage, entries: readonly SideEntry[]): void {
  for (const [name, text] of entries) if (device.getItem(name) === text) device.removeItem(name);
}

/** Keeps one copy of a text that is about to be written over. */
export function setAside(device: Storage, key: string, text: string): void {
  if (sideEntries(device, key, 'set-aside').some(([, copy]) => copy === text)) return;
  let number = 1;
  while (device.getItem(`${key}:set-aside:${number}`) !== null) number++;
  device.setItem(`${key}:set-aside:${number}`, text);
}
