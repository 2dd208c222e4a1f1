import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { startOf } from '../../../core/game.js';
import type { Findings, Picture } from '../../../model/review.js';
import { formatGame } from '../../../notation/index.js';
import { MAX_MOVES } from '../../../notation/read.js';
import { commandButton, plainButton } from '../../buttons.js';
import { describeMove, Stepper } from '../../stepper.js';
import { PanelElement } from '../panel.js';
import { graphStyles, momentsOf, renderGraph, type Moment } from './chance-graph.js';
import { cardsOfLesson, describeChance, describeLesson, describeReason } from './explanations.js';
import { describeVerdict, lineOf, type Line } from './lines.js';
import { reviewStyles } from './review.styles.js';

/** How far the page keys go. */
const PAGE_KEYS = { PageUp: 10, PageDown: -10 };

/** Steps through the game on the table without changing it. It stands beside the table, and covers no card. */
export class KlondikeReviewPanel extends PanelElement {
  static override styles = [PanelElement.styles, reviewStyles, graphStyles];

  protected readonly name = 'review';

  /** How many moves of the line have been played. */
  @state()
  private step = 0;

  /** Whether the line is the better one, or the solver's, and not the player's own. */
  @state()
  private showsOther = false;

  /** The chances through the game, which come after the rest. */
  @state()
  private picture: Picture | undefined;

  /** What came of Copy game, until the next step. Where there is no clipboard, the text is shown. */
  @state()
  private copy: { readonly text: string; readonly isCopied: boolean } | undefined;

