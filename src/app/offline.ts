/** The app's workers and its storage, which let it run without a network and under a strict policy. */
import type { KlondikeSolitaire } from '../index.js';

/** The name of the solver's file, which the build fills in. */
declare const SOLVER_FILE: string;

/** TypeScript's own types lack Trusted Types. What a policy makes is taken wherever an address is. */
interface Policy {
  createScriptURL(address: string): string;
}
const { trustedTypes } = window as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };

const asItIs: Policy = { createScriptURL: (address) => address };
/** It is given only the two fixed names below. */
const policy = trustedTypes?.createPolicy('klondike-worker', asItIs) ?? asItIs;

/** A strict policy refuses the worker that the tag would make from a Blob. */
export function useWorkerFile(table: KlondikeSolitaire): void {
  table.createWorker = () => new Worker(policy.createScriptURL(SOLVER_FILE));
}

export function keepOffline(): void {
  // The worker downloads every file, so it waits until the page has its own. Plain HTTP has no service workers.
  addEventListener('load', () => {
    navigator.serviceWorker
      ?.register(policy.createScriptURL('service-worker.js'))
      .catch((error: unknown) => console.warn('The game will not work offline.', error));
  });
}

/** Asks the browser not to clear the player's games when it is short of space. */
export function keepStorage(table: KlondikeSolitaire): void {
  // Firefox alone would ask the player, and no feature tells that: Chromium's permission also reads "prompt".
  if (navigator.userAgent.includes('Firefox/')) return;
  table.addEventListener('klondike-move', () => void navigator.storage?.persist(), { once: true });
}
