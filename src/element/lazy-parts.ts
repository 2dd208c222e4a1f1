import type { Assistant } from '../assistant/assistant.js';
import type { Panel } from '../panels/scene.js';
import { Lazy } from '../session/lazy.js';
import type { Offer, PanelName } from '../session/overlays.js';
import { hasSeenStock } from '../session/seen.js';
import type { Engine } from './engine.js';

/** All that a table can be shown and played without, and when each part loads. */
export class LazyParts {
  /** The panel that was opened last. */
  panel: Panel | undefined;
  /** Whether the cards are wide enough for court figures. */
  hasLargeCards = false;
  readonly secondStage;
  readonly courts;
  readonly #engine: Engine;
  readonly #sound;
  readonly #panels;
  readonly #assistant;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.secondStage = new Lazy(
      engine,
      'the dialogs and auto-complete',
      () => import('./second-stage.js'),
      (module) => new module.SecondStage(engine),
    );
    this.courts = new Lazy(
      engine,
      'the court figures',
      () => import('../generated/courts.js'),
      (module) => module.courts,
    );
    this.#sound = new Lazy(
      engine,
      'the sound',
      () => import('../table/sound.js'),
      (module) => new module.Sound(engine),
    );
    this.#panels = new Lazy(
      engine,
      'the panels',
      () => import('../panels/panels.js'),
      (module) => module.createPanel,
    );
    this.#assistant = new Lazy(
      engine,
      'the solver',
      () => import('../assistant/assistant.js'),
      (module) => new module.Assistant(engine),
    );
  }

  /** Loads what the game on the table is about to need. */
  prefetch(): void {
    const { game, session, settings } = this.#engine;
    const isOpen = game.position.tableau.every(({ down }) => !down.length);
    this.secondStage.prefetch(isOpen ? game.status : hasSeenStock(game));
    this.courts.prefetch(this.hasLargeCards && session.deal);
    this.#sound.prefetch(settings.sound && session.deal);
  }

  async assistant(): Promise<Assistant | undefined> {
    const [assistant] = await Promise.all([this.#assistant.load(), this.secondStage.load()]);
    return assistant;
  }

  async consult(question: 'hint' | 'verdict'): Promise<void> {
    const { position } = this.#engine.game;
    const assistant = await this.assistant();
    if (!assistant) this.#tell('loadFailed');
    else if (position === this.#engine.game.position) await assistant[question]();
  }

  async openPanel(name: PanelName): Promise<void> {
    const [createPanel, stage] = await Promise.all([this.#panels.load(), this.secondStage.load()]);
    if (!createPanel || !stage) return this.#tell('loadFailed');
    this.panel = createPanel(name, this.#engine);
    this.#engine.overlays.show({ dialog: name });
  }

  /** Without the dialog, a second press stands for the answer. */
  async confirm(offer: Offer): Promise<void> {
    const { overlays, commands } = this.#engine;
    if (overlays.shown.notice?.offers?.[0]?.control === offer.control && !this.secondStage.value)
      commands.take(offer);
    else if (await this.secondStage.load()) overlays.show({ dialog: offer });
    else this.#tell('pressAgain', [offer]);
  }

  #tell(message: 'loadFailed' | 'pressAgain', offers?: Offer[]): void {
    this.#engine.overlays.notify({ text: this.#engine.translator.text(message), offers });
  }
}
