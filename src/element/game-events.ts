import type { ReactiveElement } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import type { EventQueue } from '../model/event-queue.js';
import type { EndDetail } from '../model/events.js';
import type { GameStore, TableChange } from '../model/game-store.js';
import type { DealInfo } from '../model/state.js';

type GameSummary = Omit<EndDetail, 'outcome'>;

interface Dependencies {
  readonly store: GameStore;
  readonly events: EventQueue;
  /** Whether a deal gives up the game before it, and does not go on with it or leave it stored. */
  readonly givesUpGame: (deal: DealInfo) => boolean;
}

function summaryOf(game: KlondikeGame, date: string | null): GameSummary {
  const { deal, rules, score, moveCount, elapsedMs, aids } = game;
  return { deal, rules, date, score, moveCount, elapsedMs, aids };
}

/** Turns each change of the game into the host's events, whoever made it. */
export class GameEvents {
  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  /** The score that the host last heard. */
  #score = 0;
  /** The game in progress and how it last stood, since a restart has wiped that by the time that it is reported. */
  #begun: { readonly game: KlondikeGame; readonly summary: GameSummary } | undefined;

  constructor(host: ReactiveElement, dependencies: Dependencies) {
    this.#host = host;
    this.#deps = dependencies;
    dependencies.store.subscribe((change) => this.#onChange(change));
  }

  #onChange(change: TableChange): void {
    const { store, events } = this.#deps;
    const { game } = store.state;
    const summary = summaryOf(game, store.state.deal?.origin.date ?? null);
    const { deal, rules, date } = summary;

    if (change.type === 'deal') {
      this.#endGame(change);
      const { resumed, reason = resumed ? 'resume' : 'host' } = change;
      events.fire('klondike-deal', { deal, rules, resumed, reason, date });
    }
    if (change.type === 'deal' || change.type === 'tick') this.#fireScore(game.score);
    if (change.type === 'move' && !this.#begun) events.fire('klondike-start', { deal, rules, date });
    if (change.type === 'move' || change.type === 'undo') {
      const { type, ...detail } = change;
      events.fire(`klondike-${type}`, detail);
      this.#fireScore(detail.score);
      if (game.status === 'won' && game.moveCount === detail.moveCount) {
        events.fire('klondike-win', { ...summary, breakdown: game.breakdown, saved: game.toJSON() });
        events.fire('klondike-end', { ...summary, outcome: 'won' });
      }
    }
    this.#begun = game.status === 'playing' ? { game, summary } : undefined;
  }

  #endGame(deal: DealInfo): void {
    const { store, events, givesUpGame } = this.#deps;
    // A game that was replaced before the first render was never seen.
    if (!this.#host.hasUpdated) {
      events.dropGameEvents();
      this.#score = 0;
    } else if (this.#begun && givesUpGame(deal)) {
      const { game, summary } = this.#begun;
      if (game === store.state.game) events.fire('klondike-end', { ...summary, outcome: 'restarted' });
      else events.fire('klondike-end', { ...summaryOf(game, summary.date), outcome: 'abandoned' });
    }
  }

  #fireScore(score: number): void {
    const previous = this.#score;
    this.#score = score;
    if (score !== previous) this.#deps.events.fire('klondike-score', { score, previous });
  }
}
