/** What the keys that read the table aloud say. They never name a hidden card. */
import { cardsIn, isColumn, PILES, type PileId } from '../../core/position.js';
import { readoutsOf, type State } from '../../model/state.js';

export function readPile({ game, translator: t }: State, pile: PileId): string {
  const { down, up } = cardsIn(game.position, pile);
  const count = down.length + up.length;
  const shown = isColumn(pile) ? up : up.slice(pile === 'waste' ? -game.rules.draw : -1);
  const values = { pile: t.pile(pile), count, down: down.length, up: up.length };
  const name = t.text(count ? (isColumn(pile) ? 'columnCards' : 'pileCards') : 'pileEmpty', values);
  return up.length ? t.text('figure', { name, value: t.cards(shown) }) : name;
}

/** Of the piles that show no card, only a column is named, because a King could go there. */
export const readTopCards = ({ game, translator: t }: State): string =>
  PILES.flatMap((pile) => {
    const card = cardsIn(game.position, pile).up.at(-1);
    const value = card ? t.card(card) : t.text('spaceForKing');
    return card || isColumn(pile) ? t.text('figure', { name: t.pile(pile), value }) : [];
  }).join(' ');

/** The score, the time and the moves. */
export function readFigures(state: State): string {
  const t = state.translator;
  return readoutsOf(state)
    .map(({ readout, value }) => t.text('figure', { name: t.text(readout), value }))
    .join(' ');
}
