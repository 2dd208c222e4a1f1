import type { ReactiveController, ReactiveElement } from 'lit';
import type { KlondikeGame } from '../core/game.js';
import type { Session } from './session.js';

interface Hold {
  readonly game: KlondikeGame;
  release?: () => void;
}

/** Holds the game's clock while the player cannot play, and wakes the element once a second while it runs. */
export class Timekeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #session: Session;
  readonly #shouldHold: () => boolean;
  #hold: Hold | undefined;
  #timer: number | undefined;

  constructor(host: ReactiveElement, session: Session, shouldHold: () => boolean) {
    this.#host = host;
    this.#session = session;
    this.#shouldHold = shouldHold;
    host.addController(this);
    session.watch(() => this.#sync());
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this);
  }

  hostUpdate(): void {
    this.#sync();
  }

  /** The hold is released too: the game may live on with its host, or at another table. */
  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this);
    this.#sync();
  }

  handleEvent(): void {
    this.#sync();
    this.#host.requestUpdate();
  }

  #sync(): void {
    const { game } = this.#session;
    const { isConnected } = this.#host;
    const toHold = isConnected && this.#shouldHold() ? game : undefined;
    // Holding and releasing come back here as changes of the game, so the state is set first.
    const old = this.#hold;
    if (old?.game !== toHold) {
      const hold: Hold | undefined = (this.#hold = toHold && { game });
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
    this.#host.requestUpdate();
    this.#session.checkScore();
  }
}
