import type { ReactiveElement } from 'lit';
import type { Card } from '../../core/cards.js';
import type { PileId } from '../../core/position.js';
import type { Intent, View } from '../view.js';
import type { Box, Point } from './geometry.js';
import type { Gesture } from './gestures.js';

export type TableGesture = Gesture<{ readonly element: Element }>;

/** A pile, and the card in it if that is one that can be picked up. */
export interface Place {
  readonly pile: PileId;
  readonly card?: Card | undefined;
}

/** The table, as input sees it. All coordinates are its own, whatever the page does around it. */
export interface Surface extends ReactiveElement {
  readonly view: View;
  /** How many milliseconds a move takes. */
  readonly moveDuration: number;
  /** Tells the table's owner, and returns whether it has acted. */
  send(intent: Intent): boolean;
  boxOfPile(pile: PileId): Box;
  boxOfCard(card: Card): Box;
  /** The place that an element belongs to, if it is not the bare felt. */
  placeOf(element: Element): Place | undefined;
  /** A point of the viewport, in the table's coordinates. */
  pointOf(point: Point): Point;
  /** Shows cards lifted and displaced from where they lie. */
  lift(cards: readonly Card[], offset: Point): void;
  /** Animates lifted cards to wherever they now belong. */
  release(): void;
}
