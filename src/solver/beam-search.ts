import { countBits } from './bitboards.js';
import { LineEstimate } from './line-estimate.js';
import { LineExtender } from './line-extender.js';
import { LineTree, stepsOf, type Line } from './line-tree.js';
import type { Puzzle } from './puzzle.js';
import { Search } from './search.js';
import { finishingSteps, type Step } from './steps.js';

/** The best lines of a beam are solved until this share of its width is known to win, or the budget is spent. */
const PROVEN_SHARE = 0.02;
const STATES_PER_PROOF = 3000;
/** Proofs are dear only at a few depths, so most of their budget is a reserve that any depth may use. */
const PROOF_RESERVE = 300_000;
const PROOF_STATES_PER_DEPTH = 5000;
const LINES_PER_YIELD = 100;
/** Scores are rounded to this many steps a move, and packed above a line's index for a native sort. */
const SCORE_STEPS = 16;
const INDEX_BITS = 16;

/** The beginnings of a line that end on an irreversible move, shortest first. */
function macroMovesOf(line: Line): Line[] {
  const lines = [];
  for (let rest = line; rest.before; rest = rest.before)
    if (rest.snapshot !== rest.before.snapshot) lines.push(rest);
  return lines.reverse();
}

/** A hash of a line's position. A collision can only cost the beam one line. */
function hashOf({ snapshot: { remaining, columnsKey }, heights, cursor }: Line): number {
  const talon = remaining | (countBits(remaining & ((1 << cursor) - 1)) << 24);
  return (Math.imul(talon, 0x9e3779b1) + Math.imul(columnsKey | (heights << 16), 0x2c1b3c6d)) >> 2;
}

/** A beam search over macro moves, of which every win has the same number, for a cheaper win than a known one. */
export class BeamSearch {
  readonly #tree: LineTree;
  readonly #extender: LineExtender;
  readonly #estimate: LineEstimate;
  readonly #search: Search;

  constructor(puzzle: Puzzle) {
    const tree = (this.#tree = new LineTree(puzzle));
    this.#extender = new LineExtender(tree);
    this.#estimate = new LineEstimate(tree);
    this.#search = new Search(puzzle, tree.board);
  }

  /** The cheapest win found. The known one joins any beam that is not proved to hold a win, so the beam cannot fail. */
  *run(knownWin: readonly Step[], width: number): Generator<void, Step[]> {
    const tree = this.#tree;
    const win = knownWin.reduce((line, step) => tree.play(line, step), tree.root);
    let beam = [tree.root];
    let stateLimit = this.#search.states + PROOF_RESERVE;
    for (const known of macroMovesOf(win)) {
      stateLimit += PROOF_STATES_PER_DEPTH;
      const extended: Line[] = [];
      for (let at = 0; at < beam.length; at++) {
        if (at % LINES_PER_YIELD === 0) yield;
        this.#extender.extend(beam[at]!, extended);
      }
      const { lines, canWin } = yield* this.#select(this.#ranked(extended, win.cost), width, stateLimit);
      beam = canWin ? lines : [...lines, known];
    }
    // The beam wins a tie, because the known win may leave safe cards waiting.
    const cheapest = [...beam, win].reduce((best, line) => (line.cost < best.cost ? line : best));
    return [...stepsOf(cheapest), ...finishingSteps(cheapest.heights)];
  }

  /** The lines that may win for at most `maxCost`, best first. */
  #ranked(lines: readonly Line[], maxCost: number): Line[] {
    const entries = new Int32Array(lines.length);
    let count = 0;
    for (let at = 0; at < lines.length; at++) {
      const score = this.#estimate.scoreOf(lines[at]!, maxCost);
      if (score !== undefined) entries[count++] = ((score * SCORE_STEPS) << INDEX_BITS) | at;
    }
    const ranked = [];
    for (const entry of entries.subarray(0, count).sort()) ranked.push(lines[entry & (2 ** INDEX_BITS - 1)]!);
    return ranked;
  }

  /** The best line to each position. Lost lines often look best, and would fill the beam if none were solved. */
  *#select(
    ranked: readonly Line[],
    width: number,
    stateLimit: number,
  ): Generator<void, { lines: Line[]; canWin: boolean }> {
    const search = this.#search;
    const seen = new Set<number>();
    const lines = [];
    let proven = 0;
    for (const line of ranked) {
      if (seen.size === seen.add(hashOf(line)).size) continue;
      if (proven < PROVEN_SHARE * width && search.states < stateLimit) {
        this.#tree.boardAt(line);
        const verdict = yield* search.probe(
          line.heights,
          line.cursor,
          this.#tree.recyclesLeft(line),
          STATES_PER_PROOF,
        );
        if (verdict === 'unwinnable') continue;
        if (verdict === 'winnable') proven++;
      }
      if (lines.push(line) === width) break;
    }
    return { lines, canWin: proven > 0 };
  }
}
