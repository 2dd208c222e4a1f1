import { ContextEvent } from '@lit/context';
import { LightElement } from '../board/light-element.js';
import type { Commands } from '../model/commands.js';
import { storeContext, type StoreValue } from './context.js';
import type { ViewState } from './view-state.js';

/** A component that shows the state and sends commands. It updates only when something that it shows has changed. */
export class StoreElement extends LightElement {
  state!: ViewState;
  commands!: Commands;
  #shown: readonly unknown[] = [];
  #unsubscribe: (() => void) | undefined;

  override connectedCallback(): void {
    this.dispatchEvent(new ContextEvent(storeContext, this, this.#onValue, true));
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  /** The values on which its rendering depends. */
  protected shows(): readonly unknown[] {
    return [this.state];
  }

  readonly #onValue = ({ state, commands }: StoreValue, unsubscribe?: () => void): void => {
    this.state = state;
    this.commands = commands;
    this.#unsubscribe = unsubscribe;
    const shown = this.shows();
    if (shown.some((value, index) => value !== this.#shown[index])) this.requestUpdate();
    this.#shown = shown;
  };
}
