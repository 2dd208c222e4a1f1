import { html, nothing, type TemplateResult } from 'lit';
import { achievementsOf } from './achievements.js';
import { commandButton, icon } from './buttons.js';
import { DialogElement, paragraph } from './dialog.js';
import { readoutsOf } from './view-state.js';
import { winStyles } from './win-dialog.styles.js';

const result = (name: string, value: string, isTotal?: boolean): TemplateResult =>
  html`<div part=${isTotal ? 'result total' : 'result'}>
    <dt part="term">${name}</dt>
    <dd part="value">${value}</dd>
  </div>`;

/** A low card at the foot of the table, which leaves the cascade in sight. */
export class KlondikeWinDialog extends DialogElement {
  static override styles = [DialogElement.styles, winStyles];

  protected readonly name = 'win';

  protected renderTitle(): string {
    return this.state.translator.text('winTitle');
  }

  protected renderBody(): TemplateResult {
    const { game, deal, translator: t } = this.state;
    const { hints, assisted } = game.aids;
    const date = deal?.date;
    const readouts = readoutsOf(this.state);
    return html`<div class="summary">
        <p id="win-text" class="achievements">
          ${achievementsOf(this.state).map((text) => html`<b part="achievement">${icon('star')}${text}</b> `)}
        </p>
        <slot name="win"></slot>
        <dl class="results" part="results">
          ${readouts.map(({ readout, value }) => result(t.text(readout), value, readout === 'score'))}
        </dl>
        <div class="details">
          ${readouts[0]?.readout === 'score' ? this.#renderBreakdown() : nothing}
          ${date ? html`<p part="text date">${t.text('dailyOf', { date: new Date(date) })}</p>` : nothing}
          ${hints ? paragraph(t.text('shareHints', { count: hints })) : nothing}
          ${assisted ? paragraph(t.text('assistedWin')) : nothing}
        </div>
      </div>
      <div class="buttons ${date ? 'four' : ''}" part="buttons">
        ${commandButton(this, { type: 'new-game' }, 'primary')}
        ${date ? commandButton(this, { type: 'calendar' }, 'secondary') : nothing}
        ${commandButton(this, { type: 'share' }, 'secondary')}
        ${commandButton(this, { type: 'review' }, 'secondary')}
      </div>`;
  }

  /** A Vegas score has only one part. */
  #renderBreakdown(): unknown {
    const { game, translator: t } = this.state;
    const { cards, time, moves } = game.breakdown;
    const { scoring } = game.rules;
    if (scoring === 'vegas') return nothing;
    return html`<dl part="results">
      ${result(t.text('cardPoints'), t.number(cards))} ${result(t.text('timePoints'), t.number(time))}
      ${scoring === 'classic' ? result(t.text('movePoints'), t.number(moves)) : nothing}
    </dl>`;
  }
}
