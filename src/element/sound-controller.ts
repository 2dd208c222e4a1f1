import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameStore } from '../model/game-store.js';
import { settingsOf, type DealInfo } from '../model/state.js';
import type { ModuleLoader } from './module-loader.js';
import type { SoundEffects } from './sound-effects.js';

/** Loads the sound effects when sound is switched on, and plays one for each change of the game. */
export class SoundController implements ReactiveController {
  readonly #store: GameStore;
  readonly #modules: ModuleLoader;
  #effects: SoundEffects | undefined;
  /** Loading is tried once for each deal. */
  #triedFor: DealInfo | undefined;

  constructor(host: ReactiveElement, store: GameStore, modules: ModuleLoader) {
    this.#store = store;
    this.#modules = modules;
    host.addController(this);
    store.subscribe((change) => {
      const { state } = store;
      if (this.#effects && settingsOf(state).sound && host.isConnected)
        this.#effects.play(change, state.game);
    });
  }

  hostUpdate(): void {
    const { state } = this.#store;
    const deal = settingsOf(state).sound ? state.deal : undefined;
    if (!deal) this.#effects?.close();
    else if (!this.#effects && deal !== this.#triedFor) void this.#load();
    this.#triedFor = deal;
  }

  hostDisconnected(): void {
    this.#effects?.close();
  }

  async #load(): Promise<void> {
    const module = await this.#modules.load('sound');
    if (module) this.#effects ??= new module.SoundEffects();
  }
}
