import { html, type ReactiveElement, type TemplateResult } from 'lit';
import type { Rules } from '../../core/rules.js';
import type { Translator } from '../../locales/translator.js';
import type { PanelName } from '../../model/state.js';
import { DialogElement } from '../dialog.js';
import { stepperStyles } from '../stepper.styles.js';
import { panelStyles } from './panel.styles.js';

export const limitText = (t: Translator, limit: Rules['undoLimit']): string =>
  limit === 'unlimited' ? t.text('unlimited') : limit ? t.number(limit) : t.text('off');

export const section = (title: string, body: unknown): TemplateResult =>
  html`<section part="section">
    <h3 part="heading">${title}</h3>
    ${body}
  </section>`;

export const figureList = (rows: readonly (readonly string[])[]): TemplateResult =>
  html`<dl class="figures" part="figures">
    ${rows.map(
      ([name, value]) =>
        html`<div part="figure">
          <dt part="term">${name}</dt>
          <dd part="value">${value}</dd>
        </div>`,
    )}
  </dl>`;

/** Scrolls to a message that the player's press has brought up, once it has been rendered. */
export async function scrollToMessage(owner: ReactiveElement, selector: string): Promise<void> {
  await owner.updateComplete;
  owner.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
}

/** A large dialog that a toolbar button opens. A new element is made each time, so its own state starts afresh. */
export abstract class PanelElement extends DialogElement {
  static override styles = [DialogElement.styles, stepperStyles, panelStyles];

  protected abstract override readonly name: PanelName | 'review';
  protected override readonly isPanel = true;

  protected renderTitle(): string {
    return this.state.translator.text(this.name);
  }
}
