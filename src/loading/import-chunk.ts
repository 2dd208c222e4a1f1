/** What our own build puts in place of each `import()`: see scripts/linked-chunks.mjs. A host's bundler never sees it. */
import { withTimeLimit } from '../core/timers.js';
import { LOAD_SECONDS } from './loader.js';

/** A chunk is handed what it imports, so it never asks for the first file a second time. */
interface Chunk {
  readonly needs: readonly string[];
  readonly run: (firstFile: readonly unknown[], ...needed: unknown[]) => unknown;
}

/** What the first file shares with the chunks. The build defines it. */
declare const FIRST_FILE: readonly unknown[];

/** The exports of each chunk that has arrived or is on its way, by its address. */
const loads = new Map<string, Promise<unknown>>();
const failed = new Set<string>();

/** A browser may answer every `import()` of an address from its first request, even one that failed or hangs. */
function request(address: string): Promise<unknown> {
  const first = import(address);
  const retry = () => import(`${address}?retry=${Date.now()}`);
  // A first request that ran out of time may have arrived since, or may never, so both are tried at once.
  return failed.has(address) ? Promise.any([first, retry()]).catch(() => first) : first.catch(retry);
}

async function link(address: string): Promise<unknown> {
  try {
    const { needs, run } = (await withTimeLimit(LOAD_SECONDS, request(address))) as Chunk;
    return run(FIRST_FILE, ...(await Promise.all(needs.map(importChunk))));
  } catch (error) {
    loads.delete(address);
    failed.add(address);
    throw error;
  }
}

export function importChunk(address: string): Promise<unknown> {
  if (!loads.has(address)) loads.set(address, link(address));
  return loads.get(address)!;
}
