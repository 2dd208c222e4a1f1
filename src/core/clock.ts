/** A stopwatch over a source of milliseconds. */
export class Clock {
  readonly #now: () => number;
  #banked = 0;
  #runningSince: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#banked += this.#lap;
    this.#runningSince = running ? this.#now() : undefined;
  }

  get elapsedMs(): number {
    return Math.floor(this.#banked + this.#lap);
  }

  /** Stops the clock at a given reading. */
  reset(elapsedMs: number): void {
    this.#banked = elapsedMs;
    this.#runningSince = undefined;
  }

  /** A source that jumps backwards, as a wall clock can, never yields negative time. */
  get #lap(): number {
    const lap = this.#runningSince === undefined ? 0 : this.#now() - this.#runningSince;
    return lap > 0 && lap < Infinity ? lap : 0;
  }
}
