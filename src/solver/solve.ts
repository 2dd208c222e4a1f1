import { refuse } from '../core/errors.js';
import type { KlondikeGame } from '../core/game.js';
import { copyPosition } from '../core/position.js';
import { readRule } from '../core/rules.js';
import { isCount, isObject } from '../core/values.js';
import type { Puzzle } from './puzzle.js';
import { solvePuzzle, type Solution } from './solve-puzzle.js';

export interface SolveOptions {
  /** How many positions to examine before answering `unknown` (default 10,000,000). */
  readonly maxStates?: number;
  /** How long to search before answering `unknown` (default no limit). */
  readonly timeLimitMs?: number;
  /** Whether to shorten a win into moves that a person would make (default true). */
  readonly shorten?: boolean;
}

/** A search that works only while `run` is called, so it needs no cancelling. */
export interface RunningSearch {
  /** How many positions it has examined so far. */
  readonly states: number;
  /** Works for about `ms` milliseconds, and returns the solution if there is one by then. */
  run(ms: number): Solution | undefined;
}

/** Only the fields that the solver reads, so that a game from another copy of the core is accepted. */
type SolvableGame = Pick<KlondikeGame, 'position' | 'rules' | 'recyclesLeft'>;

const isLimit = (value: unknown): value is number => value === Infinity || isCount(value);

function checkDuration(name: string, value: unknown): void {
  if (typeof value !== 'number' || !(value >= 0)) refuse(name, 'a number of milliseconds from 0', value);
}

function readGame(game: unknown): Puzzle {
  if (!isObject(game) || !isObject(game.rules) || !isLimit(game.recyclesLeft))
    refuse('The game', 'a KlondikeGame', game);
  const { position, rules, recyclesLeft } = game;
  return { position: copyPosition(position), draw: readRule('draw', rules.draw), recyclesLeft };
}

function checkOptions(options: unknown): void {
  if (!isObject(options)) refuse('The options', 'an object', options);
  const { maxStates = 0, timeLimitMs = 0, shorten = true } = options;
  if (!isLimit(maxStates)) refuse('maxStates', 'a whole number from 0, or Infinity', maxStates);
  checkDuration('timeLimitMs', timeLimitMs);
  if (typeof shorten !== 'boolean') refuse('shorten', 'true or false', shorten);
}

/**
 * Starts a search from the game's current position, counting only time inside `run` against `timeLimitMs`.
 */
export function startSearch(game: SolvableGame, options: SolveOptions = {}): RunningSearch {
  const puzzle = readGame(game);
  checkOptions(options);
  let { timeLimitMs: msLeft = Infinity } = options;
  let isOutOfTime = false;
  const work = solvePuzzle(puzzle, { ...options, shouldStop: () => isOutOfTime });
  let states = 0;
  let solution: Solution | undefined;

  return {
    get states() {
      return solution?.states ?? states;
    },
    run(ms) {
      checkDuration('ms', ms);
      const start = performance.now();
      let spent = 0;
      while (!solution) {
        isOutOfTime = spent >= msLeft;
        const { done, value } = work.next();
        if (done) solution = value;
        else states = value;
        spent = performance.now() - start;
        if (spent >= ms) break;
      }
      msLeft -= spent;
      return solution;
    },
  };
}

/** Decides whether the game can be won from its current position, with knowledge of the face-down cards. */
export function solve(game: SolvableGame, options?: SolveOptions): Solution {
  return startSearch(game, options).run(Infinity)!;
}