  readonly #stepper = new Stepper(this, () => ({
    step: this.step,
    last: this.#line.length - 1,
    goTo: (step) => Object.assign(this, { step, copy: undefined }),
  }));
  #findings: Findings | null = null;
  #played: Line = [];
  #other: Line | undefined;
  /** The index of the losing move. */
  #lostAt: number | undefined;

  get #line(): Line {
    return this.showsOther ? this.#other! : this.#played;
  }

  constructor() {
    super();
    // The keys work wherever in the panel the focus is, but for the text that is there to be selected.
    this.addEventListener('keydown', (event) => {
      if (event.target instanceof HTMLTextAreaElement) return;
      this.#stepper.onKeyDown(event, this.state.translator, PAGE_KEYS);
    });
  }

  /** A review is closed as soon as the game changes, so its lines are worked out once. */
  protected override willUpdate(): void {
    const { game, dialog } = this.state;
    if (this.hasUpdated || dialog?.name !== 'review') return;
    const { review, lesson, solverMoves, picture } = (this.#findings = dialog.findings) ?? {};
    const otherLine = lesson?.line ?? solverMoves;
    void picture?.then((found) => (this.picture = found));
    const { start, moves } = startOf(game);
    this.#played = lineOf(start, moves);
    this.#lostAt = review?.verdict === 'lost' ? review.at : undefined;
    const isWorthShowing = otherLine && (this.#lostAt !== undefined || otherLine.length < moves.length);
    if (isWorthShowing) this.#other = lineOf(start, [...moves.slice(0, this.#lostAt ?? 0), ...otherLine]);
    this.step = this.#lostAt ?? (game.status === 'won' ? 0 : moves.length);
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('step') && !changed.has('showsOther')) return;
    const lesson = this.#findings?.lesson;
    // The cards are marked before the losing move and after it, where what it did can be seen.
    const isAtLoss = lesson && !this.showsOther && [0, 1].includes(this.step - this.#lostAt!);
    const marked = isAtLoss ? cardsOfLesson(lesson) : undefined;
    const retry = lesson && { moves: this.state.game.history.slice(0, this.#lostAt), betterLine: lesson.line };
    this.commands.run({ type: 'preview', preview: { ...this.#line[this.step]!, marked, retry } });
  }

  protected renderBody(): TemplateResult {
    const t = this.state.translator;
    const { copy } = this;
    const text = copy ? t.text(copy.isCopied ? 'copied' : 'copyGameFailed') : this.#describeStep();
    return html`
      <p id="verdict" class="verdict" part="text verdict" role="status">
        ${describeVerdict(this.#findings, this.#played.length - 1, t)}
      </p>
      <p class="step" part="text status" role="status">${text}</p>
      ${
        copy && !copy.isCopied
          ? html`<textarea
              part="field"
              dir="ltr"
              readonly
              aria-label=${t.text('copyGame')}
              .value=${copy.text}
            ></textarea>`
          : nothing
      }
      ${this.#stepper.render(t, { mark: [this.#renderGraph(), this.#renderMark(this.#line.length - 1)], describedBy: 'verdict' })}
      <div class="buttons" part="buttons">
        ${this.#renderSwitch()} ${this.#renderCopy()} ${this.#renderNextAction()}
      </div>
    `;
  }

  #renderCopy(): unknown {
    const { game, translator: t } = this.state;
    const copy = async () => {
      this.#stepper.stop();
      const text = formatGame(game);
      try {
        await navigator.clipboard.writeText(text);
        this.copy = { text, isCopied: true };
      } catch {
        this.copy = { text, isCopied: false };
      }
    };
    return game.moveCount > MAX_MOVES
      ? nothing
      : plainButton('copy-game', t.text('copyGame'), () => void copy());
  }

  get #moments(): Moment[] {
    const { game, translator } = this.state;
    if (!this.picture || this.showsOther) return [];
    return momentsOf(this.picture, game.status === 'won', translator).filter(
      ({ step }) => step !== this.#lostAt,
    );
  }

  /** The graph's room is kept while it is worked out, so that the slider does not move. */
  #renderGraph(): unknown {
    if (!this.#findings) return nothing;
    const t = this.state.translator;
    const picture = this.showsOther ? undefined : this.picture;
    return html`<div class="graph ${t.direction}">
      ${picture ? renderGraph(picture, this.#moments, t, (step) => this.#stepper.goTo(step)) : nothing}
    </div>`;
  }

  #renderMark(last: number): unknown {
    if (this.#lostAt === undefined) return nothing;
    return html`<i part="losing-move" .style=${`--at:${this.#lostAt / last}`}></i>`;
  }

  /** One button leads to the losing move, from there to the better line, and back. It keeps its node, and so its focus. */
  #renderSwitch(): unknown {
    const t = this.state.translator;
    const at = this.#lostAt;
    if (!this.#other) return nothing;
    const show = (showsOther: boolean) => () => {
      this.#stepper.stop();
      Object.assign(this, { showsOther, step: at ?? 0, copy: undefined });
    };
    if (this.showsOther) return plainButton('show-mine', t.text('showMine'), show(false));
    if (at === undefined) return plainButton('show-solver', t.text('showSolver'), show(true));
    if (this.step === at) return plainButton('show-better', t.text('showBetter'), show(true));
    return plainButton('show-losing', t.text('toLosingMove', { number: at + 1 }), show(false));
  }

  #renderNextAction(): unknown {
    const tryAgain = { type: 'try-again' } as const;
    if (!this.commands.can(tryAgain)) return commandButton(this, { type: 'new-game' }, 'secondary');
    const label = this.state.translator.text('tryAgain');
    return plainButton('try-again', label, () => this.commands.run(tryAgain), 'primary');
  }

  #describeStep(): string {
    const t = this.state.translator;
    const { step, showsOther } = this;
    const at = this.#lostAt;
    const preview = this.#line[step]!;
    if (!preview.highlight) return t.text('reviewEnd');
    const move = describeMove(preview.position, preview.highlight, t);
    const lesson = this.#findings?.lesson;
    if (lesson && step === at && !showsOther)
      return `${t.text('youPlayed', { move })} ${describeLesson(lesson, t)}`;
    const text = t.text('reviewStep', { number: step + 1, total: this.#line.length - 1, move });
    const reason = showsOther && lesson?.reasons?.[step - at!];
    if (reason) return `${text} ${describeReason(reason, lesson.line, step - at!, t)}`;
    const remarks = this.#moments.filter((moment) => moment.step === step).map((moment) => moment.text);
    const chance = showsOther ? undefined : this.picture?.chances[step];
    if (!remarks.length && chance !== undefined) remarks.push(describeChance(chance, t));
    return [text, ...remarks].join(' ');
  }
}
