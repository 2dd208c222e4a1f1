import type { ReactiveElement, TemplateResult } from 'lit';
import { GestureController } from '../board/input/gesture-controller.js';
import { StoreProvider } from '../chrome/context.js';
import { frame } from '../chrome/frame.js';
import type { ViewState } from '../chrome/view-state.js';
import type { KlondikeGame } from '../core/game.js';
import { english } from '../locales/en.js';
import type { ErrorDetail } from '../model/events.js';
import { Model } from '../model/model.js';
import type { NewGameRequest, Options } from '../model/options.js';
import type { State } from '../model/state.js';
import { CardArtController } from '../tags/card-art-controller.js';
import { LocalizeController } from '../tags/localize-controller.js';
import { Announcer } from './announcer.js';
import { Assignments } from './assignments.js';
import { CustomStatesController } from './custom-states-controller.js';
import { EventDispatcher } from './event-dispatcher.js';
import { FocusController } from './focus-controller.js';
import { ModuleLoader } from './module-loader.js';
import { PageController } from './page-controller.js';
import { browserServices } from './services.js';
import { SoundController } from './sound-controller.js';

type Host = ReactiveElement & Options;

/** Joins the tag to its model: the properties go in as options, and the state and the events come out. */
export class ModelController {
  readonly #host: Host;
  readonly #model: Model;
  readonly #events: EventDispatcher;
  readonly #provider: StoreProvider;
  readonly #localize: LocalizeController;
  readonly #art: CardArtController;
  readonly #modules: ModuleLoader;
  readonly #announcer: Announcer;
  readonly #assignments = new Assignments(() => this.configured());
  /** The model's state at the last render. */
  #rendered: State | undefined;
  #ready: Promise<void> | undefined;
  /** The count of highlights when the ghost was last asked for. */
  #ghostAskedAt = 0;
  /** What the table showed when the patterns were last asked for. */
  #looksAskedAt: readonly unknown[] = [];

