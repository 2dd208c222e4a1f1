/** Quick estimates of a position, by the network alone. */
import { DECK } from '../core/cards.js';
import { finishingMoves } from '../core/finishing.js';
import { mean } from './averages.js';
import { quickChance } from './choice.js';
import { KnownBoard } from './known-board.js';
import { seededRandom, shuffled } from './random.js';
import { guessAt, unseenCardsOf, type Situation, type View } from './view.js';

/** How many orders of an unseen stock are averaged, by draw count. In draw 1 only its cards matter. */
const STOCK_ORDERS = { 1: 8, 3: 12 };

/** The measured ratio of the real odds of a win to a network's, by draw count. Rollouts gain the most in draw 3. */
const ODDS_RATIO = { 1: 1.05, 3: 1.5, lastPassOfDraw1: 0.85 };

/** The chance that the coach wins, where the network alone has this one. */
export function calibrated(chance: number, { draw, recyclesLeft }: View): number {
  const ratio = draw === 1 && !recyclesLeft ? ODDS_RATIO.lastPassOfDraw1 : ODDS_RATIO[draw];
  return (ratio * chance) / (ratio * chance + (1 - chance));
}

/** The board of a player who has looked through the stock, if that costs no pass. */
export function boardAfterLooking(situation: Situation): KnownBoard {
  const board = KnownBoard.of(situation, situation.isStockSeen);
  return board.canLookFirst ? KnownBoard.of(situation, true) : board;
}

/** A fixed series of situations that fit the view. Views that differ by one card get similar guesses. */
export function guessesAt(view: View, count: number): Situation[] {
  const random = seededRandom(1);
  const unseen = new Set(unseenCardsOf(view));
  const order = () => shuffled(DECK, random).filter((card) => unseen.has(card));
  return Array.from({ length: count }, () => guessAt(view, order()));
}

/** The board of a view, or some that it may prove to be if its stock is still to be looked through. */
export function likelyBoards(view: View): KnownBoard[] {
  const guess = guessAt(view);
  const board = KnownBoard.of(guess, guess.isStockSeen);
  return board.canLookFirst ? guessesAt(view, STOCK_ORDERS[view.draw]).map(boardAfterLooking) : [board];
}

/** The network's chance of a win from a view. */
export function* chanceIn(view: View): Generator<void, number> {
  const { position, draw, recyclesLeft, isStockSeen } = guessAt(view);
  if (isStockSeen && finishingMoves(position, draw, recyclesLeft)) return 1;
  const chances: number[] = [];
  for (const board of likelyBoards(view)) {
    chances.push(yield* quickChance(board));
    yield;
  }
  return mean(chances);
}
