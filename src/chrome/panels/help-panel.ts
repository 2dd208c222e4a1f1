import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../locales/messages.js';
import { hasControl, type Control } from '../../model/options.js';
import { readoutsOf } from '../view-state.js';
import { paragraph } from '../dialog.js';
import { PanelElement, section } from './panel.js';

type TextKey = Extract<MessageKey, `${string}Text`>;

/** The controls that a line of a text describes, by its index. A text stays one message, since hosts override it. */
const CONTROLS_OF_LINES: Partial<Record<TextKey, Record<number, readonly Control[]>>> = {
  collectText: { 0: ['collect'] },
  pauseText: { 0: ['pause'] },
  vegasText: { 1: ['stats'] },
  variantsText: { 3: ['daily'] },
  strategyText: { 4: ['undo'] },
  calendarText: { 0: ['calendar'] },
  reviewText: { 0: ['review'] },
};

const SHORTCUTS = { undo: ['U', 'Z'], redo: ['R', 'Y'], collect: ['C'], pause: ['P'], hint: ['H'] };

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
    const sections: [string, unknown][] = [
      [t.text('goalHeading'), paragraphs(this.#lines('goalText'))],
      [t.text('playHeading'), list(this.#playLines())],
      [t.text('keysHeading'), this.#renderKeys()],
      [t.text('scoringHeading', { scoring: t.text(scoring) }), paragraphs(this.#lines(`${scoring}Text`))],
      [t.text('variantsHeading'), list([...this.#lines('variantsText'), ...this.#lines('calendarText')])],
      [t.text('strategyHeading'), list([...this.#lines('strategyText'), ...this.#lines('reviewText')])],
      [t.text('oddsHeading'), paragraphs(this.#oddsLines())],
    ];
    return sections.map(([title, body]) => section(title, body));
  }

  #has(control: Control): boolean {
    const { options, game } = this.state;
    const isRuledOut = (control === 'undo' || control === 'redo') && !game.rules.undoLimit;
    return hasControl(options, control) && !isRuledOut;
  }

  #lines(key: TextKey): string[] {
    return this.state.translator
      .text(key)
      .split('\n')
      .filter((_, index) => (CONTROLS_OF_LINES[key]?.[index] ?? []).every((control) => this.#has(control)));
  }

  #playLines(): string[] {
    const t = this.state.translator;
    const hasAutoCollect = this.state.settings.autoCollect || this.#has('settings');
    return [
      ...this.#lines('playText'),
      ...this.#lines('collectText'),
      ...(hasAutoCollect ? [t.text('autoCollectText', { name: t.text('autoCollectSetting') })] : []),
      ...this.#lines('pauseText'),
    ];
  }

  /** The text's second line names both the hints and the solver, so it is replaced unless both know the cards. */
  #oddsLines(): string[] {
    const t = this.state.translator;
    const [odds = '', ...aboutBoth] = this.#lines('oddsText');
    const aids = (['hint', 'solver'] as const).filter((aid) => this.#has(aid));
    if (this.state.settings.hints === 'fair')
      return [odds, ...(this.#has('hint') ? [t.text('fairHintsText')] : [])];
    const aboutEach = aids.map((aid) => t.text('knowsCardsText', { name: t.text(aid) }));
    return [odds, ...(aids.length > 1 ? aboutBoth : aboutEach)];
  }

  #renderKeys(): TemplateResult {
    const t = this.state.translator;
    const figures = readoutsOf(this.state).map(({ readout }) => t.text(readout));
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
