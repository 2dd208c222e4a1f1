import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { settingsOf, type State } from '../model/state.js';

export interface FrameProps {
  readonly state: State;
  /** The content of the live region. */
  readonly announcement: unknown;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  readonly onCourtsNeeded: () => unknown;
}

/**
 * All that is in the tag's shadow root. Each component in it gets the state through context.
 *
 * The table's role is `toolbar`, because in an `application` Orca stays in browse mode and takes the keys.
 */
export function frame({ state, announcement, onKeyDown, onCourtsNeeded }: FrameProps): TemplateResult {
  const { dialog, phase, translator: t } = state;
  const reviewing = dialog?.name === 'review';
  const classes = {
    'four-color': settingsOf(state).fourColor,
    'awaiting-language': state.isAwaitingLanguage,
    reviewing,
  };
  return html`<div
    class="frame ${classMap(classes)}"
    lang=${t.locale}
    dir=${t.direction}
    @keydown=${onKeyDown}
  >
    <div class="layout">
      <klondike-toolbar></klondike-toolbar>
      <klondike-table
        part="table"
        role="toolbar"
        tabindex="-1"
        aria-label=${t.text('table')}
        aria-roledescription=${t.text('tableRole')}
        aria-busy=${phase === 'dealing'}
        @courts-needed=${onCourtsNeeded}
      ></klondike-table>
      <klondike-overlay></klondike-overlay>
    </div>
    ${reviewing ? html`<klondike-review-panel></klondike-review-panel>` : dialog ? html`<klondike-scrim></klondike-scrim>` : nothing}
    <p id="keys" hidden>${t.text('tableKeys')}</p>
    <div class="visually-hidden" role="status" aria-live="polite" aria-atomic="false">${announcement}</div>
  </div>`;
}
