import type { Assistant } from '../assistant/assistant.js';
import { Lookout } from '../assistant/lookout.js';
import type { KlondikeError } from '../core/errors.js';
import type { Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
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

/**
 * What no game needs until it is well under way or the player asks for something: auto-complete, the watch
 * for dead ends, the win, dialogs and notices, and the way to the panels and the solver.
 */
export class SecondStage {
  readonly autoPlay: AutoPlay;
  readonly lookout: Lookout;
  readonly overlayView: OverlayView;
  readonly #engine: Engine;
  readonly #panels;
  readonly #assistant;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.autoPlay = new AutoPlay(engine);
    this.lookout = new Lookout(engine);
    this.overlayView = new OverlayView(engine);
    new Celebration(engine, this.overlayView);
    new FocusKeeper(engine.host);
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

  /** The solver, for a question about `position`. If the game leaves that while it loads, there is none. */
  async assistantFor(position: Position): Promise<Assistant | undefined> {
    const assistant = await this.#assistant.load();
    return position === this.#engine.game.position ? assistant : undefined;
  }

  async findDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined> {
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
    const { lazyParts, events, dealer, overlays } = this.#engine;
    const dailyDeal = await lazyParts.daily.load();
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
