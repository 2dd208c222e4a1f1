import type { ReactiveController } from 'lit';
import { CATALOG } from '../locales/catalog.js';
import type { Messages } from '../locales/messages.js';
import { Translator } from '../locales/translator.js';
import { Lazy, type LazyContext } from './lazy.js';
import type { Host } from './options.js';

/** The element, and then the host of each shadow tree that it stands in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? hostsOf(root.host) : [])];
}

/** A tag that `Intl` accepts, from one as pages write it. */
function canonical(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replace(/_/g, '-'))[0]!;
  } catch {
    return 'en';
  }
}

/** Follows the `lang` of the element or its nearest ancestor, and loads that language. */
export class Language implements ReactiveController {
  readonly #host: Host;
  readonly #context: LazyContext;
  #observer: MutationObserver | undefined;
  #wanted = 'en';
  #loaded: { locale: string; messages?: Messages } = { locale: 'en' };
  #cache: { translator: Translator; loaded: object; overrides: Host['messages'] } | undefined;

  constructor(context: LazyContext & { readonly host: Host }) {
    this.#host = context.host;
    this.#context = context;
    context.host.addController(this);
  }

  /** The same object until the language or the host's messages change. */
  get translator(): Translator {
    const loaded = this.#loaded;
    const overrides = this.#host.messages;
    if (this.#cache?.loaded !== loaded || this.#cache.overrides !== overrides) {
      // A host that names the cards in a language that we lack gets that language's plurals and numbers.
      const isSpoken = loaded.messages || /^en\b/.test(loaded.locale) || overrides?.card;
      const translator = new Translator(isSpoken ? loaded.locale : 'en', {
        ...loaded.messages,
        ...overrides,
      });
      this.#cache = { translator, loaded, overrides };
    }
    return this.#cache.translator;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => void this.refresh());
    for (const host of hostsOf(this.#host)) {
      this.#observer.observe(host.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    void this.refresh();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** Loads the language that the page asks for, unless it is loaded or on its way. */
  async refresh(): Promise<void> {
    const marked = hostsOf(this.#host).map((host) => host.closest('[lang]:not([lang=""])'));
    const locale = canonical(marked.find(Boolean)?.getAttribute('lang') ?? 'en');
    if (locale === this.#wanted) return;
    this.#wanted = locale;

    const language = locale.split('-')[0]!;
    const importer = CATALOG.get(language);
    const messages =
      importer &&
      (await new Lazy(
        this.#context,
        `the language ${language}`,
        importer,
        (module) => module.messages,
      ).load());
    if (locale !== this.#wanted) return;
    this.#loaded = { locale, messages };
    if (importer && !messages) this.#wanted = '';
    this.#host.requestUpdate();
  }
}
