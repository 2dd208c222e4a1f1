import { KING, valueOf, type Card } from '../../core/cards.js';
import { isSafeAtHome } from '../../core/collecting.js';
import type { CardMove } from '../../core/moves.js';
import { bySuit, isColumn, isFoundation, type PileId } from '../../core/position.js';
import { movableIn, pileIn, shownPiles, type View } from '../view.js';
import { distanceTo } from './geometry.js';
import type { Selection } from './selection.js';
import type { Place, Surface, TableGesture } from './surface.js';

/** A tap this many pixels beside a pile still means that pile. */
const REACH = 12;
/** The felt is bare this far from any pile, in card widths. */
const BARE_DISTANCE = 0.4;
/** A tap this far below a column's last card, in card heights, still means that column. */
const REACH_BELOW = 0.35;
const SHAKE = { transform: [0, -6, 6, -4, 0].map((share) => `translateX(${share}%)`) };

/**
 * Where a tapped card goes. Of the columns, it is the next on its right that takes it, so that tapping again tries the
 * other one. With `homeIfSafe`, a card that may still be needed goes home only if no column takes it.
 */
function bestMove(view: View, pile: PileId, card: Card, homeIfSafe: boolean): CardMove | undefined {
  const moves = view.movesOf(card);
  const home = moves.find(({ to }) => to === 'foundation');
  const isKingInPlace = isColumn(pile) && valueOf(card) === KING && !pileIn(view, pile).down;
  const toColumns = isKingInPlace ? [] : moves.filter((move) => move !== home);
  const toColumn = toColumns.find(({ to }) => to > pile) ?? toColumns[0];
  const foundations = bySuit((suit) => pileIn(view, `foundation-${suit}`).up);
  return homeIfSafe && !isSafeAtHome({ foundations }, card) ? (toColumn ?? home) : (home ?? toColumn);
}

/** A tap lands on a place, on the bare felt, or on the felt too near a pile to tell. */
type Spot = Place | 'bare' | undefined;

interface Tap {
  readonly time: number;
  readonly spot: Spot;
  /** Whether it brought cards to its place, or sent them from there. */
  readonly effect?: 'brought' | 'sent' | undefined;
}

/** Decides what a tap or a double tap on the table means. */
export class Taps {
  readonly #table: Surface;
  readonly #selection: Selection;
  #last: Tap | undefined;

  constructor(table: Surface, selection: Selection) {
    this.#table = table;
    this.#selection = selection;
  }

  tap(gesture: TableGesture): void {
    if (!this.#table.view.interactive) return;
    const { press, previous, isQuick } = gesture;
    const first = previous?.time === this.#last?.time ? this.#last : undefined;
    const spot = this.#spotOf(gesture);
    let effect: Tap['effect'];
    if (typeof spot === 'object') {
      const before =
        typeof first?.spot === 'object' && first.spot.pile === spot.pile ? first.spot : undefined;
      // A tap on a pile straight after a move there is a spare one, unless it is slow and on another card.
      const isSpare =
        before &&
        first?.effect &&
        (isQuick || (first.effect === 'brought' && this.#isCovering(spot, before)));
      if (!isSpare) effect = this.#tapOn(spot, before?.card);
      else if (isQuick && first.effect === 'brought') effect = 'brought';
    } else if (spot && first?.spot === spot) this.#table.send({ type: 'collect' });
    else this.#selection.putBack();
    this.#last = { time: press.time, spot, effect };
  }

  /** Whether the card of `place` is that of `below`, or lies on top of it. */
  #isCovering(place: Place, below: Place): boolean {
    const cards = movableIn(this.#table.view, place.pile);
    return !place.card || cards.indexOf(place.card) >= cards.indexOf(below.card!);
  }

  #tapOn({ pile, card }: Place, firstCard: Card | undefined): Tap['effect'] {
    const selection = this.#selection;
    if (card && !isFoundation(pile) && !selection.moveTo(pile)) {
      const isTapToMove = !!this.#table.view.tapToMove && !selection.current;
      if (isTapToMove || card === firstCard) return this.#send(pile, card, isTapToMove) ? 'sent' : undefined;
    }
    return selection.choose({ pile, card }, 'click') && pile !== 'stock' ? 'brought' : undefined;
  }

  /** Sends a card to its best place. One that has nowhere to go shakes. */
  #send(pile: PileId, card: Card, homeIfSafe: boolean): boolean {
    const table = this.#table;
    const move = bestMove(table.view, pile, card, homeIfSafe);
    this.#selection.clear();
    if (this.#selection.attempt(move, { message: 'nowhereToGo', cards: [card] })) return true;
    table.querySelector(`[data-card="${card}"]`)?.animate(SHAKE, 1.3 * table.moveDuration);
    return false;
  }

  #spotOf({ press }: TableGesture): Spot {
    const table = this.#table;
    const { element } = press.target;
    const place = table.placeOf(element);
    const box = element.closest('.slot, .base')?.getBoundingClientRect();
    const missedBy = box && distanceTo(press, box);
    // A browser hands a near miss to a neighbour of its choice. A click from far away has no true point.
    if (missedBy === 0 || (missedBy && missedBy > REACH)) return place;
    const point = table.pointOf(press);
    const { width, height } = table.boxOfPile('stock');
    const distanceOf = ({ pile, card }: Place) =>
      distanceTo(point, card ? table.boxOfCard(card) : { ...table.boxOfPile(pile), height });
    const places = shownPiles(table.view).flatMap((pile): Place[] => [
      { pile },
      ...movableIn(table.view, pile).map((card) => ({ pile, card })),
    ]);
    // Of two that are as near, the later one lies on top.
    const nearest = places.reduce((best, next) => (distanceOf(next) <= distanceOf(best) ? next : best));
    if (distanceOf(nearest) <= REACH) return nearest;
    // A column's element reaches to the foot of the table.
    const last = place && { pile: place.pile, card: movableIn(table.view, place.pile).at(-1) };
    if (last && distanceOf(last) < REACH_BELOW * height) return place;
    return distanceOf(nearest) > BARE_DISTANCE * width ? 'bare' : undefined;
  }
}
