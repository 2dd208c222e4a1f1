import type { ReactiveController } from 'lit';
import { sameJson } from '../core/values.js';
import { BrowserStore } from '../storage/browser-store.js';
import { MemoryStore, type Request } from '../storage/store.js';
import type { Dealer } from './dealer.js';
import type { EventQueue } from './events.js';
import type { Memory } from './memory.js';
import { hasControl, type Host } from './options.js';
import type { Session } from './session.js';

export interface KeeperContext {
  readonly host: Host;
  readonly events: EventQueue;
  readonly session: Session;
  readonly memory: Memory;
  readonly dealer: Dealer;
}

/** Opens the browser's store under the host's `storage-key`, and resumes the game that is there. */
export class Keeper implements ReactiveController {
  readonly #context: KeeperContext;
  #store: BrowserStore | undefined;

  constructor(context: KeeperContext) {
    this.#context = context;
    context.host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this);
    window.addEventListener('pagehide', this);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this);
    window.removeEventListener('pagehide', this);
    this.handleEvent();
  }

  /** Stores what changes without a move, which is the clock. */
  handleEvent(): void {
    const { attempt } = this.#context.memory;
    if (attempt) this.#store?.touchGame(attempt);
  }

  /** Changes to the store under the host's key, or to none if there is no key. */
  open(): void {
    const { host, events, session, memory, dealer } = this.#context;
    // A game that a host won while this was loading has not been entered anywhere that lasts.
    const wasWon =
      !this.#store && session.game.status === 'won' && memory.store.statistics.some(({ won }) => won);
    this.handleEvent();
    const key = host.storageKey;
    this.#store = key ? new BrowserStore(key, (error) => events.report(error)) : undefined;
    memory.use(this.#store ?? new MemoryStore());

    const stored = memory.attempt;
    if (stored && dealer.mayResume && this.#answers(stored.request)) dealer.give(stored.game, true);
    else if (!dealer.pending) memory.adopt(true, wasWon);
  }

  /** Whether a game that was stored under `request` is still what the host wants. */
  #answers(request: Request): boolean {
    const { host, dealer } = this.#context;
    const { deal, rules } = dealer.request;
    const rulesHold = hasControl(host, 'settings') || sameJson(rules, request.rules);
    return rulesHold && (deal === null || sameJson(deal, request.deal));
  }
}
