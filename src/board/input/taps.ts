import { KING, valueOf, type Card } from '../../core/cards.js';
import { isSafeAtHome } from '../../core/collecting.js';
import type { CardMove } from '../../core/moves.js';
import { bySuit, isColumn, isFoundation, type PileId } from '../../core/position.js';
import { movableIn, pileIn, shownPiles, type View } from '../view.js';
import { distanceTo } from './geometry.js';
import { isSameSpot, RHYTHM_MS, type PointerSample } from './samples.js';
import type { Selection } from './selection.js';
import type { Place, Surface, TableGesture } from './surface.js';

/** A tap this many pixels from a card or a pile that can be played still means it. */
const REACH = 12;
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

interface Tap {
  readonly press: PointerSample;
  /** Absent on the bare felt. */
  readonly place: Place | undefined;
  /** Whether it brought cards to its place, or sent them from there. */
  readonly effect: 'brought' | 'sent' | undefined;
}

/** Decides what a tap or a double tap on the table means. */
export class Taps {
  readonly #table: Surface;
  readonly #selection: Selection;
  #last: Tap | undefined;
  /** The pile that a card was sent from, for as long as the hand taps on at that spot. */
  #sentFrom: PileId | undefined;

  constructor(table: Surface, selection: Selection) {
    this.#table = table;
    this.#selection = selection;
  }

  tap(gesture: TableGesture): void {
    if (!this.#table.view.interactive) return;
    const { press, previous, isQuick } = gesture;
    const last = this.#last;
    if (!last || !isSameSpot(last.press, press) || press.time - last.press.time > RHYTHM_MS)
      this.#sentFrom = undefined;
    const place = this.#placeOf(gesture);
    let effect: Tap['effect'];
    if (place) {
      const first =
        previous?.time === last?.press.time && last?.place?.pile === place.pile ? last : undefined;
      // A tap on a pile straight after a move there is a spare one, unless it is slow and on another card.
      const isSpare =
        first?.effect && (isQuick || (first.effect === 'brought' && this.#isCovering(place, first.place!)));
      if (!isSpare) effect = this.#tapOn(place, first?.place!.card);
      else if (isQuick && first.effect === 'brought') effect = 'brought';
      if (effect === 'sent') this.#sentFrom = place.pile;
    } else this.#selection.putBack();
    this.#last = { press, place, effect };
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

  /** What the tap is on, or else the nearest thing within reach that can be played. */
  #placeOf({ press }: TableGesture): Place | undefined {
    const table = this.#table;
    const { element } = press.target;
    const hit = table.placeOf(element);
    const box = element.closest('.slot, .base')?.getBoundingClientRect();
    const missedBy = box && distanceTo(press, box);
    const isPlayable = hit && (hit.card || hit.pile === 'stock' || this.#selection.moveTo(hit.pile));
    if (missedBy === 0 && isPlayable) return hit;
    // Where a card has just left, a spare tap must not reach over to the next pile.
    const piles = this.#sentFrom ? [this.#sentFrom] : shownPiles(table.view);
    // A browser hands a near miss to a neighbour of its choice. A click from far away has no true point.
    if (hit && piles.includes(hit.pile) && missedBy && missedBy > REACH) return hit;

    const point = table.pointOf(press);
    const { height } = table.boxOfPile('stock');
    const boxOf = ({ pile, card }: Place) =>
      card ? table.boxOfCard(card) : { ...table.boxOfPile(pile), height };
    const distanceOf = (place: Place) => distanceTo(point, boxOf(place));
    // Of two that are as near, the later one lies on top.
    const nearest = piles
      .flatMap((pile) => this.#playableIn(pile))
      .reduce((best, next) => (distanceOf(next) <= distanceOf(best) ? next : best));
    if (distanceOf(nearest) <= REACH) return nearest;
    // A column's box reaches to the foot of the table.
    const pile = piles.find((each) => !distanceTo(point, table.boxOfPile(each)));
    const isNearCards =
      pile && point.y < boxOf(this.#playableIn(pile).at(-1)!).y + (1 + REACH_BELOW) * height;
    return isNearCards ? { pile } : undefined;
  }

  /** The cards of a pile that can be picked up, or the pile itself if it has none. */
  #playableIn(pile: PileId): Place[] {
    const cards = movableIn(this.#table.view, pile);
    return cards.length ? cards.map((card) => ({ pile, card })) : [{ pile }];
  }
}
