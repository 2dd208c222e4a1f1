import type { ReactiveController, ReactiveElement } from 'lit';
import type { Scene } from './scene.js';

/** Fires `courts-needed` on a table that has room for court figures, once it is within half a screen of being seen. */
export class CourtsRequest implements ReactiveController {
  readonly #table: ReactiveElement;
  readonly #observer = new IntersectionObserver((entries) => this.#onIntersection(entries), {
    rootMargin: '50%',
  });
  #hasAsked = false;

  constructor(table: ReactiveElement) {
    this.#table = table;
    table.addController(this);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** After a failure, the figures are asked for again at the next deal. */
  follow({ layout, courts, deal }: Scene, previous: Scene | undefined): void {
    const isNeeded = layout.large && !layout.hasImages && !courts;
    if (!isNeeded || (previous?.deal && deal !== previous.deal)) this.#hasAsked = false;
    if (isNeeded && !this.#hasAsked) this.#observer.observe(this.#table);
    else this.#observer.disconnect();
  }

  #onIntersection(entries: IntersectionObserverEntry[]): void {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.#hasAsked = true;
    this.#observer.disconnect();
    this.#table.dispatchEvent(new Event('courts-needed'));
  }
}
