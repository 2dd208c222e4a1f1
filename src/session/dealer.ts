import type { ReactiveController } from 'lit';
import type { KlondikeError } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import { rulesOf, type Settings } from '../storage/settings.js';
import type { Request } from '../storage/store.js';
import type { EventQueue } from './events.js';
import type { Memory } from './memory.js';
import { hasControl, type DealRequest, type Host, type Options, type Order } from './options.js';
import { settingsInForce } from './preferences.js';
import type { Session } from './session.js';

export interface DealerContext {
  readonly host: Host;
  readonly options: Options;
  readonly settings: Settings;
  readonly events: EventQueue;
  readonly session: Session;
  readonly memory: Memory;
  readonly lazyParts: {
    /** Set until the store under the host's key has been opened. */
    readonly opening: Promise<void> | undefined;
    openStore(): void;
    /** The daily deal of a date, or else a random one that can be won. A failure to load gives none. */
    lookUp(date: string | undefined, rules: Rules, signal: AbortSignal): Promise<number | undefined>;
  };
}

/** The daily deal goes by the date in UTC. */
export const today = (): string => new Date().toJSON().slice(0, 10);

const dated = (deal: DealRequest | undefined) => (deal === 'daily' ? today() : deal);

/** Decides which game belongs on the table: one that the host asks for or gives, or a new one. */
export class Dealer implements ReactiveController {
  /** Resolves when no deal is outstanding. */
  done = Promise.resolve();
  /** Set while the outstanding deal waits for the table of daily deals. */
  loading: Promise<void> | undefined;
  /** Whether a stored game may take the table, as it may while its store opens unless the host chooses one. */
  mayResume = false;
  readonly #context: DealerContext;
  #order: Order | undefined;
  #lookup: AbortController | undefined;
  #finish = () => {};
  /** The host's options as they were when last acted on, and their `deal` with `daily` as that day's date. */
  #asked: Options | undefined;
  #askedDeal: DealRequest | undefined;
  #storageKey: string | undefined;
  /** How the host has chosen the game since the last update, if it has. */
  #choice: 'given' | 'ordered' | undefined;

  constructor(context: DealerContext) {
    this.#context = context;
    context.host.addController(this);
  }

  get pending(): boolean {
    return !!this.#order;
  }

  /** What is being asked for, to be stored with each game. */
  get request(): Request {
    return { deal: this.#askedDeal ?? null, rules: rulesOf(this.#context.settings) };
  }

  hostUpdated(): void {
    this.#choice = undefined;
  }

  /** The order stays, and is taken up again by the next update. */
  hostDisconnected(): void {
    this.#stopLookup();
  }

  /** Makes the first deal, if something needs a game before the first update. */
  begin(): void {
    if (!this.#asked) this.update();
  }

  /** Acts on the options that the host has changed. */
  update(): void {
    const { host, options, lazyParts } = this.#context;
    const { storageKey } = options;
    // Before the first update the order of assignments is a framework's whim, so a given game beats a request.
    const isOverruled = this.#choice === 'given' && !host.hasUpdated;
    let isNew = !isOverruled && !sameJson(this.#asked && this.#wishOf(this.#asked), this.#wishOf(options));
    isNew ||= !this.#choice && this.#isLockedOut();
    if (storageKey !== this.#storageKey) {
      this.mayResume = isNew || !this.#choice;
      // A game that is stored under one key stays there, and does not follow the element to another.
      if (this.mayResume && this.#storageKey && storageKey) isNew = true;
      this.#storageKey = storageKey;
      lazyParts.openStore();
    }
    this.#noteRequest(isNew);
    if (isNew) this.#start({ deal: this.#askedDeal });
    if (this.#order && !this.#lookup && !lazyParts.opening) this.#fill(this.#order);
  }

  /** Deals a new game. */
  order(order: Order): void {
    this.#choose('ordered');
    this.#start(order);
    this.update();
  }

  /** Puts a game that already exists on the table. */
  give(game: KlondikeGame, resumed: boolean): void {
    this.#choose('given');
    this.#put(game, resumed);
  }

  #choose(choice: 'given' | 'ordered'): void {
    this.#choice = choice;
    this.mayResume = false;
    this.#noteRequest(false);
  }

  /**
   * The part of the host's options that makes a difference to the deal, given what the player has chosen.
   * Old options are judged under the present `controls`, so that a change of those alone is no new wish.
   */
  #wishOf(options: Options): unknown {
    const { host, memory } = this.#context;
    const settings = settingsInForce({ ...options, controls: host.controls }, memory.store.settings);
    return [options.deal ?? settings.winnable, rulesOf(settings)];
  }

  /** Whether the host has just locked the settings over a game that has the player's rules instead of its own. */
  #isLockedOut(): boolean {
    const { options, memory } = this.#context;
    const { attempt } = memory;
    if (!attempt || !hasControl(this.#asked!, 'settings') || hasControl(options, 'settings')) return false;
    const { rules } = attempt.game;
    return sameJson(rules, attempt.request.rules) && !sameJson(rules, this.request.rules);
  }

  #noteRequest(isNew: boolean): void {
    const { options } = this.#context;
    if (isNew || options.deal !== this.#asked?.deal) this.#askedDeal = dated(options.deal);
    this.#asked = options;
  }

  #start(order: Order): void {
    if (!this.#order) this.done = new Promise((resolve) => (this.#finish = resolve));
    this.#stopLookup();
    this.#order = order;
    this.#context.host.requestUpdate();
  }

  #fill({ deal: asked, winnable, ...given }: Order): void {
    const { host, settings, events, memory, lazyParts } = this.#context;
    const rules = rulesOf({ ...settings, ...given });
    const deal = dated(asked);
    const date = typeof deal === 'string' ? deal : undefined;
    const put = (deal?: DealRequest | void) => {
      // The player may have begun this very deal by another route, such as the toolbar's daily deal.
      const stored = this.mayResume && memory.attempt?.game;
      const isBegun = !!stored && sameJson([stored.deal, stored.rules], [deal ?? 0, rules]);
      this.#put(isBegun ? stored : new KlondikeGame({ ...rules, deal: deal ?? null }), isBegun);
    };
    if (!date && (deal || !(winnable ?? settings.winnable))) return put(deal);
    if (!date && !host.isConnected) return;

    const { signal } = (this.#lookup = new AbortController());
    // A lookup that fails says why, and play goes on with a plain shuffle.
    const lookup = lazyParts
      .lookUp(date, rules, signal)
      .catch((error: KlondikeError) => events.report(error))
      .then((found) => (signal.aborted ? undefined : put(found)));
    if (date) this.loading = lookup;
  }

  #put(game: KlondikeGame, resumed: boolean): void {
    this.#stopLookup();
    this.#order = undefined;
    this.mayResume &&= !!this.#context.lazyParts.opening;
    this.#finish();
    this.#context.session.start(game, resumed);
  }

  #stopLookup(): void {
    this.#lookup?.abort();
    this.#lookup = this.loading = undefined;
  }
}
