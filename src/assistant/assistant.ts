import type { ReactiveController } from 'lit';
import { destinationOf, type Move } from '../core/moves.js';
import { pileOf } from '../core/position.js';
import type { Rules } from '../core/rules.js';
import { assistantEnglish } from '../locales/en-assistant.js';
import { hasControl } from '../session/options.js';
import type { Notice, Offer } from '../session/overlays.js';
import { puzzleOf } from '../solver/puzzle.js';
import type { Solution } from '../solver/solving.js';
import { Freshness, type AssistantContext } from './context.js';
import { Oracle } from './oracle.js';
import { Searcher } from './searcher.js';

/** An answer that takes longer than this is preceded by a notice that the search is on. */
const PATIENCE_MS = 300;

/** Puts the solver to work for the player. An answer for a position that has since changed is dropped. */
export class Assistant implements ReactiveController {
  readonly #context: AssistantContext;
  readonly #oracle: Oracle;
  readonly #freshness: Freshness;
  /** The questions under way for this position, so that asking twice starts one search. */
  readonly #asked = new Map<string, { signal: AbortSignal; answer: Promise<unknown> }>();
  #watching: Notice | undefined;

  constructor(context: AssistantContext) {
    this.#context = context;
    this.#freshness = new Freshness(context);
    this.#oracle = new Oracle(new Searcher(context.host, context.events));
    context.host.addController(this);
  }

  hostUpdate(): void {
    const { host, autoPlay, overlays } = this.#context;
    const isWatching = autoPlay?.mode === 'watching';
    const hasStop = overlays.shown.notice === this.#watching && hasControl(host, 'solver');
    if (!this.#watching || (isWatching && hasStop)) return;
    // The notice has the button that stops the play, so neither outlasts the other.
    if (isWatching) autoPlay.stop();
    this.#withdraw(this.#watching);
    this.#watching = undefined;
  }

  findDeal(rules: Rules, signal: AbortSignal): Promise<number | undefined> {
    return this.#oracle.winnableDeal(rules, signal);
  }

  async hint(): Promise<Move | null> {
    const { session, overlays, narrator } = this.#context;
    const { game } = session;
    if (game.status === 'won') return null;
    const advice = await this.#ask('hint', (signal) => this.#oracle.advise(puzzleOf(game), signal));
    if (!advice) return null;
    const { move, wins } = advice;
    overlays.show({ highlight: move });
    if (move) narrator.say(this.#describe(move));
    if (!wins) overlays.notify({ text: this.#t.text(move ? 'hintPlain' : 'hintNone') });
    return structuredClone(move) ?? null;
  }

  async solve(): Promise<Solution | undefined> {
    const { game } = this.#context.session;
    if (game.status === 'won') return { verdict: 'winnable', moves: [], states: 0 };
    return this.#ask('solve', (signal) => this.#oracle.solve(puzzleOf(game), signal), { quietly: true });
  }

  /** Answers "Can I win?" with a notice. */
  async verdict(): Promise<void> {
    const notice = await this.#ask('verdict', (signal) => this.#judge(signal));
    if (notice) this.#context.overlays.notify(notice);
  }

  async rewind(): Promise<number | null> {
    const { game } = this.#context.session;
    if (game.status === 'won') return 0;
    const search = async (signal: AbortSignal) => {
      const { verdict } = await this.#oracle.solve(puzzleOf(game), signal);
      return verdict === 'winnable' ? 0 : this.#oracle.undosToWinnable(game, signal);
    };
    const undos = await this.#ask('rewind', search, { quietly: true });
    if (undos) this.#goBack(undos);
    return undos ?? null;
  }

  get #t() {
    return this.#context.translator.with(assistantEnglish);
  }

  /** Counts a question as a hint, and gives its answer if the position is still the same by then. */
  async #ask<Answer>(
    question: string,
    search: (signal: AbortSignal) => Promise<Answer>,
    { quietly = false } = {},
  ): Promise<Answer | undefined> {
    const { session, overlays } = this.#context;
    const { game } = session;
    const { position } = game;
    const { signal } = this.#freshness;
    if (this.#asked.get(question)?.signal !== signal) {
      session.recordAid('hint');
      const thinking = { text: this.#t.text('thinking') };
      const timer = quietly
        ? undefined
        : setTimeout(() => signal.aborted || overlays.notify(thinking), PATIENCE_MS);
      const answer: Promise<Answer> = search(signal).finally(() => {
        clearTimeout(timer);
        this.#withdraw(thinking);
        if (this.#asked.get(question)?.answer === answer) this.#asked.delete(question);
      });
      this.#asked.set(question, { signal, answer });
    }
    const answer = (await this.#asked.get(question)!.answer) as Answer;
    // Out of the page the element hears of no move, so the signal alone does not tell.
    return signal.aborted || game.position !== position ? undefined : answer;
  }

  #withdraw(notice: Notice): void {
    const { overlays } = this.#context;
    if (overlays.shown.notice === notice) overlays.show({ notice: undefined });
  }

  #describe(move: Move): string {
    const t = this.#t;
    const { position } = this.#context.session.game;
    if (move === 'draw') return t.text(position.stock.length ? 'hintDraw' : 'hintRecycle');
    const from = t.pile(pileOf(position, move.card)!);
    return t.text('hintMove', { card: t.card(move.card), from, to: t.pile(destinationOf(move)) });
  }

  async #judge(signal: AbortSignal): Promise<Notice> {
    const t = this.#t;
    const { session, commands } = this.#context;
    const { game } = session;
    const solution = await this.#oracle.solve(puzzleOf(game), signal);
    if (solution.verdict === 'unknown') return { text: t.text('verdictUnknown') };
    if (solution.verdict === 'winnable') {
      const watch: Offer = {
        control: 'solver',
        label: t.text('watch'),
        run: () => this.#watch(solution.moves),
      };
      return { text: t.text('verdictYes'), offers: [watch] };
    }

    // Rewinding is undoing, so a host that has left out `undo` has closed it too.
    const count = commands.can('undo') && (await this.#oracle.undosToWinnable(game, signal));
    if (count) {
      const rewind: Offer = { control: 'solver', label: t.text('rewind'), run: () => this.#goBack(count) };
      return { text: t.text('verdictRewind', { count }), offers: [rewind, { control: 'restart' }] };
    }
    const { verdict } = game.moveCount ? await this.#oracle.solveStart(game, signal) : solution;
    if (verdict === 'unwinnable') return { text: t.text('verdictNever'), offers: [{ control: 'new-game' }] };
    const text = t.text(verdict === 'winnable' ? 'verdictRestart' : 'verdictNo');
    return { text, offers: [{ control: 'restart' }, { control: 'new-game' }] };
  }

  #goBack(count: number): void {
    const { session, events, narrator, overlays } = this.#context;
    events.batch(() => {
      session.recordAid('assisted');
      for (let undos = 0; undos < count; undos++) session.game.undo();
      narrator.unsaid = [];
      overlays.notify({ text: this.#t.text('rewound', { count }) });
    });
  }

  #watch(moves: readonly Move[]): void {
    const t = this.#t;
    const { session, autoPlay, overlays } = this.#context;
    session.recordAid('assisted');
    autoPlay?.watch(moves);
    const offers: Offer[] = [{ control: 'solver', label: t.text('stop'), run: () => autoPlay?.stop() }];
    overlays.notify((this.#watching = { text: t.text('watching'), offers, lasting: true }));
  }
}
