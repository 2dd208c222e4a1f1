import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { guard } from 'lit/directives/guard.js';
import type { Card } from '../core/cards.js';
import { isColumn, isFoundation, type PileId } from '../core/position.js';
import { sameJson } from '../core/values.js';
import { CourtsRequest } from './courts-request.js';
import { mapPoint, type Box, type Point, type Triangle } from './input/geometry.js';
import { KeyboardInput } from './input/keyboard.js';
import { PointerInput } from './input/pointer.js';
import { Selection } from './input/selection.js';
import type { Place, Surface } from './input/surface.js';
import { layOutTable, type Layout, type LayoutInputs } from './layout.js';
import { LightElement } from './light-element.js';
import { Motion } from './motion.js';
import { pileModelOf, type PileModel } from './pile-model.js';
import type { KlondikePile } from './pile.js';
import type { Scene } from './scene.js';
import { tableStyles } from './table.styles.js';
import { movableIn, shownPiles, type Intent, type View } from './view.js';

const partOf = (pile: PileId): string =>
  `pile ${isColumn(pile) ? 'column ' : isFoundation(pile) ? 'foundation ' : ''}${pile}`;

/** An element up to this many pixels wide, and this many times as high, is taken for an upright phone. */
const PHONE = { width: 500, ratio: 1.6 };

/** Whether two views get the same layout at one size. */
const hasSameLook = (a: View, b: View): boolean =>
  (['layOut', 'leftHanded', 'largePrint', 'simpleFaces'] as const).every((name) => a[name] === b[name]) &&
  !a.cardImages === !b.cardImages;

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
 * Lays out the piles of a view, animates their cards, and turns the player's gestures and keys into intents.
 *
 * @fires courts-needed - The table is near the screen and has room for court figures, which have not loaded.
 */
export class KlondikeTable extends LightElement implements Surface {
  static override styles = tableStyles;

  @property({ attribute: false })
  view!: View;

  /** Returns whether the owner has done what the player wanted. */
  onIntent: (intent: Intent) => boolean = () => false;

  layout!: Layout;
  moveDuration = 0;

