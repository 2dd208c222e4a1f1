import type { ReactiveController } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import { sameJson } from '../core/values.js';
import { resultOf, type Result } from '../storage/statistics.js';
import { MemoryStore, type Attempt, type Request, type Store } from '../storage/store.js';
import { Lazy, type LazyContext } from './lazy.js';
import type { Session } from './session.js';

export interface MemoryContext extends LazyContext {
  readonly session: Session;
  /** It tells what the host is asking for, which is stored with each game. */
  readonly dealer: { readonly request: Request };
}

/** Whether a loaded game is a later or earlier state of one that is still going on. */
const continues = (game: KlondikeGame, old: KlondikeGame): boolean =>
  old.status === 'playing' &&
  old.deal !== null &&
  sameJson([game.deal, game.rules, game.aids.restarts], [old.deal, old.rules, old.aids.restarts]);

/** Keeps the game on the table in the store, and enters each game in the statistics when it ends. */
export class Memory implements ReactiveController {
  store: Store = new MemoryStore();
  /** Pending while the browser's store is being opened. */
  opening: Promise<void> | undefined;
  readonly #context: MemoryContext;
  #attempt: Attempt | undefined;
  /** How the attempt stands, until it is entered. A restart has wiped the game by the time it is heard. */
  #result: Result | undefined;

  constructor(context: MemoryContext) {
    this.#context = context;
    context.host.addController(this);
    context.session.watch((change) => {
      if (change.type === 'deal') this.adopt(change.resumed);
      if (change.type === 'move' || change.type === 'undo') this.#save(true);
      if (change.type === 'aid') this.#save(false);
    });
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

  /** Stores what changes without a move: the clock and the aids. */
  handleEvent(): void {
    if (this.#attempt && !this.opening) this.store.touchGame(this.#attempt);
  }

  /** Changes to the browser's store under `key`, or to none. The game on the table stays with the old one. */
  open(key: string | undefined): void {
    this.handleEvent();
    this.#attempt = this.#result = this.opening = undefined;
    this.store = new MemoryStore();
    if (!key) return;
    const { host, events } = this.#context;
    const storage = new Lazy(
      this.#context,
      'the storage',
      () => import('../storage/browser-store.js'),
      (module) => module.BrowserStore,
    );
    const opening: Promise<void> = storage.load().then((BrowserStore) => {
      if (this.opening !== opening) return;
      events.batch(() => {
        this.opening = undefined;
        if (BrowserStore) this.store = new BrowserStore(key, (error) => events.report(error));
        const early = this.#attempt;
        const earlyResult = this.#result;
        this.#attempt = this.store.attempt;
        this.#result = this.#attempt?.game.status === 'playing' ? resultOf(this.#attempt) : undefined;
        if (early) this.adopt(true, !!earlyResult);
        host.requestUpdate();
      });
    });
    this.opening = opening;
  }

  /** Takes the game on the table as the present attempt. The one before it, if begun, is lost. */
  adopt(resumed: boolean, played = false): void {
    const { game } = this.#context.session;
    const old = this.#attempt;
    const isSame = old && resumed && (game === old.game || continues(game, old.game));
    if (!isSame && this.#result) this.store.record(this.#result);
    const id = isSame ? old.id : crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
    this.#attempt = game === old?.game && isSame ? old : { id, game, request: this.#context.dealer.request };
    this.#save(played);
  }

  /** A game that was loaded already won is not entered; one that was `played` to the win here is. */
  #save(played: boolean): void {
    const attempt = this.#attempt;
    if (!attempt) return;
    this.#result = played || attempt.game.status === 'playing' ? resultOf(attempt) : undefined;
    if (this.opening) return;
    if (this.#result?.won) {
      this.store.record(this.#result);
      this.#result = undefined;
    }
    this.store.saveGame(attempt);
  }
}
