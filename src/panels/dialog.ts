import { html, nothing, type TemplateResult } from 'lit';
import { dialogEnglish } from '../locales/en-dialogs.js';
import type { Offer } from '../session/overlays.js';
import { button } from './buttons.js';
import { figuresOf } from './figures.js';
import { closeButton, plainButton } from './plain-buttons.js';
import type { Scene } from './scene.js';

/** A dialog inside the element. It is never modal, since that would lock the host's whole page. */
export const dialog = (
  scene: Scene,
  name: string,
  title: string,
  body: unknown,
  close: () => void,
): TemplateResult =>
  html`<dialog open class=${name} part="dialog ${name}-dialog" aria-labelledby="${name}-title" tabindex="-1">
    <div class="head">
      <h2 id="${name}-title" part="dialog-title">${title}</h2>
      ${closeButton(scene, close)}
    </div>
    ${body}
  </dialog>`;

/** Asks before a game in progress is given up for `offer`. */
export function confirmDialog(scene: Scene, offer: Offer, close: () => void): TemplateResult {
  const t = scene.translator.with(dialogEnglish);
  const body = html`<p>${t.text('leaveText')}</p>
    <div class="offers">
      ${plainButton('cancel', t.text('keepPlaying'), close)} ${button(scene, offer, 'primary', true)}
    </div>`;
  return dialog(scene, 'confirm', t.text('leaveTitle'), body, close);
}

const row = (name: string, value: string, kind: string): TemplateResult =>
  html`<div class=${kind}>
    <dt>${name}</dt>
    <dd>${value}</dd>
  </div>`;

export function winDialog(scene: Scene): TemplateResult {
  const { game, overlays } = scene;
  const t = scene.translator.with(dialogEnglish);
  const { cards, time, moves } = game.breakdown;
  const { scoring } = game.rules;
  const scoreParts = [
    row(t.text('cardPoints'), t.number(cards), 'share'),
    scoring === 'vegas' ? nothing : row(t.text('timePoints'), t.number(time), 'share'),
    scoring === 'classic' ? row(t.text('movePoints'), t.number(moves), 'share') : nothing,
  ];
  const rows = figuresOf(scene).map(({ readout, name, value }) => [
    readout === 'score' ? scoreParts : nothing,
    row(name, value, readout),
  ]);
  const body = html`<slot name="win"></slot>
    <dl>${rows}</dl>
    <div class="offers">${button(scene, { control: 'new-game' }, 'primary')}</div>`;
  return dialog(scene, 'win', t.text('winTitle'), body, () => overlays.show({ winClosed: true }));
}
