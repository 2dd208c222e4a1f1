import { html, nothing, type TemplateResult } from 'lit';
import { hasControl, type Action } from '../session/options.js';
import type { Offer } from '../session/overlays.js';
import type { Scene } from './scene.js';

/** Lines on a grid of 24. */
const ICONS: Partial<Record<Action, string>> = {
  'new-game': 'M5 3h14v18H5zm7 6v6m-3-3h6',
  restart: 'M4.5 15A8 8 0 1 0 6 6.7L4 9m0-5v5h5',
  undo: 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4',
  redo: 'm15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h4',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  solver: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 6m10-6h4q0 5-4 6m-5 3v5m-4 0h8',
  daily: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  stats: 'M6 20v-7m6 7V4m6 16V9',
  settings: 'M3 7h9a3 3 0 0 1 6 0h3-3a3 3 0 0 1-6 0m9 10h-9a3 3 0 0 1-6 0H3h3a3 3 0 0 1 6 0',
  help: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 5v0',
};

export const icon = (path: string | undefined): TemplateResult =>
  html`<svg part="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} stroke-width="2" />
  </svg>`;

/**
 * The button for an offer, if the host allows it. `kind` is its look and a token of its part. A `tool` stands
 * on the felt; the others stand in a dialog or a notice. Only a `sure` offer skips the question before a game
 * is given up.
 */
export function button(
  scene: Scene,
  offer: Offer,
  kind: 'tool' | 'primary' | 'secondary',
  sure = false,
): TemplateResult | typeof nothing {
  const { host, commands } = scene;
  const { control } = offer;
  if (!hasControl(host, control)) return nothing;
  const label = offer.label ?? scene.translator.text(control === 'new-game' ? 'newGame' : control);
  const isOff = !commands.can(control);
  // Disabling the button that has focus would drop the focus, so that one is only marked.
  const hasFocus = host.shadowRoot!.activeElement?.matches(`.${kind}[data-action=${control}]`);
  return html`<button
    class=${kind}
    part="button ${kind} ${control}"
    data-action=${control}
    title=${kind === 'tool' ? label : nothing}
    aria-disabled=${isOff ? 'true' : nothing}
    ?disabled=${isOff && !hasFocus}
    @click=${() => (sure ? commands.take(offer) : commands.request(offer))}
    @blur=${() => isOff && host.requestUpdate()}
  >
    ${kind === 'tool' ? icon(ICONS[control]) : nothing}<span part="label">${label}</span>
  </button>`;
}
