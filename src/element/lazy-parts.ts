import type { Assistant } from '../assistant/assistant.js';
import type { Panel } from '../panels/scene.js';
import { Lazy } from '../session/lazy.js';
import type { PanelName } from '../session/overlays.js';
import { hasSeenStock } from '../session/seen.js';
import type { Engine } from './engine.js';

/** The features that load on first use: the panels, the solver and the watch for dead ends. */
export class LazyParts {
  /** The panel that was opened last. */
  panel: Panel | undefined;
  readonly #engine: Engine;
  readonly #panelsModule;
  readonly #assistantModule;
  readonly #lookoutModule;
  #assistant: Assistant | undefined;
  #lookout: { readonly stuck: boolean } | undefined;

  constructor(engine: Engine) {
    const { events, session } = engine;
    this.#engine = engine;
    this.#panelsModule = new Lazy(events, 'the panels', () => import('../panels/panels.js'));
    this.#assistantModule = new Lazy(events, 'the solver', () => import('../assistant/assistant.js'));
    this.#lookoutModule = new Lazy(
      events,
      'the check for dead ends',
      () => import('../assistant/lookout.js'),
    );
    session.watch(({ type }) => {
      if (type === 'deal') this.#lookoutModule.failed = false;
      void this.#postLookout();
    });
  }

  get stuck(): boolean {
    return !!this.#lookout?.stuck;
  }

  async assistant(): Promise<Assistant | undefined> {
    const module = await this.#assistantModule.load();
    return module && (this.#assistant ??= new module.Assistant(this.#engine));
  }

  async consult(question: 'hint' | 'verdict'): Promise<void> {
    const { position } = this.#engine.game;
    const assistant = await this.assistant();
    if (!assistant) this.#apologise();
    else if (position === this.#engine.game.position) await assistant[question]();
  }

  async openPanel(name: PanelName): Promise<void> {
    const module = await this.#panelsModule.load();
    if (!module) return this.#apologise();
    this.panel = module.createPanel(name, this.#engine);
    this.#engine.overlays.show({ dialog: name });
  }

  async #postLookout(): Promise<void> {
    if (!hasSeenStock(this.#engine.game) || this.#lookout || this.#lookoutModule.failed) return;
    const module = await this.#lookoutModule.load();
    this.#lookout ??= module && new module.Lookout(this.#engine);
  }

  #apologise(): void {
    this.#engine.overlays.notify({ text: this.#engine.translator.text('loadFailed') });
  }
}
