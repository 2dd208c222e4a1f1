import { ContextProvider, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { Commands } from '../model/commands.js';
import type { ViewState } from './view-state.js';

export interface StoreValue {
  readonly state: ViewState;
  readonly commands: Commands;
}

/** There is a new value for each new state, and for each second of the clock. */
export const storeContext = createContext<StoreValue>('klondike-store');

/** Provides the state, and knows the components that show it. */
export class StoreProvider extends ContextProvider<typeof storeContext> {
  constructor(host: ReactiveElement) {
    super(host, { context: storeContext });
  }

  /** Resolves when every component has rendered, those that another one has just added included. */
  async consumersUpdated(): Promise<void> {
    for (let pending; (pending = this.#pendingConsumer());) await pending.updateComplete;
  }

  #pendingConsumer(): ReactiveElement | undefined {
    const consumers = Array.from(
      this.subscriptions.values(),
      ({ consumerHost }) => consumerHost as ReactiveElement,
    );
    return consumers.find(({ isUpdatePending }) => isUpdatePending);
  }
}
