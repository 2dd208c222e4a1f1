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
  translator = new Translator('en', {});
  readonly #context: LazyContext & { readonly host: Host };
  readonly #observer = new MutationObserver(() => void this.#refresh());
  #wanted = 'en';
  #locale = 'en';
  #messages: Messages | undefined;
  #overrides: Host['messages'];

  constructor(context: LazyContext & { readonly host: Host }) {
    this.#context = context;
    context.host.addController(this);
  }

  hostConnected(): void {
    for (const host of hostsOf(this.#context.host)) {
      this.#observer.observe(host.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    void this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdate(): void {
    if (this.#overrides !== this.#context.host.messages) this.#translate();
  }

  /** Loads the language that the page asks for, unless it is loaded or on its way. */
  async #refresh(): Promise<void> {
    const marked = hostsOf(this.#context.host).map((host) => host.closest('[lang]:not([lang=""])'));
    const locale = canonical(marked.find(Boolean)?.getAttribute('lang') ?? 'en');
    if (locale === this.#wanted) return;
    this.#wanted = locale;
    const importer = CATALOG.get(locale.split('-')[0]!);
    const messages =
      importer && (await new Lazy(this.#context, importer, (module) => module.messages).load());
    if (locale !== this.#wanted) return;
    if (importer && !messages) this.#wanted = '';
    this.#locale = locale;
    this.#messages = messages;
    this.#translate();
  }

  #translate(): void {
    const { host } = this.#context;
    const overrides = (this.#overrides = host.messages);
    // A host that names the cards in a language that we lack gets that language's plurals and numbers.
    const isSpoken = this.#messages ?? overrides?.card ?? /^en\b/.test(this.#locale);
    this.translator = new Translator(isSpoken ? this.#locale : 'en', { ...this.#messages, ...overrides });
    host.requestUpdate();
  }
}
