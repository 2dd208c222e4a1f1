import { seededRandom } from '../../src/coach/random.js';
import { valueOf } from '../../src/core/cards.js';
import type { KlondikeGame, Move } from '../../src/core/index.js';

/** How often the player passes over a move that it could make. */
const OVERSIGHT = 0.1;

/** The moves that a beginner thinks of: cards to the foundations, the waste's card, and whole runs. */
function plainMoves(game: KlondikeGame): Move[] {
  const { waste, tableau } = game.position;
  const bases = tableau
    .filter(({ down, up }) => down.length || (up[0] && valueOf(up[0]) < 13))
    .map(({ up }) => up[0]);
  return game
    .legalMoves()
    .filter(
      (move) => move !== 'draw' && (move.to === 'foundation' || [waste.at(-1), ...bases].includes(move.card)),
    );
}

/** Plays any plain move, with no plan, until the game is won or the stock has gone round twice without one. */
export function playCarelessly(game: KlondikeGame, seed: number): KlondikeGame {
  const random = seededRandom(seed);
  for (let lastPass = game.pass + 2; game.status !== 'won' && game.pass < lastPass;) {
    const moves = plainMoves(game);
    const canDraw = game.legalMoves().includes('draw');
    if (moves.length && !(canDraw && random() < OVERSIGHT)) {
      game.play(moves[Math.floor(random() * moves.length)]!);
      lastPass = game.pass + 2;
    } else if (canDraw) game.play('draw');
    else break;
  }
  return game;
}
