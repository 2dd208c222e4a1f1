import type { ReactiveController, ReactiveElement } from 'lit';
import { MAIN_THREAD_SLICE_MS, runInSlices } from '../assistant/time-slicing.js';
import type { KlondikeGame } from '../core/game.js';
import { detectDeadEnd } from '../solver/dead-end.js';
import { puzzleOf } from '../solver/puzzle.js';
import type { EventQueue } from '../model/event-queue.js';
import { movesCards, type GameStore } from '../model/game-store.js';
import { WAYS_OUT, type Notice } from '../model/state.js';

const STUCK: Notice = { message: 'stuck', buttons: WAYS_OUT };

/** A player who has not been through the whole stock cannot know of a dead end, and is not told. */
const hasSeenStock = ({ status, pass, position }: KlondikeGame): boolean =>
  status !== 'won' && (pass > 1 || !position.stock.length);

/** Detects dead ends. The search is small enough for the main thread, so it needs no worker. */
export class DeadEndController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  readonly #events: EventQueue;
  /** The move count at which the present dead end was first seen, until undo goes back beyond it. */
  #firstSeenAt: number | undefined;
  #isCheckDue = false;
  /** Set while the player undoes move after move to get out of a dead end. */
  #isBackingOut = false;

  constructor(host: ReactiveElement, store: GameStore, events: EventQueue) {
    this.#host = host;
    this.#store = store;
    this.#events = events;
    host.addController(this);
    store.subscribe((change) => {
      const isUndone = change.type === 'undo' && change.moveCount < (this.#firstSeenAt ?? 0);
      if (change.type === 'deal' || change.type === 'missed' || isUndone) this.#firstSeenAt = undefined;
      if (!movesCards(change)) return;
      this.#isCheckDue = true;
      this.#isBackingOut = change.type === 'undo' && (store.state.isStuck || this.#isBackingOut);
    });
  }

  hostConnected(): void {
    this.#isCheckDue = true;
  }

  /** Of several moves in a row, only the last position is checked. */
  hostUpdate(): void {
    if (this.#isCheckDue && this.#host.isConnected) void this.#check();
    this.#isCheckDue = false;
  }

  async #check(): Promise<void> {
    const { game, phase } = this.#store.state;
    if (phase === 'manual' && (hasSeenStock(game) || this.#isBackingOut)) {
      const signal = this.#store.positionSignal();
      const isDeadEnd = await runInSlices(detectDeadEnd(puzzleOf(game)), MAIN_THREAD_SLICE_MS, signal);
      if (signal.aborted) return;
      this.#isBackingOut &&= !!isDeadEnd;
      if (this.#isBackingOut) this.#store.showNotice(STUCK);
      if (isDeadEnd && hasSeenStock(game)) return this.#report(game);
    }
    // Taking a card off a foundation and putting it back can look like progress, so only undo or a deal ends it.
    if (this.#firstSeenAt === undefined && this.#store.state.isStuck) this.#store.update({ isStuck: false });
  }

  #report({ moveCount }: KlondikeGame): void {
    const { isStuck, phase } = this.#store.state;
    if (phase !== 'manual') return;
    this.#firstSeenAt ??= moveCount;
    if (isStuck) return;
    this.#store.showNotice(STUCK);
    this.#store.update({ isStuck: true });
    this.#events.fire('klondike-stuck', { moveCount });
  }
}
