import type { ReactiveElement, TemplateResult } from 'lit';
import { GestureController } from '../board/input/gesture-controller.js';
import { TableProvider } from '../chrome/context.js';
import { frame } from '../chrome/frame.js';
import type { ViewState } from '../chrome/view-state.js';
import { english } from '../locales/en.js';
import type { ErrorDetail } from '../model/events.js';
import { Model } from '../model/model.js';
import type { NewGameRequest, Options } from '../model/options.js';
import type { State } from '../model/state.js';
import { CardArtController } from '../tags/card-art-controller.js';
import { LocalizeController } from '../tags/localize-controller.js';
import { Announcer } from './announcer.js';
import { Assignments, type Assignment } from './assignments.js';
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
  readonly #provider: TableProvider;
  readonly #localize: LocalizeController;
  readonly #art: CardArtController;
  readonly #modules: ModuleLoader;
  readonly #announcer: Announcer;
  readonly #assignments = new Assignments();
  /** An assigned game that waits for the next update, with the properties as they were when it was assigned. */
  #waiting: (Assignment & { readonly options: Options }) | undefined;
  /** The model's state at the last render. */
  #rendered: State | undefined;
  #ready: Promise<void> | undefined;
  #hasAskedForLooks = false;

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
    this.#provider = new TableProvider(host);
    this.#localize = new LocalizeController(host, modules, english);
    this.#art = new CardArtController(host, modules, onError);
    this.#announcer = new Announcer(host);
    new PageController(host, this.#model);
    new CustomStatesController(host, () => this.#model.state);
    new GestureController(host);
    new FocusController(host, () => this.#provider.consumersUpdated());
  }

  get state(): State {
    return (this.#waiting && this.#model.isConfigured ? this.configured() : this.#model).state;
  }

  /** The model, with a game on it even if the first update is still to come. */
  get model(): Model {
    return this.#model.isConfigured && !this.#waiting ? this.#model : this.configured();
  }

  get ready(): Promise<void> {
    return (this.#ready ??= this.#whenReady());
  }

  /** The model, with the properties as they are now. */
  configured(): Model {
    const options = this.#options();
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) {
      const { storageKey, storage } = options;
      this.#model.assign(waiting.game, waiting.resumed, { ...waiting.options, storageKey, storage });
    }
    if (options !== this.#model.state.options) this.#model.configure(options);
    return this.#model;
  }

  newGame(request: NewGameRequest): void {
    this.#assignments.forgetGame();
    this.#waiting = undefined;
    this.#model.newGame(request, this.#options());
  }

  /**
   * A framework sets properties in any order, so a game waits for the `storage-key` and `storage` that may follow it.
   * Only a live game on a table that is running cannot wait, as the host may play it at once.
   */
  assign(read: 'readGame' | 'readState', value: unknown): void {
    const assignment = this.#assignments[read](value, this.state);
    if (!assignment) return;
    this.#waiting = { ...assignment, options: this.#options() };
    if (read === 'readGame' && this.#model.isConfigured) this.configured();
    else this.#host.requestUpdate();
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
    if ((settings.felt || settings.cardBack) && !this.#hasAskedForLooks) void this.#loadLooks();
    this.#model.onRendered();
  }

  render(): TemplateResult {
    const table = { state: this.#viewState(), commands: this.#model };
    this.#rendered = this.#model.state;
    this.#announcer.update(table.state);
    this.#provider.setValue(table);
    return frame({ ...table, announcement: this.#announcer.region, onCourtsNeeded: this.#art.loadCourts });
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

  /** Until the patterns have loaded, or if they cannot, a felt and a back have their plain colours. */
  async #loadLooks(): Promise<void> {
    this.#hasAskedForLooks = true;
    const looks = await this.#modules.load('looks');
    if (looks) this.#host.shadowRoot!.adoptedStyleSheets.push(looks.lookStyles.styleSheet!);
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
