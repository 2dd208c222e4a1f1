import { html, type TemplateResult } from 'lit';
import type { Notice } from '../session/overlays.js';
import { button } from './buttons.js';
import { closeButton } from './plain-buttons.js';
import type { Scene } from './scene.js';

/** Its offers are answers to what it says, so none of them asks again. The narrator reads it out. */
export function notice(scene: Scene, { text, offers = [] }: Notice): TemplateResult {
  const open = offers.filter(({ control }) => scene.commands.can(control));
  return html`<div class="notice" part="notice">
    <p>${text}</p>
    <div class="offers">${open.map((offer) => button(scene, offer, 'secondary', true))}</div>
    ${closeButton(scene, () => scene.overlays.show({ notice: undefined }))}
  </div>`;
}
