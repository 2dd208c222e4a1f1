import { consume } from '@lit/context';
import type { Commands } from '../model/commands.js';
import type { State } from '../model/state.js';
import { commandsContext, stateContext } from './context.js';
import { LightElement } from '../board/light-element.js';

/** A component that shows the store's state and sends commands. */
export class StoreElement extends LightElement {
  @consume({ context: stateContext, subscribe: true })
  state!: State;

  @consume({ context: commandsContext })
  commands!: Commands;
}
