import type { Card } from '../core/cards.js';
import { safeCards } from '../core/collecting.js';
import { isFoundation } from '../core/position.js';
import { asNumber } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import type { GameStore, TableChange } from '../model/game-store.js';
import { settingsOf } from '../model/state.js';

/** Sends safe cards home after each of the player's moves, and takes them back with that move. */
export class AutoCollect {
  readonly #store: GameStore;
  /** The move counts that its own moves produced. */
  readonly #ownMoves = new Set<number>();
  /** The cards that have been brought down from a foundation, which it leaves alone, with that move's count. */
  readonly #broughtDown = new Map<Card, number>();

  constructor(store: GameStore) {
    this.#store = store;
    store.subscribe((change) => this.#onChange(change));
  }

  collect(): void {
    const { game } = this.#store.state;
    if (!settingsOf(this.#store.state).autoCollect) return;
    // The player's own move must stay within reach of undo, unless there is no undo at all.
    for (let room = (asNumber(game.rules.undoLimit) || Infinity) - 1; room > 0; room--) {
      const { position, rules, recyclesLeft } = game;
      const card = safeCards({ position, draw: rules.draw, recyclesLeft }).find(
        (safe) => !this.#broughtDown.has(safe),
      );
      if (!card || this.#store.state.phase !== 'manual') return;
      const move = { card, to: 'foundation' } as const;
      // Playing a move afresh would drop the moves that can be redone.
      if (sameJson(move, game.redoMove)) game.redo({ source: 'auto' });
      else if (game.canRedo) return;
      else game.play(move, { source: 'auto' });
      this.#ownMoves.add(game.moveCount);
    }
  }

  /** Takes back the player's last move, with all that it set off. */
  undo(): void {
    const { game } = this.#store.state;
    while (this.#ownMoves.has(game.moveCount) && game.undo());
    game.undo();
  }

  #onChange(change: TableChange): void {
    if (change.type === 'deal' || change.type === 'missed') {
      this.#ownMoves.clear();
      this.#broughtDown.clear();
    } else if (change.type === 'move') {
      this.#ownMoves.delete(change.moveCount);
      if (isFoundation(change.from)) this.#broughtDown.set(change.cards[0]!, change.moveCount);
      else if (isFoundation(change.to)) this.#broughtDown.delete(change.cards[0]!);
    } else if (change.type === 'undo') {
      for (const [card, moveCount] of this.#broughtDown)
        if (moveCount > change.moveCount) this.#broughtDown.delete(card);
    }
  }
}
