import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameStore } from '../model/game-store.js';
import { isAutoPlaying, isPaused } from '../model/state.js';

/** Sets the custom states that a host's `:state()` matches, in the browsers that have that selector. */
export class CustomStatesController implements ReactiveController {
  readonly #store: GameStore;
  readonly #states: CustomStateSet | undefined;

  constructor(host: ReactiveElement, store: GameStore) {
    this.#store = store;
    // Chrome before 125 has `states`, but throws for a name without two dashes.
    const isSupported = globalThis.CSS?.supports('selector(:state(won))');
    // eslint-disable-next-line tscompat/tscompat -- it is read only where the selector is supported
    this.#states = isSupported ? host.attachInternals().states : undefined;
    host.addController(this);
  }

  hostUpdated(): void {
    const { state } = this.#store;
    const status = state.phase === 'dealing' ? 'dealing' : state.game.status;
    const flags = {
      dealing: status === 'dealing',
      ready: status === 'ready',
      playing: status === 'playing',
      won: status === 'won',
      paused: isPaused(state),
      stuck: state.isStuck,
      'auto-playing': isAutoPlaying(state),
    };
    for (const [name, isSet] of Object.entries(flags)) {
      if (isSet !== this.#states?.has(name)) this.#states?.[isSet ? 'add' : 'delete'](name);
    }
  }
}
