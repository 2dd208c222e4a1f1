import { defineComponents } from './chrome/components.js';
import { define } from './board/define.js';
import { KlondikeSolitaire } from './element/klondike-solitaire.js';

export * from './core/index.js';
export { KlondikeSolitaire };
export type { KlondikeAttributes, KlondikeProps } from './jsx.js';
export type { Messages, PluralMessage } from './locales/messages.js';
export type {
  BeforeDealDetail,
  BeforeMoveDetail,
  DealDetail,
  DealReason,
  EndDetail,
  ErrorDetail,
  HintDetail,
  KlondikeEventMap,
  ScoreDetail,
  SettingsDetail,
  StartDetail,
  StuckDetail,
  WinDetail,
} from './model/events.js';
export type { AskOptions, CardImages, Control, DailyDeal, Faces, NewGameOptions } from './model/options.js';
export type { Solution } from './solver/solve-puzzle.js';
export type { DailyResult, DailyResults } from './record/daily-log.js';
export type { CardBack, Difficulty, Felt, Hints, Settings, Speed } from './record/settings.js';
export type { Statistics } from './record/statistics.js';
export type { KlondikeStorage } from './record/storage-sync.js';

declare global {
  interface HTMLElementTagNameMap {
    'klondike-solitaire': KlondikeSolitaire;
  }
}

defineComponents();
define('klondike-solitaire', KlondikeSolitaire);
