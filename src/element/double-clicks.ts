import type { ReactiveController, ReactiveElement } from 'lit';

/** What can open or close under the pointer between two clicks. */
const LAYERS = 'button, dialog, .scrim, .cascade, klondike-table';

/** A button that has got another text is another button, as Stop is to "Watch it play". */
function nameOf(target: Element): string | undefined {
  const layer = target.closest(LAYERS);
  return layer?.localName === 'button' ? layer.textContent : layer?.localName;
}

/** Drops the rest of a double-click whose first click has put something else under the pointer. */
export class DoubleClickGuard implements ReactiveController {
  readonly #host: ReactiveElement;
  /** What the first click was on. This may load between two clicks on a card. */
  #first: string | undefined = 'klondike-table';

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.shadowRoot!.addEventListener('click', this, true);
  }

  handleEvent(event: MouseEvent): void {
    const target = event.target as Element;
    // The host's slotted content is its own affair.
    if (!this.#host.shadowRoot!.contains(target)) return;
    const name = nameOf(target);
    if (event.detail < 2) this.#first = name;
    if (name === this.#first) return;
    event.stopPropagation();
    event.preventDefault();
  }
}
