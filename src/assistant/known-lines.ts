import { applyMove, type Move } from '../core/moves.js';
import type { Puzzle } from '../solver/puzzle.js';

/** About thirty whole games. */
const MOST_POSITIONS = 4000;

const keyOf = ({ position, draw, recyclesLeft }: Puzzle): string =>
  JSON.stringify([draw, recyclesLeft, position]);

/**
 * Lines of play that a search has found, by each position along them. Hints that keep to a line cannot go
 * round in circles, as those of a new search each time could.
 */
export class KnownLines {
  readonly #places = new Map<string, { line: readonly Move[]; index: number }>();

  add(start: Puzzle, line: readonly Move[]): void {
    if (this.#places.size > MOST_POSITIONS) this.#places.clear();
    let puzzle = start;
    line.forEach((move, index) => {
      this.#places.set(keyOf(puzzle), { line, index });
      const [position, { to }] = applyMove(puzzle.position, move, puzzle.draw);
      puzzle = { ...puzzle, position, recyclesLeft: puzzle.recyclesLeft - Number(to === 'stock') };
    });
  }

  /** The rest of a line that passes through `puzzle`. */
  from(puzzle: Puzzle): Move[] | undefined {
    const place = this.#places.get(keyOf(puzzle));
    return place && structuredClone(place.line.slice(place.index));
  }
}
