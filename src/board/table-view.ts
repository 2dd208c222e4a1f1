import type { CardArt } from '../cards/face.js';
import type { PileId } from '../core/position.js';
import type { SelectedCards } from './input/selection.js';
import type { Place } from './input/surface.js';
import type { Translator } from '../locales/translator.js';
import type { Preview } from '../model/review.js';
import type { DealInfo } from '../model/state.js';
import type { Layout } from './layout.js';

/** All that the piles show: their share of the store's state, and the table's own. */
export interface TableView extends CardArt, Preview {
  readonly deal: DealInfo | undefined;
  readonly draw: number;
  readonly concealed: boolean;
  /** Whether a pause conceals the cards, and not the wait for a deal. */
  readonly paused: boolean;
  /** Whether the player may move cards. */
  readonly interactive: boolean;
  readonly translator: Translator;
  readonly layout: Layout;
  readonly selected: SelectedCards | undefined;
  /** The pile that would get the dragged cards. */
  readonly dropTarget: PileId | undefined;
  readonly cursor: Place;
  readonly describesKeys: boolean;
}
