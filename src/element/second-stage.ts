import type { ReactiveController } from 'lit';
import type { Assistant } from '../assistant/assistant.js';
import { Lookout } from '../assistant/lookout.js';
import type { KlondikeError } from '../core/errors.js';
import type { Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import { TapToMove } from '../input/tap-to-move.js';
import { dialogEnglish } from '../locales/en-dialogs.js';
import { AutoPlay } from '../session/auto-play.js';
import { today } from '../session/dealer.js';
import { Lazy } from '../session/lazy.js';
import type { Action } from '../session/options.js';
import type { PanelName } from '../session/overlays.js';
import { Celebration } from './celebration.js';
import type { Engine } from './engine.js';
import { FocusKeeper } from './focus.js';
import { OverlayView } from './overlay-view.js';
import { StrayClicks } from './stray-clicks.js';

/**
 * What no game needs until it is well under way or the player asks for something: auto-complete, the watch
 * for dead ends, the win, tap-to-move, dialogs and notices, and the way to panels, solver, daily deals and sound.
 */
export class SecondStage implements ReactiveController {
  readonly autoPlay: AutoPlay;
  readonly lookout: Lookout;
  readonly overlayView: OverlayView;
  readonly tapToMove = new TapToMove();
  readonly #engine: Engine;
  readonly #panels;
  readonly #assistant;
  readonly #daily;
  readonly #sound;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.autoPlay = new AutoPlay(engine);
    this.lookout = new Lookout(engine);
    this.overlayView = new OverlayView(engine);
    new Celebration(engine, this.overlayView);
    new FocusKeeper(engine.host);
    new StrayClicks(engine.host);
    this.#panels = new Lazy(
      engine,
      () => import('../panels/panels.js'),
      (module) => module.createPanel,
    );
    this.#assistant = new Lazy(
      engine,
      () => import('../assistant/assistant.js'),
      (module) => new module.Assistant(engine),
    );
    this.#daily = new Lazy(
      engine,
      () => import('../daily/index.js'),
      (module) => module.dailyDeal,
    );
    this.#sound = new Lazy(
      engine,
      () => import('../table/sound.js'),
      (module) => new module.Sound(engine),
    );
    engine.host.addController(this);
  }

  hostUpdate(): void {
    const { settings, session } = this.#engine;
    this.#sound.prefetch(settings.sound && session.deal);
  }

  /** The solver, for a question about `position`. If the game leaves that while it loads, there is none. */
  async assistantFor(position: Position): Promise<Assistant | undefined> {
    const assistant = await this.#assistant.load();
    return position === this.#engine.game.position ? assistant : undefined;
  }

  /** The daily deal of `date`, or without one a random deal that can be won. */
  async lookUp(date: string | undefined, rules: Rules, signal: AbortSignal): Promise<number | undefined> {
    if (date) return (await this.#daily.load())?.(date, rules.draw);
    return (await this.#assistant.load())?.findDeal(rules, signal);
  }

  /** Does what the player asked for in `position`, and returns whether all that it needs could be loaded. */
  async perform(action: Action, position: Position): Promise<boolean> {
    if (action === 'daily') return this.#dealDaily();
    if (action !== 'hint' && action !== 'solver') return this.#openPanel(action as PanelName);
    const assistant = await this.assistantFor(position);
    await (action === 'hint' ? assistant?.hint() : assistant?.verdict());
    return !!this.#assistant.value;
  }

  async #openPanel(name: PanelName): Promise<boolean> {
    const createPanel = await this.#panels.load();
    if (createPanel) this.overlayView.open(name, createPanel(name, this.#engine));
    return !!createPanel;
  }

  /** The game on the table is given up only once the day's deal is known. */
  async #dealDaily(): Promise<boolean> {
    const { events, dealer, overlays } = this.#engine;
    const dailyDeal = await this.#daily.load();
    if (!dailyDeal) return false;
    const t = this.#engine.translator.with(dialogEnglish);
    const day = today();
    return events.batch(() => {
      try {
        dealer.order({ deal: dailyDeal(day, this.#engine.settings.draw) });
      } catch (error) {
        // The device's own date can lie outside the table.
        events.report(error as KlondikeError);
        return false;
      }
      const date = new Date(day).toLocaleDateString(t.locale, { dateStyle: 'long', timeZone: 'UTC' });
      overlays.notify({ text: t.text('dailyOf', { date }) });
      return true;
    });
  }
}
