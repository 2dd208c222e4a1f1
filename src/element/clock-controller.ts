import type { ReactiveController, ReactiveElement } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import type { GameStore } from '../model/game-store.js';
import { isAutoPlaying, isSuspended } from '../model/state.js';

interface Hold {
  readonly game: KlondikeGame;
  release?: () => void;
}

/** Holds the game's clock while the player cannot play, and ticks once a second while it runs. */
export class ClockController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  #hold: Hold | undefined;
  #timer: number | undefined;

  constructor(host: ReactiveElement, store: GameStore) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
    store.subscribe(() => this.#sync());
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#onVisibilityChange);
    this.#store.update({ isPageHidden: document.hidden });
  }

  hostUpdate(): void {
    this.#sync();
  }

  /** The hold is released too, since the game may go on with its host or at another table. */
  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#onVisibilityChange);
    this.#sync();
  }

  readonly #onVisibilityChange = (): void => {
    this.#store.update({ isPageHidden: document.hidden });
    this.#sync();
  };

  #sync(): void {
    const { state } = this.#store;
    const { game } = state;
    const { isConnected } = this.#host;
    const gameToHold = isConnected && (isSuspended(state) || isAutoPlaying(state)) ? game : undefined;
    const old = this.#hold;
    if (old?.game !== gameToHold) {
      // Holding and releasing call this method again through the store, so the field is set first.
      const hold: Hold | undefined = (this.#hold = gameToHold && { game });
      old?.release?.();
      if (hold) hold.release = game.holdClock();
    }

    if (isConnected && game.clockRunning) {
      this.#timer ??= window.setTimeout(() => this.#tick(), 1001 - (game.elapsedMs % 1000));
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  #tick(): void {
    this.#timer = undefined;
    this.#store.tick();
  }
}
