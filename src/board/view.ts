/** All that passes between the board and its owner: a view comes in, and intents go out. */
import type { CardArt } from '../cards/face.js';
import { isCard, type Card } from '../core/cards.js';
import type { CardMove, Move } from '../core/moves.js';
import { cardsIn, isColumn, PILES, type PileId, type Position } from '../core/position.js';
import type { Translator } from '../locales/translator.js';
import type { Layout, LayoutInputs, PileView } from './layout.js';

/** A pile that is left out is not drawn. */
export type Piles = Readonly<Partial<Record<PileId, PileView>>>;

/** What a player can see. The board updates when it is given a new object. */
export interface View extends CardArt {
  readonly piles: Piles;
  readonly draw: number;
  /** `Infinity` with unlimited passes. */
  readonly recyclesLeft: number;
  readonly translator: Translator;
  /** Whether the player may move cards. */
  readonly interactive: boolean;
  /** The legal moves of a card: to its foundation first, then to the columns from left to right. */
  readonly movesOf: (card: Card) => readonly CardMove[];
  /** A new object stands for another game, whose cards are dealt unless it is `resumed`. */
  readonly deal?: { readonly resumed: boolean } | undefined;
  /** Why no face shows. */
  readonly concealed?: 'paused' | 'dealing' | undefined;
  /** A move to outline. Once the owner has defined `<klondike-ghost>`, that also shows it to a player who may move. */
  readonly highlight?: Move | undefined;
  /** A new number shows the ghost of the same move again. */
  readonly highlightCount?: number;
  /** Face-up cards to draw attention to. A column's lowest is marked with the cards that it hides. */
  readonly marked?: readonly Card[] | undefined;
  readonly lastMoved?: Card | undefined;
  readonly leftHanded?: boolean;
  /** The largest ranks that fit. The class `large-print` on an ancestor adds the contrast. */
  readonly largePrint?: boolean;
  /** A large rank and suit at every size, with no pips or court figures. */
  readonly simpleFaces?: boolean;
  /** What `--klondike-duration` is multiplied by. */
  readonly timeScale?: number;
  readonly tapToMove?: boolean;
  /** Whether a right click asks to collect, in place of opening the browser's menu. */
  readonly canCollect?: boolean;
  /** The owner must have defined `<klondike-cascade>`. */
  readonly hasCascade?: boolean;
  /** Takes the place of `layOutTable`. The table has the layout's size as `--width` and `--height`, for its owner's styles. */
  readonly layOut?: (inputs: LayoutInputs) => Layout;
}

/** What the player wants, or should be told. The board changes no pile by itself. */
export type Intent =
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'drag'; readonly isDragging: boolean }
  | { readonly type: 'announce'; readonly announcement: string }
  | { readonly type: 'collect' }
  | { readonly type: 'read-figures' }
  | { readonly type: 'end-cascade' };

/**
 * The piles of a position without its hidden cards. What is not a card, such as a diagram's `??`, counts as unknown.
 * A pile that has not changed keeps its array, so that it is not rendered again.
 */
export function visiblePiles(position: Position, { shown = PILES, isConcealed = false } = {}): Piles {
  const isKnown = (card: Card) => !isConcealed && isCard(card);
  const pileViewOf = (pile: PileId): PileView => {
    const { down, up } = cardsIn(position, pile);
    return {
      down: down.length,
      up: up.every(isKnown) ? up : up.map((card) => (isKnown(card) ? card : null)),
    };
  };
  return Object.fromEntries(shown.map((pile) => [pile, pileViewOf(pile)]));
}

const NO_PILE: PileView = { down: 0, up: [] };

export const pileIn = ({ piles }: View, pile: PileId): PileView => piles[pile] ?? NO_PILE;

export const shownPiles = ({ piles }: View): PileId[] => PILES.filter((pile) => piles[pile]);

export const knownCards = (cards: PileView['up']): Card[] => cards.filter((card) => card !== null);

/** The cards of a pile that can be picked up: all the face-up ones in a column, elsewhere the top one. */
export const movableIn = (view: View, pile: PileId): Card[] =>
  knownCards(pileIn(view, pile).up.slice(isColumn(pile) ? 0 : -1));

export const canDraw = (view: View): boolean =>
  pileIn(view, 'stock').down > 0 || (pileIn(view, 'waste').up.length > 0 && view.recyclesLeft > 0);
