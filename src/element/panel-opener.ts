import type { GameStore } from '../model/game-store.js';
import { hasControl } from '../model/options.js';
import { LOAD_FAILED, showsResults, type Dialog, type PanelName } from '../model/state.js';
import type { AssistantController } from './assistant-controller.js';
import type { ModuleLoader } from './module-loader.js';
import type { PersistenceController } from './persistence-controller.js';

interface Dependencies {
  readonly store: GameStore;
  readonly modules: ModuleLoader;
  readonly persistence: PersistenceController;
  readonly assistant: AssistantController;
}

/** Loads a panel, and what it shows, and then opens it. */
export class PanelOpener {
  readonly #deps: Dependencies;
  #requests = 0;

  constructor(dependencies: Dependencies) {
    this.#deps = dependencies;
  }

  open(name: PanelName): Promise<void> {
    return this.#show(async () => (await this.#load()) && { name });
  }

  openCalendar(): Promise<void> {
    const { store, modules } = this.#deps;
    return this.#show(async () => {
      const [daily, panels] = await Promise.all([modules.load('daily'), this.#load()]);
      if (daily && panels) return { name: 'calendar', dailyDeal: daily.dailyDeal };
      store.showNotice(LOAD_FAILED);
      return undefined;
    });
  }

  /** Without the `solver` control, the review only steps through the game. */
  openReview(): Promise<void> {
    const { store, assistant } = this.#deps;
    const signal = store.positionSignal();
    const hasSolver = hasControl(store.state.options, 'solver');
    return this.#show(async () => {
      // The search counts as a hint, so it starts only once there is a panel to show it in.
      const [panels, loaded] = await Promise.all([this.#load(), hasSolver && assistant.load()]);
      if (signal.aborted) return undefined;
      if (!panels || loaded === undefined) return void store.showNotice(LOAD_FAILED);
      const findings = loaded ? await loaded.review() : null;
      return findings === undefined || signal.aborted ? undefined : { name: 'review', findings };
    });
  }

  async shareWin(): Promise<void> {
    const { store, persistence } = this.#deps;
    persistence.readResults();
    const { state } = store;
    const message = await (await this.#load())?.shareWin(state);
    if (message) store.showNotice({ message });
  }

  /** A panel that is slow to come gives way to any dialog that the player has asked for since. */
  async #show(prepare: () => Promise<Dialog | undefined>): Promise<void> {
    const { store, persistence } = this.#deps;
    const request = ++this.#requests;
    const dialog = await prepare();
    if (!dialog || request !== this.#requests || store.state.dialog) return;
    if (showsResults(dialog)) persistence.refreshResults();
    store.update({ dialog, ...(dialog.name === 'review' && { hasCascade: false }) });
  }

  async #load() {
    const { store, modules } = this.#deps;
    const panels = await modules.load('panels');
    if (panels) panels.definePanels();
    else store.showNotice(LOAD_FAILED);
    return panels;
  }
}
