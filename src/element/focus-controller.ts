import type { ReactiveController, ReactiveElement } from 'lit';

/** Orca does not announce a dialog if the button that opened it is inert before Orca has seen the focus move. */
const INERT_DELAY_MS = 500;

const isFocusable = (element: Element | null | undefined): element is HTMLElement =>
  !!element?.isConnected && element !== document.body && !element.closest('[inert], :disabled');

/** The element that has focus, in whatever shadow root. */
function deepActiveElement(root: Document | ShadowRoot): Element | null {
  const { activeElement } = root;
  return (activeElement?.shadowRoot && deepActiveElement(activeElement.shadowRoot)) ?? activeElement;
}

/**
 * Moves focus into a dialog that opens and back when it closes, and rescues focus whose element has gone. It makes
 * all that is behind an opened dialog inert.
 */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #childrenUpdated: () => Promise<void>;
  #focusedBefore: Element | null = null;
  #dialog: Element | null = null;
  #hasOpenedDialog = false;
  /** What had focus before a dialog opened, here or in the host's page. */
  #opener: Element | null = null;

  constructor(host: ReactiveElement, childrenUpdated: () => Promise<void>) {
    this.#host = host;
    this.#childrenUpdated = childrenUpdated;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#focusedBefore = this.#host.shadowRoot!.activeElement ?? this.#focusedBefore;
    if (!this.#hasOpenedDialog) this.#opener = deepActiveElement(document);
  }

  hostUpdated(): void {
    void this.#childrenUpdated().then(() => this.#placeFocus());
  }

  #placeFocus(): void {
    const root = this.#host.shadowRoot!;
    const before = this.#focusedBefore;
    const opened = root.querySelector('.layout ~ * dialog');
    const dialog = opened ?? root.querySelector('dialog');
    const isNewDialog = !!dialog && dialog !== this.#dialog;
    const hadOpenedDialog = this.#hasOpenedDialog;
    this.#hasOpenedDialog = !!opened;
    this.#focusedBefore = null;
    this.#dialog = dialog;
    if (!opened) this.#updateInert();

    // The win never takes focus from the host's page. A dialog that the player opened always gets it, because
    // Safari does not focus a button on click.
    if (isNewDialog && opened) {
      this.#focusAndShow(opened.querySelector('[data-autofocus]') ?? opened);
      if (opened.querySelector(':focus-visible')) setTimeout(() => this.#updateInert(), INERT_DELAY_MS);
      else this.#updateInert();
    } else if (before && (isNewDialog || !isFocusable(root.activeElement))) {
      const opener = hadOpenedDialog && !opened && isFocusable(this.#opener) ? this.#opener : null;
      const next = opener ?? dialog;
      if (next) this.#focusAndShow(next);
      else root.querySelector<HTMLElement>('klondike-table')!.focus({ preventScroll: true });
    }
  }

  #updateInert(): void {
    this.#host.shadowRoot!.querySelector('.layout')!.toggleAttribute('inert', this.#hasOpenedDialog);
  }

  /** The page scrolls only for a player who is using the keyboard. */
  #focusAndShow(element: Element): void {
    // Orca reads a focused dialog as one run of text and without its role, so the title takes the focus.
    const target = (element.localName === 'dialog' ? element.querySelector('h2') : element) as HTMLElement;
    target.focus({ preventScroll: true });
    if (target.matches(':focus-visible')) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
