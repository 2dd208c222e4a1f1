/** Works out what a pile and its cards show. A pile renders only when a field of its model has changed. */
import type { Card } from '../core/cards.js';
import { destinationOf } from '../core/moves.js';
import { isColumn, type PileId } from '../core/position.js';
import type { Point } from './input/geometry.js';
import { bandIn, cardOffsets, fannedCount, type PileView } from './layout.js';
import type { Scene } from './scene.js';
import { canDraw, knownCards, pileIn } from './view.js';

/** A squared-up pile draws this many cards, which is enough for those beneath to show while others fly in. */
const DRAWN_DEPTH = 6;

export interface PileModel
  extends
    PileView,
    Pick<
      Scene,
      'draw' | 'concealed' | 'interactive' | 'layout' | 'translator' | 'courts' | 'cardImages' | 'marked'
    > {
  readonly pile: PileId;
  /** Set for the stock alone. */
  readonly recyclesLeft: number | undefined;
  /** Whether this is the stock, and a click on it does something. */
  readonly canDraw: boolean;
  /** The first card of the run that is selected, of the one that is highlighted, and of the one that last moved. */
  readonly selected: Card | undefined;
  readonly hinted: Card | undefined;
  readonly moved: Card | undefined;
  /** Set if the selected cards or the highlighted move can go to this pile. It is also the name of a part. */
  readonly mark: 'over' | 'target' | 'hinted' | undefined;
  /** The table's tab stop, if it is in this pile. */
  readonly cursor: Card | 'base' | undefined;
  /** Whether the tab stop is in this pile, and its description is the list of keys. */
  readonly describesKeys: boolean;
}

export interface CardModel extends Point {
  /** Absent for a card that is face down, whose identity must not reach the DOM. */
  readonly card: Card | undefined;
  /** A `stacked` card lies squarely under another, and a `buried` one is too deep to be drawn. */
  readonly visibility: 'shown' | 'stacked' | 'buried';
  /** For a card that can move, the pile as the card's name gives it. */
  readonly place: string;
  /** The strip that the card's rank and suit must fit in, as a share of its width. */
  readonly band: number;
  readonly isEdgeOnly: boolean;
  readonly isMovable: boolean;
  readonly isDraggable: boolean;
  readonly isSelected: boolean;
  readonly isHinted: boolean;
  readonly isMoved: boolean;
  readonly isMarked: boolean;
  readonly hasCursor: boolean;
  /** For the card with the cursor, how far its run reaches below it in pixels. */
  readonly runLength: number;
  readonly describesKeys: boolean;
  readonly mark: PileModel['mark'];
}

function markOf({ dropTarget, selected, highlight }: Scene, pile: PileId): PileModel['mark'] {
  if (dropTarget === pile) return 'over';
  if (selected?.targets.includes(pile)) return 'target';
  if (!highlight) return undefined;
  return pile === (highlight === 'draw' ? 'stock' : destinationOf(highlight)) ? 'hinted' : undefined;
}

export function pileModelOf(view: Scene, pile: PileId): PileModel {
  const { concealed, highlight, selected, cursor, recyclesLeft } = view;
  const { down, up } = pileIn(view, pile);
  const isStock = pile === 'stock';
  const ifShownHere = (card: Card | undefined) => (card && up.includes(card) ? card : undefined);
  return {
    pile,
    down,
    up,
    draw: view.draw,
    concealed,
    interactive: view.interactive,
    layout: view.layout,
    translator: view.translator,
    courts: view.courts,
    cardImages: view.cardImages,
    recyclesLeft: isStock ? recyclesLeft : undefined,
    canDraw: isStock && canDraw(view),
    selected: selected?.pile === pile ? selected.cards[0] : undefined,
    hinted: ifShownHere(highlight === 'draw' ? undefined : highlight?.card),
    moved: ifShownHere(view.lastMoved),
    marked: view.marked,
    mark: markOf(view, pile),
    cursor: cursor.pile === pile ? (cursor.card ?? 'base') : undefined,
    describesKeys: cursor.pile === pile && view.describesKeys,
  };
}