  readonly #selection = new Selection(this);
  readonly #pointer = new PointerInput(this, this.#selection);
  readonly #keyboard = new KeyboardInput(this, this.#selection);
  readonly #piles = this.getElementsByTagName('klondike-pile') as HTMLCollectionOf<KlondikePile>;
  readonly #motion = new Motion(({ pile, index }) => this.#pileElement(pile).cardAt(index));
  readonly #courtsRequest = new CourtsRequest(this);
  /** Its styles use `--klondike-gap` and `--klondike-duration`, so that the browser resolves their units. */
  readonly #probe = Object.assign(document.createElement('div'), { className: 'probe' });
  readonly #resizeObserver = new ResizeObserver(() => this.#measure());
  #layoutInputs: LayoutInputs | undefined;
  /** The scene that is being rendered, and the one before it. */
  #scene!: Scene;
  #previousScene: Scene | undefined;
  #hadFocus = false;
  /** Whether `moveDuration` has been read for the coming update. */
  #hasDuration = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.prepend(this.#probe);
    this.#resizeObserver.observe(this);
    this.#resizeObserver.observe(this.#probe);
    // A view that came while it was out of the page has not been shown.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
    this.#motion.stop();
  }

  send(intent: Intent): boolean {
    // Once the owner has begun to show the move, reading a style would force a layout.
    if (intent.type === 'move') this.#readDuration();
    return this.onIntent(intent);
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

  /** Three corners show how the page has placed the table, under any transform of an ancestor. */
  pointOf(point: Point): Point {
    const { width, height } = this.#layoutInputs!;
    const onPage = Array.from(this.querySelectorAll('.corner'), (corner) => corner.getBoundingClientRect());
    const corners = [
      { x: 0, y: 0 },
      { x: width, y: 0 },
      { x: 0, y: height },
    ] as const;
    return mapPoint(point, onPage as unknown as Triangle, corners);
  }

  placeOf(target: Element): Place | undefined {
    const pile = target.closest<KlondikePile>('klondike-pile')?.model.pile;
    if (!pile) return undefined;
    const shown = target.closest('.slot')?.firstElementChild?.getAttribute('data-card');
    return { pile, card: movableIn(this.view, pile).find((card) => card === shown) };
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

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view } = this;
    const previous = (this.#previousScene = this.#scene as Scene | undefined);
    // A click on the stock or the felt focuses the table itself, and focus can stay there until a key is pressed.
    const { activeElement } = this.getRootNode() as ShadowRoot;
    this.#hadFocus = activeElement !== this && this.contains(activeElement);
    if (!previous || !hasSameLook(view, previous)) this.#measure(true);
    if (changed.has('view') && !this.#hasDuration) this.#readDuration();
    this.#hasDuration = false;
    if (view.deal !== previous?.deal) this.#selection.clear();
    this.#selection.dropIfStale();
    this.#pointer.cancelIfStale();
    this.#scene = {
      ...view,
      layout: this.layout,
      selected: this.#selection.current,
      dropTarget: this.#pointer.dropTarget,
      cursor: this.#keyboard.cursor,
      describesKeys: this.#keyboard.describesKeys,
    };
  }

  protected override render(): TemplateResult {
    const piles = shownPiles(this.view).map((pile) => renderPile(pileModelOf(this.#scene, pile)));
    return html`<i class="corner"></i><i class="corner right"></i
      ><i class="corner bottom"></i>${piles}${this.#renderGhost()}${this.#renderCascade()}`;
  }

  protected override updated(): void {
    const [scene, previous] = [this.#scene, this.#previousScene];
    const changed = [...this.#piles].filter(({ isUpdatePending }) => isUpdatePending);
    for (const pile of changed) pile.renderNow();
    const changedPiles = changed.map(({ model }) => model.pile);
    const isNewDeal = scene.deal !== previous?.deal;
    if (isNewDeal && scene.deal && !scene.deal.resumed && !scene.concealed)
      this.#motion.deal(scene, this.moveDuration);
    else if (isNewDeal || scene.layout !== previous?.layout) this.#motion.jump(scene);
    else this.#motion.follow(scene, changedPiles, this.moveDuration);
    if (this.#hadFocus) this.focus();
    this.#courtsRequest.follow(scene, previous);
  }

  /** The ghost gives way as soon as the player picks up a card. */
  #renderGhost(): unknown {
    const scene = this.#scene;
    if (!scene.highlight || !scene.interactive || scene.selected || !this.moveDuration) return nothing;
    return html`<klondike-ghost inert .moveDuration=${this.moveDuration} .scene=${scene}></klondike-ghost>`;
  }

  #renderCascade(): unknown {
    if (!this.view.hasCascade || matchMedia('(prefers-reduced-motion)').matches) return nothing;
    const end = () => this.send({ type: 'end-cascade' });
    return html`<klondike-cascade .layout=${this.layout} .art=${this.view} @click=${end}></klondike-cascade>`;
  }

  #pileElement(pile: PileId): KlondikePile {
    return [...this.#piles].find(({ model }) => model.pile === pile)!;
  }

  #setDragging(isDragging: boolean): void {
    this.toggleAttribute('data-dragging', isDragging);
    this.send({ type: 'drag', isDragging });
  }

  #readDuration(): void {
    const seconds = parseFloat(getComputedStyle(this.#probe).transitionDuration) || 0;
    this.moveDuration = 1000 * seconds * (this.view.timeScale ?? 1);
    this.#hasDuration = true;
  }

  #measure(isForced = false): void {
    const { leftHanded = false, largePrint = false, simpleFaces = false, cardImages, layOut } = this.view;
    const width = this.clientWidth;
    const inputs = {
      leftHanded,
      largePrint,
      simpleFaces,
      hasImages: !!cardImages,
      width,
      height: this.clientHeight,
      gap: parseFloat(getComputedStyle(this.#probe).width) || 0,
      // The parent's height counts, so that the stock stays where it is when a notice takes room from the table.
      isUprightPhone:
        !layOut && width <= PHONE.width && (this.parentElement ?? this).clientHeight > PHONE.ratio * width,
    };
    if (!isForced && sameJson(inputs, this.#layoutInputs)) return;
    this.#layoutInputs = inputs;
    const layout = (layOut ?? layOutTable)(inputs);
    // A viewer's table takes its height from the layout, and that change must not end a drag.
    if (sameJson(layout, this.layout)) return;
    this.layout = layout;
    this.style.setProperty('--w', `${this.layout.cardWidth}px`);
    this.style.setProperty('--h', `${this.layout.cardHeight}px`);
    this.style.setProperty('--width', `${this.layout.width}px`);
    this.style.setProperty('--height', `${this.layout.height}px`);
    this.#pointer.cancel();
    this.requestUpdate();
  }
}
