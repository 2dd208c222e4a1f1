import type { ReactiveController, ReactiveElement } from 'lit';
import type { ErrorDetail, KlondikeEventMap } from './events.js';

/**
 * Dispatches the element's events in order. They wait for the first render, so that a host has had time to add
 * its listeners, and they wait while a change or another event is in progress.
 */
export class EventQueue implements ReactiveController {
  readonly #host: ReactiveElement;
  #queue: Event[] = [];
  #isDeferring = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Listeners run after the update, so that a property which they set starts another one. */
  hostUpdated(): void {
    if (this.#queue.length) queueMicrotask(() => this.#flush());
  }

  fire<Type extends keyof KlondikeEventMap>(type: Type, detail: KlondikeEventMap[Type]['detail']): void {
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.#flush();
  }

  fireError({ code, message }: ErrorDetail): void {
    this.fire('klondike-error', { code, message });
  }

  /** Fires a cancelable event at once, and returns whether the host has allowed what it announces. */
  ask<Type extends 'klondike-before-move' | 'klondike-before-deal'>(
    type: Type,
    detail: KlondikeEventMap[Type]['detail'],
  ): boolean {
    const event = new CustomEvent(type, {
      detail: structuredClone(detail),
      bubbles: true,
      composed: true,
      cancelable: true,
    });
    return this.batch(() => this.#host.dispatchEvent(event));
  }

  /** Drops the queued events of a game that was replaced before the first render. */
  dropGameEvents(): void {
    this.#queue = this.#queue.filter(({ type }) => type === 'klondike-error');
  }

  /** Runs `change`, and then dispatches the events that it fired. */
  batch<Result>(change: () => Result): Result {
    const result = this.defer(change);
    this.#flush();
    return result;
  }

  /** Runs `change`, and leaves the events that it fires in the queue. */
  defer<Result>(change: () => Result): Result {
    const wasDeferring = this.#isDeferring;
    this.#isDeferring = true;
    try {
      return change();
    } finally {
      this.#isDeferring = wasDeferring;
    }
  }

  #flush(): void {
    if (this.#isDeferring || !this.#host.hasUpdated) return;
    this.defer(() => {
      while (this.#queue.length) this.#host.dispatchEvent(this.#queue.shift()!);
    });
  }
}
