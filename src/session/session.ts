import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameChange } from '../core/changes.js';
import type { KlondikeGame } from '../core/game.js';
import type { EventQueue } from './events.js';

/** A change of the game on the table. A restart is a `deal`, as is putting another game there. */
export type TableChange =
  | Exclude<GameChange, { type: 'restart' }>
  | { readonly type: 'deal'; readonly resumed: boolean; readonly isFirst?: boolean }
  | { readonly type: 'aid' };

/** Whether a change moved any card. */
export const movesCards = ({ type }: TableChange): boolean =>
  type === 'deal' || type === 'move' || type === 'undo';

/**
 * Holds the game that is on the table and turns its changes into events, whoever made them. It uses only
 * the game's public interface, since a host may assign one from another copy of the core.
 */
export class Session implements ReactiveController {
  /** The latest deal. A new object marks a new one, even of the same cards. */
  deal = { resumed: true };
  readonly #host: ReactiveElement;
  readonly #events: EventQueue;
  readonly #watchers: ((change: TableChange) => void)[] = [];
  #game: KlondikeGame;
  #unsubscribe: (() => void) | undefined;
  #score = 0;
  /** The last change that moved a card. */
  #latest: TableChange | undefined;

  /** `placeholder` stands in, unannounced, until the first game starts. */
  constructor(host: ReactiveElement, events: EventQueue, placeholder: KlondikeGame) {
    this.#host = host;
    this.#events = events;
    this.#game = placeholder;
    host.addController(this);
  }

  get game(): KlondikeGame {
    return this.#game;
  }

  hostConnected(): void {
    this.#unsubscribe = this.#game.subscribe(
      (change) => this.#changed(change.type === 'restart' ? { type: 'deal', resumed: false } : change),
      { first: true },
    );
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /** Calls `watcher` after each change, before the host hears of it. */
  watch(watcher: (change: TableChange) => void): void {
    this.#watchers.push(watcher);
  }

  /** The same for a watcher that has loaded late: it first hears of the change that it has missed. */
  join(watcher: (change: TableChange) => void): void {
    this.watch(watcher);
    if (this.#latest) watcher(this.#latest);
  }

  /** Puts a game on the table. */
  start(game: KlondikeGame, resumed: boolean): void {
    this.#game = game;
    if (this.#unsubscribe) {
      this.#unsubscribe();
      this.hostConnected();
    }
    if (!this.#host.hasUpdated) {
      this.#events.forgetGame();
      this.#score = 0;
    }
    this.#changed({ type: 'deal', resumed, isFirst: !this.#latest });
  }

  /** Notes the solver's help in the game, which its subscribers do not hear of. */
  recordAid(aid: 'hint' | 'assisted'): void {
    this.#game.recordAid(aid);
    this.#changed({ type: 'aid' });
  }

  /** Fires `klondike-score` if the score is not the one that the host last heard. */
  checkScore(score = this.#game.score): void {
    const previous = this.#score;
    this.#score = score;
    if (score !== previous) this.#events.fire('klondike-score', { score, previous });
  }

  #changed(change: TableChange): void {
    if (movesCards(change)) this.#latest = change;
    this.#events.batch(() => {
      this.#fireEvents(change);
      for (const watcher of this.#watchers) watcher(change);
      this.#host.requestUpdate();
    });
  }

  #fireEvents(change: TableChange): void {
    const game = this.#game;
    const { deal, rules } = game;
    if (change.type === 'deal') {
      this.deal = { resumed: change.resumed };
      this.#events.fire('klondike-deal', { deal, rules, resumed: change.resumed });
      this.checkScore();
    } else if (change.type === 'move' || change.type === 'undo') {
      const { type, ...detail } = change;
      const { score, moveCount } = detail;
      this.#events.fire(`klondike-${type}`, detail);
      this.checkScore(score);
      if (game.status === 'won' && game.moveCount === moveCount) {
        const { breakdown, elapsedMs, aids } = game;
        const saved = game.toJSON();
        this.#events.fire('klondike-win', {
          score,
          breakdown,
          moveCount,
          elapsedMs,
          deal,
          rules,
          aids,
          saved,
        });
      }
    }
  }
}
