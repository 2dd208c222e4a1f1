import { createContext } from '@lit/context';
import type { Move } from '../core/moves.js';
import type { PileId, Position } from '../core/position.js';
import type { Held } from '../input/hand.js';
import type { Place } from '../input/surface.js';
import type { Translator } from '../locales/translator.js';
import type { Layout } from './layout.js';
import type { Courts } from './shapes.js';

/** Everything that the piles show. The table hands down a new one after each change. */
export interface TableView {
  readonly position: Position;
  readonly draw: number;
  readonly recyclesLeft: number;
  /** Whether every card is face down, as when the game is paused. */
  readonly concealed: boolean;
  readonly interactive: boolean;
  readonly layout: Layout;
  readonly translator: Translator;
  readonly courts: Courts | undefined;
  readonly held: Held | undefined;
  /** The pile that would get the dragged cards. */
  readonly over: PileId | undefined;
  readonly highlight: Move | undefined;
  readonly cursor: Place;
}

export const tableContext = createContext<TableView>('klondike-table');
