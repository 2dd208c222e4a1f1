import type { ReactiveController, ReactiveElement } from 'lit';
import { sameJson } from '../core/values.js';
import { languageFor, type Language } from '../locales/languages.js';
import type { Messages } from '../locales/messages.js';
import { Translator } from '../locales/translator.js';

interface Modules {
  load(name: Language): Promise<{ readonly messages: Messages } | undefined>;
}

/** What a translation is written in, where that may not be the variety that a longer tag asks for. */
const VARIETIES: Partial<Record<Language, string>> = { ar: 'ar', pt: 'pt-BR', zh: 'zh-Hans' };

/** The table waits this long for a language before it shows English instead. */
const WAIT_MS = 1000;

/** The element, and then the host of each shadow tree that it is in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? hostsOf(root.host) : [])];
}

/** A language tag that `Intl` accepts, from one as pages write it. `Intl` refuses the `cmn` of `zh-cmn-Hans`. */
function canonicalize(tag: string): string {
  try {
    return Intl.getCanonicalLocales(
      tag
        .trim()
        .replace(/_/g, '-')
        .replace(/^(\w+)-[a-z]{3}\b/i, '$1'),
    )[0]!;
  } catch {
    return 'en';
  }
}

const sizeOf = (messages: object = {}) => Object.keys(messages).length;

/** Follows the player's choice, or else the `lang` of the element or its nearest ancestor, and loads that language. */
export class LocalizeController implements ReactiveController {
  translator: Translator;
  /** Set for a short while that the first language loads, so that English is not shown first. */
  isAwaitingLanguage = false;
  readonly #host: ReactiveElement;
  readonly #modules: Modules;
  readonly #observer = new MutationObserver(() => void this.#followLang());
  /** The locale that is shown or is loading. After a failure there is none, so that it is tried again. */
  #requested: string | undefined = 'en';
  /** The locale that was asked for, and our translation for it with the variety that it is written in. */
  #loaded: { locale: string; variety?: string; messages?: Messages } = { locale: 'en' };
  /** The tag's English, with that of each part that has loaded. */
  #english: Messages;
  #overrides: Messages | undefined;
  #choice: string | null = null;
  #wait: Promise<unknown> | undefined;

  constructor(host: ReactiveElement, modules: Modules, english: Messages) {
    this.#english = english;
    this.translator = new Translator('en', {}).withEnglish(english);
    this.#host = host;
    this.#modules = modules;
    host.addController(this);
  }

  hostConnected(): void {
    for (const host of hostsOf(this.#host)) {
      this.#observer.observe(host.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    void this.#followLang();
  }

  /** A `lang` that was set just after the element was put in the page must be known before the first render. */
  hostUpdate(): void {
    if (this.#observer.takeRecords().length) void this.#followLang();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Whether a language is loading, and is not late yet. */
  get isWaiting(): boolean {
    return !!this.#wait;
  }

  /** Resolves when the language that is loading has arrived, or is late. */
  async settled(): Promise<void> {
    await this.#wait;
  }

  setChoice(choice: string | null): void {
    if (choice === this.#choice) return;
    this.#choice = choice;
    void this.#followLang();
  }

  /** Takes the host's `messages`. */
  setOverrides(overrides: Messages | undefined): void {
    if (sameJson(overrides, this.#overrides)) return;
    this.#overrides = overrides;
    this.#updateTranslator();
  }

  #updateTranslator(): void {
    const { locale, variety = locale, messages } = this.#loaded;
    const overrides = this.#overrides;
    const merged = { ...messages, ...overrides };
    const isMostlyOurs = sizeOf(overrides) < sizeOf(messages) / 2;
    // Our translations are written with the digits 0 to 9, which the cards show too.
    const translator = isMostlyOurs
      ? new Translator(variety, merged, 'latn', locale)
      : new Translator(sizeOf(merged) || /^en\b/.test(locale) ? locale : 'en', merged, undefined, locale);
    this.translator = translator.withEnglish(this.#english);
    this.#host.requestUpdate();
  }

  addEnglish(messages: Messages): void {
    this.#english = { ...this.#english, ...messages };
    this.#updateTranslator();
  }

  async #followLang(): Promise<void> {
    const ancestors = hostsOf(this.#host).map((host) => host.closest('[lang]:not([lang=""])'));
    const tag = ancestors.find(Boolean)?.getAttribute('lang') ?? 'en';
    const ofPage = tag === 'en' ? tag : canonicalize(tag);
    const chosen = this.#choice && canonicalize(this.#choice);
    // A player who chooses the page's own language keeps its region.
    const locale = chosen && languageFor(chosen) !== languageFor(ofPage) ? chosen : ofPage;
    if (locale === this.#requested) return;
    this.#requested = locale;
    const language = languageFor(locale);
    const messages = language && (await this.#load(language))?.messages;
    if (locale !== this.#requested) return;
    if (language && !messages) this.#requested = undefined;
    const variety = language && language !== locale ? VARIETIES[language] : locale;
    this.#loaded = { locale, variety, messages };
    this.#updateTranslator();
  }

  /** A table that is already shown keeps its language meanwhile. */
  async #load(language: Language) {
    const loading = this.#modules.load(language);
    if (!this.#host.hasUpdated) this.isAwaitingLanguage = true;
    const wait: Promise<void> = new Promise((resolve) => {
      const timer = setTimeout(resolve, WAIT_MS);
      void loading.then(resolve).finally(() => clearTimeout(timer));
    }).then(() => {
      if (this.#wait !== wait) return;
      this.#wait = undefined;
      this.isAwaitingLanguage = false;
      this.#host.requestUpdate();
    });
    this.#wait = wait;
    return loading;
  }
}
