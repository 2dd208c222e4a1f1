import { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import { sameJson } from '../core/values.js';
import { puzzleOf, type Puzzle } from '../solver/puzzle.js';
import type { Verdict } from '../solver/search.js';
import type { FirstSolution, Solution } from '../solver/solve-puzzle.js';
import type { JobRunner } from './job-runner.js';
import { LineCache } from './line-cache.js';

/** How long a player is kept waiting, at most, for each search. */
const TIME_LIMIT_MS = { hint: 1000, verdict: 5000, rewind: 1500, shortening: 1000 };

/** A move, and whether it is the next one of a win. */
interface Hint {
  readonly move: Move | undefined;
  readonly wins: boolean;
}

/**
 * Answers questions about positions, and remembers the lines that it has found. An answer whose `signal`
 * has aborted is not to be used.
 */
export class SolverClient {
  readonly #jobs: JobRunner;
  readonly #wins = new LineCache();
  readonly #heuristicLines = new LineCache();
  /** A hint has less time than a verdict, and might not find the win of that verdict again. */
  #lastFound: { puzzle: Puzzle; first: FirstSolution } | undefined;

  constructor(jobs: JobRunner) {
    this.#jobs = jobs;
  }

  /** Whether a position can be won. It does not wait for the win to be shortened. */
  async verdict(puzzle: Puzzle, signal: AbortSignal, timeLimitMs = TIME_LIMIT_MS.verdict): Promise<Verdict> {
    return this.#wins.from(puzzle) ? 'winnable' : (await this.#search(puzzle, signal, timeLimitMs)).verdict;
  }

  async solve(puzzle: Puzzle, signal: AbortSignal, timeLimitMs = TIME_LIMIT_MS.verdict): Promise<Solution> {
    const moves = this.#wins.from(puzzle);
    if (moves) return { verdict: 'winnable', moves, states: 0 };
    const first = await this.#search(puzzle, signal, timeLimitMs);
    if (first.verdict !== 'winnable') return first;
    const request = { puzzle, first, timeLimitMs: TIME_LIMIT_MS.shortening };
    const solution = await this.#jobs.run('shorten', request, signal);
    if (solution?.verdict === 'winnable') this.#wins.add(puzzle, structuredClone(solution.moves));
    return solution ?? { verdict: 'unknown', states: 0 };
  }

  async #search(puzzle: Puzzle, signal: AbortSignal, timeLimitMs: number): Promise<FirstSolution> {
    if (this.#lastFound && sameJson(this.#lastFound.puzzle, puzzle)) return this.#lastFound.first;
    const first = await this.#jobs.run('search', { puzzle, timeLimitMs }, signal);
    if (first?.verdict === 'winnable') this.#lastFound = { puzzle, first };
    return first ?? { verdict: 'unknown', states: 0 };
  }

  async hint(puzzle: Puzzle, signal: AbortSignal): Promise<Hint> {
    let heuristicLine = this.#wins.from(puzzle) ? undefined : this.#heuristicLines.from(puzzle);
    if (!heuristicLine) {
      const solution = await this.solve(puzzle, signal, TIME_LIMIT_MS.hint);
      if (solution.verdict === 'winnable') return { move: solution.moves[0], wins: true };
      heuristicLine = (await this.#jobs.run('plainLine', puzzle, signal)) ?? [];
      this.#heuristicLines.add(puzzle, structuredClone(heuristicLine));
    }
    return { move: heuristicLine[0], wins: false };
  }

  /**
   * How many undos lead to the last position that is known to win, for a game that is not known to win now.
   * Every position before a winnable one is winnable too, so a binary search finds it.
   */
  async undosToWinnable(game: KlondikeGame, signal: AbortSignal): Promise<number | null> {
    const copy = KlondikeGame.fromJSON(game.toJSON());
    const puzzles = [puzzleOf(copy)];
    while (copy.undo()) puzzles.push(puzzleOf(copy));
    let [lost, won] = [0, puzzles.length];
    while (won - lost > 1) {
      const undos = (lost + won) >> 1;
      const verdict = await this.verdict(puzzles[undos]!, signal, TIME_LIMIT_MS.rewind);
      if (verdict === 'winnable') won = undos;
      else lost = undos;
    }
    return won < puzzles.length ? won : null;
  }
}
