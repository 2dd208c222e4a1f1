import type { Card } from '../core/cards.js';
import { isFoundation } from '../core/position.js';
import type { Hand } from './hand.js';
import type { Surface } from './surface.js';

/** Two taps on one card within this many milliseconds are a double tap. */
const DOUBLE_TAP_MS = 450;

/**
 * Clicks and taps. Doubles are counted here rather than taken from `dblclick`, which touch does not always
 * send, and which cannot know that its first click completed a move.
 */
export class Taps {
  readonly #table: Surface;
  readonly #hand: Hand;
  #last: { card: Card | undefined; at: number } | undefined;

  constructor(table: Surface, hand: Hand) {
    this.#table = table;
    this.#hand = hand;
  }

  tap(event: UIEvent): void {
    if (!this.#table.state.interactive) return;
    const { timeStamp: at, detail: clicks } = event;
    const place = this.#table.placeOf(event);
    const hand = this.#hand;
    const last = this.#last;
    this.#last = undefined;
    if (!place) return hand.putBack();
    const { pile, card } = place;
    if (this.#table.state.tapToMove?.tap(this.#table, hand, place, event)) return;

    // `clicks` follows the system's double-click speed, which a person may have set slower.
    const isDouble = card && last?.card === card && (at - last.at < DOUBLE_TAP_MS || clicks === 2);
    if (isDouble && !isFoundation(pile) && !hand.moveTo(pile)) {
      if (!hand.sendHome(card)) hand.empty();
    } else if (!hand.choose(place, 'click')) {
      this.#last = { card, at };
    }
  }
}
