/** The things that take a press, and whether the player can have meant one that has only just appeared. */
import type { Gesture, Press } from './gestures.js';

const TABLE = 'klondike-table';
/** What can appear or go under the pointer in the middle of a gesture. */
const LAYERS = `button, dialog, .scrim, .backdrop, .cascade, ${TABLE}`;
/** A hand that has paused for this many milliseconds has seen what is under it. */
const SETTLE_MS = 600;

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

/** Presses that follow one another without a pause: anywhere on the table, or else on one spot. */
export class Burst {
  readonly #root: ShadowRoot;
  #first: Press<Target> | undefined;
  /** The layers that were there at the first press. */
  #known: Element[] = [];
  #releasedAt = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  end(): void {
    this.#first = undefined;
  }

  /** Takes each tap and drop before it has its effect, and returns whether it hit something that came during the burst. */
  isSurprise(gesture: Gesture<Target>): boolean {
    const { press, point } = gesture;
    const first = this.#first;
    const pause = press.time - this.#releasedAt;
    this.#releasedAt = point.time;
    const { layer } = press.target;
    if (first && isOnTable(first.target) && pause >= 0 && pause < SETTLE_MS) {
      if (layer && !this.#known.includes(layer)) return true;
      if (isOnTable(press.target)) return false;
    }
    if (first && !isOnTable(first.target) && gesture.type === 'tap' && gesture.previous) {
      const isSame = ({ layer, label }: Target) =>
        layer === first.target.layer && label === first.target.label;
      return !isSame(press.target) && !isSame(targetOf(this.#root.elementFromPoint(first.x, first.y)));
    }
    this.#first = press;
    this.#known = [...this.#root.querySelectorAll(LAYERS)];
    return false;
  }
}
