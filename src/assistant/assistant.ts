import type { Weights } from '../coach/valuation.js';
import { startOf } from '../core/game.js';
import { destinationOf, type Move } from '../core/moves.js';
import { pileOf, type Position } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import { puzzleOf } from '../solver/puzzle.js';
import type { Solution } from '../solver/solve-puzzle.js';
import type { Announcement } from '../locales/announcement.js';
import type { HintDetail } from '../model/events.js';
import { hasControl } from '../model/options.js';
import type { Findings } from '../model/review.js';
import type { AssistedModel, Assistant as AssistantService } from '../model/services.js';
import { shownOf, WAYS_OUT, type Notice } from '../model/state.js';
import type { Difficulty } from '../record/settings.js';
import { CoachClient } from './coach-client.js';
import { JobRunner } from './job-runner.js';
import { Questions } from './questions.js';
import { Retry } from './retry.js';
import { SolverClient } from './solver-client.js';
import type { OnProgress } from './time-slicing.js';

export { assistantEnglish as english } from '../locales/en-assistant.js';

/** The move to mark, and what to say of it. */
interface Hint {
  readonly move?: Move | undefined;
  readonly notice?: Notice;
}

const NO_MOVE: Notice = { message: 'hintNone', buttons: WAYS_OUT };

function describeHint(move: Move, position: Position): Announcement {
  if (move === 'draw') return { message: position.stock.length ? 'hintDraw' : 'hintRecycle' };
  return {
    message: 'hintMove',
    cards: [move.card],
    from: pileOf(position, move.card)!,
    pile: destinationOf(move),
  };
}

/** An estimate is shown in steps of 5%, and as 100% only if the win is certain. */
const roundChance = (chance: number): number =>
  chance === 1 ? 1 : Math.min(0.95, Math.round(chance * 20) / 20);

/** Gives hints, verdicts and reviews, rewinds, and finds winnable deals. */
export class Assistant implements AssistantService {
  readonly #model: AssistedModel;
  readonly #jobs: JobRunner;
  readonly #solver: SolverClient;
  readonly #coach: CoachClient;
  readonly #questions: Questions;
  #retry: Retry | undefined;

