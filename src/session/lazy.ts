import { messageOf } from '../core/errors.js';
import type { EventQueue } from './events.js';

let retries = 0;

/**
 * Some browsers remember a failed import and never fetch its address again. Their error names the
 * address, and the same file under another query string is a new import.
 */
async function importAgain<Module>(importer: () => Promise<Module>): Promise<Module> {
  try {
    return await importer();
  } catch (error) {
    const address = error instanceof TypeError && /imported module: (http\S+)$/.exec(error.message)?.[1];
    if (!address) throw error;
    const url = new URL(address);
    url.searchParams.set('retry', String(++retries));
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ url.href)) as Module;
  }
}

/** A module that is loaded on first use. A failure is reported, and the next use tries again. */
export class Lazy<Module> {
  /** The module, once it has loaded. */
  value: Module | undefined;
  /** Whether an attempt to load has failed. */
  failed = false;
  readonly #attempt: () => Promise<Module | undefined>;
  #loading: Promise<Module | undefined> | undefined;

  constructor(events: EventQueue, name: string, importer: () => Promise<Module>) {
    this.#attempt = () =>
      importAgain(importer).then(
        (module) => (this.value = module),
        (error) => {
          this.failed = true;
          this.#loading = undefined;
          events.report({ code: 'load', message: `Could not load ${name}: ${messageOf(error)}` });
          return undefined;
        },
      );
  }

  /** The module, or `undefined` if it could not be loaded. */
  load(): Promise<Module | undefined> {
    return (this.#loading ??= this.#attempt());
  }

  /** Loads a module that nobody is waiting for. After a failure it does nothing until `failed` is cleared. */
  prefetch(): void {
    if (!this.failed) void this.load();
  }
}
