import type { ReactiveController, ReactiveElement } from 'lit';

const TABLE = 'klondike-table';
/** What can open or close under the pointer in the middle of a gesture. */
const LAYERS = `button, dialog, .scrim, .cascade, ${TABLE}`;
/** The click for a tap comes within this many milliseconds of it. */
const TAP_CLICK_MS = 400;

/** A button that has got another text is another button, as Stop is to "Watch it play". */
function layerOf(target: Element): string | undefined {
  const layer = target.closest(LAYERS);
  return layer?.localName === 'button' ? layer.textContent : layer?.localName;
}

/**
 * Drops a click on something that the same gesture has just put under the pointer: the rest of a double-click,
 * or the click that follows a tap on the table, whose move is made as the finger lifts.
 */
export class StrayClicks implements ReactiveController {
  readonly #host: ReactiveElement;
  /** What the first click was on. This may load between two clicks on a card. */
  #first: string | undefined = TABLE;
  /** When the last pointer was lifted, if that was from the table. */
  #tappedAt = -Infinity;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const root = this.#host.shadowRoot!;
    root.addEventListener('pointerup', this.#onLift, true);
    root.addEventListener('click', this.#onClick, true);
  }

  readonly #onLift = ({ target, timeStamp }: Event): void => {
    this.#tappedAt = layerOf(target as Element) === TABLE ? timeStamp : -Infinity;
  };

  readonly #onClick = (event: Event): void => {
    const { detail: clicks, timeStamp } = event as MouseEvent;
    const target = event.target as Element;
    // A key counts no clicks, and the host's slotted content is its own affair.
    if (!clicks || !this.#host.shadowRoot!.contains(target)) return;
    const layer = layerOf(target);
    if (clicks === 1) this.#first = timeStamp - this.#tappedAt < TAP_CLICK_MS ? TABLE : layer;
    if (layer === this.#first) return;
    event.stopPropagation();
    event.preventDefault();
  };
}
