import { ContextProvider } from '@lit/context';
import { html, LitElement, type TemplateResult } from 'lit';
import type { Card } from '../core/cards.js';
import { isColumn, movableCards, PILES, type PileId } from '../core/position.js';
import { Hand } from '../input/hand.js';
import { KeyboardInput } from '../input/keyboard.js';
import { PointerInput } from '../input/pointer.js';
import type { Box, Place, Point, Surface, TableRequests } from '../input/surface.js';
import { layOutTable, type Layout, type Room } from './layout.js';
import { Motion } from './motion.js';
import type { KlondikePile } from './pile.js';
import { sameFields } from './same-fields.js';
import { tableContext, type TableState, type TableView } from './view.js';

const partOf = (pile: PileId): string =>
  `pile ${isColumn(pile) ? `column ${pile}` : pile.replace(/^(\w+)-.$/, '$1 $&')}`;

/** The thirteen piles: it lays them out, hands them the view, takes the player's gestures and animates. */
export class KlondikeTable extends LitElement implements Surface {
  static override properties = {
    state: { attribute: false, hasChanged: (state: TableState, old?: TableState) => !sameFields(state, old) },
  };

  declare state: TableState;
  declare requests: TableRequests;
  declare layout: Layout;
  declare duration: number;

  readonly #provider = new ContextProvider(this, { context: tableContext });
  readonly #hand = new Hand(this);
  readonly #pointer = new PointerInput(this, this.#hand);
  readonly #keyboard = new KeyboardInput(this, this.#hand);
  readonly #piles = this.getElementsByTagName('klondike-pile') as HTMLCollectionOf<KlondikePile>;
  readonly #motion = new Motion(
    ({ pile, index }) => this.#piles[PILES.indexOf(pile)]!.querySelectorAll<HTMLElement>('.card')[index]!,
  );
  /** Takes its size from `--klondike-gap` and its transition from `--klondike-duration`, in whatever units. */
  readonly #gauge = Object.assign(document.createElement('div'), { className: 'gauge' });
  readonly #observer = new ResizeObserver(() => this.#measure());
  #room: Room | undefined;
  #shown: TableView | undefined;
  #hadFocus = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.append(this.#gauge);
    this.#observer.observe(this);
    this.#observer.observe(this.#gauge);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#motion.stop();
  }

  /** Focus goes to the cursor, which is the table's one tab stop. */
  override focus(options: FocusOptions = { preventScroll: true }): void {
    // Focusing forces a layout, even where focus is already.
    this.querySelector<HTMLElement>('[tabindex="0"]:not(:focus)')?.focus(options);
  }

  /** The owner calls this before it renders, while style and layout are clean and so cost nothing to read. */
  readDuration(): void {
    this.duration = 1000 * parseFloat(getComputedStyle(this.#gauge).transitionDuration) || 0;
  }

  boxOfPile(pile: PileId): Box {
    return this.layout.piles[pile];
  }

  boxOfCard(card: Card): Box {
    const { x, y } = this.#motion.spotOf(card);
    return { x, y, width: this.layout.cardWidth, height: this.layout.cardHeight };
  }

  placeOf(event: Event): Place | undefined {
    const target = event.target as Element;
    const pile = target.closest<KlondikePile>('klondike-pile')?.pile;
    if (!pile) return undefined;
    const shown = target.closest('.slot')?.firstElementChild?.getAttribute('data-card');
    return { pile, card: movableCards(this.state.position, pile).find((card) => card === shown) };
  }

  lift(cards: readonly Card[], offset: Point): void {
    this.#motion.lift(cards, offset);
  }

  letGo(): void {
    this.#motion.letGo();
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Out of the page the piles get no view, and so would not have the cards that motion looks for. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    const { state } = this;
    const shown = this.#shown;
    // A click on the stock or the felt focuses the table itself, and focus can stay there until a key is pressed.
    const { activeElement } = this.getRootNode() as ShadowRoot;
    this.#hadFocus = activeElement !== this && this.contains(activeElement);
    if (state.leftHanded !== shown?.leftHanded) this.#measure();
    if (state.deal !== shown?.deal) this.#hand.empty();
  }

  protected override render(): TemplateResult[] {
    const { game } = this.state;
    this.#provider.setValue({
      ...this.state,
      draw: game.rules.draw,
      recyclesLeft: game.recyclesLeft,
      layout: this.layout,
      held: this.#hand.held,
      over: this.#pointer.over,
      cursor: this.#keyboard.cursor,
    });
    return PILES.map((pile) => {
      const { x, y, width, height } = this.boxOfPile(pile);
      const style = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      // The property goes through the CSSOM. A strict content policy refuses the attribute, and so `styleMap`.
      return html`<klondike-pile
        role="group"
        data-pile=${pile}
        part=${partOf(pile)}
        .style=${style}
      ></klondike-pile>`;
    });
  }

  protected override updated(): void {
    for (const pile of this.#piles) pile.renderNow();
    const view = this.#provider.value;
    const isDeal = view.deal !== this.#shown?.deal;
    if (isDeal && !view.deal.resumed && !view.concealed) this.#motion.deal(view, this.duration);
    else if (isDeal || view.layout !== this.#shown?.layout) this.#motion.jump(view);
    else this.#motion.follow(view, this.duration);
    this.#shown = view;
    if (this.#hadFocus) this.focus();
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this;
    const { leftHanded } = this.state;
    const room = { width, height, gap: parseFloat(getComputedStyle(this.#gauge).width) || 0, leftHanded };
    if (sameFields(room, this.#room)) return;
    this.#room = room;
    this.readDuration();
    this.layout = layOutTable(room);
    this.style.setProperty('--w', `${this.layout.cardWidth}px`);
    this.style.setProperty('--h', `${this.layout.cardHeight}px`);
    this.#pointer.cancel();
    this.requestUpdate();
    this.requests.resized(this.layout.large);
  }
}
