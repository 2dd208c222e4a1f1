import type { GradedDeal, Difficulty } from '../coach/difficulty.js';
import { recordOf } from '../coach/game-record.js';
import type { Reason } from '../coach/reasons.js';
import type { Weights } from '../coach/valuation.js';
import { guessAt, situationAfter, viewOf, viewOfSituation } from '../coach/view.js';
import { randomDeal } from '../core/deals.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import type { Findings } from '../model/review.js';
import type { JobRunner } from './job-runner.js';
import type { OnProgress } from './time-slicing.js';

/** The next move of the coach's advice. */
export interface FairHint {
  readonly move: Move;
  readonly reason: Reason;
  readonly chance: number;
}

/** Puts questions to the coach. An answer is `undefined` if `signal` aborted or the weights could not be loaded. */
export class CoachClient {
  readonly loadWeights: () => Promise<Weights | undefined>;
  readonly #jobs: JobRunner;
  /** The last advice, by the view before each move, so that its moves are hinted in order. */
  readonly #hints = new Map<string, FairHint>();

  constructor(jobs: JobRunner, loadWeights: () => Promise<Weights | undefined>) {
    this.#jobs = jobs;
    this.loadWeights = loadWeights;
  }

  /** `null` means that nothing can make progress. */
  async hint(
    game: KlondikeGame,
    signal: AbortSignal,
    onProgress: OnProgress,
  ): Promise<FairHint | null | undefined> {
    const view = viewOf(game);
    const keyOf = JSON.stringify;
    let situation = guessAt(view);
    const key = keyOf(viewOfSituation(situation));
    if (this.#hints.has(key)) return this.#hints.get(key);
    const weights = await this.loadWeights();
    const advice = weights && (await this.#jobs.run('advice', { view, weights }, signal, onProgress));
    if (!advice) return advice;
    this.#hints.clear();
    advice.moves.forEach((move, index) => {
      const hint = { move, reason: advice.reasons[index]!, chance: advice.chance };
      this.#hints.set(keyOf(viewOfSituation(situation)), hint);
      situation = situationAfter(situation, move);
    });
    return this.#hints.get(key);
  }

  async review(
    game: KlondikeGame,
    signal: AbortSignal,
    onProgress: OnProgress,
  ): Promise<Findings | undefined> {
    const record = recordOf(game);
    const weights = await this.loadWeights();
    return weights && this.#jobs.run('review', { record, weights }, signal, onProgress);
  }

  gradedDeal(rules: Rules, difficulty: Difficulty, signal: AbortSignal): Promise<GradedDeal | undefined> {
    return this.#jobs.run('gradedDeal', { rules, difficulty, seed: randomDeal() }, signal);
  }
}
