/** What a whole page may take for the game, and a tag on somebody's page may not: the keyboard and the screen. */
import type { KlondikeSolitaire } from '../index.js';

/** It is longer than the pause between two moves at the slowest speed. */
const STAY_ON_MS = 10_000;

export async function takeKeys(table: KlondikeSolitaire): Promise<void> {
  await table.ready;
  // The ring waits for a key, as most players have no keyboard.
  if (document.activeElement === document.body) table.focus({ preventScroll: true, focusVisible: false });
}

/* eslint-disable tscompat/tscompat, compat/compat -- a browser without wake locks lets the screen go off */
/** Each move that the table makes by itself holds the screen on for a while. */
export function keepScreenOn(table: KlondikeSolitaire): void {
  table.addEventListener('klondike-move', ({ detail }) => {
    if (detail.source !== 'auto') return;
    navigator.wakeLock?.request('screen').then(
      (lock) => setTimeout(() => void lock.release(), STAY_ON_MS),
      // A device that is saving its battery refuses.
      () => {},
    );
  });
}
