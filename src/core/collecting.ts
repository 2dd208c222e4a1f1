/** Finds the moves to the foundations, and those of them that cannot lose the game. */
import { isRed, suitOf, SUITS, valueOf, type Card, type Suit } from './cards.js';
import type { Position } from './position.js';

interface Situation {
  readonly position: Position;
  readonly draw: number;
  readonly recyclesLeft: number;
}

/** The top cards of the columns and the waste that their foundations take now. */
export function collectableCards({ tableau, waste, foundations }: Position): Card[] {
  const tops = [...tableau.map(({ up }) => up.at(-1)), waste.at(-1)];
  return tops.filter(
    (card): card is Card => !!card && valueOf(card) === foundations[suitOf(card)].length + 1,
  );
}

/**
 * A card is safe when both foundations of the other colour are within two ranks of it, and the other one of its own
 * colour is within three. Every card that could be built on it can then go home instead.
 */
export const isSafeAtHome = (
  { foundations }: { readonly foundations: Record<Suit, readonly unknown[]> },
  card: Card,
): boolean =>
  SUITS.every(
    (suit) => valueOf(card) - foundations[suit].length <= (isRed(`A${suit}`) === isRed(card) ? 3 : 2),
  );

/** The cards whose going home never turns a win into a loss. */
export function safeCards({ position, draw, recyclesLeft }: Situation): Card[] {
  // In draw 3, taking a card from the waste changes which cards come up in the next pass.
  const wasteMatters = draw > 1 && recyclesLeft > 0;
  return collectableCards(position).filter(
    (card) => isSafeAtHome(position, card) && !(wasteMatters && card === position.waste.at(-1)),
  );
}
