import { html, type TemplateResult } from 'lit';
import type { Notice } from '../session/overlays.js';
import { button } from './buttons.js';
import { closeButton } from './plain-buttons.js';
import type { Scene } from './scene.js';

/** The narrator reads it out, so it is no live region itself. */
export function notice(scene: Scene, { text, offers = [] }: Notice): TemplateResult {
  const open = offers.filter(({ control }) => scene.commands.can(control));
  return html`<div class="notice" part="notice">
    <p>${text}</p>
    <div class="offers">${open.map((offer) => button(scene, offer, 'secondary'))}</div>
    ${closeButton(scene, () => scene.overlays.show({ notice: undefined }))}
  </div>`;
}
