/** Where and when a pointer was, and whether two of its presses belong together. */
import { distance, type Point } from './geometry.js';

export interface PointerSample extends Point {
  readonly id: number;
  /** A pen counts as a finger. */
  readonly isMouse: boolean;
  readonly time: number;
}

/** The second press of a double tap lands within this many pixels of the first. */
const DOUBLE_TAP_DISTANCE = { mouse: 12, finger: 30 };
/** A hand that taps at one spot without looking pauses for less than this many milliseconds. */
export const RHYTHM_MS = 1200;

export const deviceOf = ({ isMouse }: PointerSample) => (isMouse ? 'mouse' : 'finger');

export const isSameSpot = (first: Point, second: PointerSample): boolean =>
  distance(first, second) <= DOUBLE_TAP_DISTANCE[deviceOf(second)];
