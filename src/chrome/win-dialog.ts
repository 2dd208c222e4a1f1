import { css, html, nothing, type TemplateResult } from 'lit';
import { readoutsOf } from './view-state.js';
import { commandButton } from './buttons.js';
import { DialogElement, paragraph } from './dialog.js';

const row = (name: string, value: string, kind: string): TemplateResult =>
  html`<div class=${kind} part=${kind === 'score' ? 'result total' : 'result'}>
    <dt part="term">${name}</dt>
    <dd part="value">${value}</dd>
  </div>`;

export class KlondikeWinDialog extends DialogElement {
  static override styles = [
    DialogElement.styles,
    css`
      .win {
        width: 20em;
      }

      .win dl div {
        display: flex;
        justify-content: space-between;
        gap: 8px;
        padding: 1px 0;
        break-inside: avoid;
        font-variant-numeric: tabular-nums;
      }

      .win .primary {
        flex-basis: 100%;
      }

      .win dd {
        flex: none;
      }

      .win dl .score {
        margin: 4px 0;
        padding: 4px 0;
        border-block: 1px solid #8886;
        font-size: clamp(1em, 7cqw, 1.43em);
        font-weight: 700;
      }

      @container (max-height: 30em) and (min-width: 540px) {
        .win {
          width: 33em;
        }

        .win .primary {
          flex-basis: auto;
        }

        .win dl {
          columns: 2;
          column-gap: 28px;
        }

        .win dl .score {
          margin-top: 0;
          padding-top: 0;
          border-top: 0;
        }
      }
    `,
  ];

  protected readonly name = 'win';

  protected renderTitle(): string {
    return this.state.translator.text('winTitle');
  }

  protected renderBody(): TemplateResult {
    const rows = readoutsOf(this.state).map(({ readout, value }) => [
      readout === 'score' ? this.#renderBreakdown() : nothing,
      row(this.state.translator.text(readout), value, readout),
    ]);
    const { hints, assisted } = this.state.game.aids;
    const date = this.state.deal?.date;
    return html`${date ? html`<p part="text date">${this.state.translator.text('dailyOf', { date: new Date(date) })}</p>` : nothing}
      <slot name="win"></slot>
      <dl part="results">${rows}</dl>
      ${hints ? paragraph(this.state.translator.text('shareHints', { count: hints })) : nothing}
      ${assisted ? paragraph(this.state.translator.text('assistedWin')) : nothing}
      <div class="buttons" part="buttons">
        ${commandButton(this, { type: 'new-game' }, 'primary')}
        ${date ? commandButton(this, { type: 'calendar' }, 'secondary') : nothing}
        ${commandButton(this, { type: 'share' }, 'secondary')}
        ${commandButton(this, { type: 'review' }, 'secondary')}
      </div>`;
  }

  #renderBreakdown(): unknown[] {
    const { game, translator: t } = this.state;
    const { cards, time, moves } = game.breakdown;
    const { scoring } = game.rules;
    return [
      row(t.text('cardPoints'), t.number(cards), 'points'),
      scoring === 'vegas' ? nothing : row(t.text('timePoints'), t.number(time), 'points'),
      scoring === 'classic' ? row(t.text('movePoints'), t.number(moves), 'points') : nothing,
    ];
  }
}
