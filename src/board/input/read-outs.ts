/** What the keys that read the table aloud say. They never name a hidden card. */
import { isColumn, type PileId } from '../../core/position.js';
import { knownCards, pileIn, shownPiles, type View } from '../view.js';

export function readPile(view: View, pile: PileId): string {
  const t = view.translator;
  const { down, up } = pileIn(view, pile);
  const count = down + up.length;
  const shown = knownCards(isColumn(pile) ? up : up.slice(pile === 'waste' ? -view.draw : -1));
  const values = { pile: t.pile(pile), count, down, up: up.length };
  const name = t.text(count ? (isColumn(pile) ? 'columnCards' : 'pileCards') : 'pileEmpty', values);
  return shown.length ? t.text('figure', { name, value: t.cards(shown) }) : name;
}

/** Of the piles that show no card, only an empty column is named, because a King could go there. */
export function readTopCards(view: View): string {
  const t = view.translator;
  return shownPiles(view)
    .flatMap((pile) => {
      const { up } = pileIn(view, pile);
      const card = up.at(-1);
      const value = card ? t.card(card) : t.text('spaceForKing');
      return card || (isColumn(pile) && !up.length) ? t.text('figure', { name: t.pile(pile), value }) : [];
    })
    .join(' ');
}
