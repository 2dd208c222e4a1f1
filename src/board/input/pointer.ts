import type { ReactiveController } from 'lit';
import { destinationOf, type CardMove } from '../../core/moves.js';
import { isColumn, type PileId } from '../../core/position.js';
import { movableIn, shownPiles } from '../view.js';
import { distanceTo, minus, shareOver, type Point } from './geometry.js';
import type { SelectedCards, Selection } from './selection.js';
import type { Surface, TableGesture } from './surface.js';
import { Taps } from './taps.js';

/** A pile can get a dragged card only if at least this share of the card is over it. */
const MIN_SHARE = 0.15;
const SWIPE_EVENTS = ['pointerdown', 'pointermove', 'touchstart', 'touchmove', 'mousedown', 'mousemove'];

/** Stops the events of a drag at `node`, because a carousel around the element would take them for a swipe. */
export function keepFromCarousel(node: Node, isDrag: (target: Element) => boolean): void {
  const stop = (event: Event) => isDrag(event.target as Element) && event.stopPropagation();
  for (const type of SWIPE_EVENTS) node.addEventListener(type, stop, { passive: true });
}

interface Drag {
  readonly selected: SelectedCards;
  /** What was selected before, which a tap that has slipped must not lose. */
  readonly before: SelectedCards | undefined;
  /** Where the press was, in the table's coordinates. */
  readonly start: Point;
}

/** Acts on the table's gestures: it drags and drops cards, and passes taps to `Taps`. */
export class PointerInput implements ReactiveController {
  /** The pile that would get the dragged cards if they were dropped now. */
  dropTarget: PileId | undefined;
  readonly #table: Surface;
  readonly #selection: Selection;
  readonly #taps: Taps;
  #drag: Drag | undefined;
  /** What the last press was, until it ends or its drag begins. */
  #pressed: 'card' | 'felt' | 'right-button' | undefined;
  /** Capturing a pointer that a script has made up would throw. */
  #isTrusted = false;

  constructor(table: Surface, selection: Selection) {
    this.#table = table;
    this.#selection = selection;
    this.#taps = new Taps(table, selection);
    table.addController(this);
    table.addEventListener('gesture', (event) =>
      this.#onGesture((event as CustomEvent<TableGesture>).detail),
    );
    table.addEventListener('contextmenu', (event) => this.#onContextMenu(event));
    table.addEventListener('pointerdown', ({ button, target, isTrusted }) => {
      this.#isTrusted = isTrusted;
      const isOnCard = (target as Element).closest('[data-movable]');
      this.#pressed = button === 2 ? 'right-button' : button ? undefined : isOnCard ? 'card' : 'felt';
    });
    keepFromCarousel(table, () => !!this.#drag || this.#pressed === 'card');
  }

  hostDisconnected(): void {
    this.cancel();
  }

  /** Ends a drag whose cards are no longer selected, as after an undo or a new game. */
  cancelIfStale(): void {
    if (this.#drag && this.#drag.selected !== this.#selection.current) this.cancel();
  }

  /** Ends the press. Dragged cards go back. */
  cancel(): void {
    const drag = this.#drag;
    this.#drag = this.#pressed = this.dropTarget = undefined;
    if (!drag) return;
    if (drag.selected === this.#selection.current) this.#selection.putBack();
    this.#table.release();
  }

  #onGesture(gesture: TableGesture): void {
    if (gesture.type === 'drag') return this.#onDrag(gesture);
    if (gesture.type === 'drop' || (gesture.type === 'tap' && this.dropTarget)) this.#onDrop(gesture);
    else if (gesture.type === 'tap') this.#onTap(gesture);
    this.cancel();
  }

  #onTap(gesture: TableGesture): void {
    if (this.#drag) this.#selection.restore(this.#drag.before);
    this.#taps.tap(gesture);
  }

  #onDrag({ press, point }: TableGesture): void {
    const table = this.#table;
    if (this.#pressed === 'card') {
      this.#pressed = undefined;
      const { pile, card } = table.placeOf(press.target.element) ?? {};
      if (!pile || !card || !table.view.interactive) return;
      const before = this.#selection.current;
      this.#drag = { before, selected: this.#selection.pickUp(pile, card), start: table.pointOf(press) };
      if (this.#isTrusted) table.setPointerCapture(press.id);
    }
    if (!this.#drag) return;
    const offset = minus(table.pointOf(point), this.#drag.start);
    table.lift(this.#drag.selected.cards, offset);
    const pile = this.#pileUnder(this.#drag, offset);
    const move = pile && this.#moveTo(this.#drag, pile);
    const dropTarget = move && destinationOf(move);
    if (dropTarget !== this.dropTarget) table.requestUpdate();
    this.dropTarget = dropTarget;
  }

  #onDrop(gesture: TableGesture): void {
    const table = this.#table;
    const drag = this.#drag;
    if (drag) {
      const pile = this.#pileUnder(drag, minus(table.pointOf(gesture.point), drag.start));
      if (pile && pile !== drag.selected.pile) this.#selection.putOn(pile, this.#moveTo(drag, pile));
    } else if (this.#pressed === 'felt') {
      // A press on the stock or an empty pile drags nothing, so it is still a tap if it ends on that pile.
      const pile = table.placeOf(gesture.press.target.element)?.pile;
      const end = table.pointOf(gesture.point);
      if (pile && !distanceTo(end, table.boxOfPile(pile))) this.#taps.tap(gesture);
    }
  }

  #onContextMenu(event: Event): void {
    const { interactive, canCollect } = this.#table.view;
    const collects = this.#pressed === 'right-button' && interactive && canCollect;
    // A finger that rests on a card is about to drag it.
    if (collects || this.#drag || this.#pressed === 'card') event.preventDefault();
    if (!collects) return;
    this.#pressed = undefined;
    this.#table.send({ type: 'collect' });
  }

  /** The move that a drop on `pile` makes. A run is easily taken one card too high or too low, so those count too. */
  #moveTo({ selected }: Drag, pile: PileId): CardMove | undefined {
    const run = movableIn(this.#table.view, selected.pile);
    const taken = run.indexOf(selected.cards[0]);
    return run
      .filter((_, index) => Math.abs(index - taken) <= (isColumn(pile) ? 1 : 0))
      .map((card) => this.#selection.moveTo(pile, card))
      .find(Boolean);
  }

  /** The pile that has most of the dragged card. Its own pile and those that take it go before any other. */
  #pileUnder({ selected }: Drag, offset: Point): PileId | undefined {
    const resting = this.#table.boxOfCard(selected.cards[0]);
    const box = { ...resting, x: resting.x + offset.x, y: resting.y + offset.y };
    const shareOf = (pile: PileId) =>
      Math.max(
        shareOver(box, this.#table.boxOfPile(pile)),
        pile === selected.pile ? shareOver(box, resting) : 0,
      );
    const piles = shownPiles(this.#table.view)
      .filter((pile) => shareOf(pile) >= MIN_SHARE)
      .sort((a, b) => shareOf(b) - shareOf(a));
    return piles.find((pile) => pile === selected.pile || this.#selection.moveTo(pile)) ?? piles[0];
  }
}
