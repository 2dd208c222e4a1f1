import type { ReactiveElement } from 'lit';
import { messageOf } from '../core/errors.js';
import type { EventQueue } from './events.js';

/**
 * Some browsers remember a failed import and never fetch its address again. Their error names the
 * address, and the same file under another query string is a new import.
 */
async function importAgain<Module>(importer: () => Promise<Module>): Promise<Module> {
  try {
    return await importer();
  } catch (error) {
    const address = /imported module: (http\S+)$/.exec(messageOf(error))?.[1];
    if (!address) throw error;
    const url = `${address}${address.includes('?') ? '&' : '?'}retry=${Date.now()}`;
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ url)) as Module;
  }
}

export interface LazyContext {
  readonly host: ReactiveElement;
  readonly events: EventQueue;
}

/** A part of the element that is loaded on first use. A failure is reported, and the next use tries again. */
export class Lazy<Module, Part> {
  /** The part, once it has loaded. */
  value: Part | undefined;
  /** Set while it is loading. */
  loading: Promise<void> | undefined;
  readonly #attempt: () => Promise<void>;
  #occasion: unknown;

  constructor(
    { host, events }: LazyContext,
    importer: () => Promise<Module>,
    create: (module: Module) => Part,
  ) {
    this.#attempt = () =>
      importAgain(importer)
        .then((module) => events.batch(() => void (this.value = create(module))))
        .catch((error) =>
          events.report({ code: 'load', message: `A part could not be loaded: ${messageOf(error)}` }),
        )
        .finally(() => {
          this.loading = undefined;
          host.requestUpdate();
        });
  }

  /** The part, or `undefined` if it could not be loaded. */
  async load(): Promise<Part | undefined> {
    if (!this.value) await (this.loading ??= this.#attempt());
    return this.value;
  }

  /** Loads a part that nobody is waiting for, if there is an `occasion`. Each occasion gets one try. */
  prefetch(occasion: unknown): void {
    if (occasion && occasion !== this.#occasion) void this.load();
    this.#occasion = occasion;
  }
}
