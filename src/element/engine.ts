import { KlondikeGame } from '../core/game.js';
import type { TableRequests } from '../input/surface.js';
import type { Translator } from '../locales/translator.js';
import type { Scene } from '../panels/scene.js';
import type { AutoPlay } from '../session/auto-play.js';
import { Commands, type CommandContext } from '../session/commands.js';
import { Dealer, type DealerContext } from '../session/dealer.js';
import { EventQueue } from '../session/events.js';
import { Language } from '../session/language.js';
import { Memory } from '../session/memory.js';
import { Narrator } from '../session/narrator.js';
import type { Host } from '../session/options.js';
import { Overlays } from '../session/overlays.js';
import { settingsInForce } from '../session/preferences.js';
import { movesCards, Session, type TableChange } from '../session/session.js';
import { Timekeeper } from '../session/timekeeper.js';
import type { Settings } from '../storage/settings.js';
import type { KlondikeTable } from '../table/table.js';
import { LazyParts } from './lazy-parts.js';
import { DEFAULT_OPTIONS } from './options.js';
import type { SecondStage } from './second-stage.js';

/** Makes one element's controllers and connects them. Each sees it through an interface of its own. */
export class Engine implements Scene, CommandContext, DealerContext {
  /** The host's options. Each change makes a new object. */
  options = DEFAULT_OPTIONS;
  readonly host: Host;
  readonly events: EventQueue;
  readonly session: Session;
  readonly narrator: Narrator;
  readonly overlays: Overlays;
  readonly memory: Memory;
  readonly dealer: Dealer;
  readonly commands: Commands;
  readonly lazyParts: LazyParts;
  readonly #language: Language;

  readonly tableRequests: TableRequests = {
    play: (move) => this.commands.play(move),
    say: (remark) => this.narrator.say(remark),
    resized: (large) => {
      this.lazyParts.hasLargeCards = large;
      this.lazyParts.prefetch();
    },
  };

  /** Controllers hear of a change in the order in which they are made here. */
  constructor(host: Host) {
    this.host = host;
    this.events = new EventQueue(host);
    this.session = new Session(host, this.events, new KlondikeGame());
    this.#language = new Language(this);
    this.narrator = new Narrator(host);
    this.overlays = new Overlays(host, this.session, this.narrator);
    new Timekeeper(host, this.session, () => this.isSuspended || !!this.autoPlay?.mode);
    this.memory = new Memory(this);
    this.dealer = new Dealer(this);
    this.commands = new Commands(this);
    this.lazyParts = new LazyParts(this);
    this.session.watch((change) => this.#announce(change));
  }

  get game(): KlondikeGame {
    return this.session.game;
  }

  get settings(): Settings {
    return settingsInForce(this.options, this.memory.store.settings);
  }

  get translator(): Translator {
    return this.#language.translator;
  }

  get table(): KlondikeTable | null | undefined {
    return this.host.shadowRoot?.querySelector<KlondikeTable>('klondike-table');
  }

  get stage(): SecondStage | undefined {
    return this.lazyParts.secondStage.value;
  }

  get autoPlay(): AutoPlay | undefined {
    return this.stage?.autoPlay;
  }

  /** Whether every card lies face down. */
  get isConcealed(): boolean {
    return this.host.paused || this.dealer.pending;
  }

  /** Whether the player cannot see the game. */
  get isSuspended(): boolean {
    return this.isConcealed || !!this.overlays.shown.dialog || document.hidden;
  }

  /** What the next render waits for, searches apart. */
  get loading(): Promise<void> | undefined {
    const { opening, secondStage, narration } = this.lazyParts;
    return opening ?? this.dealer.loading ?? secondStage.loading ?? narration.loading;
  }

  /** The element's custom states that hold now. */
  get states(): (string | false | undefined)[] {
    return [
      this.dealer.pending ? 'dealing' : this.game.status,
      this.host.paused && 'paused',
      this.stage?.lookout.stuck && 'stuck',
      this.autoPlay?.mode && 'auto-playing',
    ];
  }

  /** The first deal is part of the page's loading, and auto-complete is announced once, not card by card. */
  #announce(change: TableChange): void {
    const { host, game, narrator } = this;
    if (change.type === 'deal') narrator.unsaid = [];
    const isFirstDeal = change.type === 'deal' && change.isFirst;
    const isMarching =
      change.type === 'move' && change.source === 'auto' && this.autoPlay?.mode === 'finishing';
    const isNews = movesCards(change) && !isFirstDeal && (!isMarching || game.status === 'won');
    if (isNews && host.hasUpdated) narrator.say(change);
  }
}
