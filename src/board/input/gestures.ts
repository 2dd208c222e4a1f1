/** Turns the samples of pointers into taps, double taps and drags. It has no timer, and does not use the DOM. */
import { distance } from './geometry.js';
import { deviceOf, isSameSpot, type PointerSample } from './samples.js';

/** A press, with what the caller says it landed on. */
export interface Press<Target> extends PointerSample {
  readonly target: Target;
}

export interface Gesture<Target> {
  readonly type: 'tap' | 'drag' | 'drop' | 'cancel';
  readonly press: Press<Target>;
  readonly point: PointerSample;
  /** The tap before, if this one is close enough to it to make a double tap. */
  readonly previous?: Press<Target>;
  /** A double tap that is not quick may also be two taps that were each meant. */
  readonly isQuick?: boolean;
}

/** A press becomes a drag once it has gone this many pixels. */
const DRAG_DISTANCE = { mouse: 10, finger: 16 };
/** A drag that has never gone further than this still ends as a tap. */
const SLIP_DISTANCE = { mouse: 20, finger: 28 };
/** The second press of a double tap comes within this many milliseconds of the first one's release, unless the system counts it later. */
const DOUBLE_TAP_MS = { quick: 300, slow: 450 };

/** Follows the latest press alone, so that a thumb that rests on the screen does not block the other fingers. */
export class GestureRecognizer<Target> {
  #press: Press<Target> | undefined;
  /** The furthest that the pointer has been from its press. */
  #reach = 0;
  #clickCount = 0;
  #lastTap: { readonly press: Press<Target>; readonly releasedAt: number } | undefined;

  get isPressed(): boolean {
    return !!this.#press;
  }

  get #isDragging(): boolean {
    return !!this.#press && this.#reach > DRAG_DISTANCE[deviceOf(this.#press)];
  }

  /** A second finger cancels the first one's press. If that was a drag, it does nothing else. */
  down(press: Press<Target>): Gesture<Target> | undefined {
    const startsNothing = this.#isDragging && this.#press?.id !== press.id;
    const cancelled = this.cancel();
    this.#press = startsNothing ? undefined : press;
    this.#clickCount = 0;
    return cancelled;
  }

  /** Takes the system's count of the mouse's clicks, which follows the person's double-click speed. */
  countClicks(count: number): void {
    // A touch's `mousedown` comes after its release, and on a busy page after the next press.
    if (this.#press?.isMouse) this.#clickCount = count;
  }

  move(sample: PointerSample): Gesture<Target> | undefined {
    const press = this.#press;
    if (press?.id !== sample.id) return undefined;
    this.#reach = Math.max(this.#reach, distance(press, sample));
    return this.#isDragging ? { type: 'drag', press, point: sample } : undefined;
  }

  up(sample: PointerSample): Gesture<Target> | undefined {
    const press = this.#press;
    if (press?.id !== sample.id) return undefined;
    const [reach, last] = [this.#reach, this.#lastTap];
    this.#reset();
    if (reach > SLIP_DISTANCE[deviceOf(press)]) return { type: 'drop', press, point: sample };

    this.#lastTap = { press, releasedAt: sample.time };
    const tap = { type: 'tap', press, point: sample } as const;
    const pause = press.time - (last?.releasedAt ?? -Infinity);
    if (!last || !this.#continues(last.press, press, pause)) return tap;
    return { ...tap, previous: last.press, isQuick: pause <= DOUBLE_TAP_MS.quick };
  }

  /** Ends the press, or only that of the pointer with this id. */
  cancel(id = this.#press?.id): Gesture<Target> | undefined {
    const press = this.#press;
    if (!press || press.id !== id) return undefined;
    this.#reset();
    return { type: 'cancel', press, point: press };
  }

  /** A release that ends no press here was on something else, so the taps before and after it are no double tap. */
  upOnPage(): void {
    if (!this.#press) this.#reset();
  }

  #continues(first: Press<Target>, second: Press<Target>, pause: number): boolean {
    if (first.isMouse !== second.isMouse || !isSameSpot(first, second)) return false;
    // The system's count decides for a mouse that has not moved. It gives up after a few pixels, and we do not.
    if (this.#clickCount > 1 || (this.#clickCount === 1 && !distance(first, second)))
      return this.#clickCount > 1;
    return pause >= 0 && pause <= DOUBLE_TAP_MS.slow;
  }

  #reset(): void {
    this.#press = this.#lastTap = undefined;
    this.#reach = 0;
  }
}
