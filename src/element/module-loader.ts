import { messageOf } from '../core/errors.js';
import type { LANGUAGE_TAGS } from '../locales/languages.js';
import { addEnglish } from '../locales/translator.js';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore } from '../model/game-store.js';

/** The languages that load on demand, each by its subtag, with a script if it needs one: `zh-Hant`. */
export const LANGUAGES = {
  es: () => import('../locales/es.js'),
  fr: () => import('../locales/fr.js'),
  de: () => import('../locales/de.js'),
  pt: () => import('../locales/pt.js'),
  ja: () => import('../locales/ja.js'),
  zh: () => import('../locales/zh.js'),
  ar: () => import('../locales/ar.js'),
  it: () => import('../locales/it.js'),
  nl: () => import('../locales/nl.js'),
  pl: () => import('../locales/pl.js'),
  ru: () => import('../locales/ru.js'),
  tr: () => import('../locales/tr.js'),
  ko: () => import('../locales/ko.js'),
  'zh-Hant': () => import('../locales/zh-Hant.js'),
  sv: () => import('../locales/sv.js'),
  uk: () => import('../locales/uk.js'),
  he: () => import('../locales/he.js'),
  id: () => import('../locales/id.js'),
  hi: () => import('../locales/hi.js'),
} satisfies Record<Exclude<(typeof LANGUAGE_TAGS)[number], 'en'>, unknown>;

/** Everything that loads on demand. A game can be played, announced, saved and won without any of it. */
const IMPORTERS = {
  assistant: () => import('../assistant/assistant.js'),
  courts: () => import('../generated/courts.js'),
  daily: () => import('../daily/index.js'),
  panels: () => import('../chrome/panels/panels.js'),
  weights: () => import('../coach/weights.js'),
  sound: () => import('./sound-effects.js'),
  ...LANGUAGES,
};

type ModuleName = keyof typeof IMPORTERS;
type Module<Name extends ModuleName> = Awaited<ReturnType<(typeof IMPORTERS)[Name]>>;
type Importer = () => Promise<unknown>;

const TIME_LIMIT_MS = 6000;

/**
 * A browser answers every `import()` of an address from its first request, even one that failed or hangs, so a retry
 * needs another address. Only the importer's own text has the file name that the bundler chose.
 */
function importAgain(importer: Importer): Promise<unknown> {
  const path = /\bimport\(["'`](\.[^"'`]+)/.exec(String(importer))?.[1];
  if (!path) return importer();
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `${path}?retry=${Date.now()}`);
}

function withTimeLimit<Value>(promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      reject,
      TIME_LIMIT_MS,
      new Error(`no answer in ${TIME_LIMIT_MS / 1000} seconds`),
    );
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Loads a module on first use, with a time limit and a retry. A failure is reported, and the next use tries again. */
export class ModuleLoader {
  readonly #store: GameStore;
  readonly #events: EventQueue;
  /** The loads that are under way or have succeeded. */
  readonly #loads = new Map<ModuleName, Promise<unknown>>();
  readonly #failed = new Set<ModuleName>();

  constructor(store: GameStore, events: EventQueue) {
    this.#store = store;
    this.#events = events;
  }

  /** Resolves to the module, or to `undefined` if it could not be loaded. */
  async load<Name extends ModuleName>(name: Name): Promise<Module<Name> | undefined> {
    if (!this.#loads.has(name)) this.#loads.set(name, this.#import(name));
    const module = (await this.#loads.get(name)) as Module<Name> | undefined;
    if (module) this.#store.dismissNotice('loadFailed');
    // A chunk cannot add its own, as it imports a second copy of this file if the script's address has a query.
    if (module && 'english' in module) addEnglish(module.english);
    return module;
  }

  async #import(name: ModuleName): Promise<unknown> {
    const importer: Importer = IMPORTERS[name];
    // After a failure the first request may be hanging, or may have arrived late, so both addresses are tried at once.
    const request = this.#failed.has(name)
      ? Promise.any([importer(), importAgain(importer)])
      : importer().catch(() => importAgain(importer));
    try {
      return await withTimeLimit(request);
    } catch (error) {
      this.#failed.add(name);
      this.#loads.delete(name);
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
      this.#events.fireError({ code: 'load', message: `A part could not be loaded: ${messageOf(cause)}` });
      return undefined;
    }
  }
}
