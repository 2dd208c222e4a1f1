import type { ReactiveController, ReactiveElement } from 'lit';
import type { Assistant } from '../assistant/assistant.js';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore } from '../model/game-store.js';
import { LOAD_FAILED } from '../model/state.js';
import type { Announcer } from './announcer.js';
import type { ModuleLoader } from './module-loader.js';
import type { PersistenceController } from './persistence-controller.js';

interface Dependencies {
  readonly store: GameStore;
  readonly events: EventQueue;
  readonly modules: ModuleLoader;
  readonly announcer: Announcer;
  readonly persistence: PersistenceController;
}

/** Loads the solver on first use, and ends its worker when the element no longer may have one. */
export class AssistantController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  #assistant: Assistant | undefined;

  constructor(host: ReactiveElement, dependencies: Dependencies) {
    this.#host = host;
    this.#deps = dependencies;
    host.addController(this);
  }

  /** The assistant, once it has loaded. */
  get loaded(): Assistant | undefined {
    return this.#assistant;
  }

  hostUpdate(): void {
    if (this.#deps.store.state.options.noWorker) this.#assistant?.closeWorker();
  }

  hostDisconnected(): void {
    this.#assistant?.closeWorker();
  }

  /** The assistant for a question about the present position. If a card moves while it loads, there is none. */
  async forPosition(): Promise<Assistant | undefined> {
    const { position } = this.#deps.store.state.game;
    const assistant = await this.load();
    return position === this.#deps.store.state.game.position ? assistant : undefined;
  }

  /** Like `forPosition`, and the player is told if it cannot be loaded. */
  async forPlayer(): Promise<Assistant | undefined> {
    const assistant = await this.forPosition();
    if (!this.#assistant) this.#deps.store.showNotice(LOAD_FAILED);
    return assistant;
  }

  async load(): Promise<Assistant | undefined> {
    const module = await this.#deps.modules.load('assistant');
    return module && (this.#assistant ??= new module.Assistant(this.#host, this.#deps));
  }
}
