import { html, nothing, type TemplateResult } from 'lit';
import { commandButton } from './buttons.js';
import { renderNotice } from './notice.js';
import { noticeStyles } from './notice.styles.js';
import { StoreElement } from './store-element.js';
import { roomBelow, spansOf, type Span } from '../board/free-space.js';
import type { KlondikeTable } from '../board/table.js';
import { trayStyles } from './tray.styles.js';

/**
 * Finish and the notice, at the foot of the table. It takes the widest place between the cards that holds it, and stays
 * there for as long as it can. Only if there is none does the table shrink to make room.
 */
export class KlondikeTray extends StoreElement {
  static override styles = [trayStyles, noticeStyles];

  #table!: KlondikeTable;
  #span: Span | undefined;
  /** What it was last placed for, so that a draw or a tick of the clock measures nothing. */
  #inputs: readonly unknown[] = [];
  /** It waits for a frame, because resizing the table from an observer's callback is reported as an error. */
  readonly #resizeObserver = new ResizeObserver(() => requestAnimationFrame(() => this.requestUpdate()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#table = (this.getRootNode() as ShadowRoot).querySelector('klondike-table')!;
    this.#resizeObserver.observe(this.#table);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
    this.#table.style.marginBottom = '';
  }

  protected override render(): TemplateResult {
    const finish = { type: 'finish' } as const;
    return html`${this.commands.can(finish) ? commandButton(this, finish, 'primary') : nothing}${renderNotice(this)}`;
  }

  protected override updated(): void {
    this.#table.renderNow();
    const { game, isDragging } = this.state;
    const inputs = [this.#table.layout, game.position.tableau, this.textContent, isDragging];
    if (!this.isConnected || inputs.every((input, index) => input === this.#inputs[index])) return;
    if (inputs[0] !== this.#inputs[0]) this.#span = undefined;
    this.#inputs = inputs;
    this.#place();
  }

  #place(): void {
    const { game, isDragging } = this.state;
    const { layout, view, style } = this.#table;
    const fits = (span: Span) => {
      this.style.inset = `auto ${layout.width - span.right}px 0 ${span.left}px`;
      const room = roomBelow(layout, view, span);
      const isNarrower = (child: Element) => (child as HTMLElement).offsetWidth < this.clientWidth;
      return this.offsetHeight <= room && [...this.children].every(isNarrower);
    };
    if (game.status === 'won') return;
    const spans = [...(this.#span ? [this.#span] : []), ...spansOf(layout)];
    this.#span = style.marginBottom ? undefined : spans.find(fits);
    // Resizing the table would end a drag, so it waits for the drop.
    const mustWait = !this.#span && !style.marginBottom && isDragging;
    this.style.visibility = mustWait ? 'hidden' : '';
    if (this.#span || mustWait) return;
    this.style.inset = '';
    style.marginBottom = `${this.offsetHeight}px`;
  }
}
