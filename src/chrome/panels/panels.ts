/** Registers the large panels, which load together on first use. */
import { define } from '../../board/define.js';
import { panelEnglish } from '../../locales/en-panels.js';
import { replayEnglish } from '../../locales/en-replay.js';
import { KlondikeBackupSection } from './backup-section.js';
import { KlondikeCalendarPanel } from './calendar/calendar-panel.js';
import { KlondikeDealField } from './deal-field.js';
import { KlondikeGamesPanel } from './games-panel.js';
import { KlondikeHelpPanel } from './help-panel.js';
import { KlondikeReviewPanel } from './review/review-panel.js';
import { KlondikeSettingsPanel } from './settings-panel.js';
import { KlondikeSharePanel, KlondikeShareText } from './share-panel.js';
import { KlondikeStatisticsPanel } from './statistics-panel.js';

export const english = { ...panelEnglish, ...replayEnglish };

/** It is a function, because a bundler may drop a module that the package does not list under `sideEffects`. */
export function definePanels(): void {
  define('klondike-deal-field', KlondikeDealField);
  define('klondike-backup-section', KlondikeBackupSection);
  define('klondike-share-text', KlondikeShareText);
  define('klondike-share-panel', KlondikeSharePanel);
  define('klondike-settings-panel', KlondikeSettingsPanel);
  define('klondike-statistics-panel', KlondikeStatisticsPanel);
  define('klondike-games-panel', KlondikeGamesPanel);
  define('klondike-help-panel', KlondikeHelpPanel);
  define('klondike-review-panel', KlondikeReviewPanel);
  define('klondike-calendar-panel', KlondikeCalendarPanel);
}
