import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { isComposing } from '../../board/input/keys.js';
import { FIRST_DAILY_DATE, LAST_DEAL } from '../../core/deals.js';
import type { KlondikeError } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import { DealError, type DealProblem } from '../../model/deal-reader.js';
import { isLocked } from '../../model/options.js';
import { TextError } from '../../notation/fields.js';
import { plainButton } from '../buttons.js';
import { paragraph } from '../dialog.js';
import { StoreElement } from '../store-element.js';
import { copyText } from './clipboard.js';
import { scrollToMessage } from './panel.js';
import { readPastedDeal } from './pasted-deal.js';

const MAX_QUOTED = 40;

interface Refusal {
  readonly problem: DealProblem | 'badGame';
  readonly text: string;
  readonly line?: number;
}

function refusalOf(error: unknown, text: string): Refusal {
  if (error instanceof TextError) return { problem: 'badGame', text: error.word, line: error.line };
  if (text && error instanceof DealError) return { problem: error.problem, text };
  return { problem: (error as KlondikeError).code === 'bad-position' ? 'badCards' : 'badDealNumber', text };
}

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/** Shows the deal's number, copies it, and takes another deal to play. */
export class KlondikeDealField extends StoreElement {
  @state()
  private copyResult: 'copied' | 'copyFailed' | undefined;

  @state()
  private refusal: Refusal | undefined;

  /** The last text that was pasted, with the line breaks that the field drops. */
  #pasted = '';

  /** The field is scrolled back to when the player returns from the question that Play asks. */
  protected override firstUpdated(): void {
    const { dialog } = this.state;
    const input = this.querySelector('input');
    if (!input || dialog?.name !== 'settings' || !dialog.typedDeal) return;
    input.value = dialog.typedDeal;
    input.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const { game } = this.state;
    const t = this.state.translator;
    // A deal number is meant to be typed in again anywhere, so it has no separators and no local digits.
    const number = typeof game.deal === 'number' ? String(game.deal) : undefined;
    return html`
      <div class="field" part="row">
        ${paragraph(number ? t.text('thisDeal', { number }) : t.text('unnumberedDeal'))}
        ${number ? plainButton('copy', t.text('copy'), () => void this.#copyText(number)) : nothing}
      </div>
      <p part="text status" role="status">${this.copyResult ? t.text(this.copyResult) : nothing}</p>
      ${this.commands.can({ type: 'new-game' }) ? this.#renderInput() : nothing}
    `;
  }

  /** It is not a `<form>`, because a sandboxed frame may forbid those. */
  #renderInput(): TemplateResult {
    const t = this.state.translator;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || isComposing(event)) return;
      event.preventDefault();
      this.#play();
    };
    return html`
      <label part="field-label" for="deal-number">${t.text('dealNumber')}</label>
      <div class="field" part="row">
        <input
          id="deal-number"
          part="field text-field"
          name="deal"
          spellcheck="false"
          autocomplete="off"
          dir="ltr"
          aria-describedby="deal-error"
          aria-invalid=${!!this.refusal}
          @keydown=${onKey}
          @paste=${({ clipboardData }: ClipboardEvent) => (this.#pasted = clipboardData?.getData('text') ?? '')}
        />
        ${plainButton('play-deal', t.text('play'), () => this.#play())}
      </div>
      <p id="deal-error" part="text error" role="alert">${this.#describeRefusal()}</p>
    `;
  }

  #describeRefusal(): string | undefined {
    if (!this.refusal) return undefined;
    const { problem, text: whole, line = 0 } = this.refusal;
    const text = whole.length > MAX_QUOTED ? `${whole.slice(0, MAX_QUOTED)}…` : whole;
    const last = problem === 'dateOutOfRange' ? this.commands.today() : LAST_DEAL;
    const values = { text, line, first: FIRST_DAILY_DATE, last, example: '2026-12-25' };
    return this.state.translator.text(problem, values);
  }

  async #copyText(text: string): Promise<void> {
    this.copyResult = (await copyText(text)) ? 'copied' : 'copyFailed';
    await scrollToMessage(this, '[role=status]');
  }

  #play(): void {
    const text = this.querySelector('input')!.value.trim();
    try {
      const whole = withoutSpaces(text) === withoutSpaces(this.#pasted) ? this.#pasted : text;
      const today = this.commands.today();
      const { translator, options } = this.state;
      const { rules = {}, ...start } = readPastedDeal(whole, translator, {
        shareUrl: options.shareUrl,
        today,
      });
      const { deal } = start;
      const isFuture = typeof deal === 'string' && deal !== 'daily' && deal > today;
      if (isFuture) throw new DealError('dateOutOfRange', `${deal} has not come yet.`);
      this.refusal = undefined;
      this.commands.run({ type: 'type-deal', text });
      const free = Object.entries(rules).filter(([name]) => !isLocked(options, name as keyof Rules));
      this.commands.run({ type: 'new-game', ...start, rules: Object.fromEntries(free), label: 'play' });
    } catch (error) {
      this.refusal = refusalOf(error, text);
      void scrollToMessage(this, '#deal-error');
    }
  }
}
