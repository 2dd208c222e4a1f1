import { advise } from '../../src/coach/index.js';
import { seededRandom } from '../../src/coach/random.js';
import { valueOf } from '../../src/core/cards.js';
import type { KlondikeGame, Move } from '../../src/core/index.js';
import type { CardMove } from '../../src/core/moves.js';

/** How often the player passes over a move that it could make. */
const OVERSIGHT = 0.1;

/** The moves that a beginner thinks of: cards to the foundations, the waste's card, and whole runs. */
function plainMoves(game: KlondikeGame): CardMove[] {
  const { waste, tableau } = game.position;
  const bases = tableau
    .filter(({ down, up }) => down.length || (up[0] && valueOf(up[0]) < 13))
    .map(({ up }) => up[0]);
  return game
    .legalMoves()
    .filter(
      (move): move is CardMove =>
        move !== 'draw' && (move.to === 'foundation' || [waste.at(-1), ...bases].includes(move.card)),
    );
}

/** Plays the chosen move, or else draws, until the game is won or the stock has gone round twice without a move. */
function playOut(game: KlondikeGame, choose: (moves: CardMove[], canDraw: boolean) => Move | undefined) {
  for (let lastPass = game.pass + 2; game.status !== 'won' && game.pass < lastPass;) {
    const canDraw = game.legalMoves().includes('draw');
    const move = choose(plainMoves(game), canDraw);
    if (!move && !canDraw) break;
    game.play(move ?? 'draw');
    if (move) lastPass = game.pass + 2;
  }
  return game;
}

/** Plays any plain move, with no plan. */
export function playCarelessly(game: KlondikeGame, seed: number): KlondikeGame {
  const random = seededRandom(seed);
  return playOut(game, (moves, canDraw) =>
    moves.length && !(canDraw && random() < OVERSIGHT)
      ? moves[Math.floor(random() * moves.length)]
      : undefined,
  );
}

/** Sends a card to its foundation if it can, or else plays the waste's card, or else the leftmost run. */
export const playAsBeginner = (game: KlondikeGame): KlondikeGame =>
  playOut(game, (moves) => {
    const { waste, tableau } = game.position;
    const inTurn = [waste.at(-1), ...tableau.map(({ up }) => up[0])];
    return (
      moves.find(({ to }) => to === 'foundation') ??
      inTurn.flatMap((first) => moves.filter(({ card }) => card === first))[0]
    );
  });

/** Overlooks half of its moves, and draws instead. */
function playAbsently(game: KlondikeGame, seed: number): KlondikeGame {
  const random = seededRandom(seed);
  return playOut(game, (moves, canDraw) => (canDraw && random() < 0.5 ? undefined : moves.at(-1)));
}

/** Follows the coach's quickest advice, so that it loses mostly by bad luck. */
function playAsCoach(game: KlondikeGame): KlondikeGame {
  for (let advice; (advice = advise(game, { samples: 1 }));) for (const move of advice.moves) game.play(move);
  return game;
}

export const PLAYERS = [playCarelessly, playAsBeginner, playAbsently, playAsCoach];
