import type { KlondikeGame } from '../core/game.js';
import type { Services } from './services.js';
import { DEAD_END, type State } from './state.js';
import type { CardChange, Store } from './store.js';

/** A player who has not been through the whole stock cannot know of a dead end, and is not told. */
const hasSeenStock = ({ status, pass, position }: KlondikeGame): boolean =>
  status !== 'won' && (pass > 1 || !position.stock.length);

/** Tells the player and the host when no line of play makes progress any more. */
export class DeadEnds {
  readonly #store: Store;
  readonly #services: Services;
  /** The move count at which the present dead end was first seen, until undo goes back beyond it. */
  #firstSeenAt: number | undefined;
  /** Set while the player undoes move after move to get out of a dead end. */
  #isBackingOut = false;
  /** The signal of the position that was last checked. */
  #checked: AbortSignal | undefined;

  constructor(store: Store, services: Services) {
    this.#store = store;
    this.#services = services;
  }

  onCardsChanged(change: CardChange): void {
    const isUndo = change.type === 'undo';
    if (isUndo ? change.moveCount < (this.#firstSeenAt ?? 0) : change.type !== 'move')
      this.#firstSeenAt = undefined;
    if (change.type === 'move' && this.#firstSeenAt === undefined) this.#store.setDeadEnd(false);
    this.#isBackingOut = isUndo && (!!this.#store.state.deadEnd || this.#isBackingOut);
  }

  update({ game, phase, presence }: State): void {
    if (phase !== 'manual' || presence === 'absent' || !(hasSeenStock(game) || this.#isBackingOut)) return;
    const signal = this.#store.positionSignal();
    if (signal !== this.#checked) void this.#check(game, (this.#checked = signal));
  }

  async #check(game: KlondikeGame, signal: AbortSignal): Promise<void> {
    const store = this.#store;
    const isDeadEnd = !!(await this.#services.isDeadEnd(game, signal));
    if (signal.aborted || store.state.phase !== 'manual') return;
    store.batch(() => {
      this.#isBackingOut &&= isDeadEnd;
      if (this.#isBackingOut) store.showNotice(DEAD_END);
      if (isDeadEnd && hasSeenStock(game)) this.#firstSeenAt ??= game.moveCount;
      // Taking a card off a foundation and putting it back can look like progress, so only undo or a deal ends it.
      const isStuck = this.#firstSeenAt !== undefined;
      if (isStuck === !!store.state.deadEnd) return;
      store.setDeadEnd(isStuck);
      if (isStuck) store.fire('klondike-stuck', { moveCount: game.moveCount });
    });
  }
}
