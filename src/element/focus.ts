import type { ReactiveController, ReactiveElement } from 'lit';

const isUsable = (element: Element | null | undefined): element is HTMLElement =>
  !!element?.isConnected && !element.closest('[inert], :disabled');

/** Takes focus into a dialog that opens and back out of it, and catches focus whose element has gone. */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  #before: Element | null = null;
  #dialog: Element | null = null;
  #opener: Element | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#before = this.#host.shadowRoot!.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const before = this.#before;
    const old = this.#dialog;
    const asked = root.querySelector('.scrim dialog');
    const dialog = (this.#dialog = asked ?? root.querySelector('dialog'));
    // The win never takes focus from the host's page. A dialog that the player asked for always gets it:
    // Safari does not focus a button on click.
    if (dialog !== old && asked) {
      if (!isUsable(before) && before?.isConnected) this.#opener = before;
      this.#focus(asked);
    } else if (before && (!isUsable(before) || (dialog && dialog !== old))) {
      this.#focus(isUsable(this.#opener) ? this.#opener : (dialog ?? root.querySelector('klondike-table')));
    }
    if (!asked) this.#opener = null;
  }

  #focus(element: Element | null): void {
    (element as HTMLElement).focus({ preventScroll: true });
  }
}
