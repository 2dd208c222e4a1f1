import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { sameJson } from '../core/values.js';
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

/** The bars hold from 7 to 13 buttons, More included, or 5 where large text leaves room for no more. */
const CAPACITY = { largeText: 5, min: 7, max: 13 };

/** The width of a button in em, estimated from its label, because measuring would lay the page out again. */
const widthOf = (label: string): number => Math.max(3.6, 1 + label.length / 2);

/** How many buttons the bars hold with these labels, More included. The sizes are those of the styles. */
function capacityOf({ width, height, em }: Size, labels: readonly string[]): number {
  if (em > 15 && width < 23) return CAPACITY.largeText;
  // A low table may have the bars at its sides.
  if (height <= 30) return CAPACITY.min;
  // Two rows cannot both be filled. The readouts and More take 15 em.
  let room = (width >= 50 && width >= height ? width : 1.4 * width) - 15;
  const fitting = labels.filter((label) => (room -= widthOf(label)) >= 0);
  return Math.max(CAPACITY.min, Math.min(CAPACITY.max, fitting.length + 1));
}

/** The size of an element in its own em, and that em in pixels. */
function sizeOf(element: Element) {
  const em = parseFloat(getComputedStyle(element).fontSize);
  return { width: element.clientWidth / em, height: element.clientHeight / em, em };
}

type Size = ReturnType<typeof sizeOf>;

/** Two bars, which the styles put side by side, above and below the table, or down its sides, and a menu for the rest. */
export class KlondikeToolbar extends StoreElement {
  static override styles = [toolbarStyles, menuStyles];

  @state({ hasChanged: (size, old) => !sameJson(size, old) })
  private size!: Size;

  #inBars: readonly Action[] = [];
  #inMenu: readonly Action[] = [];
  readonly #menu = new MenuController(this);
  readonly #resizeObserver = new ResizeObserver(() => void this.#resize());

  override connectedCallback(): void {
    super.connectedCallback();
    this.size = sizeOf(this.parentElement!);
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
    const { options, dialog, isFullscreen, translator: t } = this.state;
    const actions = BY_PRIORITY.filter(
      (action) => hasControl(options, action) && (action !== 'fullscreen' || isFullscreen !== undefined),
    );
    const labels = actions.map((action) => t.text(action === 'new-game' ? 'newGame' : action));
    const capacity = capacityOf(this.size, labels);
    this.#inMenu = actions.length > capacity ? actions.slice(capacity - 1) : [];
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
    this.size = sizeOf(this.parentElement!);
    await this.updateComplete;
    if (!hadFocus || activeElementOf(this)) return;
    [...this.querySelectorAll<HTMLElement>('.tool:enabled:not(.menu *)')].pop()?.focus();
  }
}
