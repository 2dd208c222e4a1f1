import type { KlondikeGame } from '../core/game.js';

/** Whether a game that is not won has been through its whole stock, without which there is no dead end. */
export const hasSeenStock = ({ status, pass, position }: KlondikeGame): boolean =>
  status !== 'won' && (pass > 1 || !position.stock.length);
