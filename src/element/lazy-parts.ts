import type { Rules } from '../core/rules.js';
import { Lazy } from '../session/lazy.js';
import type { Action } from '../session/options.js';
import type { Offer } from '../session/overlays.js';
import { hasSeenStock } from '../session/seen.js';
import type { Engine } from './engine.js';

/** All that a table can be shown and played without, and when each part loads. */
export class LazyParts {
  /** Whether the cards are wide enough for pips and court figures. */
  hasLargeCards = false;
  /** Set until the store under the host's key has been opened. */
  opening: Promise<void> | undefined;
  readonly secondStage;
  readonly narration;
  readonly largeFace;
  readonly #engine: Engine;
  readonly #keeper;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.secondStage = new Lazy(
      engine,
      () => import('./second-stage.js'),
      (module) => new module.SecondStage(engine),
    );
    this.narration = new Lazy(
      engine,
      () => import('./narration.js'),
      (module) => module.describerFor(engine),
    );
    this.largeFace = new Lazy(
      engine,
      () => import('../table/large-face.js'),
      (module) => module.largeFaceFor(engine.host),
    );
    this.#keeper = new Lazy(
      engine,
      () => import('../session/keeper.js'),
      (module) => new module.Keeper(engine),
    );
  }

  /** Loads what the game on the table is about to need. */
  prefetch(): void {
    const { game, session, settings, narrator } = this.#engine;
    const isOpen = game.position.tableau.every(({ down }) => !down.length);
    const isWanted = settings.sound || settings.tapToMove;
    this.secondStage.prefetch(isOpen ? game.status : hasSeenStock(game) || (isWanted && session.deal));
    this.narration.prefetch(narrator.unsaid.length && session.deal);
    this.largeFace.prefetch(this.hasLargeCards && session.deal);
  }

  openStore(): void {
    const { host, events } = this.#engine;
    this.opening ??= this.#keeper.load().then((keeper) => {
      this.opening = undefined;
      events.batch(() => keeper?.open());
      host.requestUpdate();
    });
  }

  async lookUp(date: string | undefined, rules: Rules, signal: AbortSignal): Promise<number | undefined> {
    return (await this.secondStage.load())?.lookUp(date, rules, signal);
  }

  async perform(action: Action): Promise<void> {
    const { position } = this.#engine.game;
    if (!(await (await this.secondStage.load())?.perform(action, position))) this.#tell('loadFailed');
  }

  /** Without the dialog, a second press stands for the answer. */
  async confirm(offer: Offer): Promise<void> {
    const { overlays, commands, stage } = this.#engine;
    if (!stage && overlays.shown.notice?.offers?.[0]?.control === offer.control) commands.take(offer);
    else if (await this.secondStage.load()) overlays.show({ dialog: offer });
    else this.#tell('pressAgain', [offer]);
  }

  #tell(message: 'loadFailed' | 'pressAgain', offers?: Offer[]): void {
    this.#engine.overlays.notify({ text: this.#engine.translator.text(message), offers });
  }
}
