import type { ReactiveController, ReactiveElement } from 'lit';
import type { DetailOf, QuestionType } from '../model/events.js';
import type { Model } from '../model/model.js';
import { ACTIONS } from '../model/options.js';

/**
 * Dispatches the model's events in order. They wait for the first render, so that a host has had time to add its
 * listeners, and they wait while the tag updates or another event is being dispatched.
 */
export class EventDispatcher implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #model: Model;
  #awaitsUpdate = true;
  #isDispatching = false;
  /** What a host's toolbar would show, when `klondike-change` last fired. */
  #toolbar = '';

  constructor(host: ReactiveElement, model: Model) {
    this.#host = host;
    this.#model = model;
    host.addController(this);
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
    if (this.#awaitsUpdate || this.#isDispatching) return;
    this.#isDispatching = true;
    for (let event; (event = this.#model.takeEvent() ?? this.#changeEvent());)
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
