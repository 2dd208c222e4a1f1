/**
 * `() => import('./module.js')`, of which any bundler makes a chunk. Our own build gives it a parameter, which it calls
 * with the chunk's address: see scripts/linked-chunks.mjs.
 */
export type Importer<Module = unknown> = (load?: (address: string) => Promise<unknown>) => Promise<Module>;

/** A chunk of our own build is handed what it imports, so it never asks for the first file a second time. */
interface Chunk {
  readonly needs: readonly string[];
  readonly run: (firstFile: object, ...needed: unknown[]) => unknown;
}

/** What the first file shares with the chunks. Only our own build defines it. */
declare const FIRST_FILE: object;

const TIME_LIMIT_MS = 6000;

/** The exports of each chunk that has run, by its address. */
const chunks = new Map<string, unknown>();

/** A browser answers every `import()` of an address from its first request, even one that failed or hangs. */
const importFrom = (address: string, isRetry: boolean): Promise<unknown> =>
  import(/* @vite-ignore */ /* webpackIgnore: true */ isRetry ? `${address}?retry=${Date.now()}` : address);

async function importChunk(address: string, isRetry: boolean): Promise<unknown> {
  if (chunks.has(address)) return chunks.get(address);
  const { needs, run } = (await importFrom(address, isRetry)) as Chunk;
  const needed = await Promise.all(needs.map((other) => importChunk(other, isRetry)));
  if (!chunks.has(address)) chunks.set(address, run(FIRST_FILE, ...needed));
  return chunks.get(address);
}

function request(importer: Importer, isRetry: boolean): Promise<unknown> {
  const isOurBuild = importer.length > 0;
  if (isOurBuild) return importer((address) => importChunk(address, isRetry));
  return importer().catch((error: unknown) => {
    // A host's bundler chose this address, and we learn it only from the browser's error.
    const address = /imported module: (\S+)/.exec(String(error))?.[1];
    if (isRetry && address) return importFrom(address, true);
    throw error;
  });
}

/**
 * Imports a module, with a second try and a time limit. With `hasFailed`, the first request may be hanging or may have
 * arrived late, so both tries are made at once.
 */
export function importModule<Module>(importer: Importer<Module>, hasFailed: boolean): Promise<Module> {
  const first = request(importer, false);
  const retry = () => request(importer, true);
  const module = hasFailed ? Promise.any([first, retry()]).catch(() => first) : first.catch(retry);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      reject,
      TIME_LIMIT_MS,
      new Error(`no answer in ${TIME_LIMIT_MS / 1000} seconds`),
    );
    void (module as Promise<Module>).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
