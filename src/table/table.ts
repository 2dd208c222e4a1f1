import { ContextProvider } from '@lit/context';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Card } from '../core/cards.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import { isColumn, movableCards, PILES, type PileId, type Position } from '../core/position.js';
import { sameJson } from '../core/values.js';
import { Hand } from '../input/hand.js';
import { KeyboardInput } from '../input/keyboard.js';
import { PointerInput } from '../input/pointer.js';
import type { Box, Place, Point, Surface, TableRequests } from '../input/surface.js';
import type { Translator } from '../locales/translator.js';
import { layOutTable, type Layout, type Room } from './layout.js';
import { Motion } from './motion.js';
import type { KlondikePile } from './pile.js';
import { place } from './place.js';
import type { Courts } from './shapes.js';
import { tableContext, type TableView } from './view.js';

const input = () => property({ attribute: false });

const partOf = (pile: PileId): string =>
  `pile ${isColumn(pile) ? `column ${pile}` : pile.replace(/^(\w+)-.$/, '$1 $&')}`;

/** The thirteen piles: it lays them out, hands them the view, takes the player's gestures and animates. */
export class KlondikeTable extends LitElement implements Surface {
  @input() game!: KlondikeGame;
  /** The game's position. Only its changes matter here: they are what starts a render. */
  @input() position!: Position;
  /** A new object for each deal. */
  @input() deal!: { readonly resumed: boolean };
  @input() translator!: Translator;
  @input() requests!: TableRequests;
  @input() courts: Courts | undefined;
  @input() highlight: Move | undefined;
  @input() interactive = false;
  @input() concealed = false;
  @input() tapToMove = false;
  @input() leftHanded = false;

  readonly #provider = new ContextProvider(this, { context: tableContext });
  readonly #hand = new Hand(this);
  readonly #pointer = new PointerInput(this, this.#hand);
  readonly #keyboard = new KeyboardInput(this, this.#hand);
  readonly #motion = new Motion(({ pile, index }) => this.#cardsOf(pile)[index]!);
  /** Takes its size from `--klondike-gap` and its transition from `--klondike-duration`, in whatever units. */
  readonly #gauge = Object.assign(document.createElement('div'), { className: 'gauge' });
  readonly #observer = new ResizeObserver(() => this.#measure());
  #room: Room | undefined;
  #layout!: Layout;
  #shown: TableView | undefined;
  #hadFocus = false;
  #duration = 0;

  get layout(): Layout {
    return this.#layout;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.append(this.#gauge);
    this.#observer.observe(this);
    this.#observer.observe(this.#gauge);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#motion.stop();
  }

  /** Focus goes to the cursor, which is the table's one tab stop. */
  override focus(options: FocusOptions = { preventScroll: true }): void {
    this.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  }

  boxOfPile(pile: PileId): Box {
    return this.#layout.piles[pile];
  }

  boxOfCard(card: Card): Box {
    const { x, y } = this.#motion.spotOf(card);
    return { x, y, width: this.#layout.cardWidth, height: this.#layout.cardHeight };
  }

  placeOf(event: Event): Place | undefined {
    const target = event.target as Element;
    const pile = target.closest<KlondikePile>('klondike-pile')?.pile;
    if (!pile) return undefined;
    const shown = target.closest('.slot')?.firstElementChild?.getAttribute('data-card');
    return { pile, card: movableCards(this.game.position, pile).find((card) => card === shown) };
  }

  lift(cards: readonly Card[], offset: Point): void {
    this.#motion.lift(cards, offset);
  }

  letGo(): void {
    this.#motion.letGo();
    this.requestUpdate();
  }

  shake(card: Card): void {
    this.#motion.shake(card, this.#duration);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#hadFocus = this.contains((this.getRootNode() as ShadowRoot).activeElement);
    // Read before the DOM changes, while style and layout are clean.
    if (changed.has('position') || changed.has('deal') || changed.has('concealed')) {
      this.#duration = 1000 * parseFloat(getComputedStyle(this.#gauge).transitionDuration) || 0;
    }
    if (changed.has('leftHanded')) this.#measure();
    if (changed.has('deal')) this.#hand.empty();
  }

  protected override render(): TemplateResult[] {
    const { game, concealed, interactive, translator, courts, highlight } = this;
    this.#provider.setValue({
      ...{ concealed, interactive, translator, courts, highlight },
      position: game.position,
      draw: game.rules.draw,
      recyclesLeft: game.recyclesLeft,
      layout: this.#layout,
      held: this.#hand.held,
      over: this.#pointer.over,
      cursor: this.#keyboard.cursor,
    });
    return PILES.map(
      (pile) =>
        html`<klondike-pile
          role="group"
          data-pile=${pile}
          part=${partOf(pile)}
          ${place(this.boxOfPile(pile))}
        ></klondike-pile>`,
    );
  }

  protected override updated(changed: PropertyValues<this>): void {
    for (const pile of this.querySelectorAll<KlondikePile>('klondike-pile')) pile.renderNow();
    const view = this.#provider.value;
    const isDeal = changed.has('deal');
    if (isDeal && !this.deal.resumed && !this.concealed) this.#motion.deal(view, this.#duration);
    else if (isDeal || view.layout !== this.#shown?.layout) this.#motion.jump(view);
    else this.#motion.follow(view, this.#duration);
    this.#shown = view;
    if (this.#hadFocus) this.focus();
  }

  #cardsOf(pile: PileId): NodeListOf<HTMLElement> {
    return this.querySelectorAll(`[data-pile=${pile}] .card`);
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height, leftHanded } = this;
    const room = { width, height, gap: parseFloat(getComputedStyle(this.#gauge).width) || 0, leftHanded };
    if (sameJson(room, this.#room)) return;
    this.#room = room;
    this.#layout = layOutTable(room);
    this.style.setProperty('--w', `${this.#layout.cardWidth}px`);
    this.style.setProperty('--h', `${this.#layout.cardHeight}px`);
    this.#pointer.cancel();
    this.requestUpdate();
    this.requests.resized(this.#layout.large);
  }
}
