import { css, html, type TemplateResult } from 'lit';
import type { Dialog } from '../model/state.js';
import { activeElementOf } from './buttons.js';
import { StoreElement } from './store-element.js';

/** The panels' tags are defined by `panels/panels.ts`, which has loaded before one is opened. */
const DIALOGS: Record<Exclude<Dialog['name'], 'review'>, TemplateResult> = {
  confirm: html`<klondike-confirm-dialog></klondike-confirm-dialog>`,
  settings: html`<klondike-settings-panel></klondike-settings-panel>`,
  stats: html`<klondike-statistics-panel></klondike-statistics-panel>`,
  help: html`<klondike-help-panel></klondike-help-panel>`,
  games: html`<klondike-games-panel></klondike-games-panel>`,
  share: html`<klondike-share-panel></klondike-share-panel>`,
  calendar: html`<klondike-calendar-panel></klondike-calendar-panel>`,
};

/** Covers the whole element behind the open dialog, and closes that on a click beside it. */
export class KlondikeScrim extends StoreElement {
  static override styles = css`
    .scrim {
      position: absolute;
      inset: 0;
      display: flex;
      padding: 8px;
      background: var(--klondike-scrim, #0009);
    }

    /* The player sees the table as it is while choosing its look. */
    .scrim.clear {
      background: none;
    }
  `;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.#onPageKeyDown);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.#onPageKeyDown);
  }

  protected override render(): TemplateResult {
    const { dialog } = this.state;
    return html`<div
      class="scrim ${dialog?.name === 'settings' ? 'clear' : ''}"
      part="scrim"
      @mousedown=${this.#onMouseDown}
      @click=${this.#onClick}
      @keydown=${this.#onKeyDown}
    >
      ${dialog && dialog.name !== 'review' ? DIALOGS[dialog.name] : undefined}
    </div>`;
  }

  /** Nothing has focus while Orca reads the dialog's text in Firefox, and Escape must still close it. */
  readonly #onPageKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.target !== document.body) return;
    event.preventDefault();
    // Focus goes back to the opener only from inside the element.
    this.querySelector('h2')?.focus({ preventScroll: true });
    this.commands.run({ type: 'close', target: 'dialog' });
  };

  /** Tab goes round inside the dialog, so that Escape always reaches it. */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return;
    const stops = [...this.querySelectorAll<HTMLElement>('dialog *')].filter(
      (element) => element.tabIndex >= 0 && !element.matches(':disabled, [hidden]'),
    );
    const edges = event.shiftKey ? [...this.querySelectorAll('dialog, h2'), stops[0]] : [stops.at(-1)];
    if (!edges.some((edge) => edge === activeElementOf(this))) return;
    event.preventDefault();
    stops.at(event.shiftKey ? -1 : 0)!.focus();
  }

  #onMouseDown(event: MouseEvent): void {
    // Focus stays in the dialog.
    if (event.target === event.currentTarget) event.preventDefault();
  }

  #onClick(event: MouseEvent): void {
    if (event.target === event.currentTarget) this.commands.run({ type: 'close', target: 'dialog' });
  }
}
