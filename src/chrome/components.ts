import { KlondikeConfirmDialog } from './confirm-dialog.js';
import { KlondikeOverlay } from './overlay.js';
import { KlondikeReadouts } from './readouts.js';
import { KlondikeScrim } from './scrim.js';
import { defineBoard } from '../board/board.js';
import { KlondikeCascade } from '../board/cascade.js';
import { define } from '../board/define.js';
import { KlondikeToolbar } from './toolbar.js';
import { KlondikeTray } from './tray.js';
import { KlondikeWinDialog } from './win-dialog.js';

/** Registers the tags inside `<klondike-solitaire>`, apart from the panels, which load on demand. */
export function defineComponents(): void {
  define('klondike-readouts', KlondikeReadouts);
  define('klondike-toolbar', KlondikeToolbar);
  define('klondike-cascade', KlondikeCascade);
  defineBoard();
  define('klondike-tray', KlondikeTray);
  define('klondike-win-dialog', KlondikeWinDialog);
  define('klondike-overlay', KlondikeOverlay);
  define('klondike-confirm-dialog', KlondikeConfirmDialog);
  define('klondike-scrim', KlondikeScrim);
}
