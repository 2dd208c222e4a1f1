import type { ReactiveElement } from 'lit';
import type { Card } from '../core/cards.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { PileId } from '../core/position.js';
import type { narrationEnglish } from '../locales/en-narration.js';
import type { Hand } from './hand.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A pile, and the card in it if that is one that can be picked up. */
export interface Place {
  readonly pile: PileId;
  readonly card?: Card | undefined;
}

/** What came of a gesture that was no move, to be read out. */
export interface Remark {
  readonly message: keyof typeof narrationEnglish | 'noPasses';
  readonly cards?: readonly Card[];
  readonly pile?: PileId;
}

/** What the table sends up to its owner. */
export interface TableRequests {
  /** Plays a legal move for the player, and returns whether it was allowed. */
  play(move: Move): boolean;
  say(remark: Remark): void;
  /** Tells whether the cards are now wide enough for court figures. */
  resized(large: boolean): void;
}

export interface TapHandler {
  /** Returns whether it has dealt with the tap. */
  tap(table: Surface, hand: Hand, place: Place, event: UIEvent): boolean;
}

export interface InputState {
  readonly game: KlondikeGame;
  /** Whether the player may move cards. */
  readonly interactive: boolean;
  /** Set while tap-to-move is on. */
  readonly tapToMove: TapHandler | undefined;
}

/** The table, as input sees it. All coordinates are its own, whatever the page does around it. */
export interface Surface extends ReactiveElement {
  readonly state: InputState;
  readonly requests: TableRequests;
  /** How many milliseconds a move takes. */
  readonly duration: number;
  boxOfPile(pile: PileId): Box;
  boxOfCard(card: Card): Box;
  /** The place that an event happened on, if it was not the bare felt. */
  placeOf(event: Event): Place | undefined;
  /** Shows cards lifted and displaced from where they lie. */
  lift(cards: readonly Card[], offset: Point): void;
  /** Lets lifted cards glide to wherever they now belong. */
  letGo(): void;
}
