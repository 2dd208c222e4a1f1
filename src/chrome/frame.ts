import { html, nothing, type TemplateResult } from 'lit';
import type { Commands } from '../model/commands.js';
import { dateText, type ViewState } from './view-state.js';
import { runShortcut } from './shortcuts.js';
import { renderTable } from './table.js';

export interface FrameProps {
  readonly state: ViewState;
  readonly commands: Commands;
  /** The content of the live region. */
  readonly announcement: unknown;
  readonly onCourtsNeeded: () => unknown;
}

/** All that is in the tag's shadow root. Each component of the chrome gets the state through context. */
export function frame({ state, commands, announcement, onCourtsNeeded }: FrameProps): TemplateResult {
  const { dialog, deal, phase, settings, translator: t } = state;
  const date = phase !== 'dealing' && deal?.date;
  const reviewing = dialog?.name === 'review';
  const classes = [
    settings.fourColor && 'four-color',
    settings.largePrint && 'large-print',
    state.isAwaitingLanguage && 'awaiting-language',
    reviewing && 'reviewing',
  ];
  return html`<div class="reset">
    <div
      class="frame ${classes.filter(Boolean).join(' ')}"
      lang=${t.locale}
      dir=${t.direction}
      data-felt=${settings.felt ?? nothing}
      data-back=${settings.cardBack ?? nothing}
      @keydown=${(event: KeyboardEvent) => runShortcut(event, state, commands)}
    >
      <div class="layout">
        <i class="em"></i>
        <klondike-toolbar></klondike-toolbar>
        ${date ? html`<p class="date" part="date">${dateText(date, t)}</p>` : nothing}
        ${renderTable(state, commands, onCourtsNeeded)}
        <klondike-overlay></klondike-overlay>
      </div>
      ${reviewing ? html`<klondike-review-panel></klondike-review-panel>` : dialog ? html`<klondike-scrim></klondike-scrim>` : nothing}
      <p id="keys" hidden>${t.text('tableKeys')}</p>
      <div class="visually-hidden" role="status" aria-live="polite" aria-atomic="false">${announcement}</div>
    </div>
  </div>`;
}
