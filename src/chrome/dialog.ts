import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { Dialog } from '../model/state.js';
import { closeButton } from './buttons.js';
import { dialogStyles } from './dialog.styles.js';
import { StoreElement } from './store-element.js';

/** Only some browsers have it, and TypeScript does not know it yet. */
interface CloseWatcher extends EventTarget {
  destroy(): void;
}

const browser = globalThis as { CloseWatcher?: new () => CloseWatcher };

export const paragraph = (text: string): TemplateResult => html`<p part="text">${text}</p>`;

/** Space scrolls a dialog that has focus, and never the page behind it. */
function scrollOnSpace(event: KeyboardEvent): void {
  const dialog = event.currentTarget as HTMLElement;
  if (event.key !== ' ' || !(event.target as Element).matches('dialog, h2')) return;
  event.preventDefault();
  dialog.scrollBy(0, (event.shiftKey ? -0.7 : 0.7) * dialog.clientHeight);
}

/** The frame that all dialogs share. It is never modal, since that would lock the host's whole page. */
export abstract class DialogElement extends StoreElement {
  static override styles: CSSResultGroup = dialogStyles;

  protected abstract readonly name: Dialog['name'] | 'win';

  protected readonly isPanel: boolean = false;

  #closeWatcher: CloseWatcher | undefined;

  protected abstract renderTitle(): string;

  protected abstract renderBody(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.style.display = 'contents';
    // Android's Back closes a dialog that the player has opened, where it would otherwise leave the page.
    if (this.name === 'win' || !browser.CloseWatcher) return;
    this.#closeWatcher = new browser.CloseWatcher();
    // eslint-disable-next-line tscompat/tscompat -- a browser without it has returned above
    this.#closeWatcher.addEventListener('close', () =>
      this.commands.run({ type: 'close', target: 'dialog' }),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#closeWatcher?.destroy();
  }

  protected override render(): TemplateResult {
    const { name } = this;
    return html`<dialog
      open
      class="${name} ${this.isPanel ? 'panel' : ''}"
      part="dialog ${name}-dialog"
      aria-labelledby="${name}-title"
      aria-describedby=${this.isPanel ? nothing : `${name}-text`}
      tabindex="-1"
      @keydown=${scrollOnSpace}
    >
      <div class="head" part="dialog-head">
        <h2 id="${name}-title" part="dialog-title" tabindex="-1">${this.renderTitle()}</h2>
        ${closeButton(this, name === 'win' ? 'win' : 'dialog')}
      </div>
      ${this.renderBody()}
    </dialog>`;
  }
}
