import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Card } from '../core/cards.js';
import { isColumn, isFoundation, movableCards, PILES, type PileId } from '../core/position.js';
import { sameJson } from '../core/values.js';
import { centreOf, mapPoint, type Box, type Point, type Triangle } from './input/geometry.js';
import { KeyboardInput } from './input/keyboard.js';
import { PointerInput } from './input/pointer.js';
import { Selection } from './input/selection.js';
import type { Place, Surface } from './input/surface.js';
import { isConcealed, isPaused, isPlayable, settingsOf, shownOf } from '../model/state.js';
import { StoreElement } from '../chrome/store-element.js';
import { layOutTable, type Layout, type LayoutInputs } from './layout.js';
import { Motion } from './motion.js';
import { pileModelOf, type PileModel } from './pile-model.js';
import type { KlondikePile } from './pile.js';
import type { TableView } from './table-view.js';
import { tableStyles } from './table.styles.js';

/** In every layout these three are not in one line. */
const LANDMARKS = ['stock', 'tableau-0', 'tableau-6'] as const;

const partOf = (pile: PileId): string =>
  `pile ${isColumn(pile) ? 'column ' : isFoundation(pile) ? 'foundation ' : ''}${pile}`;

const showsCourts = ({ large, hasImages }: Layout): boolean => large && !hasImages;

const renderPile = (model: PileModel): unknown =>
  guard(
    Object.values(model),
    () =>
      html`<klondike-pile
        role="group"
        data-pile=${model.pile}
        part=${partOf(model.pile)}
        .model=${model}
      ></klondike-pile>`,
  );

/**
 * Lays out the thirteen piles, takes the player's gestures, and animates the cards.
 *
 * @fires courts-needed - The cards are large enough for court figures, which have not loaded.
 */
export class KlondikeTable extends StoreElement implements Surface {
  static override styles = tableStyles;

  layout!: Layout;
  moveDuration = 0;

  readonly #selection = new Selection(this);
  readonly #pointer = new PointerInput(this, this.#selection);
  readonly #keyboard = new KeyboardInput(this, this.#selection);
  readonly #piles = this.getElementsByTagName('klondike-pile') as HTMLCollectionOf<KlondikePile>;
  readonly #motion = new Motion(({ pile, index }) => this.#piles[PILES.indexOf(pile)]!.cardAt(index));
  /** Its styles use `--klondike-gap` and `--klondike-duration`, so that the browser resolves their units. */
  readonly #probe = Object.assign(document.createElement('div'), { className: 'probe' });
  readonly #resizeObserver = new ResizeObserver(() => this.#measure());
  #layoutInputs: LayoutInputs | undefined;
  /** The view that is being rendered, and the one before it. */
  #view!: TableView;
  #previousView: TableView | undefined;
  #hadFocus = false;

