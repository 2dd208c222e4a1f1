import type { ReactiveController, ReactiveElement } from 'lit';
import type { Model } from '../model/model.js';

/** Tells the model whether the table can be seen or fills the screen, and when the player leaves the page or comes back to it. */
export class PageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #model: Model;
  #listeners: AbortController | undefined;
  /** Under `display: none`, its own or an ancestor's, the tag has no size. */
  #hasSize = true;
  readonly #resizeObserver = new ResizeObserver((entries) => {
    const { width, height } = entries.at(-1)!.contentRect;
    this.#hasSize = width > 0 && height > 0;
    this.#report();
  });
  /** In a closed `<details>` the tag keeps its size, but intersects nothing. The margin takes in the whole page. */
  #isPainted = true;
  readonly #intersectionObserver = new IntersectionObserver(
    (entries) => {
      this.#isPainted = entries.at(-1)!.isIntersecting;
      this.#report();
    },
    { root: document, rootMargin: '1000000px' },
  );

  constructor(host: ReactiveElement, model: Model) {
    this.#host = host;
    this.#model = model;
    host.addController(this);
  }

  hostConnected(): void {
    const model = this.#model;
    const options = { signal: (this.#listeners = new AbortController()).signal };
    document.addEventListener('visibilitychange', () => this.#report(), options);
    document.addEventListener('fullscreenchange', () => this.#reportFullscreen(), options);
    addEventListener('blur', () => model.onLeave(false), options);
    addEventListener('pagehide', () => model.onLeave(true), options);
    addEventListener('focus', () => model.onReturn(), options);
    addEventListener('online', () => model.onReturn(), options);
    addEventListener('storage', (event) => this.#onStorage(event), options);
    this.#resizeObserver.observe(this.#host);
    this.#intersectionObserver.observe(this.#host);
    this.#reportFullscreen();
    this.#report();
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    this.#resizeObserver.disconnect();
    this.#intersectionObserver.disconnect();
    this.#hasSize = this.#isPainted = true;
    this.#model.setPresence('absent');
  }

  #onStorage({ key, newValue, storageArea }: StorageEvent): void {
    if (!key || key.replace(/:unsent$/, '') !== this.#model.state.options.storageKey) return;
    // A busy tab's copy of `localStorage` lags behind, so it can write over a text that it has not read.
    if (newValue && newValue !== storageArea?.getItem(key)) this.#model.mergeMissedText(key, newValue);
    // What a tab writes as the player leaves it can arrive after this one has got the focus.
    if (document.hasFocus()) this.#model.onReturn();
  }

  #reportFullscreen(): void {
    const host = this.#host;
    // On an iPad, which calls itself a Mac, a drag downwards ends full screen.
    const isIpad = navigator.userAgent.includes('Mac') && navigator.maxTouchPoints > 1;
    this.#model.setFullscreen(
      document.fullscreenEnabled && !isIpad ? host.matches(':fullscreen') : undefined,
    );
    // The keys would be dead if focus stayed on a button of the page, which is now out of sight.
    if (host.matches(':fullscreen:not(:focus-within)')) host.focus({ preventScroll: true });
  }

  #report(): void {
    this.#model.setPresence(this.#hasSize && this.#isPainted && !document.hidden ? 'visible' : 'hidden');
  }
}
