import { initialPosition } from '../core/deals.js';
import { startOf, type KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Position } from '../core/position.js';
import { asNumber, type Rules } from '../core/rules.js';
import type { Puzzle } from '../solver/puzzle.js';
import { situationAfter, type Situation } from './view.js';

/** A game as plain data: where it began, and the moves that stand. */
export interface GameHistory {
  readonly start: Puzzle;
  readonly moves: readonly Move[];
}

export type PlayedGame = Pick<KlondikeGame, 'deal' | 'rules' | 'history' | 'toJSON'>;

export const startingPuzzle = (
  position: Position,
  { draw, passes }: Pick<Rules, 'draw' | 'passes'>,
): Puzzle => ({
  position,
  draw,
  recyclesLeft: asNumber(passes) - 1,
});

export function historyOf(game: PlayedGame): GameHistory {
  if (game.deal !== null)
    return { start: startingPuzzle(initialPosition(game.deal), game.rules), moves: game.history };
  const { start, moves } = startOf(game);
  return { start: startingPuzzle(start.position, start.rules), moves };
}

const MOVES_PER_YIELD = 100;

/** The situation before the first move, and after each. */
export function* situationsOf({ start, moves }: GameHistory): Generator<void, Situation[]> {
  const situations: Situation[] = [{ ...start, isStockSeen: false }];
  for (const move of moves)
    if (situations.push(situationAfter(situations.at(-1)!, move)) % MOVES_PER_YIELD === 0) yield;
  return situations;
}