  constructor(host: Host) {
    this.#host = host;
    const onError = (error: ErrorDetail) => this.#model.fireError(error);
    const modules = new ModuleLoader({
      onError,
      onLoad: (_, module) => {
        this.#model.onLoaded();
        if ('english' in module) this.#localize.addEnglish(module.english);
      },
    });
    this.#modules = modules;
    const sound = new SoundController(host, () => this.#model.state, modules);
    this.#model = new Model(
      browserServices(host, modules, () => this.#viewState()),
      {
        onChange: () => this.#onChange(),
        onReport: (report) => {
          this.#announcer.onReport(report, this.#viewState());
          sound.onReport(report);
        },
        ask: (type, detail) => this.#events.ask(type, detail),
      },
    );
    this.#events = new EventDispatcher(host, this.#model);
    this.#provider = new StoreProvider(host);
    this.#localize = new LocalizeController(host, modules, english);
    this.#art = new CardArtController(host, modules, onError);
    this.#announcer = new Announcer(host);
    new PageController(host, this.#model);
    new CustomStatesController(host, () => this.#model.state);
    new GestureController(host);
    new FocusController(host, () => this.#provider.consumersUpdated());
  }

  get state(): State {
    return (this.#model.isConfigured ? this.model : this.#model).state;
  }

  /** The model, with a game on it even if the first update is still to come. */
  get model(): Model {
    return this.#model.isConfigured && !this.#assignments.waiting ? this.#model : this.configured();
  }

  /** Reading an assigned game back does not put it on the table, since more properties may be about to change. */
  get game(): KlondikeGame {
    return this.#assignments.waiting ?? this.model.state.game;
  }

  get ready(): Promise<void> {
    return (this.#ready ??= this.#whenReady());
  }

  /** The model, with the properties as they are now. */
  configured(): Model {
    const options = this.#options();
    const assignment = this.#assignments.take();
    if (assignment) this.#model.assign(assignment, options);
    else if (options !== this.#model.state.options) this.#model.configure(options);
    return this.#model;
  }

  newGame(request: NewGameRequest): void {
    this.#assignments.forget();
    this.#model.newGame(request, this.#options());
  }

  assign(property: 'game' | 'state', value: unknown): void {
    const { game, phase } = this.#model.state;
    this.#assignments.set(property, value, phase === 'dealing' ? undefined : game);
    if (this.#assignments.waiting) this.#host.requestUpdate();
  }

  /** The event waits for the next update, so that a listener never runs inside a framework's render. */
  reportLater(error: ErrorDetail): void {
    this.#events.deferUntilUpdated();
    this.#model.fireError(error);
  }

  prepareRender(): void {
    this.#events.deferUntilUpdated();
    const { options, settings } = this.configured().state;
    this.#localize.setChoice(settings.lang === options.lang ? null : settings.lang);
    this.#localize.setOverrides(options.messages);
    this.#art.setSource(options.cardImages);
    if (settings.felt || settings.cardBack) void this.#loadLooks();
    void this.#loadGhost();
  }

  render(): TemplateResult {
    const value = { state: this.#viewState(), commands: this.#model };
    this.#rendered = this.#model.state;
    this.#announcer.update(value.state);
    this.#provider.setValue(value);
    return frame({ ...value, announcement: this.#announcer.region, onCourtsNeeded: this.#art.loadCourts });
  }

  /** Waits for the components and for a daily deal, and resolves to whether nothing more is to be rendered. */
  async isComplete(): Promise<boolean> {
    await this.#provider.consumersUpdated();
    while (this.#model.isLoadingDaily) await this.#model.nextChange();
    return !this.#host.isUpdatePending;
  }

  /** A second of the clock leaves the state as it is, so it reaches the readouts without an update of the tag. */
  #onChange(): void {
    if (this.#model.state === this.#rendered) this.#provider.updateObservers();
    else this.#host.requestUpdate();
    this.#events.dispatch();
  }

  /** A frozen copy of the properties, which is the last one if none of them has changed. */
  #options(): Options {
    const last = this.#model.state.options;
    const { elementProperties } = this.#host.constructor as typeof ReactiveElement;
    const names = ['lang', ...elementProperties.keys()].filter(
      (name) => name !== 'game' && name !== 'state',
    ) as (keyof Options)[];
    if (this.#model.isConfigured && names.every((name) => this.#host[name] === last[name])) return last;
    return Object.freeze(
      Object.fromEntries(names.map((name) => [name, this.#host[name]])),
    ) as unknown as Options;
  }

  /** Until the patterns have loaded, a felt and a back have their plain colours. After a failure, the next deal or dialog tries again. */
  async #loadLooks(): Promise<void> {
    const { deal, dialog, settings } = this.#model.state;
    const moment = [deal, dialog, settings];
    if (moment.every((part, index) => part === this.#looksAskedAt[index])) return;
    this.#looksAskedAt = moment;
    const sheet = (await this.#modules.load('looks'))?.lookStyles.styleSheet;
    const sheets = this.#host.shadowRoot!.adoptedStyleSheets;
    if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
  }

  /** Until the ghost has loaded, a hint has only its outlines. After a failure, the next hint tries again. */
  async #loadGhost(): Promise<void> {
    const { highlightCount } = this.#model.state;
    if (highlightCount === this.#ghostAskedAt) return;
    this.#ghostAskedAt = highlightCount;
    (await this.#modules.load('ghost'))?.defineGhost();
  }

  #viewState(): ViewState {
    const { translator, isAwaitingLanguage } = this.#localize;
    const { courts, cardImages } = this.#art;
    return { ...this.#model.state, translator, isAwaitingLanguage, courts, cardImages };
  }

  async #whenReady(): Promise<void> {
    do {
      await this.#host.updateComplete;
      if (!this.#model.isReady) await this.#model.nextChange();
      await this.#localize.settled();
    } while (!this.#model.isReady || this.#localize.isWaiting || !(await this.isComplete()));
    this.#ready = undefined;
  }
}
