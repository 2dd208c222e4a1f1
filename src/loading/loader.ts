import { messageOf } from '../core/errors.js';
import { withTimeLimit } from '../core/timers.js';

/** A request can hang for minutes. */
export const LOAD_SECONDS = 6;

export interface LoadError {
  readonly code: 'load';
  readonly message: string;
}

/** Each is `() => import('./module.js')`, of which any bundler makes a chunk. */
type Importers = Readonly<Record<string, () => Promise<unknown>>>;
type ModuleOf<All extends Importers, Name extends keyof All> = Awaited<ReturnType<All[Name]>>;

export interface LoaderCallbacks<All extends Importers> {
  readonly onError: (error: LoadError) => void;
  /** Is told of each module once, before whoever asked for it. */
  readonly onLoad?: (name: keyof All, module: ModuleOf<All, keyof All>) => void;
}

/** Loads modules by name on first use. A failure is reported, and the next use tries again. */
export class Loader<All extends Importers> {
  readonly #importers: All;
  readonly #callbacks: LoaderCallbacks<All>;
  /** The loads that are under way or have succeeded. */
  readonly #loads = new Map<keyof All, Promise<unknown>>();

  constructor(importers: All, callbacks: LoaderCallbacks<All>) {
    this.#importers = importers;
    this.#callbacks = callbacks;
  }

  /** Resolves to the module, or to `undefined` if it could not be loaded. */
  load<Name extends keyof All>(name: Name): Promise<ModuleOf<All, Name> | undefined> {
    if (!this.#loads.has(name)) this.#loads.set(name, this.#import(name));
    return this.#loads.get(name) as Promise<ModuleOf<All, Name> | undefined>;
  }

  #import(name: keyof All): Promise<unknown> {
    const { onLoad, onError } = this.#callbacks;
    return withTimeLimit(LOAD_SECONDS, this.#importers[name]!()).then(
      (module) => {
        onLoad?.(name, module as ModuleOf<All, keyof All>);
        return module;
      },
      (error: unknown) => {
        this.#loads.delete(name);
        onError({ code: 'load', message: `A part could not be loaded: ${messageOf(error)}` });
      },
    );
  }
}
