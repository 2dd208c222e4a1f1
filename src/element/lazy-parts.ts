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
  readonly largeFace;
  readonly daily;
  readonly #engine: Engine;
  readonly #sound;
  readonly #keeper;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.secondStage = new Lazy(
      engine,
      'the dialogs',
      () => import('./second-stage.js'),
      (module) => new module.SecondStage(engine),
    );
    this.largeFace = new Lazy(
      engine,
      'the large cards',
      () => import('../table/large-face.js'),
      (module) => module.largeFace,
    );
    this.daily = new Lazy(
      engine,
      'the daily deals',
      () => import('../daily/index.js'),
      (module) => module.dailyDeal,
    );
    this.#sound = new Lazy(
      engine,
      'the sound',
      () => import('../table/sound.js'),
      (module) => new module.Sound(engine),
    );
    this.#keeper = new Lazy(
      engine,
      'the storage',
      () => import('../session/keeper.js'),
      (module) => new module.Keeper(engine),
    );
  }

  /** Loads what the game on the table is about to need. */
  prefetch(): void {
    const { game, session, settings } = this.#engine;
    const isOpen = game.position.tableau.every(({ down }) => !down.length);
    this.secondStage.prefetch(isOpen ? game.status : hasSeenStock(game));
    this.largeFace.prefetch(this.hasLargeCards && session.deal);
    this.#sound.prefetch(settings.sound && session.deal);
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
    if (date) return (await this.daily.load())?.(date, rules.draw);
    return (await this.secondStage.load())?.findDeal(rules, signal);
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
