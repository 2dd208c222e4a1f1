import { KING, valueOf, type Card } from '../../core/cards.js';
import { isSafeAtHome } from '../../core/collecting.js';
import type { CardMove } from '../../core/moves.js';
import { bySuit, isColumn, isFoundation, type PileId } from '../../core/position.js';
import { movableIn, pileIn, type View } from '../view.js';
import type { Selection } from './selection.js';
import type { Place, Surface, TableGesture } from './surface.js';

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
  readonly press: TableGesture['press'];
  readonly place: Place | undefined;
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
    const place = this.#placeOf(gesture);
    const { press } = gesture;
    const first =
      gesture.type === 'double-tap' && gesture.first === this.#last?.press ? this.#last : undefined;
    const isQuick = gesture.type === 'double-tap' && gesture.isQuick;
    this.#last = { press, place };
    // A second tap after a move is ignored, unless it is slow and so may be meant for the uncovered card.
    if (first?.effect === 'brought' || (first?.effect === 'sent' && isQuick)) return;
    if (place) this.#last = { press, place, effect: this.#tapOn(place, first?.place?.card) };
    else if (first && !first.place) this.#table.send({ type: 'collect' });
    else this.#selection.putBack();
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

  /** A column reaches to the foot of the table, but well below its cards it is bare felt. */
  #placeOf({ press }: TableGesture): Place | undefined {
    const table = this.#table;
    const { element } = press.target;
    const place = table.placeOf(element);
    if (!place || !isColumn(place.pile) || element.closest('.slot, .base')) return place;
    const lastCard = movableIn(table.view, place.pile).at(-1);
    const { y } = lastCard ? table.boxOfCard(lastCard) : table.boxOfPile(place.pile);
    return table.pointOf(press).y < y + (1 + REACH_BELOW) * table.boxOfPile('stock').height
      ? place
      : undefined;
  }
}
