import type { KlondikeGame } from '../core/game.js';
import { after } from '../core/timers.js';
import { isAutoPlaying, isInView, type State } from './state.js';

/** A running clock ticks every second, so a silence this long means that the device has slept. */
const SLEEP_MS = 5000;

/** The listener refers to nothing but the game, so that the game does not keep a removed tag in memory. */
function holdUntilMoved(game: KlondikeGame): () => void {
  const releaseClock = game.holdClock();
  const unsubscribe = game.subscribe(({ type }) => type !== 'pause' && type !== 'resume' && release());
  function release(): void {
    unsubscribe();
    releaseClock();
  }
  return release;
}

/** Lets the game's clock run only while the player can see the cards and play them, and ticks once a second. */
export class GameClock {
  readonly #onTick: () => void;
  #hold: { readonly game: KlondikeGame; readonly isAbsent: boolean; release?: () => void } | undefined;
  /** Set while the clock runs, with the last time at which the device was known to be awake. */
  #running: { readonly game: KlondikeGame; readonly cancelTick: () => void; awakeAt: number } | undefined;

  constructor(onTick: () => void) {
    this.#onTick = onTick;
  }

  /** On some systems time goes on while the device sleeps, and nothing tells a page of that. */
  discountSleep(): void {
    const running = this.#running;
    if (!running) return;
    const silenceMs = performance.now() - running.awakeAt;
    running.awakeAt += silenceMs;
    if (silenceMs > SLEEP_MS) running.game.holdClock(silenceMs)();
  }

  update(state: State): void {
    this.#updateHold(state);
    const { game, presence } = state;
    const runs = presence !== 'absent' && game.clockRunning;
    if (runs && this.#running?.game === game) return;
    this.#stopTicking();
    if (!runs) return;
    const cancelTick = after(1001 - (game.elapsedMs % 1000), () => {
      this.discountSleep();
      this.#stopTicking();
      this.#onTick();
    });
    this.#running = { game, cancelTick, awakeAt: performance.now() };
  }

  #updateHold(state: State): void {
    const { game } = state;
    const old = this.#hold;
    const isAbsent = state.presence === 'absent';
    const mustHold = !isInView(state) || isAutoPlaying(state);
    if (mustHold ? old?.game === game && old.isAbsent === isAbsent : !old) return;
    this.#hold = mustHold ? { game, isAbsent } : undefined;
    // The new hold is taken first, so that the clock does not run between the two.
    if (this.#hold) this.#hold.release = isAbsent ? holdUntilMoved(game) : game.holdClock();
    old?.release?.();
  }

  #stopTicking(): void {
    this.#running?.cancelTick();
    this.#running = undefined;
  }
}
