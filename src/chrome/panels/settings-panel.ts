import { html, nothing, type TemplateResult } from 'lit';
import { asNumber, SCORINGS, type Rules } from '../../core/rules.js';
import { sameJson } from '../../core/values.js';
import { hasControl, isLocked } from '../../model/options.js';
import { DIFFICULTIES, HINTS, rulesOf, TABLE_FLAGS, type Settings } from '../../record/settings.js';
import { commandButton } from '../buttons.js';
import { checkboxField, selectField } from './fields.js';
import { limitText, PanelElement, section } from './panel.js';

type Limit = Rules['undoLimit'];

/** The usual limits, with any others that the host or the player has set, in order. */
const limits = (...values: (Limit | null | undefined)[]): Limit[] =>
  [...new Set(values)].filter((value) => value != null).sort((a, b) => asNumber(a) - asNumber(b));

export class KlondikeSettingsPanel extends PanelElement {
  protected readonly name = 'settings';
  /** The settings when the panel opened. A game does not record that it was dealt as winnable. */
  #opening: Settings | undefined;

  protected override willUpdate(): void {
    this.#opening ??= this.state.settings;
  }

  protected renderBody(): TemplateResult[] {
    const t = this.state.translator;
    const flags = TABLE_FLAGS.map((name) => this.#renderFlag(name));
    return [
      section(t.text('rulesHeading'), this.#renderRules()),
      section(t.text('tableHeading'), [this.#renderHints(), flags]),
      section(t.text('dealHeading'), html`<klondike-deal-field></klondike-deal-field>`),
    ];
  }

  #renderRules(): TemplateResult {
    const { options, game, deal } = this.state;
    const settings = this.state.settings;
    const t = this.state.translator;
    const passes = [null, ...limits(1, 2, 3, 'unlimited', options.passes, settings.passes)];
    const undoLimits = limits(0, 1, 5, 20, 'unlimited', options.undoLimit, settings.undoLimit);
    const { winnable, difficulty } = this.#opening!;
    const isNewGrade = !!settings.difficulty && ![difficulty, deal?.grade].includes(settings.difficulty);
    const differs =
      !sameJson(rulesOf(settings), game.rules) || (settings.winnable && !winnable) || isNewGrade;
    return html`
      ${this.#renderList('draw', t.text('drawSetting'), [1, 3], (count) => t.text('drawCount', { count }))}
      ${this.#renderList('scoring', t.text('scoringSetting'), SCORINGS, (scoring) => t.text(scoring))}
      ${this.#renderList('passes', t.text('passesSetting'), passes, (limit) => (limit ? limitText(t, limit) : t.text('usualPasses')))}
      ${this.#renderList('undoLimit', t.text('undoSetting'), undoLimits, (limit) => limitText(t, limit))}
      ${this.#renderList('difficulty', t.text('difficultySetting'), [null, ...DIFFICULTIES], (grade) => t.text(grade ?? 'anyDifficulty'))}
      ${this.#renderFlag('winnable')}
      <div class="prompt" part="prompt">
        <p part="text status" role="status">${differs ? t.text('nextDeal') : nothing}</p>
        ${differs ? commandButton(this, { type: 'new-game', label: 'dealNow' }, 'primary') : nothing}
      </div>
    `;
  }

  #renderHints(): unknown {
    const { options, translator: t } = this.state;
    if (!hasControl(options, 'hint') && !hasControl(options, 'solver')) return nothing;
    return this.#renderList('hints', t.text('hintsSetting'), HINTS, (kind) => t.text(`${kind}Hints`));
  }

  #renderList<Name extends keyof Settings>(
    name: Name,
    label: string,
    values: readonly Settings[Name][],
    textOf: (value: Settings[Name]) => string,
  ): TemplateResult {
    const list = { values, chosen: this.state.settings[name], textOf };
    return selectField(name, label, list, (value) => this.#change({ [name]: value }), this.#lockNote(name));
  }

  #renderFlag(name: (typeof TABLE_FLAGS)[number] | 'winnable'): TemplateResult {
    const label = this.state.translator.text(`${name}Setting`);
    return checkboxField(
      name,
      label,
      this.state.settings[name],
      (checked) => this.#change({ [name]: checked }),
      this.#lockNote(name),
    );
  }

  #lockNote(name: keyof Settings): string | undefined {
    return isLocked(this.state.options, name) ? this.state.translator.text('lockedSetting') : undefined;
  }

  #change(settings: Partial<Settings>): void {
    this.commands.run({ type: 'change-settings', settings });
  }
}
