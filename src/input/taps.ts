import { isFoundation } from '../core/position.js';
import type { Hand } from './hand.js';
import type { Place, Surface } from './surface.js';

/** Two taps on one card within this many milliseconds are a double tap. */
const DOUBLE_TAP_MS = 450;
/** After tap-to-move, a tap this soon on the same pile is the rest of a double tap, not a new one. */
const ECHO_MS = 280;

/**
 * Clicks and taps. Doubles are counted here rather than taken from `dblclick`, which touch does not always
 * send, and which cannot know that its first click completed a move.
 */
export class Taps {
  readonly #table: Surface;
  readonly #hand: Hand;
  #last: { place: Place; at: number; sentAway: boolean } | undefined;

  constructor(table: Surface, hand: Hand) {
    this.#table = table;
    this.#hand = hand;
  }

  tap(place: Place | undefined, { timeStamp: at, detail: clicks }: UIEvent): void {
    const hand = this.#hand;
    const last = this.#last;
    this.#last = undefined;
    if (!place) return hand.putBack();
    const { pile, card } = place;
    if (last?.sentAway && last.place.pile === pile && at - last.at < ECHO_MS) return;

    if (card && !isFoundation(pile)) {
      if (this.#table.state.tapToMove && !hand.held) {
        this.#last = { place, at, sentAway: hand.sendToBestPlace(pile, card) };
        return;
      }
      // `clicks` follows the system's double-click speed, which a person may have set slower.
      if (last?.place.card === card && (at - last.at < DOUBLE_TAP_MS || clicks === 2) && !hand.moveTo(pile)) {
        if (!hand.sendHome(card)) hand.empty();
        return;
      }
    }
    if (!hand.choose(place, 'click')) this.#last = { place, at, sentAway: false };
  }
}
