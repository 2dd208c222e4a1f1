import { html, nothing, type TemplateResult } from 'lit';
import { noticeOf } from '../model/state.js';
import { closeButton, commandButton } from './buttons.js';
import type { StoreElement } from './store-element.js';

/** A line over the table. The announcer reads it out, so it is not a live region itself. */
export function renderNotice(owner: StoreElement): TemplateResult | typeof nothing {
  const { state, commands } = owner;
  const notice = noticeOf(state);
  if (!notice) return nothing;
  const t = state.translator;
  const buttons = (notice.buttons ?? [])
    .filter((command) => commands.can(command))
    .map((command) => commandButton(owner, command, 'secondary'));
  return html`<div class="notice" part="notice">
    <div class="text">
      <p part="text">${t.text(notice.message, notice.values)}</p>
      ${notice.note ? html`<p class="note" part="note">${t.text(notice.note)}</p>` : nothing}
      ${notice.progress ? html`<progress part="progress" value=${notice.progress} aria-hidden="true"></progress>` : nothing}
    </div>
    ${buttons.length ? html`<div class="buttons" part="buttons">${buttons}</div>` : nothing}
    ${closeButton(owner, 'notice')}
  </div>`;
}
