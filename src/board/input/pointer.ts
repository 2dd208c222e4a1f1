import type { ReactiveController } from 'lit';
import { destinationOf } from '../../core/moves.js';
import type { PileId } from '../../core/position.js';
import { shownPiles } from '../view.js';
import { minus, shareOver, type Point } from './geometry.js';
import type { SelectedCards, Selection } from './selection.js';
import type { Surface, TableGesture } from './surface.js';
import { Taps } from './taps.js';

/** A pile can get a dragged card only if at least this share of the card is over it. */
const MIN_SHARE = 0.15;
/** A carousel around the element would take these for a swipe. */
const SWIPE_EVENTS = ['pointerdown', 'pointermove', 'touchstart', 'touchmove', 'mousedown', 'mousemove'];

interface Drag {
  readonly selected: SelectedCards;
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
    const keepFromPage = (event: Event) =>
      (this.#drag || this.#pressed === 'card') && event.stopPropagation();
    for (const type of SWIPE_EVENTS) table.addEventListener(type, keepFromPage, { passive: true });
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
    if (gesture.type === 'drop') this.#onDrop(gesture);
    else if (gesture.type !== 'cancel') this.#taps.tap(gesture);
    this.cancel();
  }

  #onDrag({ press, point }: TableGesture): void {
    const table = this.#table;
    if (this.#pressed === 'card') {
      this.#pressed = undefined;
      const { pile, card } = table.placeOf(press.target.element) ?? {};
      if (!pile || !card || !table.view.interactive) return;
      this.#drag = { selected: this.#selection.pickUp(pile, card), start: table.pointOf(press) };
      if (this.#isTrusted) table.setPointerCapture(press.id);
    }
    if (!this.#drag) return;
    const offset = minus(table.pointOf(point), this.#drag.start);
    table.lift(this.#drag.selected.cards, offset);
    const pile = this.#pileUnder(this.#drag, offset);
    const move = pile && this.#selection.moveTo(pile);
    const dropTarget = move && destinationOf(move);
    if (dropTarget !== this.dropTarget) table.requestUpdate();
    this.dropTarget = dropTarget;
  }

  #onDrop(gesture: TableGesture): void {
    const table = this.#table;
    const drag = this.#drag;
    if (drag) {
      const pile = this.#pileUnder(drag, minus(table.pointOf(gesture.point), drag.start));
      if (pile && pile !== drag.selected.pile) this.#selection.putOn(pile);
    } else if (this.#pressed === 'felt') {
      // A press on the stock or an empty pile drags nothing, so it is still a tap if it ends on that pile.
      const pile = table.placeOf(gesture.press.target.element)?.pile;
      const end = { ...table.pointOf(gesture.point), width: 1, height: 1 };
      if (pile && shareOver(end, table.boxOfPile(pile))) this.#taps.tap({ ...gesture, type: 'tap' });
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

  /** The pile that has most of the dragged card. Its own pile and those that take it go before any other. */
  #pileUnder({ selected }: Drag, offset: Point): PileId | undefined {
    const home = this.#table.boxOfCard(selected.cards[0]);
    const box = { ...home, x: home.x + offset.x, y: home.y + offset.y };
    const shareOf = (pile: PileId) =>
      Math.max(
        shareOver(box, this.#table.boxOfPile(pile)),
        pile === selected.pile ? shareOver(box, home) : 0,
      );
    const piles = shownPiles(this.#table.view)
      .filter((pile) => shareOf(pile) >= MIN_SHARE)
      .sort((a, b) => shareOf(b) - shareOf(a));
    return piles.find((pile) => pile === selected.pile || this.#selection.moveTo(pile)) ?? piles[0];
  }
}
