import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { startOf } from '../../../core/game.js';
import { hasControl } from '../../../model/options.js';
import type { Findings, Graph, Preview } from '../../../model/review.js';
import { formatGame } from '../../../notation/index.js';
import { MAX_MOVES } from '../../../notation/read.js';
import { commandButton, plainButton } from '../../buttons.js';
import { Stepper } from '../../stepper.js';
import { copyText } from '../clipboard.js';
import { PanelElement } from '../panel.js';
import { graphStyles, marksOf, renderGraph, type Mark } from './chance-graph.js';
import {
  cardsOfLesson,
  describeChance,
  describeLesson,
  describeMoveAt,
  describeStep,
  describeVerdict,
} from './explanations.js';
import { betterLineOf, lineOf, type Line } from './lines.js';
import { reviewStyles } from './review.styles.js';

/** How far the page keys go. */
const PAGE_KEYS = { PageUp: 10, PageDown: -10 };

/** Steps through the game on the table without changing it. It stands beside the table, and covers no card. */
export class KlondikeReviewPanel extends PanelElement {
  static override styles = [PanelElement.styles, reviewStyles, graphStyles];

  protected readonly name = 'review';

  /** The line on show, and how many of its moves have been played. */
  @state()
  private shown!: { readonly line: Line; readonly step: number };

  /** It comes after the rest. */
  @state()
  private graph: Graph | undefined;

  /** What stands in place of the step's text until the next step: the question of Try again, or what came of Copy game. */
  @state()
  private message: 'question' | 'copied' | 'copyGameFailed' | undefined;

