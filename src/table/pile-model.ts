import type { Card } from '../core/cards.js';
import { destinationOf } from '../core/moves.js';
import { cardsIn, isColumn, type ColumnCards, type PileId } from '../core/position.js';
import { fannedCount } from './layout.js';
import type { TableView } from './view.js';

/** The share of the view that concerns one pile. While its fields stay the same, the pile does not render. */
export interface PileModel
  extends
    ColumnCards,
    Pick<TableView, 'draw' | 'concealed' | 'interactive' | 'layout' | 'translator' | 'largeFace'> {
  readonly pile: PileId;
  /** Set for the stock alone. */
  readonly recyclesLeft: number | undefined;
  /** Whether this is the stock, and a click on it does something. */
  readonly canDraw: boolean;
  /** The first card of the run that is picked up, and of the one that is highlighted. */
  readonly selected: Card | undefined;
  readonly hinted: Card | undefined;
  /** What the pile is to the cards in hand, or to the highlighted move. */
  readonly mark: 'over' | 'target' | 'hinted' | undefined;
  /** What is the tab stop, if it is in this pile. */
  readonly cursor: Card | 'base' | undefined;
}

export function modelOf(view: TableView, pile: PileId): PileModel {
  const {
    position,
    draw,
    concealed,
    interactive,
    layout,
    translator,
    largeFace,
    held,
    cursor,
    recyclesLeft,
  } = view;
  const { down, up } = cardsIn(position, pile);
  const highlight = concealed ? undefined : view.highlight;
  const isHinted = highlight && pile === (highlight === 'draw' ? 'stock' : destinationOf(highlight));
  const isStock = pile === 'stock';
  return {
    ...{ pile, down, up, draw, concealed, interactive, layout, translator, largeFace },
    recyclesLeft: isStock ? recyclesLeft : undefined,
    canDraw: isStock && (down.length > 0 || (position.waste.length > 0 && recyclesLeft > 0)),
    selected: held?.pile === pile ? held.cards[0] : undefined,
    hinted: up.find((card) => highlight !== 'draw' && card === highlight?.card),
    mark:
      view.over === pile ? 'over' : held?.targets.includes(pile) ? 'target' : isHinted ? 'hinted' : undefined,
    cursor: cursor.pile === pile ? (concealed ? 'base' : (cursor.card ?? 'base')) : undefined,
  };
}

/** What a sighted player sees of a pile at a glance. */
export function pileLabel({ pile, down, up, draw, concealed, translator: t }: PileModel): string {
  const name = t.pile(pile);
  const count = down.length + up.length;
  if (concealed) return name;
  if (!count) return t.text('pileEmpty', { pile: name });
  if (isColumn(pile)) return t.text('columnCards', { pile: name, down: down.length, up: up.length });
  const label = t.text('pileCards', { pile: name, count });
  const fanned = pile === 'waste' ? up.slice(-fannedCount(up, draw)) : [];
  return fanned.length > 1 ? t.text('fanned', { pile: label, cards: t.cards(fanned) }) : label;
}

/** The name of the mark on the felt, which stands for a pile that shows no face. */
export function baseLabel({
  pile,
  down,
  concealed,
  canDraw,
  recyclesLeft,
  translator: t,
}: PileModel): string {
  if (concealed) return t.text('paused');
  if (recyclesLeft === undefined) {
    return t.text(pile === 'waste' ? 'noCard' : isColumn(pile) ? 'spaceForKing' : 'spaceForAce');
  }
  if (!canDraw) return t.text(recyclesLeft ? 'noCard' : 'noPasses');
  const action = t.text(down.length ? 'drawCard' : 'recycle');
  return recyclesLeft < Infinity ? `${action} (${t.text('passesLeft', { count: recyclesLeft })})` : action;
}
