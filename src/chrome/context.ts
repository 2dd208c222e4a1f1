import { ContextProvider, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { Commands } from '../model/commands.js';
import type { State } from '../model/state.js';

export const stateContext = createContext<State>('klondike-state');

export const commandsContext = createContext<Commands>('klondike-commands');

/** Provides the state, and knows the components that show it. */
export class StateProvider extends ContextProvider<typeof stateContext> {
  constructor(host: ReactiveElement) {
    super(host, { context: stateContext });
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
