import { refuse } from '../core/errors.js';
import { readPosition } from '../core/position.js';
import { readRules } from '../core/rules.js';
import { isCount, isObject } from '../core/values.js';
import { findAdvice, type Advice } from './advice.js';
import { findChances } from './chances.js';
import { findGrade, type Grade } from './difficulty.js';
import { historyOf, type PlayedGame } from './game-history.js';
import { findReview, type Review } from './review.js';
import { provideWeights } from './valuation.js';
import { viewOf, type ViewedGame } from './view.js';
import { WEIGHTS } from './weights.js';
import { finish } from './work.js';

export interface AdviseOptions {
  /** The most continuations to play out when plans are close, from 1 to 10,000 (default 400). */
  readonly samples?: number;
}

/** Only the members that the coach reads, so that a game from another copy of the core is accepted. */
type CoachedGame = ViewedGame & PlayedGame;

const MAX_SAMPLES = 10_000;

function checkGame(game: unknown): void {
  if (!isObject(game) || !isObject(game.rules) || !isCount(game.pass, 1) || typeof game.toJSON !== 'function')
    refuse('The game', 'a KlondikeGame', game);
  readRules(game.rules);
  readPosition(game.position);
}

function readSamples(options: unknown): number | undefined {
  if (!isObject(options)) refuse('The options', 'an object', options);
  const { samples } = options;
  if (samples === undefined || (isCount(samples, 1) && samples <= MAX_SAMPLES)) return samples;
  return refuse('samples', `a whole number from 1 to ${MAX_SAMPLES}`, samples);
}

/** The best moves for a player who knows only what has been shown, or `null` if the game is won or stuck. */
export function advise(game: CoachedGame, options: AdviseOptions = {}): Advice | null {
  checkGame(game);
  provideWeights(WEIGHTS);
  return finish(
    findAdvice({ view: viewOf(game), scoring: game.rules.scoring, samples: readSamples(options) }),
  );
}

/** The coach's chance of a win before the first move, and after each move of `history`. It sees no hidden card. */
export function chances(game: CoachedGame): number[] {
  checkGame(game);
  provideWeights(WEIGHTS);
  return finish(findChances(historyOf(game)));
}

/** How hard the game is from its start, under its rules, by how often a model of casual play wins it. */
export function grade(game: CoachedGame): Grade {
  checkGame(game);
  return finish(findGrade(historyOf(game).start));
}

/** Whether the game can still be won, and if it no longer can, the move that lost it. */
export function review(game: CoachedGame): Review {
  checkGame(game);
  provideWeights(WEIGHTS);
  return finish(findReview(historyOf(game))).review;
}
