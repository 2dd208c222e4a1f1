import {
  bitInA,
  bitInB,
  childrenOf,
  foundationCardsA,
  foundationCardsB,
  heightUnit,
  packCard,
  rankColourOf,
  TWIN,
} from './bitboards.js';
import { Board } from './board.js';
import type { Puzzle } from './puzzle.js';
import { cardOf, isToFoundation, type Step } from './steps.js';

/** Copies the fields of a board that moves change. */
const snapshotOf = (board: Board) => ({
  reversibleA: board.reversibleA,
  reversibleB: board.reversibleB,
  runBasesA: board.runBasesA,
  runBasesB: board.runBasesB,
  talonA: board.talonA,
  talonB: board.talonB,
  kingColumns: board.kingColumns,
  remaining: board.remaining,
  columnsKey: board.columnsKey,
});

/** A line of steps from the start of a puzzle, with the position that it reaches. */
export interface Line {
  /** The line without its last step. */
  readonly before: Line | null;
  readonly step: Step;
  /** The moves made, draws included, less the cards that the foundations have gained, which every win must play. */
  readonly cost: number;
  /** A reversible step keeps the snapshot of the line before it. */
  readonly snapshot: ReturnType<typeof snapshotOf>;
  readonly heights: number;
  readonly cursor: number;
  readonly recyclesUsed: number;
  /**
   * The rank-colours whose built cards lie on a parent of their own word, and those that lie on one of the other. A
   * rank-colour in neither set had both parents to choose from, and that choice is still open.
   */
  readonly straight: number;
  readonly crossed: number;
}

export function stepsOf(line: Line): Step[] {
  const steps = [];
  for (let rest = line; rest.before; rest = rest.before) steps.push(rest.step);
  return steps.reverse();
}

/** The lines that can be played in a puzzle, each with the exact cost of the moves that `LineSimulator` makes of it. */
export class LineTree {
  readonly board: Board;
  readonly root: Line;
  readonly #recycles: number;

  constructor(puzzle: Puzzle) {
    const board = (this.board = new Board(puzzle));
    this.#recycles = puzzle.recyclesLeft;
    let straight = 0;
    let crossed = 0;
    for (const { up } of puzzle.position.tableau) {
      for (let at = 1; at < up.length; at++) {
        const card = packCard(up[at]!);
        if ((card ^ packCard(up[at - 1]!)) & TWIN) crossed |= rankColourOf(card);
        else straight |= rankColourOf(card);
      }
    }
    this.root = {
      before: null,
      step: 0,
      cost: 0,
      snapshot: snapshotOf(board),
      heights: board.initialHeights,
      cursor: board.talon.initialCursor,
      recyclesUsed: 0,
      straight,
      crossed,
    };
  }

  recyclesLeft(line: Line): number {
    return this.#recycles - line.recyclesUsed;
  }

  /** Sets the board to the line's position. */
  boardAt({ snapshot }: Line): Board {
    const { board } = this;
    board.reversibleA = snapshot.reversibleA;
    board.reversibleB = snapshot.reversibleB;
    board.runBasesA = snapshot.runBasesA;
    board.runBasesB = snapshot.runBasesB;
    board.talonA = snapshot.talonA;
    board.talonB = snapshot.talonB;
    board.kingColumns = snapshot.kingColumns;
    board.remaining = snapshot.remaining;
    board.columnsKey = snapshot.columnsKey;
    return board;
  }

  /** The line with one more step, which the caller has checked is legal. */
  play(before: Line, step: Step): Line {
    const card = cardOf(step);
    const { reversibleA, reversibleB, runBasesA, runBasesB, remaining } = before.snapshot;
    const isReversible = (bitInA(card) & reversibleA) | (bitInB(card) & reversibleB);
    let { cost, snapshot, heights, cursor, recyclesUsed } = before;
    if (isToFoundation(step)) heights += heightUnit(card);
    else if (isReversible) {
      // A card that leaves its foundation has to go back.
      heights -= heightUnit(card);
      cost += 2;
    } else cost++;

    if (!isReversible) {
      const board = this.boardAt(before);
      const index = board.talon.indexOf[card]!;
      if (index >= 0) {
        const inNextPass = !(board.talon.inThisPass(remaining, cursor) & (1 << index));
        cost += board.talon.drawsTo(index, remaining, cursor, inNextPass);
        if (inNextPass) recyclesUsed++;
        cursor = index;
      }
      board.makeMove(card);
      snapshot = snapshotOf(board);
    }

    // A card that this step turns up came too late to be a parent, so the parents are those from before it.
    const parentsA = (reversibleA | runBasesA) & ~foundationCardsA(heights);
    const parentsB = (reversibleB | runBasesB) & ~foundationCardsB(heights);
    const builtA = snapshot.reversibleA & ~foundationCardsA(heights);
    const built = builtA | (snapshot.reversibleB & ~foundationCardsB(heights));
    const hasOneParent = built & childrenOf(parentsA ^ parentsB);
    const crossed = hasOneParent & (builtA ^ childrenOf(parentsA));
    const straight = hasOneParent ^ crossed;
    const shiftsRun = (before.straight & crossed) | (before.crossed & straight);
    const unchanged = built ^ hasOneParent;
    return {
      before,
      step,
      cost: shiftsRun ? cost + 1 : cost,
      snapshot,
      heights,
      cursor,
      recyclesUsed,
      straight: straight | (before.straight & unchanged),
      crossed: crossed | (before.crossed & unchanged),
    };
  }
}
