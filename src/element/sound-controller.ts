import type { ReactiveController, ReactiveElement } from 'lit';
import type { DealInfo, State } from '../model/state.js';
import type { Report } from '../model/store.js';
import type { ModuleLoader } from './module-loader.js';
import type { SoundEffects } from './sound-effects.js';

/** Loads the sound effects when sound is switched on, and plays one for each change of the game. */
export class SoundController implements ReactiveController {
  readonly #state: () => State;
  readonly #modules: ModuleLoader;
  #effects: SoundEffects | undefined;
  /** Loading is tried once for each deal. */
  #triedFor: DealInfo | undefined;

  constructor(host: ReactiveElement, state: () => State, modules: ModuleLoader) {
    this.#state = state;
    this.#modules = modules;
    host.addController(this);
  }

  hostUpdated(): void {
    const { settings, deal } = this.#state();
    const sounding = settings.sound ? deal : undefined;
    if (!sounding) this.#effects?.close();
    else if (!this.#effects && sounding !== this.#triedFor) void this.#load();
    this.#triedFor = sounding;
  }

  hostDisconnected(): void {
    this.#effects?.close();
  }

  onReport(report: Report): void {
    const { settings, presence, game } = this.#state();
    if (settings.sound && presence !== 'absent') this.#effects?.play(report, game);
  }

  async #load(): Promise<void> {
    const module = await this.#modules.load('sound');
    if (module) this.#effects ??= new module.SoundEffects();
  }
}
