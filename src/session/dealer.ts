import type { ReactiveController } from 'lit';
import type { KlondikeError } from '../core/errors.js';
import { KlondikeGame } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import { rulesOf, type Settings } from '../storage/settings.js';
import type { Request } from '../storage/store.js';
import type { EventQueue } from './events.js';
import { Lazy } from './lazy.js';
import type { Memory } from './memory.js';
import { hasControl, type DealRequest, type Host, type Order } from './options.js';
import { defaultsOf, settingsInForce, type HostDefaults } from './preferences.js';
import type { Session } from './session.js';

export interface DealerContext {
  readonly host: Host;
  readonly events: EventQueue;
  readonly session: Session;
  readonly memory: Memory;
  readonly settings: Settings;
  readonly lazyParts: {
    assistant(): Promise<
      { findDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined> } | undefined
    >;
  };
}

/** An order that waits for the store, the daily table or the solver. */
interface Job {
  order: Order;
  /** What to prefer to a deal: the stored game, and failing that perhaps the one on the table. */
  prefer: 'stored' | 'stored-or-present' | undefined;
  lookup?: AbortController | undefined;
}

/** The daily deal goes by the date in UTC. */
export const today = (): string => new Date().toJSON().slice(0, 10);

const dated = (deal: DealRequest | undefined) => (deal === 'daily' ? today() : deal);

/** Decides which game belongs on the table: one that the host asks for or gives, a stored one, or a new one. */
export class Dealer implements ReactiveController {
  /** Resolves when no deal is outstanding. */
  done = Promise.resolve();
  /** The date of the last deal, if that was a daily one. */
  date: string | undefined;
  readonly #context: DealerContext;
  readonly #daily;
  #job: Job | undefined;
  #finish = () => {};
  #loadingDaily: Promise<void> | undefined;
  /** The host's options as they were when last acted on, and their `deal` with `daily` as that day's date. */
  #asked: HostDefaults | undefined;
  #askedDeal: DealRequest | undefined;
  #storageKey: string | undefined;
  /** How the host has chosen the game since the last update, if it has. */
  #chosen: 'given' | 'ordered' | undefined;

