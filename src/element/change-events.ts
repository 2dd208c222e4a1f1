import type { ReactiveController, ReactiveElement } from 'lit';
import type { Commands } from '../model/commands.js';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore } from '../model/game-store.js';
import { ACTIONS } from '../model/options.js';

/** Fires `klondike-change` after an update in which something that a toolbar shows has changed. */
export class ChangeEvents implements ReactiveController {
  readonly #store: GameStore;
  readonly #events: EventQueue;
  readonly #commands: Commands;
  #shown = '';

  constructor(host: ReactiveElement, store: GameStore, events: EventQueue, commands: Commands) {
    this.#store = store;
    this.#events = events;
    this.#commands = commands;
    host.addController(this);
  }

  hostUpdate(): void {
    const { game, isPausedByPlayer } = this.#store.state;
    const available = ACTIONS.filter((type) => this.#commands.can({ type }));
    const seconds = Math.floor(game.elapsedMs / 1000);
    const shown = [available, game.score, game.moveCount, seconds, isPausedByPlayer].join();
    if (shown !== this.#shown) this.#events.fire('klondike-change', {});
    this.#shown = shown;
  }
}
