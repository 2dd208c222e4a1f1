import { suitOf, type Card } from '../core/cards.js';
import { collectableCards, safeCards } from '../core/collecting.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Position } from '../core/position.js';
import { asNumber } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import type { CurrentGame } from './current-game.js';
import type { Listeners } from './services.js';
import { isPlayable } from './state.js';
import type { Store } from './store.js';

/** Whether a card that is not on its foundation now has been there before. */
const wasBroughtDown = (card: Card, { history }: KlondikeGame, start: Position | undefined): boolean =>
  !!start?.foundations[suitOf(card)].includes(card) ||
  history.some((move) => move !== 'draw' && move.card === card && move.to === 'foundation');

/** The player's moves, with the host's say in each and the moves that follow by themselves. */
export class PlayerMoves {
  readonly #store: Store;
  readonly #current: CurrentGame;
  readonly #ask: Listeners['ask'];

  constructor(store: Store, current: CurrentGame, ask: Listeners['ask']) {
    this.#store = store;
    this.#current = current;
    this.#ask = ask;
  }

  /** Returns whether the host has allowed it. */
  play(move: Move): boolean {
    return this.#ifAllowed(move, (game) => game.play(move, { source: 'player' }));
  }

  /** Takes back the last move, with all that it set off or that was collected with it. */
  undo(): void {
    const { game } = this.#store.state;
    this.#store.batch(() => {
      while (this.#current.isChained(game.moveCount) && game.undo());
      game.undo();
      if (!game.canUndo && game.moveCount)
        this.#store.showNotice({ message: 'undoStopped', values: { count: asNumber(game.rules.undoLimit) } });
    });
  }

  /** Plays again all that one Undo took back. */
  redo(): boolean {
    const { game } = this.#store.state;
    const redo = () => game.redo({ source: 'player' });
    if (!this.#ifAllowed(game.redoMove!, redo)) return false;
    const hasMore = () =>
      game === this.#store.state.game && game.canRedo && this.#current.isChained(game.moveCount + 1);
    while (hasMore() && this.#ifAllowed(game.redoMove!, () => this.#current.chain(redo)));
    return true;
  }

  /** Each card is offered once, so that a host that refuses it, or undoes it, is not asked without end. */
  collect(): void {
    const { game } = this.#store.state;
    const { moveCount } = game;
    const offered = new Set<Card>();
    for (let card; (card = collectableCards(game.position).find((card) => !offered.has(card)));) {
      if (game !== this.#store.state.game || !isPlayable(this.#store.state)) return;
      offered.add(card);
      const move = { card, to: 'foundation' } as const;
      const play = () => game.play(move, { source: 'player' });
      this.#ifAllowed(move, game.moveCount > moveCount ? () => this.#current.chain(play) : play);
    }
  }

  /** Each move is a command of its own, so that the host hears of one before it is asked about the next. */
  #ifAllowed(move: Move, play: (game: KlondikeGame) => unknown): boolean {
    const store = this.#store;
    const { game } = store.state;
    const { position } = game;
    return store.batch(() => {
      const isAllowed = this.#ask('klondike-before-move', { move });
      if (!isAllowed) store.report({ type: 'announce', announcement: { message: 'notAllowed' } });
      // The host's listener may have changed the game that the player was looking at.
      if (!isAllowed || store.state.game.position !== position) return false;
      play(game);
      if (store.state.settings.autoCollect) this.#current.chain(() => this.#sendSafeCardsHome(game));
      return true;
    });
  }

  #sendSafeCardsHome(game: KlondikeGame): void {
    const start = this.#current.stored?.saved.start.position;
    // The player's own move must stay within reach of undo, unless there is no undo at all.
    for (let room = (asNumber(game.rules.undoLimit) || Infinity) - 1; room > 0; room--) {
      const { position, rules, recyclesLeft } = game;
      const safe = safeCards({ position, draw: rules.draw, recyclesLeft });
      const card = safe.find((card) => !wasBroughtDown(card, game, start));
      if (!card || this.#store.state.phase !== 'manual' || this.#store.state.game !== game) return;
      const move = { card, to: 'foundation' } as const;
      // Playing a move afresh would drop the moves that can be redone.
      if (sameJson(move, game.redoMove)) game.redo({ source: 'auto' });
      else if (game.canRedo) return;
      else game.play(move, { source: 'auto' });
    }
  }
}
