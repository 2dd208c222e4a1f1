import { html, nothing, type TemplateResult } from 'lit';
import { asNumber, SCORINGS, type Rules } from '../core/rules.js';
import { sameJson } from '../core/values.js';
import { TABLE_FLAGS } from '../storage/flags.js';
import { rulesOf, type Settings } from '../storage/settings.js';
import { button } from './buttons.js';
import { DealSection } from './deal-section.js';
import { checkBox, choice } from './fields.js';
import { heading, limitText, translatorOf } from './panel-text.js';
import type { Panel, Scene } from './scene.js';

type Limit = Rules['undoLimit'];

/** The usual limits, with any others that the host or the player has set, in order. */
const limits = (...values: (Limit | null | undefined)[]): Limit[] =>
  [...new Set(values)].filter((value) => value != null).sort((a, b) => asNumber(a) - asNumber(b));

export class SettingsPanel implements Panel {
  readonly #scene: Scene;
  readonly #deal: DealSection;
  readonly #wasWinnable: boolean;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#deal = new DealSection(scene);
    this.#wasWinnable = scene.settings.winnable;
  }

  render(): TemplateResult {
    const t = translatorOf(this.#scene);
    return html`
      <section>${heading(t.text('rulesHeading'))} ${this.#rules()}</section>
      <section>${heading(t.text('tableHeading'))} ${TABLE_FLAGS.map((name) => this.#flag(name))}</section>
      <section>${heading(t.text('dealHeading'))} ${this.#deal.render()}</section>
    `;
  }

  #rules(): TemplateResult {
    const scene = this.#scene;
    const { settings, host, game } = scene;
    const t = translatorOf(scene);
    const pick = <Name extends keyof Rules>(
      name: Name,
      label: string,
      values: readonly Settings[Name][],
      textOf: (value: Settings[Name]) => string,
    ) =>
      choice(name, label, { values, chosen: settings[name], textOf }, (value) =>
        this.#choose({ [name]: value }),
      );
    const passes = [null, ...limits(1, 2, 3, 'unlimited', host.passes, settings.passes)];
    const undoLimits = limits(0, 1, 5, 20, 'unlimited', host.undoLimit, settings.undoLimit);
    const differs = !sameJson(rulesOf(settings), game.rules) || (settings.winnable && !this.#wasWinnable);
    return html`
      ${pick('draw', t.text('drawSetting'), [1, 3], (count) => t.text('drawCount', { count }))}
      ${pick('scoring', t.text('scoringSetting'), SCORINGS, (scoring) => t.text(scoring))}
      ${pick('passes', t.text('passesSetting'), passes, (limit) => (limit ? limitText(t, limit) : t.text('usualPasses')))}
      ${pick('undoLimit', t.text('undoSetting'), undoLimits, (limit) => limitText(t, limit))}
      ${this.#flag('winnable')}
      <div class="prompt">
        <p role="status">${differs ? t.text('nextDeal') : nothing}</p>
        ${differs ? button(scene, { control: 'new-game', label: t.text('dealNow') }, 'primary') : nothing}
      </div>
    `;
  }

  #flag(name: (typeof TABLE_FLAGS)[number] | 'winnable'): TemplateResult {
    const label = translatorOf(this.#scene).text(`${name}Setting`);
    return checkBox(name, label, this.#scene.settings[name], (checked) => this.#choose({ [name]: checked }));
  }

  #choose(settings: Partial<Settings>): void {
    this.#scene.memory.store.choose(settings);
    this.#scene.host.requestUpdate();
  }
}
