import type { ReactiveController, ReactiveElement } from 'lit';
import type { DetailOf, QuestionType } from '../model/events.js';
import type { Model } from '../model/model.js';
import { ACTIONS } from '../model/options.js';

const navigationTiming = () =>
  performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined;

/** Whether deferred scripts or `DOMContentLoaded` listeners may still be to come, which `readyState` alone does not tell. */
const isLoadingScripts = (): boolean =>
  document.readyState !== 'complete' && !navigationTiming()?.domContentLoadedEventEnd;

/**
 * Dispatches the model's events in order. The first ones wait until the tag has rendered and the page's scripts have
 * had time to add their listeners. Later ones wait only while the tag updates or another event is being dispatched.
 */
export class EventDispatcher implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #model: Model;
  #awaitsUpdate = true;
  /** Set while the events wait for the page's scripts. */
  #awaitsPage: AbortController | undefined;
  #hasDispatched = false;
  #isDispatching = false;
  /** What a host's toolbar would show, when `klondike-change` last fired. */
  #toolbar = '';

  constructor(host: ReactiveElement, model: Model) {
    this.#host = host;
    this.#model = model;
    host.addController(this);
  }

  /** A player who does not wait for a slow script ends the wait, so that the host hears each move as it is made. */
  hostConnected(): void {
    this.#awaitsPage = undefined;
    if (!isLoadingScripts()) return;
    const wait = (this.#awaitsPage = new AbortController());
    const options = { signal: wait.signal, capture: true };
    const end = () => {
      if (wait.signal.aborted) return;
      wait.abort();
      this.#awaitsPage = undefined;
      this.dispatch();
    };
    for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, end, options);
    // The timer lets the page's own listeners run first, one of which may be adding this tag.
    if (navigationTiming()?.domContentLoadedEventStart) setTimeout(end);
    else addEventListener('DOMContentLoaded', () => setTimeout(end), options);
    // A page whose loading is stopped has no `DOMContentLoaded`.
    document.addEventListener('readystatechange', () => document.readyState === 'complete' && end(), options);
  }

  hostDisconnected(): void {
    this.#awaitsPage?.abort();
  }

  /** Listeners run after the update, so that a property which they set starts another one. */
  hostUpdated(): void {
    queueMicrotask(() => {
      this.#awaitsUpdate = false;
      this.dispatch();
    });
  }

  deferUntilUpdated(): void {
    this.#awaitsUpdate = true;
    this.#host.requestUpdate();
  }

  dispatch(): void {
    if (this.#awaitsUpdate || this.#awaitsPage || this.#isDispatching) return;
    const { events } = this.#model;
    if (!this.#hasDispatched) events.dropReplacedGames();
    this.#hasDispatched = this.#isDispatching = true;
    for (let event; (event = events.take() ?? this.#changeEvent());)
      this.#send(event.type, event.detail, false);
    this.#isDispatching = false;
  }

  /** Fires a cancelable event at once, and returns whether the host has allowed what it announces. */
  ask<Type extends QuestionType>(type: Type, detail: DetailOf<Type>): boolean {
    return this.#send(type, structuredClone(detail), true);
  }

  /** It waits for a pending update, so that it fires once for a burst of changes. */
  #changeEvent() {
    if (this.#host.isUpdatePending) return false;
    const model = this.#model;
    const { game, isPausedByPlayer } = model.state;
    const available = ACTIONS.filter((type) => model.can({ type }));
    const before = this.#toolbar;
    this.#toolbar = [
      available,
      game.score,
      game.moveCount,
      Math.floor(game.elapsedMs / 1000),
      isPausedByPlayer,
    ].join();
    return this.#toolbar !== before && { type: 'klondike-change', detail: {} };
  }

  #send(type: string, detail: unknown, cancelable: boolean): boolean {
    return this.#host.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }),
    );
  }
}
