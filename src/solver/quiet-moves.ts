import type { Board } from './board.js';
import { cardsOf, heightOf } from './card-sets.js';
import type { Puzzle } from './puzzle.js';
import { HOME, type Step } from './steps.js';

/** A position that is reached without turning up a card or taking one from the talon. */
export interface QuietPosition {
  readonly heights: number;
  readonly steps: readonly Step[];
  /** The heads with nothing beneath them that have moved. */
  readonly released: readonly number[];
}

/** How many quiet positions to look at between pauses. */
export const POSITIONS_PER_PAUSE = 100;

/**
 * Every quiet position, nearest first. While one is yielded the board is in it and has looked at it.
 * Safe cards stay at home: a line that does without them (see `safeCards`) makes the same progress.
 */
export function* quietPositions(board: Board): Generator<QuietPosition, void> {
  const keyOf = (heights: number) => board.unreleased * 0x10000 + heights;
  const seen = new Set([keyOf(board.firstHeights)]);
  const queue: QuietPosition[] = [{ heights: board.firstHeights, steps: [], released: [] }];

  for (const position of queue) {
    const { heights, steps, released } = position;
    const reach = (step: Step, newHeights: number, newlyReleased: number[]) => {
      for (const head of newlyReleased) board.release(head);
      const key = keyOf(newHeights);
      for (const head of newlyReleased) board.unrelease(head);
      if (seen.has(key)) return;
      seen.add(key);
      queue.push({ heights: newHeights, steps: [...steps, step], released: [...released, ...newlyReleased] });
    };

    for (const head of released) board.release(head);
    board.look(heights);
    yield position;
    const { risingA, risingB, placeable } = board;
    const lastA = board.headsA & board.lastA;
    const lastB = board.headsB & board.lastB;
    for (const card of cardsOf(risingA & board.looseA, risingB & board.looseB))
      reach(card | HOME, heights + heightOf(card), []);
    for (const card of cardsOf(risingA & lastA, risingB & lastB))
      reach(card | HOME, heights + heightOf(card), [card]);
    for (const card of cardsOf(placeable & lastA, placeable & lastB)) reach(card, heights, [card]);
    for (const card of cardsOf(board.fallingA, board.fallingB)) reach(card, heights - heightOf(card), []);
    for (const head of released) board.unrelease(head);
  }
}

/** The steps that turn up a card or take one from the talon, in the position that the board has looked at. */
export function progressSteps(board: Board, { recyclesLeft }: Puzzle): Step[] {
  const { talon, left, placeable } = board;
  const places = talon.inThisPass(left, talon.firstCursor) | (recyclesLeft ? talon.inThisPass(left, 0) : 0);
  const cardsA = (board.headsA & ~board.lastA) | talon.cardsInA(places);
  const cardsB = (board.headsB & ~board.lastB) | talon.cardsInB(places);
  return [
    ...cardsOf(cardsA & board.risingA, cardsB & board.risingB).map((card) => card | HOME),
    ...cardsOf(cardsA & placeable, cardsB & placeable),
  ];
}
