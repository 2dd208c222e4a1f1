import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../locales/messages.js';
import { hasControl, type Control } from '../../model/options.js';
import { shownReadoutsOf } from '../view-state.js';
import { paragraph } from '../dialog.js';
import { PanelElement, section } from './panel.js';

type TextKey = Extract<MessageKey, `${string}Text`>;

/** The texts that describe a control, and are left out where the player does not have it. */
const CONTROL_OF_TEXT: Partial<Record<TextKey, Control>> = {
  collectText: 'collect',
  pauseText: 'pause',
  bankText: 'stats',
  dailyText: 'daily',
  calendarText: 'calendar',
  undoText: 'undo',
  reviewText: 'review',
  fairHintsText: 'hint',
};

const SHORTCUTS = {
  undo: ['U', 'Z'],
  redo: ['R', 'Y'],
  collect: ['C'],
  pause: ['P'],
  hint: ['H'],
  help: ['?'],
};

type KeyRow = [keys: string[], meaning: string];

const paragraphs = (lines: string[]) => lines.map(paragraph);

const list = (lines: string[]) =>
  html`<ul part="list">
    ${lines.map((line) => html`<li part="text">${line}</li>`)}
  </ul>`;

/** Describes only the controls that the player has. */
export class KlondikeHelpPanel extends PanelElement {
  protected readonly name = 'help';

  protected renderBody(): TemplateResult[] {
    const t = this.state.translator;
    const { scoring } = this.state.game.rules;
    const scoringLines =
      scoring === 'vegas' ? this.#lines('vegasText', 'bankText') : this.#lines(`${scoring}Text`);
    const sections: [string, unknown][] = [
      [t.text('goalHeading'), paragraphs(this.#lines('goalText'))],
      [t.text('playHeading'), list(this.#playLines())],
      [t.text('keysHeading'), this.#renderKeys()],
      [t.text('scoringHeading', { scoring: t.text(scoring) }), paragraphs(scoringLines)],
      [t.text('variantsHeading'), list(this.#lines('variantsText', 'dailyText', 'calendarText'))],
      [t.text('strategyHeading'), list(this.#lines('strategyText', 'undoText', 'reviewText'))],
      [t.text('oddsHeading'), paragraphs([...this.#lines('oddsText'), ...this.#aidLines()])],
    ];
    return sections.map(([title, body]) => section(title, body));
  }

  #has(control: Control): boolean {
    const { options, game } = this.state;
    const isRuledOut = (control === 'undo' || control === 'redo') && !game.rules.undoLimit;
    return hasControl(options, control) && !isRuledOut;
  }

  #lines(...keys: TextKey[]): string[] {
    return keys.flatMap((key) => {
      const control = CONTROL_OF_TEXT[key];
      return control && !this.#has(control) ? [] : this.state.translator.text(key).split('\n');
    });
  }

  #playLines(): string[] {
    const t = this.state.translator;
    const hasAutoCollect = this.state.settings.autoCollect || this.#has('settings');
    return [
      ...this.#lines('playText', 'collectText'),
      ...(hasAutoCollect ? [t.text('autoCollectText', { name: t.text('autoCollectSetting') })] : []),
      ...this.#lines('pauseText'),
    ];
  }

  /** What the hints and the solver know of the hidden cards. */
  #aidLines(): string[] {
    const { settings, translator: t } = this.state;
    if (settings.hints === 'fair') return this.#lines('fairHintsText');
    const aids = (['hint', 'solver'] as const).filter((aid) => this.#has(aid));
    if (aids.length > 1) return this.#lines('bothKnowCardsText');
    return aids.map((aid) => t.text('knowsCardsText', { name: t.text(aid) }));
  }

  #renderKeys(): TemplateResult {
    const t = this.state.translator;
    const figures = shownReadoutsOf(this.state).map(({ readout }) => t.text(readout));
    const names = new Intl.ListFormat(t.locale).format(figures);
    const rows: KeyRow[] = [
      [['←', '→'], t.text('keysAcross')],
      [['↑', '↓'], t.text('keysAlong')],
      [[t.text('keyEnter'), t.text('keySpace')], t.text('keysPick')],
      [['B', t.text('keyEscape')], t.text('keysCancel')],
      [['1–7'], t.text('keysColumn')],
      [['S', 'W'], t.text('keysTalon')],
      [['D'], t.text('drawCard')],
      [['F'], t.text('keysFoundation')],
      [['N'], t.text('keysNextPlace')],
      ...(Object.keys(SHORTCUTS) as (keyof typeof SHORTCUTS)[])
        .filter((control) => this.#has(control))
        .map((control): KeyRow => [SHORTCUTS[control], t.text(control)]),
      [['I'], t.text('keysReadPile')],
      [['T'], t.text('keysReadTops')],
    ];
    if (names) rows.push([['G'], t.text('keysReadFigures', { names })]);
    return html`<dl class="keys" part="list">
      ${rows.map(
        ([keys, meaning]) =>
          html`<dt>${keys.map((key) => html`<kbd part="key" dir="auto">${key}</kbd>`)}</dt>
            <dd>${meaning}</dd>`,
      )}
    </dl>`;
  }
}
