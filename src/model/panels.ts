import { hasControl } from './options.js';
import type { Assistant, Services } from './services.js';
import { LOAD_FAILED, type Dialog, type PanelName } from './state.js';
import type { Store } from './store.js';

/** Loads a panel, and what it shows, and then opens it. */
export class Panels {
  readonly #store: Store;
  readonly #services: Services;
  readonly #assistant: () => Promise<Assistant | undefined>;
  readonly #onOpen: () => void;
  #requests = 0;

  constructor(
    store: Store,
    services: Services,
    assistant: () => Promise<Assistant | undefined>,
    onOpen: () => void,
  ) {
    this.#store = store;
    this.#services = services;
    this.#assistant = assistant;
    this.#onOpen = onOpen;
  }

  open(name: PanelName): Promise<void> {
    return this.#show(async () => ((await this.#services.loadPanels()) ? { name } : this.#fail()));
  }

  /** Without the `solver` control, the review only steps through the game. */
  openReview(): Promise<void> {
    const signal = this.#store.positionSignal();
    const hasSolver = hasControl(this.#store.state.options, 'solver');
    return this.#show(async () => {
      // The search counts as a hint, so it starts only once there is a panel to show it in.
      const [hasPanels, assistant] = await Promise.all([
        this.#services.loadPanels(),
        hasSolver && this.#assistant(),
      ]);
      if (signal.aborted) return undefined;
      if (!hasPanels || assistant === undefined) return this.#fail();
      const findings = assistant ? await assistant.review() : null;
      return findings === undefined || signal.aborted ? undefined : { name: 'review', findings };
    });
  }

  /** A panel that is slow to come gives way to any dialog that the player has asked for since. */
  async #show(prepare: () => Promise<Dialog | undefined>): Promise<void> {
    const store = this.#store;
    const request = ++this.#requests;
    const dialog = await prepare();
    if (!dialog || request !== this.#requests || store.state.dialog) return;
    store.batch(() => {
      store.openDialog(dialog);
      this.#onOpen();
    });
  }

  #fail(): undefined {
    this.#store.showNotice(LOAD_FAILED);
  }
}
