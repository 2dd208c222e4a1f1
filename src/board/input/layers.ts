/** The things that take a press, and whether the player can have meant one that has only just appeared. */
import type { Gesture, Press } from './gestures.js';
import { isSameSpot, RHYTHM_MS } from './samples.js';

const TABLE = 'klondike-table';
/** What can appear or go under the pointer in the middle of a gesture. */
const LAYERS = `button, dialog, .scrim, .backdrop, .cascade, ${TABLE}`;
/** The win can come under a hand that has last pressed a button, as it does after Finish. */
const WIN = '.cascade, [part~=win-dialog]';
/** What has been on screen for this many milliseconds has been seen. */
const SEEN_MS = 500;
/** A hand that moves on with a shorter pause than this has not looked at what is under it. */
const PAUSE_MS = 600;

export interface Target {
  readonly element: Element;
  readonly layer: Element | null;
  /** A button with another text is another button, as Stop is to "Show me how". */
  readonly label: string | null;
}

export function targetOf(element: Element | null): Target {
  const layer = element?.closest(LAYERS) ?? null;
  return { element: element!, layer, label: layer?.localName === 'button' ? layer.textContent : null };
}

export const isOnTable = ({ layer }: Target): boolean => layer?.localName === TABLE;

/** When an element came on screen, and the player's last press before that. */
interface Arrival {
  readonly time: number;
  readonly after: Press<Target> | undefined;
}

/** Tells which presses were meant for what was at their place a moment before. */
export class PressGuard {
  readonly #root: ShadowRoot;
  readonly #arrivals = new WeakMap<Element, Arrival>();
  readonly #observer = new MutationObserver((records) => this.#noteArrivals(records));
  /** The last press that was meant. The later taps of a double tap on a button do not replace it. */
  #last: Press<Target> | undefined;
  #releasedAt = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Forgets the last press, and watches nothing until the next. */
  reset(): void {
    this.#last = undefined;
    this.#observer.disconnect();
  }

  /** Takes each tap and drop before it has its effect. */
  isMeant(gesture: Gesture<Target>): boolean {
    const { press, point } = gesture;
    const last = this.#last;
    const pause = press.time - this.#releasedAt;
    this.#releasedAt = point.time;
    if (!last) {
      this.#observer.observe(this.#root, { childList: true, subtree: true });
    } else if (this.#isUnseen(press, pause)) {
      return false;
    } else if (!isOnTable(last.target) && gesture.previous) {
      const isSame = ({ layer, label }: Target) => layer === last.target.layer && label === last.target.label;
      return isSame(press.target) || isSame(targetOf(this.#root.elementFromPoint(last.x, last.y)));
    }
    this.#last = press;
    return true;
  }

  /** Whether the press is on something that came unasked: just now, or while the hand was tapping on. */
  #isUnseen(press: Press<Target>, pause: number): boolean {
    const { layer } = press.target;
    const { time = 0, after } = (layer && this.#arrivals.get(layer)) ?? {};
    if (!after || !(isOnTable(after.target) || layer!.closest(WIN))) return false;
    const isTappingOn = pause >= 0 && pause < (isSameSpot(after, press) ? RHYTHM_MS : PAUSE_MS);
    // On a busy page, a press can be older than what it lands on.
    return Math.abs(press.time - time) < SEEN_MS || (after === this.#last && isTappingOn);
  }

  #noteArrivals(records: MutationRecord[]): void {
    const arrival = { time: performance.now(), after: this.#last };
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node instanceof Element)
        for (const layer of [node, ...node.querySelectorAll(LAYERS)]) this.#arrivals.set(layer, arrival);
    }
  }
}
