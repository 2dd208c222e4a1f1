import type { Card } from '../core/cards.js';
import type { PileId } from '../core/position.js';
import type { MessageKey } from './messages.js';
import type { Translator } from './translator.js';

/** A message for screen readers about a hint, or about a gesture that made no move. */
export interface Announcement {
  readonly message: MessageKey;
  readonly cards?: readonly Card[];
  readonly from?: PileId;
  readonly pile?: PileId;
}

export const describeAnnouncement = ({ message, cards, from, pile }: Announcement, t: Translator): string =>
  t.text(message, {
    ...(cards && { card: t.card(cards[0]!), cards: t.run(cards) }),
    ...(from && { from: t.pile(from) }),
    ...(pile && { pile: t.pile(pile), to: t.pile(pile) }),
  });
