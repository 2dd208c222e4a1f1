// Only compiled: a page without a framework.
import { KlondikeGame, type KlondikeSolitaire, type Move } from 'klondike-solitaire-element';
import { KlondikeGame as BundledGame } from 'klondike-solitaire-element/dist/klondike-solitaire.js';
import 'klondike-solitaire-element/worker';

export const found: KlondikeSolitaire | null = document.querySelector('klondike-solitaire');

const table = document.createElement('klondike-solitaire');
table.draw = 3;
table.game = new KlondikeGame({ deal: 7 });
table.game = new BundledGame();
table.messages = { newGame: 'Shuffle' };
export const hint: Move | null = await table.hint();

table.addEventListener('klondike-win', ({ detail }) => detail.breakdown.cards.toFixed());
document.addEventListener('klondike-move', ({ detail }) => detail.moveCount.toFixed());

// @ts-expect-error: a draw is of 1 or 3
table.draw = 2;
// @ts-expect-error: there is no such message
table.messages = { jokers: 'Jokers' };
// @ts-expect-error: statistics are read-only
table.statistics = [];
// @ts-expect-error: a win's detail has no `flipped`
table.addEventListener('klondike-win', ({ detail }) => detail.flipped);
