import type { GradedDeal, Difficulty } from '../coach/difficulty.js';
import { historyOf } from '../coach/game-history.js';
import type { Reason } from '../coach/reasons.js';
import type { Weights } from '../coach/valuation.js';
import { guessAt, situationAfter, situationOf, viewOf, type View, viewOfSituation } from '../coach/view.js';
import { randomDeal } from '../core/deals.js';
import type { KlondikeGame } from '../core/game.js';
import type { Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import type { Findings } from '../model/review.js';
import type { JobRunner } from './job-runner.js';
import type { OnProgress } from './time-slicing.js';

/** What is left of the coach's advice, with the reason for its next move. */
export interface FairHint {
  readonly moves: readonly Move[];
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
    const { scoring } = game.rules;
    const keyOf = (seen: View) => JSON.stringify([seen, scoring]);
    let situation = guessAt(view);
    const key = keyOf(viewOfSituation(situation));
    if (this.#hints.has(key)) return this.#hints.get(key);
    const weights = await this.loadWeights();
    const advice =
      weights && (await this.#jobs.run('advice', { view, scoring, weights }, signal, onProgress));
    if (!advice) return advice;
    this.#hints.clear();
    advice.moves.forEach((move, index) => {
      const hint = {
        moves: advice.moves.slice(index),
        reason: advice.reasons[index]!,
        chance: advice.chance,
      };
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
    const history = historyOf(game);
    const weights = await this.loadWeights();
    const found = weights && (await this.#jobs.run('review', { history, weights }, signal, onProgress));
    return (
      found && {
        ...found,
        graph: this.#jobs.run('graph', { history, review: found.review, weights }, signal),
      }
    );
  }

  /** A line that keeps the win, or `null` if `moves` keep it too or there is none to keep. It sees every card. */
  correction(
    game: KlondikeGame,
    moves: readonly Move[],
    signal: AbortSignal,
  ): Promise<Move[] | null | undefined> {
    return this.#jobs.run('correction', { start: situationOf(game), moves }, signal);
  }

  gradedDeal(rules: Rules, difficulty: Difficulty, signal: AbortSignal): Promise<GradedDeal | undefined> {
    return this.#jobs.run('gradedDeal', { rules, difficulty, seed: randomDeal() }, signal);
  }
}
