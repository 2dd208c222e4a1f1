import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { hasControl, type Action } from '../model/options.js';
import { activeElementOf, commandButton } from './buttons.js';
import { MenuController } from './menu.js';
import { menuStyles } from './menu.styles.js';
import { StoreElement } from './store-element.js';
import { toolbarStyles } from './toolbar.styles.js';

const PLAY_BUTTONS: readonly Action[] = ['new-game', 'restart', 'undo', 'redo', 'collect', 'hint', 'solver'];
const INFO_BUTTONS: readonly Action[] = [
  'pause',
  'review',
  'share',
  'daily',
  'calendar',
  'games',
  'stats',
  'fullscreen',
  'settings',
  'help',
];
const BUTTONS = [...PLAY_BUTTONS, ...INFO_BUTTONS];
/** The last of these is the first to go into the menu. */
const BY_PRIORITY: readonly Action[] = [
  'undo',
  'hint',
  'new-game',
  'redo',
  'collect',
  'pause',
  'settings',
  'solver',
  'help',
  'restart',
  'daily',
  'stats',
  'fullscreen',
  'calendar',
  'games',
  'review',
  'share',
];

/** How many buttons the bars hold, More included. Up to 30 em high, the bars may stand at the sides. */
function capacityOf(layout: Element): number {
  const em = parseFloat(getComputedStyle(layout).fontSize);
  const width = layout.clientWidth / em;
  // Large text on a phone leaves room for four labels.
  if (em > 15 && width < 23) return 5;
  return layout.clientHeight > 30 * em ? Math.max(7, Math.min(13, Math.floor(width / 4.285) - 2)) : 7;
}

/** Two bars, which the styles put side by side, above and below the table, or down its sides, and a menu for the rest. */
export class KlondikeToolbar extends StoreElement {
  static override styles = [toolbarStyles, menuStyles];

  @state()
  private capacity = 0;

  #inBars: readonly Action[] = [];
  #inMenu: readonly Action[] = [];
  readonly #menu = new MenuController(this);
  readonly #resizeObserver = new ResizeObserver(() => void this.#resize());

  override connectedCallback(): void {
    super.connectedCallback();
    this.capacity = capacityOf(this.parentElement!);
    this.#resizeObserver.observe(this.parentElement!);
    this.#resizeObserver.observe(this.parentElement!.querySelector('.em')!);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
  }

  protected override shows(): unknown[] {
    const { options, translator, isPausedByPlayer, isFullscreen, dialog } = this.state;
    return [
      options,
      translator,
      isPausedByPlayer,
      isFullscreen,
      !dialog,
      ...BUTTONS.map((type) => this.commands.can({ type })),
    ];
  }

  protected override willUpdate(): void {
    const { options, dialog, isFullscreen } = this.state;
    const actions = BY_PRIORITY.filter(
      (action) => hasControl(options, action) && (action !== 'fullscreen' || isFullscreen !== undefined),
    );
    this.#inMenu = actions.length > this.capacity ? actions.slice(this.capacity - 1) : [];
    this.#inBars = actions.filter((action) => !this.#inMenu.includes(action));
    if (dialog || options.noToolbar || !this.#inMenu.length) this.#menu.close();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { options, translator: t } = this.state;
    if (options.noToolbar) return nothing;
    return html`
      <div class="toolbar play" part="toolbar play">${this.#renderButtons(PLAY_BUTTONS, this.#inBars)}</div>
      <div class="toolbar info" part="toolbar info">
        <klondike-readouts class="readouts"></klondike-readouts>
        <slot name="toolbar"></slot>
        ${this.#renderButtons(INFO_BUTTONS, this.#inBars)}
        ${this.#inMenu.length ? this.#menu.render(t.text('more'), this.#renderButtons(BUTTONS, this.#inMenu)) : nothing}
      </div>
    `;
  }

  /** The table is measured next, and the readouts can decide how much room it has. */
  protected override firstUpdated(): void {
    this.querySelector<StoreElement>('klondike-readouts')?.renderNow();
  }

  /** Renders those of `actions` that are `shown`. Each keeps its own node. */
  #renderButtons(actions: readonly Action[], shown: readonly Action[]): unknown {
    return actions.map((type) => (shown.includes(type) ? commandButton(this, { type }, 'tool') : nothing));
  }

  /** If the button with focus goes into the menu or comes out of it, focus goes to the last button of the bars. */
  async #resize(): Promise<void> {
    const hadFocus = this.contains(activeElementOf(this));
    this.capacity = capacityOf(this.parentElement!);
    await this.updateComplete;
    if (!hadFocus || activeElementOf(this)) return;
    [...this.querySelectorAll<HTMLElement>('.tool:enabled:not(.menu *)')].pop()?.focus();
  }
}
