import { KlondikeSolitaire } from './klondike-solitaire.js';
import { KlondikePile } from './table/pile.js';
import { KlondikeTable } from './table/table.js';

export * from './core/index.js';
export { KlondikeSolitaire };
export type { KlondikeAttributes, KlondikeProps } from './jsx.js';
export type { Messages, PluralMessage } from './locales/messages.js';
export type {
  BeforeMoveDetail,
  ErrorDetail,
  KlondikeEventMap,
  ScoreDetail,
  StuckDetail,
  WinDetail,
} from './session/events.js';
export type { Control, NewGameOptions } from './session/options.js';
export type { Solution } from './solver/solving.js';
export type { Statistics } from './storage/statistics.js';

declare global {
  interface HTMLElementTagNameMap {
    'klondike-solitaire': KlondikeSolitaire;
  }
}

const ELEMENTS = {
  'klondike-pile': KlondikePile,
  'klondike-table': KlondikeTable,
  'klondike-solitaire': KlondikeSolitaire,
};

// The first copy of the script keeps the tags. A server has no page to register them in.
if (typeof document !== 'undefined') {
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}