/** The pile's cards, from the bottom one up. */
export function cardModelsOf(model: PileModel): CardModel[] {
  const { pile, down, up, draw, layout, interactive } = model;
  const shownCount = isColumn(pile) ? Infinity : pile === 'waste' ? fannedCount(up, draw) : 1;
  const indexOf = (first: Card | undefined) => (first ? down + up.indexOf(first) : Infinity);
  const [firstSelected, firstHinted] = [indexOf(model.selected), indexOf(model.hinted)];
  const isFannedSideways = pile === 'waste' && draw > 1 && !layout.fan.y;
  const coveredBand = bandIn(layout, pile, model);
  return cardOffsets(layout, pile, model, draw).map(({ x, y }, index, all) => {
    const card = up[index - down] ?? undefined;
    const depth = all.length - 1 - index;
    const isMovable = !!card && (isColumn(pile) || !depth);
    const hasCursor = isMovable && model.cursor === card;
    return {
      card,
      x,
      y,
      visibility: depth < shownCount ? 'shown' : depth < DRAWN_DEPTH ? 'stacked' : 'buried',
      place: isMovable ? placeLabel(model, card) : '',
      band: card && depth ? coveredBand : layout.band,
      isEdgeOnly: isFannedSideways && depth > 0,
      isMovable,
      isDraggable: isMovable && interactive,
      isSelected: index >= firstSelected,
      isHinted: index >= firstHinted,
      isMoved: !!card && card === model.moved,
      isMarked: depth < shownCount && !!model.marked?.includes((card ?? up[0])!),
      hasCursor,
      runLength: hasCursor ? all.at(-1)!.y - y : 0,
      describesKeys: hasCursor && model.describesKeys,
      mark: depth ? undefined : model.mark,
    };
  });
}

/** A pile's accessible name: what a sighted player sees of it at a glance. */
export function pileLabel({ pile, down, up, draw, concealed, translator: t }: PileModel): string {
  const name = t.pile(pile);
  const count = down + up.length;
  if (concealed) return name;
  if (!count) return t.text('pileEmpty', { pile: name });
  if (isColumn(pile)) {
    const column = t.text('columnCards', { pile: name, down, up: up.length });
    return up[0] && up.length > 1 ? t.text('ledBy', { pile: column, card: t.card(up[0]) }) : column;
  }
  const label = t.text('pileCards', { pile: name, count });
  const fanned = pile === 'waste' ? knownCards(up.slice(-draw)) : [];
  return fanned.length > 1 ? t.text('fanned', { pile: label, cards: t.cards(fanned) }) : label;
}

/**
 * The pile in the name of one of its buttons, because VoiceOver and TalkBack do not read the names of groups. The card
 * that leads a column also tells what it covers, and the waste's card those that are fanned under it.
 */
export function placeLabel(model: PileModel, card?: Card): string {
  const { pile, down, up, draw, translator: t } = model;
  if (card && pile === 'waste' && draw > 1) return pileLabel(model);
  const name = t.pile(pile);
  return card && down && card === up[0] ? t.text('columnCards', { pile: name, down, up: up.length }) : name;
}

/** The accessible name of the base, which is the pile's button while the pile shows no face. */
export function baseLabel({
  pile,
  down,
  concealed,
  canDraw,
  recyclesLeft,
  translator: t,
}: PileModel): string {
  if (concealed) return t.text(concealed);
  if (recyclesLeft === undefined) {
    return t.text(pile === 'waste' ? 'noCard' : isColumn(pile) ? 'spaceForKing' : 'spaceForAce');
  }
  if (!canDraw) return t.text(recyclesLeft ? 'noCard' : 'noPasses');
  const action = t.text(down ? 'drawCard' : 'recycle');
  return recyclesLeft < Infinity ? `${action} (${t.text('passesLeft', { count: recyclesLeft })})` : action;
}
