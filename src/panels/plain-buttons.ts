import { html, type TemplateResult } from 'lit';
import { dialogEnglish } from '../locales/en-dialogs.js';
import { icon } from './buttons.js';
import type { Scene } from './scene.js';

export const closeButton = ({ translator }: Scene, close: () => void): TemplateResult =>
  html`<button
    class="close"
    part="button close"
    data-action="close"
    aria-label=${translator.with(dialogEnglish).text('close')}
    @click=${close}
  >
    ${icon('m6 6 12 12m0-12L6 18')}
  </button>`;

/** A button that belongs to a dialog, and not to one of the host's `controls`. */
export const plainButton = (action: string, label: string, run: () => void): TemplateResult =>
  html`<button
    type="button"
    class="secondary"
    part="button secondary ${action}"
    data-action=${action}
    @click=${run}
  >
    ${label}
  </button>`;
