import { define } from './define.js';
import { KlondikePile } from './pile.js';
import { KlondikeTable } from './table.js';

/** Registers `<klondike-table>` and its piles. For pointer input, the tag around it also needs a `GestureController`. */
export function defineBoard(): void {
  define('klondike-pile', KlondikePile);
  define('klondike-table', KlondikeTable);
}
