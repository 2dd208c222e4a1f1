import { createContext } from '@lit/context';
import type { Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import type { PileId, Position } from '../core/position.js';
import type { Held } from '../input/hand.js';
import type { InputState, Place } from '../input/surface.js';
import type { Translator } from '../locales/translator.js';
import type { Layout } from './layout.js';
import type { Shape } from './shapes.js';

/** What the table's owner hands it. The table renders when any field changes. */
export interface TableState extends InputState {
  readonly position: Position;
  readonly translator: Translator;
  /** A new object for each deal. */
  readonly deal: { readonly resumed: boolean };
  /** The design for large cards, once it has loaded. */
  readonly largeFace: ((card: Card) => Shape[]) | undefined;
  readonly highlight: Move | undefined;
  /** Whether every card is face down, as when the game is paused. */
  readonly concealed: boolean;
  readonly leftHanded: boolean;
}

/** Everything that the piles show. The table hands down a new one after each change. */
export interface TableView extends TableState {
  readonly draw: number;
  readonly recyclesLeft: number;
  readonly layout: Layout;
  readonly held: Held | undefined;
  /** The pile that would get the dragged cards. */
  readonly over: PileId | undefined;
  readonly cursor: Place;
}

export const tableContext = createContext<TableView>('klondike-table');