  constructor(context: DealerContext) {
    this.#context = context;
    this.#daily = new Lazy(
      context,
      'the daily deals',
      () => import('../daily/index.js'),
      (module) => module.dailyDeal,
    );
    context.host.addController(this);
  }

  get pending(): boolean {
    return !!this.#job;
  }

  /** What the outstanding deal waits for, unless that is a search. */
  get loading(): Promise<void> | undefined {
    return this.#context.memory.opening ?? this.#loadingDaily;
  }

  /** What is being asked for, to be stored with each game. */
  get request(): Request {
    return { deal: this.#askedDeal ?? null, rules: rulesOf(this.#context.settings) };
  }

  hostUpdated(): void {
    this.#chosen = undefined;
  }

  /** The job stays, and is taken up again in the page. */
  hostDisconnected(): void {
    this.#job?.lookup?.abort();
  }

  /** Makes the first deal, if something needs a game before the first update. */
  begin(): void {
    if (!this.#asked) this.update();
  }

  /** Acts on the options that the host has changed. */
  update(): void {
    const { host, memory } = this.#context;
    const old = this.#asked;
    // Before the first update the order of assignments is a framework's whim, so a given game beats a request.
    const isOverruled = this.#chosen === 'given' && !host.hasUpdated;
    const isNew = !isOverruled && !sameJson(old && this.#wishOf(old), this.#wishOf(host));
    this.#noteRequest(isNew);

    let prefer: Job['prefer'] = isNew ? this.#job?.prefer && 'stored' : undefined;
    if (host.storageKey !== this.#storageKey) {
      const wasStored = !!this.#storageKey;
      memory.open((this.#storageKey = host.storageKey));
      if (host.storageKey && (isNew || !this.#chosen)) {
        prefer = isNew || wasStored || this.#job ? 'stored' : 'stored-or-present';
      } else if (!isNew && !this.#job) {
        memory.adopt(true);
      }
    }
    if (isNew || prefer) this.#start({ order: { deal: this.#askedDeal }, prefer });
    this.#work();
  }

  /** Deals a new game. */
  order(order: Order): void {
    this.#chosen = 'ordered';
    this.#noteRequest();
    this.#start({ order, prefer: undefined });
    this.update();
  }

  /** Puts the host's own game on the table. */
  give(game: KlondikeGame, resumed: boolean): void {
    this.#chosen = 'given';
    this.#noteRequest();
    this.#put(game, resumed);
  }

  /** The part of the host's options that makes a difference to the deal, given what the player has chosen. */
  #wishOf(options: HostDefaults): unknown {
    const settings = settingsInForce(options, this.#context.memory.store.settings);
    return [options.deal ?? settings.winnable, rulesOf(settings)];
  }

  #noteRequest(isNew = false): void {
    const { host } = this.#context;
    if (isNew || host.deal !== this.#asked?.deal) this.#askedDeal = dated(host.deal);
    this.#asked = defaultsOf(host);
  }

  #start(job: Job): void {
    if (!this.#job) this.done = new Promise((resolve) => (this.#finish = resolve));
    this.#job?.lookup?.abort();
    this.#job = job;
    this.#context.host.requestUpdate();
  }

  #work(): void {
    const { host, memory, settings, lazyParts } = this.#context;
    const job = this.#job;
    if (!job || memory.opening || job.lookup?.signal.aborted === false) return;

    const stored = memory.store.attempt;
    if (job.prefer && stored && this.#answers(stored.request)) return this.#put(stored.game, true);
    if (job.prefer === 'stored-or-present' && !stored) {
      memory.adopt(true);
      return this.#end();
    }

    const { deal: asked, winnable = settings.winnable, ...given } = job.order;
    const rules = rulesOf({ ...settings, ...given });
    const deal = dated(asked);
    const lookUp = async (find: (signal: AbortSignal) => Promise<number | undefined>) => {
      const { signal } = (job.lookup = new AbortController());
      const found = await find(signal);
      // Where the lookup failed it has said why, and play goes on with a plain shuffle.
      if (signal.aborted) return;
      this.#put(
        new KlondikeGame({ ...rules, deal: found }),
        false,
        found && typeof deal === 'string' ? deal : undefined,
      );
    };
    if (typeof deal === 'string') {
      const loading: Promise<void> = lookUp(() => this.#dailyDeal(deal, rules)).then(() => {
        if (this.#loadingDaily === loading) this.#loadingDaily = undefined;
      });
      this.#loadingDaily = loading;
    } else if (deal || !winnable) {
      this.#put(new KlondikeGame({ ...rules, deal }), false);
    } else if (host.isConnected) {
      void lookUp(async (signal) => (await lazyParts.assistant())?.findDeal(rules, signal));
    }
  }

  /** Whether a game that was stored under `request` is still what the host wants. */
  #answers(request: Request): boolean {
    const { deal, rules } = this.request;
    const rulesHold = hasControl(this.#context.host, 'settings') || sameJson(rules, request.rules);
    return rulesHold && (deal === null || sameJson(deal, request.deal));
  }

  async #dailyDeal(date: string, { draw }: Rules): Promise<number | undefined> {
    const dailyDeal = await this.#daily.load();
    try {
      return dailyDeal?.(date, draw);
    } catch (error) {
      // The device's own date can lie outside the table.
      this.#context.events.report(error as KlondikeError);
      return undefined;
    }
  }

  #put(game: KlondikeGame, resumed: boolean, date?: string): void {
    this.date = date;
    this.#end();
    this.#context.session.start(game, resumed);
  }

  #end(): void {
    this.#job?.lookup?.abort();
    this.#job = undefined;
    this.#finish();
  }
}