  constructor(model: AssistedModel, loadWeights: () => Promise<Weights | undefined>) {
    const { store } = (this.#model = model);
    this.#jobs = new JobRunner({
      options: () => store.state.options,
      isConnected: () => store.state.presence !== 'absent',
      onError: (error) => store.fireError(error),
    });
    this.#solver = new SolverClient(this.#jobs);
    this.#coach = new CoachClient(this.#jobs, loadWeights);
    this.#questions = new Questions(model);
  }

  closeWorker(): void {
    this.#jobs.closeWorker();
  }

  async findDeal(
    rules: Rules,
    difficulty: Difficulty | undefined,
    signal: AbortSignal,
  ): Promise<{ deal: number | undefined; difficulty?: Difficulty } | undefined> {
    if (difficulty) return this.#coach.gradedDeal(rules, difficulty, signal);
    return { deal: await this.#jobs.run('winnableDeal', rules, signal) };
  }

  async hint(source: HintDetail['source']): Promise<Move | null> {
    const { store } = this.#model;
    if (store.state.game.status === 'won') return null;
    const hint = await this.#askPlayerQuestion(
      'hint',
      async (isFair, signal, onProgress) =>
        this.#hintFromRetry() ??
        (isFair ? this.#findFairHint(signal, onProgress) : this.#findWinningHint(signal)),
    );
    if (!hint) return null;
    const { move, notice } = hint;
    store.batch(() => {
      store.setHighlight(move);
      if (move)
        store.report({ type: 'announce', announcement: describeHint(move, store.state.game.position) });
      if (notice) store.showNotice(notice);
      store.fire('klondike-hint', { move: structuredClone(move) ?? null, source });
    });
    return structuredClone(move) ?? null;
  }

  async solve(countsAsHint: boolean): Promise<Solution | undefined> {
    const { game } = this.#model.store.state;
    if (game.status === 'won') return { verdict: 'winnable', moves: [], states: 0 };
    return this.#questions.ask({ name: `solve ${countsAsHint}`, countsAsHint }, (signal) =>
      this.#solver.solve(puzzleOf(game), signal),
    );
  }

  async showVerdict(): Promise<void> {
    const notice = await this.#askPlayerQuestion('verdict', (isFair, signal, onProgress) =>
      isFair ? this.#findChance(signal, onProgress) : this.#findVerdict(signal),
    );
    if (notice) this.#model.store.showNotice(notice);
  }

  /** The review of an unfinished game tells whether it can be won, and so counts as a hint. */
  review(): Promise<Findings | undefined> {
    const { game } = this.#model.store.state;
    const countsAsHint = game.status !== 'won';
    return this.#questions.ask(
      { name: 'review', countsAsHint, waitMessage: 'coachThinking', load: this.#coach.loadWeights },
      (signal, onProgress) => this.#coach.review(game, signal, onProgress),
    );
  }

  async rewindToWinnable(): Promise<number | null> {
    const { game } = this.#model.store.state;
    if (game.status === 'won') return 0;
    const count = await this.#questions.ask({ name: 'rewind', countsAsHint: true }, async (signal) => {
      const verdict = await this.#solver.verdict(puzzleOf(game), signal);
      return verdict === 'winnable' ? 0 : this.#solver.undosToWinnable(game, signal);
    });
    if (count) this.rewind(count);
    return count ?? null;
  }

  rewind(count: number): void {
    const { game } = this.#model.store.state;
    this.#assist({ message: 'rewound', values: { count } }, () => {
      for (let undos = 0; undos < count; undos++) game.undo();
    });
  }

  tryAgain({ review }: Findings, restart: () => boolean): void {
    const { store } = this.#model;
    const { game } = store.state;
    const { history } = game;
    const { retry } = shownOf(store.state);
    if (review.verdict !== 'lost' || !retry || !restart()) return;
    // A subscriber of the game may have answered the restart with another game, or with a move.
    if (store.state.game !== game || game.moveCount) return;
    this.#assist({ message: 'triedAgain', values: { number: retry.moves.length + 1 } }, () => {
      for (const move of retry.moves) game.play(move, { source: 'auto' });
      this.#retry = new Retry(store, history[review.at]!, retry.betterLine);
    });
  }

  /** Changes the game for the player, and saves and announces that once instead of each step. */
  #assist(notice: Notice, change: () => void): void {
    const { store } = this.#model;
    store.batch(() => {
      this.#model.recordAid('assisted');
      change();
      store.report({ type: 'assisted' });
      store.showNotice(notice);
    });
  }

  /** Asks a question whose answer depends on the `hints` setting. */
  #askPlayerQuestion<Answer>(
    name: 'hint' | 'verdict',
    search: (isFair: boolean, signal: AbortSignal, onProgress: OnProgress) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { hints } = this.#model.store.state.settings;
    const isFair = hints === 'fair';
    return this.#questions.ask(
      {
        name: `${name} ${hints}`,
        countsAsHint: true,
        waitMessage: isFair ? 'coachThinking' : 'thinking',
        load: isFair ? this.#coach.loadWeights : undefined,
      },
      (signal, onProgress) => search(isFair, signal, onProgress),
    );
  }

  async #findWinningHint(signal: AbortSignal): Promise<Hint> {
    const { move, wins } = await this.#solver.hint(puzzleOf(this.#model.store.state.game), signal);
    return wins ? { move } : { move, notice: move ? { message: 'hintPlain' } : NO_MOVE };
  }

  async #findFairHint(signal: AbortSignal, onProgress: OnProgress): Promise<Hint> {
    const { game } = this.#model.store.state;
    const hint = await this.#coach.hint(game, signal, onProgress);
    if (!hint) return { notice: NO_MOVE };
    const { moves, reason } = hint;
    // The coach may like the move that lost the game, so on a second try the solver checks it.
    const doubtful = this.#retry?.upToLosingCard(moves);
    const line = doubtful?.length && (await this.#coach.correction(game, doubtful, signal));
    if (line) this.#retry!.addLine(line);
    const next = moves.find((move) => move !== 'draw');
    const notice = { message: reason, values: next && { card: { card: next.card } } };
    return this.#hintFromRetry() ?? { move: moves[0], notice };
  }

  #hintFromRetry(): Hint | undefined {
    const move = this.#retry?.nextMove;
    return move && { move, notice: { message: 'whyBetter' } };
  }

  async #findChance(signal: AbortSignal, onProgress: OnProgress): Promise<Notice> {
    const hint = await this.#coach.hint(this.#model.store.state.game, signal, onProgress);
    if (!hint) return NO_MOVE;
    return {
      message: 'fairChance',
      values: { percent: { share: roundChance(hint.chance) } },
      note: 'notLooked',
    };
  }

  async #findVerdict(signal: AbortSignal): Promise<Notice> {
    const { game, options } = this.#model.store.state;
    const now = await this.#solver.verdict(puzzleOf(game), signal);
    if (now === 'unknown') return { message: 'verdictUnknown' };
    if (now === 'winnable') return { message: 'verdictYes', buttons: [{ type: 'watch' }] };

    // Rewinding is undoing, so a host that has left out `undo` has left it out too.
    const mayRewind = hasControl(options, 'undo') && game.canUndo;
    const count = mayRewind && (await this.#solver.undosToWinnable(game, signal));
    if (count) {
      const buttons = [{ type: 'rewind', count }, { type: 'restart' }] as const;
      return { message: 'verdictRewind', values: { count }, note: 'rewindSetsNoRecord', buttons };
    }
    const atStart = game.moveCount ? await this.#solver.verdict(puzzleOf(startOf(game).start), signal) : now;
    if (atStart === 'unwinnable') return { message: 'verdictNever', buttons: [{ type: 'new-game' }] };
    const message = atStart === 'winnable' ? 'verdictRestart' : 'verdictNo';
    return { message, buttons: [{ type: 'review' }, { type: 'restart' }, { type: 'new-game' }] };
  }
}
