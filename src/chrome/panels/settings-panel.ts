import { html, nothing, type TemplateResult } from 'lit';
import { asNumber, SCORINGS, type Rules } from '../../core/rules.js';
import { sameJson } from '../../core/values.js';
import { LANGUAGE_NAMES } from '../../locales/language-names.js';
import { languageFor } from '../../locales/languages.js';
import { CARD_BACKS, DIFFICULTIES, FELTS, HINTS, rulesOf, SPEEDS } from '../../record/settings.js';
import type { CardBack, Felt, Settings } from '../../record/settings.js';
import { commandButton } from '../buttons.js';
import { lookStyles } from '../looks.styles.js';
import { checkboxField, selectField } from './fields.js';
import { isOffered } from './offered-settings.js';
import { limitText, PanelElement, section } from './panel.js';
import { swatchField, swatchStyles } from './swatches.js';

type Limit = Rules['undoLimit'];

/** The groups and their rows, with what players change most first. */
const GROUPS = {
  playingHeading: ['tapToMove', 'draw', 'difficulty', 'speed'],
  tableHeading: [
    'largePrint',
    'felt',
    'cardBack',
    'fourColor',
    'leftHanded',
    'sound',
    'showTime',
    'showScore',
    'lang',
  ],
  aidsHeading: ['autoCollect', 'autoComplete', 'hints'],
  rulesHeading: ['winnable', 'scoring', 'passes', 'undoLimit'],
} as const satisfies Record<string, (keyof Settings)[]>;

/** The first of each list is what the table has without a theme. */
const LOOKS = {
  felt: { values: FELTS, property: '--klondike-felt' },
  cardBack: { values: CARD_BACKS, property: '--klondike-card-back' },
};

/** The usual limits, with any others that the host or the player has set, in order. */
const limits = (...values: (Limit | null | undefined)[]): Limit[] =>
  [...new Set(values)].filter((value) => value != null).sort((a, b) => asNumber(a) - asNumber(b));

export class KlondikeSettingsPanel extends PanelElement {
  static override styles = [PanelElement.styles, lookStyles, swatchStyles];

  protected readonly name = 'settings';
  /** The settings when the panel opened. A game does not record that it was dealt as winnable. */
  #opening: Settings | undefined;

  #hostStyle!: CSSStyleDeclaration;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#hostStyle = getComputedStyle((this.getRootNode() as ShadowRoot).host);
  }

  protected override willUpdate(): void {
    this.#opening ??= this.state.settings;
  }

  protected renderBody(): unknown[] {
    const t = this.state.translator;
    const groups = (Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((heading) => {
      const rows = GROUPS[heading].map((name) =>
        isOffered(name, this.state) ? this.#renderRow(name) : nothing,
      );
      if (rows.every((row) => row === nothing)) return nothing;
      return section(t.text(heading), rows);
    });
    return [
      ...groups,
      section(t.text('dealHeading'), html`<klondike-deal-field></klondike-deal-field>`),
      this.#renderNextDeal(),
    ];
  }

  #renderRow(name: keyof Settings): TemplateResult {
    const { options, settings, translator: t } = this.state;
    switch (name) {
      case 'felt':
      case 'cardBack':
        return this.#renderSwatches(name);
      case 'lang':
        return this.#renderLanguages();
      case 'draw':
        return this.#renderList(name, [1, 3], (count) => t.text('drawCount', { count }));
      case 'difficulty':
        return this.#renderList(name, [null, ...DIFFICULTIES], (grade) => t.text(grade ?? 'anyDifficulty'));
      case 'scoring':
        return this.#renderList(name, SCORINGS, (scoring) => t.text(scoring));
      case 'passes': {
        const values = [null, ...limits(1, 2, 3, 'unlimited', options.passes, settings.passes)];
        return this.#renderList(name, values, (limit) =>
          limit ? limitText(t, limit) : t.text('usualPasses'),
        );
      }
      case 'undoLimit': {
        const values = limits(0, 1, 5, 20, 'unlimited', options.undoLimit, settings.undoLimit);
        return this.#renderList(name, values, (limit) => limitText(t, limit));
      }
      case 'hints':
        return this.#renderList(name, HINTS, (kind) => t.text(`${kind}Hints`));
      case 'speed':
        return this.#renderList(name, SPEEDS, (speed) => t.text(`${speed}Speed`));
      default:
        return checkboxField(name, t.text(`${name}Setting`), settings[name], this.#setter(name));
    }
  }

  /** It stays at the foot of the panel, since more than one group has rules. */
  #renderNextDeal(): TemplateResult {
    const { settings, game, deal, translator: t } = this.state;
    const { winnable, difficulty } = this.#opening!;
    const isNewGrade = !!settings.difficulty && ![difficulty, deal?.grade].includes(settings.difficulty);
    const differs =
      !sameJson(rulesOf(settings), game.rules) || (settings.winnable && !winnable) || isNewGrade;
    return html`<div class="prompt ${differs ? 'next-deal' : ''}" part="prompt">
      <p part="text status" role="status">${differs ? t.text('nextDeal') : nothing}</p>
      ${differs ? commandButton(this, { type: 'new-game', label: 'dealNow' }, 'primary') : nothing}
    </div>`;
  }

  #renderList<Name extends 'draw' | 'difficulty' | 'scoring' | 'passes' | 'undoLimit' | 'hints' | 'speed'>(
    name: Name,
    values: readonly Settings[Name][],
    textOf: (value: Settings[Name]) => string,
  ): TemplateResult {
    const { settings, translator: t } = this.state;
    const label = t.text(
      name === 'undoLimit' ? 'undoSetting' : `${name as Exclude<Name, 'undoLimit'>}Setting`,
    );
    return selectField(name, label, { values, chosen: settings[name], textOf }, this.#setter(name));
  }

  /** A host's own felt or back is one more choice, so that the player can go back to it. */
  #renderSwatches(name: keyof typeof LOOKS): TemplateResult {
    const { options, settings, translator: t } = this.state;
    const { values, property } = LOOKS[name];
    const hostLook = options[name] ? '' : this.#hostStyle.getPropertyValue(property);
    const choices = {
      values: hostLook ? [null, ...values] : values,
      chosen: settings[name] ?? (hostLook ? null : values[0]),
      textOf: (look: Felt | CardBack | null) => t.text(`${look ?? 'site'}Look`),
    };
    return swatchField(name, t.text(`${name}Setting`), choices, this.#setter(name));
  }

  #renderLanguages(): TemplateResult {
    const { playerSettings, translator: t } = this.state;
    const values = Object.keys(LANGUAGE_NAMES) as (keyof typeof LANGUAGE_NAMES)[];
    // The choice shows while its language is still loading.
    const chosen = values.find((tag) => tag === playerSettings.lang) ?? languageFor(t.locale) ?? 'en';
    return selectField(
      'lang',
      t.text('langSetting'),
      { values, chosen, textOf: (tag) => LANGUAGE_NAMES[tag], langOf: (tag) => tag },
      this.#setter('lang'),
    );
  }

  #setter(name: keyof Settings): (value: Settings[keyof Settings]) => void {
    return (value) => this.commands.run({ type: 'change-settings', settings: { [name]: value } });
  }
}