  readonly #stepper = new Stepper(this, () => {
    const { line, step } = this.shown;
    return { step, last: line.moves.length, goTo: (to) => this.#show(line, to) };
  });
  #findings: Findings | null = null;
  #played!: Line;
  /** The solver's win, if it is shorter than the player's. */
  #solvers: Line | undefined;
  /** The index of the losing move. */
  #lostAt: number | undefined;

  constructor() {
    super();
    // The keys work wherever in the panel the focus is, but for the text that is there to be selected.
    this.addEventListener('keydown', (event) => {
      if (event.target instanceof HTMLTextAreaElement) return;
      this.#stepper.onKeyDown(event, this.state.translator, PAGE_KEYS);
    });
  }

  #show(line: Line, step: number): void {
    this.shown = { line, step };
    this.message = undefined;
  }

  #jumpTo(line: Line, step: number): void {
    this.#stepper.stop();
    this.#show(line, step);
  }

  /** The line that is better than the player's move on show, if the review has one. */
  get #betterLine(): Line | undefined {
    const { line, step } = this.shown;
    const lesson =
      step === this.#lostAt
        ? this.#findings!.lesson
        : this.graph?.drops.find(({ at }) => at === step)?.lesson;
    return lesson && line === this.#played ? betterLineOf(line, step, lesson) : undefined;
  }

  get #marks(): Mark[] {
    const { game, translator } = this.state;
    return this.graph ? marksOf(this.graph, game.status === 'won', translator) : [];
  }

  /** A review is closed as soon as the game changes, so its lines are worked out once. */
  protected override willUpdate(): void {
    const { game, dialog } = this.state;
    if (this.hasUpdated || dialog?.name !== 'review') return;
    const { review, solverMoves, graph } = (this.#findings = dialog.findings) ?? {};
    void graph?.then((found) => (this.graph = found));
    const { start, moves } = startOf(game);
    this.#played = lineOf(start, moves, game.rules.draw);
    if (solverMoves && solverMoves.length < moves.length)
      this.#solvers = lineOf(start, solverMoves, game.rules.draw);
    this.#lostAt = review?.verdict === 'lost' ? review.at : undefined;
    this.#show(this.#played, this.#lostAt ?? (game.status === 'won' ? 0 : moves.length));
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('shown') || changed.has('message')) this.querySelector('.story')!.scrollTop = 0;
    if (changed.has('shown') || changed.has('graph')) this.#preview();
  }

  #preview(): void {
    const { line, step } = this.shown;
    const { position, recyclesLeft, effect } = line.steps[step]!;
    const lesson = this.#betterLine?.lesson;
    const isAtDifference = line.lesson && step === line.moves.length;
    const preview: Preview = {
      position,
      recyclesLeft,
      highlight: line.moves[step],
      marked: isAtDifference ? effect!.cards.slice(0, 1) : lesson && cardsOfLesson(lesson),
      retry: {
        moves: [...this.#played.moves.slice(0, line.from), ...line.moves.slice(0, step)],
        betterLine: line.lesson?.line.slice(step) ?? lesson?.line ?? [],
      },
    };
    this.commands.run({ type: 'preview', preview });
  }

  protected renderBody(): TemplateResult {
    const t = this.state.translator;
    const { lesson } = this.#betterLine ?? this.shown.line;
    // The verdict is about the losing move, and would be read as a remark on an earlier mistake.
    const hidesVerdict = this.message || (lesson && lesson !== this.#findings?.lesson);
    return html`
      ${this.#renderCopy()}
      <div class="story" tabindex="0" role="group" aria-labelledby="review-title">
        <p
          id="verdict"
          class=${hidesVerdict ? 'visually-hidden' : 'verdict'}
          part="text verdict"
          role="status"
        >
          ${describeVerdict(this.#findings, this.#played.moves.length, t)}
        </p>
        <p class=${this.message ? 'verdict' : ''} part="text status" role="status">${this.#describe()}</p>
        ${this.message === 'copyGameFailed' ? this.#renderGameText() : nothing}
      </div>
      ${this.#stepper.render(t, { mark: this.#renderGraph(), describedBy: 'verdict' })}
      <div class="buttons" part="buttons">${this.#renderSwitch()} ${this.#renderTryAgain()}</div>
    `;
  }

  #describe(): string {
    const t = this.state.translator;
    const { line, step } = this.shown;
    if (this.message === 'question') {
      const question = t.text('tryAgainFrom', { number: line.from + step + 1 });
      return hasControl(this.state.options, 'stats') ? `${question} ${t.text('tryAgainCost')}` : question;
    }
    if (this.message) return t.text(this.message);
    const text = describeStep(line, step, t);
    if (line !== this.#played) return text;
    const betterLine = this.#betterLine;
    const lesson = betterLine ? [describeLesson(betterLine, t)] : [];
    if (step === this.#lostAt)
      return [t.text('youPlayed', { move: describeMoveAt(line, step, t) }), ...lesson].join(' ');
    const remarks = this.#marks.filter((mark) => mark.step === step).map((mark) => mark.text);
    if (this.graph && !remarks.length) remarks.push(describeChance(this.graph.chances[step]!, t));
    return [text, ...remarks, ...lesson].join(' ');
  }

  #renderCopy(): unknown {
    const { game, translator: t } = this.state;
    if (game.moveCount > MAX_MOVES) return nothing;
    const copy = async () => {
      this.#stepper.stop();
      this.message = (await copyText(formatGame(game))) ? 'copied' : 'copyGameFailed';
    };
    return html`<button
      class="copy"
      part="button copy-game"
      data-action="copy-game"
      title=${t.text('copyGame')}
      @click=${copy}
    >
      <svg part="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M9 9h11v11H9zM5 15H4V4h11v1" /></svg>
      <span class="visually-hidden" part="label">${t.text('copyGame')}</span>
    </button>`;
  }

  #renderGameText(): TemplateResult {
    const { game, translator: t } = this.state;
    return html`<textarea
      part="field"
      dir="ltr"
      readonly
      aria-label=${t.text('copyGame')}
      .value=${formatGame(game)}
    ></textarea>`;
  }

  #renderGraph(): unknown {
    const { line } = this.shown;
    if (!this.#findings || line !== this.#played) return nothing;
    const content = {
      graph: this.graph,
      marks: this.#marks,
      lostAt: this.#lostAt,
      moveCount: line.moves.length,
    };
    return renderGraph(content, this.state.translator, (step) => this.#stepper.goTo(step));
  }

  /** One button leads to the losing move or else the first mistake, from there to the better line, and back. It keeps its node, and so its focus. */
  #renderSwitch(): unknown {
    const t = this.state.translator;
    const { line } = this.shown;
    const played = this.#played;
    const betterLine = this.#betterLine;
    const button = (action: string, label: string, to: Line, step = 0) =>
      plainButton(action, label, () => this.#jumpTo(to, step));
    if (this.message === 'question')
      return plainButton(
        'confirm',
        t.text('tryAgain'),
        () => this.commands.run({ type: 'try-again' }),
        'primary',
      );
    if (line !== played) return button('show-mine', t.text('showMine'), played, line.from);
    if (betterLine) return button('show-better', t.text('showBetter'), betterLine);
    if (this.#solvers) return button('show-solver', t.text('showSolver'), this.#solvers);
    const at = this.#lostAt ?? this.graph?.drops.find(({ lesson }) => lesson)?.at;
    if (at === undefined) return nothing;
    return button('show-losing', t.text('toLosingMove', { number: at + 1 }), played, at);
  }

  /** The button becomes Cancel when it asks, so that it keeps the focus, and a double click on it gives nothing up. */
  #renderTryAgain(): unknown {
    const t = this.state.translator;
    if (!this.commands.can({ type: 'try-again' }))
      return commandButton(this, { type: 'new-game' }, 'secondary');
    if (this.message === 'question')
      return plainButton('cancel', t.text('cancel'), () => (this.message = undefined));
    return plainButton('try-again', t.text('tryAgain'), () => this.#askToTryAgain(), 'primary');
  }

  /** There is nothing to try after the losing move, so from there the review first goes back to it. */
  #askToTryAgain(): void {
    const { line, step } = this.shown;
    this.#jumpTo(line, line === this.#played ? Math.min(step, this.#lostAt!) : step);
    this.message = 'question';
  }
}
