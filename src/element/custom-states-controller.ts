import type { ReactiveController, ReactiveElement } from 'lit';
import { isAutoPlaying, isPaused, type State } from '../model/state.js';

/** Sets the custom states that a host's `:state()` matches, in the browsers that have that selector. */
export class CustomStatesController implements ReactiveController {
  readonly #state: () => State;
  readonly #states: CustomStateSet | undefined;

  constructor(host: ReactiveElement, state: () => State) {
    this.#state = state;
    // Chrome before 125 has `states`, but throws for a name without two dashes.
    const isSupported = globalThis.CSS?.supports('selector(:state(won))');
    // eslint-disable-next-line tscompat/tscompat -- it is read only where the selector is supported
    this.#states = isSupported ? host.attachInternals().states : undefined;
    host.addController(this);
  }

  hostUpdated(): void {
    const state = this.#state();
    const status = state.phase === 'dealing' ? 'dealing' : state.game.status;
    const flags = {
      dealing: status === 'dealing',
      ready: status === 'ready',
      playing: status === 'playing',
      won: status === 'won',
      paused: isPaused(state),
      stuck: !!state.deadEnd,
      'auto-playing': isAutoPlaying(state),
    };
    for (const [name, isSet] of Object.entries(flags)) {
      if (isSet !== this.#states?.has(name)) this.#states?.[isSet ? 'add' : 'delete'](name);
    }
  }
}
