import { KlondikeConfirmDialog } from './confirm-dialog.js';
import { define } from './define.js';
import { KlondikeOverlay } from './overlay.js';
import { KlondikeScrim } from './scrim.js';
import { KlondikeCascade } from '../board/cascade.js';
import { KlondikePile } from '../board/pile.js';
import { KlondikeTable } from '../board/table.js';
import { KlondikeToolbar } from './toolbar.js';
import { KlondikeTray } from './tray.js';
import { KlondikeWinDialog } from './win-dialog.js';

/** Registers the tags inside `<klondike-solitaire>`, apart from the panels, which load on demand. */
export function defineComponents(): void {
  define('klondike-toolbar', KlondikeToolbar);
  define('klondike-pile', KlondikePile);
  define('klondike-cascade', KlondikeCascade);
  define('klondike-table', KlondikeTable);
  define('klondike-tray', KlondikeTray);
  define('klondike-win-dialog', KlondikeWinDialog);
  define('klondike-overlay', KlondikeOverlay);
  define('klondike-confirm-dialog', KlondikeConfirmDialog);
  define('klondike-scrim', KlondikeScrim);
}
