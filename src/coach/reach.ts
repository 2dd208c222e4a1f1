/** Exhaustive searches for what can still happen in a position, on which a review's claims rest. */
import type { Card } from '../core/cards.js';
import { bitInA, bitInB, foundationCardsA, foundationCardsB, packCard } from '../solver/bitboards.js';
import { Board } from '../solver/board.js';
import { stepOf } from '../solver/move-generator.js';
import type { Puzzle } from '../solver/puzzle.js';
import { cardOf } from '../solver/steps.js';
import { generator, KnownBoard } from './known-board.js';

const MAX_POSITIONS = 40_000;
const POSITIONS_PER_YIELD = 200;

class CardSet {
  #a = 0;
  #b = 0;

  add(a: number, b: number): void {
    this.#a |= a;
    this.#b |= b;
  }

  has(card: Card): boolean {
    return ((this.#a & bitInA(packCard(card))) | (this.#b & bitInB(packCard(card)))) !== 0;
  }
}

/** The cards that some line of play brings to each state. */
export class Reach {
  /** Those that have left the talon, or the place in a column where they were dealt. */
  readonly #moved = new CardSet();
  /** Those that are in the talon, or are a column's lowest face-up card. */
  readonly #exposed = new CardSet();
  readonly onFoundation = new CardSet();
  readonly onTopOfWaste = new CardSet();

  /** Whether a card can never move, though no other need cover it in a column. */
  isStranded(card: Card): boolean {
    return this.#exposed.has(card) && !this.#moved.has(card);
  }

  add(board: KnownBoard): void {
    const { talon, reachable } = board;
    this.onTopOfWaste.add(talon.cardsInA(reachable), talon.cardsInB(reachable));
    this.#exposed.add(board.runBasesA | board.talonA, board.runBasesB | board.talonB);
    this.#moved.add(board.reversibleA, board.reversibleB);
    for (const heights of generator.heightsFrom(board, board.heights)) {
      this.onFoundation.add(foundationCardsA(heights), foundationCardsB(heights));
      // The search leaves out a bottom card's move when no King needs the space.
      board.computeMoves(heights);
      this.#moved.add(board.runBasesA & board.placeable, board.runBasesB & board.placeable);
    }
  }
}

/**
 * Tries every line of play that moves none of the `unusable` cards and builds on none, or gives `null` if there are
 * too many. Safe cards go home at once, which takes no move away from another card.
 */
export function* findReach(puzzle: Puzzle, unusable: readonly Card[] = []): Generator<void, Reach | null> {
  const { beneath } = new Board(puzzle);
  const barred = new Set(unusable.map(packCard));
  const reach = new Reach();
  const visited = new Set<string>();
  const stack = [KnownBoard.of(puzzle, true)];
  for (let board; (board = stack.pop());) {
    const { key } = board;
    if (visited.has(key)) continue;
    if (visited.add(key).size > MAX_POSITIONS) return null;
    if (visited.size % POSITIONS_PER_YIELD === 0) yield;
    reach.add(board);
    const safe = board.safeCardAmong(board.runBasesA, board.runBasesB);
    const moves = board.moves().filter((move) => !barred.has(cardOf(stepOf(move))));
    const forced = moves.find((move) => cardOf(stepOf(move)) === safe);
    for (const move of forced === undefined ? moves : [forced]) {
      const card = cardOf(stepOf(move));
      const next = board.after(move);
      stack.push(board.turnsUp(card) && !barred.has(beneath[card]!) ? next.turnUp(beneath[card]!) : next);
    }
  }
  return reach;
}
