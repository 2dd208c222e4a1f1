/** Turns the samples of pointers into taps, double taps and drags. It has no timer, and does not use the DOM. */
import type { Point } from './geometry.js';

export interface PointerSample extends Point {
  readonly id: number;
  /** A pen counts as a finger. */
  readonly isMouse: boolean;
  readonly time: number;
}

/** A press, with what the caller says it landed on. */
export interface Press<Target> extends PointerSample {
  readonly target: Target;
}

export type Gesture<Target> = { readonly press: Press<Target>; readonly point: Point } & (
  | { readonly type: 'tap' | 'drag' | 'drop' | 'cancel' }
  /** One that is not quick may also be two taps that were each meant. */
  | { readonly type: 'double-tap'; readonly first: Press<Target>; readonly isQuick: boolean }
);

/** A press becomes a drag once it has gone this many pixels. */
const DRAG_DISTANCE = { mouse: 10, finger: 16 };
/** The second press of a double tap lands within this many pixels of the first. */
const DOUBLE_TAP_DISTANCE = { mouse: 12, finger: 30 };
/** It also comes within this many milliseconds of the first one's release, unless the system counts it later. */
const DOUBLE_TAP_MS = { quick: 300, slow: 450 };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const deviceOf = ({ isMouse }: PointerSample) => (isMouse ? 'mouse' : 'finger');

/** Follows the latest press alone, so that a thumb that rests on the screen does not block the other fingers. */
export class GestureRecognizer<Target> {
  #press: Press<Target> | undefined;
  #isDragging = false;
  #clickCount = 0;
  /** The last tap, if the next one could make it a double tap. */
  #lastTap: { readonly press: Press<Target>; readonly releasedAt: number } | undefined;

  get isPressed(): boolean {
    return !!this.#press;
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
    this.#clickCount = count;
  }

  move(sample: PointerSample): Gesture<Target> | undefined {
    const press = this.#press;
    if (press?.id !== sample.id) return undefined;
    this.#isDragging ||= distance(press, sample) > DRAG_DISTANCE[deviceOf(press)];
    return this.#isDragging ? { type: 'drag', press, point: sample } : undefined;
  }

  up(sample: PointerSample): Gesture<Target> | undefined {
    const press = this.#press;
    if (press?.id !== sample.id) return undefined;
    const [wasDragging, last] = [this.#isDragging, this.#lastTap];
    this.#reset();
    if (wasDragging) return { type: 'drop', press, point: sample };

    const pause = press.time - (last?.releasedAt ?? -Infinity);
    const isDouble = !!last && this.#continues(last.press, press, pause);
    const isQuick = pause <= DOUBLE_TAP_MS.quick;
    // A quick double tap is complete, so that four quick taps are two double taps.
    if (!isDouble || !isQuick) this.#lastTap = { press, releasedAt: sample.time };
    return isDouble
      ? { type: 'double-tap', press, point: sample, first: last.press, isQuick }
      : { type: 'tap', press, point: sample };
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
    const apart = distance(first, second);
    if (first.isMouse !== second.isMouse || apart > DOUBLE_TAP_DISTANCE[deviceOf(second)]) return false;
    // The system's count decides for a mouse that has not moved. It gives up after a few pixels, and we do not.
    if (this.#clickCount > 1 || (this.#clickCount === 1 && !apart)) return this.#clickCount > 1;
    return pause <= DOUBLE_TAP_MS.slow;
  }

  #reset(): void {
    this.#press = this.#lastTap = undefined;
    this.#isDragging = false;
  }
}
