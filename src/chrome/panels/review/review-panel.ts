import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import { startOf } from '../../../core/game.js';
import { hasModifier } from '../../../board/input/keys.js';
import type { Findings } from '../../../model/review.js';
import { commandButton, plainButton } from '../../buttons.js';
import { PanelElement, stepButton } from '../panel.js';
import { describeBetter, describeMove, describeVerdict, lineOf, type Line } from './lines.js';
import { reviewStyles } from './review.styles.js';

/** How far the page keys go. */
const PAGE = 10;

/** Steps through the game on the table without changing it. It stands beside the table, and covers no card. */
export class KlondikeReviewPanel extends PanelElement {
  static override styles = [PanelElement.styles, reviewStyles];

  protected readonly name = 'review';

  /** How many moves of the line have been played. */
  @state()
  private step = 0;

  /** Whether the line is the better one, or the solver's, and not the player's own. */
  @state()
  private showsOther = false;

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
    this.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  /** A review is closed as soon as the game changes, so its lines are worked out once. */
  protected override willUpdate(): void {
    const { game, dialog } = this.state;
    if (this.hasUpdated || dialog?.name !== 'review') return;
    const { review, otherLine } = (this.#findings = dialog.findings) ?? {};
    const { start, moves } = startOf(game);
    this.#played = lineOf(start, moves);
    this.#lostAt = review?.verdict === 'lost' ? review.at : undefined;
    const isWorthShowing = otherLine && (this.#lostAt !== undefined || otherLine.length < moves.length);
    if (isWorthShowing) this.#other = lineOf(start, [...moves.slice(0, this.#lostAt ?? 0), ...otherLine]);
    this.step = this.#lostAt ?? (game.status === 'won' ? 0 : moves.length);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('step') || changed.has('showsOther'))
      this.commands.run({ type: 'preview', preview: this.#line[this.step]! });
  }

  protected renderBody(): TemplateResult {
    const t = this.state.translator;
    const { step } = this;
    const last = this.#line.length - 1;
    const goTo = (to: number) => (to < 0 || to > last ? undefined : () => (this.step = to));
    const onInput = ({ target }: Event) => (this.step = (target as HTMLInputElement).valueAsNumber);
    const text = this.#describeStep();
    return html`
      <p id="verdict" class="verdict" part="text verdict" role="status">
        ${describeVerdict(this.#findings, this.#played.length - 1, t)}
      </p>
      <p class="step" part="text status" role="status">${text}</p>
      <div class="stepper" part="row">
        ${stepButton('previous', t.text('previousMove'), goTo(step - 1))}
        <div class="timeline">
          ${this.#renderMark(last)}
          <input
            type="range"
            part="field timeline"
            max=${last}
            .value=${live(String(step))}
            aria-label=${t.text('moves')}
            aria-describedby="verdict"
            @input=${onInput}
          />
        </div>
        ${stepButton('next', t.text('nextMove'), goTo(step + 1))}
      </div>
      <div class="buttons" part="buttons">${this.#renderSwitch()} ${this.#renderNextAction()}</div>
    `;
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
    const show = (showsOther: boolean) => () => Object.assign(this, { showsOther, step: at ?? 0 });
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
    const move = describeMove(preview, t);
    if (step === at) {
      const better = describeBetter(this.#other!, at, this.#findings!, t);
      return showsOther ? better : `${t.text('youPlayed', { move })} ${better}`;
    }
    const text = t.text('reviewStep', { number: step + 1, total: this.#line.length - 1, move });
    const reason = showsOther && at !== undefined && this.#findings!.reasons?.[step - at];
    return reason ? `${text} ${t.text(reason)}` : text;
  }

  /** The keys work wherever in the panel the focus is. */
  #onKeyDown(event: KeyboardEvent): void {
    const right = this.state.translator.direction === 'rtl' ? -1 : 1;
    const keys = {
      ArrowRight: right,
      ArrowLeft: -right,
      PageUp: PAGE,
      PageDown: -PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    const distance = keys[event.key as keyof typeof keys];
    if (!distance || hasModifier(event)) return;
    event.preventDefault();
    this.step = Math.max(0, Math.min(this.#line.length - 1, this.step + distance));
  }
}
