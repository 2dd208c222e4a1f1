import type { PileId } from '../core/position.js';
import type { SelectedCards } from './input/selection.js';
import type { Place } from './input/surface.js';
import type { Layout } from './layout.js';
import type { View } from './view.js';

/** All that the piles show: the owner's view, and the table's own state. */
export interface Scene extends View {
  readonly layout: Layout;
  readonly selected: SelectedCards | undefined;
  /** The pile that would get the dragged cards. */
  readonly dropTarget: PileId | undefined;
  readonly cursor: Place;
  readonly describesKeys: boolean;
}
