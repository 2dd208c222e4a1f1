/**
 * Tells listeners of changes. Each one hears every change, in order, even when another listener
 * throws or makes a further change from inside its call.
 */
export class Listeners<Change> {
  #subscriptions = new Set<{ listener: (change: Change) => void }>();
  readonly #undelivered: (() => void)[] = [];

  add(listener: (change: Change) => void, first?: boolean): () => void {
    const subscription = { listener };
    if (first) this.#subscriptions = new Set([subscription, ...this.#subscriptions]);
    else this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  /** Calls every listener, and then throws the first error that one of them threw. */
  tell(change: Change): void {
    for (const subscription of this.#subscriptions) {
      this.#undelivered.push(() => this.#subscriptions.has(subscription) && subscription.listener(change));
    }
    const errors: unknown[] = [];
    while (this.#undelivered.length) {
      try {
        this.#undelivered.shift()!();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0];
  }
}
