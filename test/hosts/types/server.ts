// Only compiled: a server, without the DOM's types.
import { KlondikeGame, type SavedGame } from 'klondike-solitaire-element/core';
import { dailyDeal } from 'klondike-solitaire-element/daily';
import { solve } from 'klondike-solitaire-element/solver';

const game = new KlondikeGame({ deal: dailyDeal('2026-12-25', 1) });
const solution = solve(game, { maxStates: 1000 });
if (solution.verdict === 'winnable') solution.moves.forEach((move) => game.play(move));
export const saved: SavedGame = game.toJSON();

// @ts-expect-error: there is no such card
game.play({ card: '1S', to: 'foundation' });
// @ts-expect-error: there is no such column
game.play({ card: 'KS', to: 'tableau-7' });
// @ts-expect-error: only a win has moves
export const moves = solution.moves;
// @ts-expect-error: nothing has brought in the DOM
export const body = document.body;
