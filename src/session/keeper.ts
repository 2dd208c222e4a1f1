import type { ReactiveController } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import { sameJson } from '../core/values.js';
import { BrowserStore } from '../storage/browser-store.js';
import { MemoryStore, type Request } from '../storage/store.js';
import type { AutoPlay } from './auto-play.js';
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
  readonly lazyParts: {
    readonly secondStage: { load(): Promise<{ readonly autoPlay: AutoPlay } | undefined> };
  };
}

/** Opens the browser's store under the host's `storage-key`, and resumes the game that is there. */
export class Keeper implements ReactiveController {
  readonly #context: KeeperContext;
  #store: BrowserStore | undefined;

  constructor(context: KeeperContext) {
    this.#context = context;
    context.host.addController(this);
    context.session.watch((change) => {
      const { game } = context.session;
      if (change.type === 'deal' && change.resumed && game === this.#store?.attempt?.game)
        this.#carryOn(game);
    });
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this);
    window.addEventListener('pagehide', this);
    window.addEventListener('focus', this);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this);
    window.removeEventListener('pagehide', this);
    window.removeEventListener('focus', this);
    this.#saveClock();
  }

  handleEvent({ type }: Event): void {
    if (type === 'pagehide' || document.hidden) this.#saveClock();
    else this.#catchUp();
  }

  /** Changes to the store under the host's key, or to none if there is no key. */
  open(): void {
    const { host, events, session, memory, dealer } = this.#context;
    // A game that a host won while this was loading has not been entered anywhere that lasts.
    const wasWon =
      !this.#store && session.game.status === 'won' && memory.store.statistics.some(({ won }) => won);
    this.#saveClock();
    const key = host.storageKey;
    this.#store = key ? new BrowserStore(key, (error) => events.report(error)) : undefined;
    memory.use(this.#store ?? new MemoryStore());

    const stored = memory.attempt;
    if (stored && dealer.mayResume && this.#answers(stored.request)) dealer.give(stored.game, true);
    else if (!dealer.pending) memory.adopt(true, wasWon);
  }

  /** The clock is all that changes without a move. */
  #saveClock(): void {
    const { attempt } = this.#context.memory;
    if (attempt) this.#store?.touchGame(attempt);
  }

  /** The player is back, perhaps from another tab in which they played on or changed a setting. */
  #catchUp(): void {
    const { host, memory, dealer } = this.#context;
    if (!this.#store || dealer.pending) return;
    const newer = this.#store.catchUp();
    host.requestUpdate();
    if (!newer) return;
    memory.use(this.#store);
    dealer.give(newer.game, true);
  }

  /** A stored game that was left in the middle of auto-complete goes on with it, unless undo had stopped that. */
  #carryOn(game: KlondikeGame): void {
    const { session, lazyParts } = this.#context;
    const { position } = game;
    if (game.status !== 'playing' || game.canRedo || !game.finishingMoves()) return;
    void lazyParts.secondStage.load().then((stage) => {
      if (session.game.position === position) stage?.autoPlay.completeIfDue();
    });
  }

  /** Whether a game that was stored under `request` is still what the host wants. */
  #answers(request: Request): boolean {
    const { host, dealer } = this.#context;
    const { deal, rules } = dealer.request;
    const rulesHold = hasControl(host, 'settings') || sameJson(rules, request.rules);
    return rulesHold && (deal === null || sameJson(deal, request.deal));
  }
}