  get interactive(): boolean {
    const { state } = this;
    return isPlayable(state) && !state.dialog && state.game.status !== 'won';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.prepend(this.#probe);
    this.#resizeObserver.observe(this);
    this.#resizeObserver.observe(this.#probe);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
    this.#motion.stop();
  }

  /** The duration is read before any component has rendered, as reading it afterwards would force a layout. */
  override requestUpdate(...args: Parameters<StoreElement['requestUpdate']>): void {
    if (this.hasUpdated && !this.isUpdatePending) this.moveDuration = this.#readDuration();
    super.requestUpdate(...args);
  }

  /** Focus goes to the cursor, which is the table's one tab stop. */
  override focus(options: FocusOptions = { preventScroll: true }): void {
    // Focusing forces a layout, even on the element that has focus already.
    this.querySelector<HTMLElement>('[tabindex="0"]:not(:focus)')?.focus(options);
  }

  boxOfPile(pile: PileId): Box {
    return this.layout.piles[pile];
  }

  boxOfCard(card: Card): Box {
    const { x, y } = this.#motion.placementOf(card);
    return { x, y, width: this.layout.cardWidth, height: this.layout.cardHeight };
  }

  /** The centres of three piles show how the page has placed the table, under any transform of an ancestor. */
  pointOf(point: Point): Point {
    const centres = (boxOf: (pile: PileId) => Box) =>
      LANDMARKS.map((pile) => centreOf(boxOf(pile))) as unknown as Triangle;
    const onPage = centres((pile) => this.#piles[PILES.indexOf(pile)]!.getBoundingClientRect());
    return mapPoint(
      point,
      onPage,
      centres((pile) => this.boxOfPile(pile)),
    );
  }

  placeOf(target: Element): Place | undefined {
    const pile = target.closest<KlondikePile>('klondike-pile')?.model.pile;
    if (!pile) return undefined;
    const shown = target.closest('.slot')?.firstElementChild?.getAttribute('data-card');
    return { pile, card: movableCards(this.state.game.position, pile).find((card) => card === shown) };
  }

  lift(cards: readonly Card[], offset: Point): void {
    if (!this.#motion.isDragging) this.#setDragging(true);
    this.#motion.lift(cards, offset);
  }

  release(): void {
    this.#setDragging(false);
    this.#motion.release();
    this.requestUpdate();
  }

  /** Out of the page there is nothing to measure. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    const { state } = this;
    const { game, deal, translator, courts, cardImages } = state;
    // A click on the stock or the felt focuses the table itself, and focus can stay there until a key is pressed.
    const { activeElement } = this.getRootNode() as ShadowRoot;
    this.#hadFocus = activeElement !== this && this.contains(activeElement);
    const { leftHanded, hasImages } = this.#layoutInputs ?? {};
    if (leftHanded !== settingsOf(state).leftHanded || hasImages !== !!cardImages) this.#measure();
    this.#previousView = this.#view;
    if (deal !== this.#previousView?.deal) this.#selection.clear();
    this.#selection.dropIfStale();
    this.#pointer.cancelIfStale();
    this.#view = {
      deal,
      ...shownOf(state),
      draw: game.rules.draw,
      concealed: isConcealed(state),
      paused: isPaused(state),
      interactive: this.interactive,
      translator,
      courts,
      cardImages,
      layout: this.layout,
      selected: this.#selection.current,
      dropTarget: this.#pointer.dropTarget,
      cursor: this.#keyboard.cursor,
      describesKeys: this.#keyboard.describesKeys,
    };
  }

  protected override render(): TemplateResult {
    const { state, layout } = this;
    const piles = PILES.map((pile) => renderPile(pileModelOf(this.#view, pile)));
    const hasCascade =
      state.hasCascade && !isConcealed(state) && !matchMedia('(prefers-reduced-motion)').matches;
    return html`${piles}${hasCascade ? html`<klondike-cascade .layout=${layout}></klondike-cascade>` : nothing}`;
  }

  protected override updated(): void {
    const [view, previous] = [this.#view, this.#previousView];
    const changedPiles = [...this.#piles].filter(({ isUpdatePending }) => isUpdatePending);
    for (const pile of changedPiles) pile.renderNow();
    const isNewDeal = view.deal !== previous?.deal;
    if (isNewDeal && !view.deal?.resumed && !view.concealed) this.#motion.deal(view, this.moveDuration);
    else if (isNewDeal || view.layout !== previous?.layout) this.#motion.jump(view);
    else
      this.#motion.follow(
        view,
        changedPiles.map(({ model }) => model.pile),
        this.moveDuration,
      );
    if (this.#hadFocus) this.focus();

    // After a failure, the figures are asked for again at the next deal.
    const isNewNeed = !previous || !showsCourts(previous.layout) || (isNewDeal && !!previous.deal);
    if (showsCourts(view.layout) && !view.courts && isNewNeed) this.dispatchEvent(new Event('courts-needed'));
  }

  #setDragging(isDragging: boolean): void {
    this.toggleAttribute('data-dragging', isDragging);
    this.commands.run({ type: 'drag', isDragging });
  }

  #readDuration(): number {
    return 1000 * parseFloat(getComputedStyle(this.#probe).transitionDuration) || 0;
  }

  #measure(): void {
    const inputs = {
      width: this.clientWidth,
      height: this.clientHeight,
      gap: parseFloat(getComputedStyle(this.#probe).width) || 0,
      leftHanded: settingsOf(this.state).leftHanded,
      hasImages: !!this.state.cardImages,
    };
    if (sameJson(inputs, this.#layoutInputs)) return;
    this.#layoutInputs = inputs;
    this.moveDuration = this.#readDuration();
    this.layout = layOutTable(inputs);
    this.style.setProperty('--w', `${this.layout.cardWidth}px`);
    this.style.setProperty('--h', `${this.layout.cardHeight}px`);
    this.#pointer.cancel();
    this.requestUpdate();
  }
}
