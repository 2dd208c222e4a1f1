import { randomDeal } from '../core/deals.js';
import type { KlondikeGame } from '../core/game.js';
import { sameJson } from '../core/values.js';
import { resultOf, type Result } from '../storage/statistics.js';
import { MemoryStore, type Attempt, type Request, type Store } from '../storage/store.js';
import type { Session } from './session.js';

export interface MemoryContext {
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
export class Memory {
  store: Store = new MemoryStore();
  attempt: Attempt | undefined;
  readonly #context: MemoryContext;
  /** How the attempt stands, until it is entered. A restart has wiped the game by the time it is heard. */
  #result: Result | undefined;

  constructor(context: MemoryContext) {
    this.#context = context;
    context.session.watch((change) => {
      if (change.type === 'deal') this.adopt(change.resumed);
      else if (change.type !== 'pause' && change.type !== 'resume') this.#save(change.type === 'move');
    });
  }

  /** Changes to another store, and to the attempt that it holds. */
  use(store: Store): void {
    const attempt = (this.attempt = store.attempt);
    this.store = store;
    this.#result = attempt?.game.status === 'playing' ? resultOf(attempt) : undefined;
  }

  /** Takes the game on the table as the present attempt. The one before it, if begun, is lost. */
  adopt(resumed: boolean, played = false): void {
    const { session, dealer } = this.#context;
    const { game } = session;
    const old = this.attempt;
    const isSame = old && resumed && (game === old.game || continues(game, old.game));
    if (!isSame && this.#result) this.store.record(this.#result);
    const id = isSame ? old.id : `${Date.now()}-${randomDeal()}`;
    this.attempt = isSame && game === old.game ? old : { id, game, request: dealer.request };
    this.#save(played);
  }

  /** A game that was loaded already won is not entered; one that was `played` to the win here is. */
  #save(played: boolean): void {
    const { attempt, store } = this;
    if (!attempt) return;
    const result = played || attempt.game.status === 'playing' ? resultOf(attempt) : undefined;
    this.#result = result?.won ? undefined : result;
    if (result?.won) store.record(result);
    store.saveGame?.(attempt);
  }
}
