import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { activeElementOf, icon } from './buttons.js';

/** The More button, and the list of buttons that it discloses. */
export class MenuController implements ReactiveController {
  readonly #host: ReactiveElement;
  #isOpen = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.close();
  }

  close(): void {
    if (this.#isOpen) this.#setOpen(false);
  }

  /** The backdrop takes a press on the rest of the element, so that it makes no move. */
  render(label: string, buttons: unknown): TemplateResult {
    const isOpen = this.#isOpen;
    return html`<div class="more" @keydown=${this.#onKeyDown} @focusout=${this.#onFocusOut}>
      <button
        class="tool"
        part="button tool more"
        data-action="more"
        title=${label}
        aria-expanded=${isOpen}
        @click=${this.#toggle}
      >
        ${icon('more')}<span part="label">${label}</span>
      </button>
      <div
        class="backdrop"
        ?hidden=${!isOpen}
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${this.#toggle}
        @pointercancel=${this.#toggle}
      ></div>
      <div class="menu" part="menu" tabindex="-1" ?inert=${!isOpen} @click=${this.#onChoice}>${buttons}</div>
    </div>`;
  }

  /** Opens or closes the menu, and focuses More, which Safari does not do on a click. */
  readonly #toggle = (): void => {
    this.#buttons[0]!.focus({ preventScroll: true });
    this.#setOpen(!this.#isOpen);
  };

  /** It runs before the button's command, so that a dialog gives focus back to More. */
  readonly #onChoice = { capture: true, handleEvent: () => this.#isOpen && this.#toggle() };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (!this.#isOpen) return;
    const buttons = this.#buttons.slice(1);
    const at = buttons.indexOf(activeElementOf(this.#host) as HTMLElement);
    const next = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (event.key === 'Escape') this.#toggle();
    else if (next === undefined) return;
    else buttons.at(next % buttons.length)?.focus();
    event.preventDefault();
  };

  readonly #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) this.close();
  };

  readonly #onPagePress = (event: Event): void => {
    const { host } = this.#host.getRootNode() as ShadowRoot;
    if (!event.composedPath().includes(host)) this.close();
  };

  /** More, and then the buttons in the menu that can take focus. */
  get #buttons(): HTMLElement[] {
    return [...this.#host.querySelectorAll<HTMLElement>('.more :enabled')];
  }

  #setOpen(isOpen: boolean): void {
    this.#isOpen = isOpen;
    this.#host.requestUpdate();
    window[isOpen ? 'addEventListener' : 'removeEventListener']('pointerdown', this.#onPagePress, true);
  }
}
