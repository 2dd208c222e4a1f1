import { KlondikeGame } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import type { TableRequests } from '../input/surface.js';
import type { Translator } from '../locales/translator.js';
import type { Panel, Scene } from '../panels/scene.js';
import { AutoPlay } from '../session/auto-play.js';
import { Commands, type CommandContext } from '../session/commands.js';
import { Dealer, type DealerContext } from '../session/dealer.js';
import { EventQueue } from '../session/events.js';
import { Language } from '../session/language.js';
import { Memory } from '../session/memory.js';
import { Narrator } from '../session/narrator.js';
import type { Host } from '../session/options.js';
import { Overlays, type PanelName } from '../session/overlays.js';
import { settingsInForce } from '../session/preferences.js';
import { Session } from '../session/session.js';
import { Timekeeper } from '../session/timekeeper.js';
import type { Settings } from '../storage/settings.js';
import type { KlondikeTable } from '../table/table.js';
import { announceChanges } from './announcer.js';
import { Effects } from './effects.js';
import { FocusKeeper } from './focus.js';
import { LazyParts } from './lazy-parts.js';

/** Makes one element's controllers and connects them. Each sees it through an interface of its own. */
export class Engine implements Scene, CommandContext, DealerContext {
  readonly host: Host;
  readonly events: EventQueue;
  readonly session: Session;
  readonly narrator: Narrator;
  readonly overlays: Overlays;
  readonly autoPlay: AutoPlay;
  readonly memory: Memory;
  readonly dealer: Dealer;
  readonly commands: Commands;
  readonly effects: Effects;
  readonly lazyParts: LazyParts;
  readonly #language: Language;

  readonly tableRequests: TableRequests = {
    play: (move) => this.commands.play(move),
    say: (text) => this.narrator.say(text),
    resized: (large) => this.effects.resized(large),
  };

  /** Controllers hear of a change in the order in which they are made here. */
  constructor(host: Host) {
    this.host = host;
    const events = (this.events = new EventQueue(host));
    const session = (this.session = new Session(host, events, new KlondikeGame()));
    this.#language = new Language(host, events);
    this.narrator = new Narrator(host);
    this.overlays = new Overlays(host, session, this.narrator);
    this.autoPlay = new AutoPlay(host, session, {
      autoComplete: () => this.settings.autoComplete,
      suspended: () => this.#isSuspended,
    });
    new Timekeeper(host, session, () => this.#isSuspended || !!this.autoPlay.mode);
    this.memory = new Memory(host, events, session, () => this.dealer.request);
    this.dealer = new Dealer(this);
    this.commands = new Commands(this);
    this.effects = new Effects(this);
    this.lazyParts = new LazyParts(this);
    new FocusKeeper(host);
    announceChanges(this);
  }

  get game(): KlondikeGame {
    return this.session.game;
  }

  get settings(): Settings {
    return settingsInForce(this.host, this.memory.store.settings);
  }

  get translator(): Translator {
    return this.#language.translator;
  }

  get table(): KlondikeTable | null | undefined {
    return this.host.shadowRoot?.querySelector<KlondikeTable>('klondike-table');
  }

  get panel(): Panel | undefined {
    return this.lazyParts.panel;
  }

  get showsWin(): boolean {
    const isHidden = this.overlays.shown.winClosed || this.host.paused || this.dealer.pending;
    return this.game.status === 'won' && !isHidden;
  }

  /** Whether each of the element's custom states holds. */
  get states(): Record<string, boolean> {
    const { status } = this.game;
    const { pending } = this.dealer;
    return {
      dealing: pending,
      ready: !pending && status === 'ready',
      playing: !pending && status === 'playing',
      won: !pending && status === 'won',
      paused: this.host.paused,
      stuck: this.lazyParts.stuck,
      'auto-playing': !!this.autoPlay.mode,
    };
  }

  /** Acts on the options that the host has changed. */
  update(): void {
    this.dealer.update();
    const { dialog } = this.overlays.shown;
    const control = typeof dialog === 'object' ? dialog.control : dialog;
    if (control && !this.commands.can(control)) this.overlays.show({ dialog: undefined });
  }

  openPanel(name: PanelName): Promise<void> {
    return this.lazyParts.openPanel(name);
  }

  consult(question: 'hint' | 'verdict'): Promise<void> {
    return this.lazyParts.consult(question);
  }

  async findWinnable(rules: Rules, signal: AbortSignal): Promise<number | undefined> {
    return (await this.lazyParts.assistant())?.findDeal(rules, signal);
  }

  /** Whether the player cannot see the game. */
  get #isSuspended(): boolean {
    return this.host.paused || this.dealer.pending || !!this.overlays.shown.dialog || document.hidden;
  }
}
