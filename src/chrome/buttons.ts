import { html, nothing, type TemplateResult } from 'lit';
import { hasButton } from '../model/availability.js';
import { controlOf, labelOf, type ButtonCommand } from '../model/commands.js';
import type { Action } from '../model/options.js';
import type { StoreElement } from './store-element.js';

/** Stroked paths on a grid of 24. */
const ICONS: Record<Action | 'close' | 'resume' | 'more' | 'star', string> = {
  'new-game': 'M5 3h14v18H5zm7 6v6m-3-3h6',
  restart: 'M4.5 15A8 8 0 1 0 6 6.7L4 9m0-5v5h5',
  undo: 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4',
  redo: 'm15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h4',
  finish: 'm4 13 5 5L20 6',
  collect: 'M12 20V9m-5 5 5-5 5 5M5 4h14',
  pause: 'M9 5v14m6-14v14',
  resume: 'M8 5v14l11-7z',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  solver: 'M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 6m10-6h4q0 5-4 6m-5 3v5m-4 0h8',
  review: 'M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m10.5 4.5L21 21',
  daily: 'M4 5h16v16H4zm4-3v3m8-3v3m-6 6.5 2.5-1.5v7',
  calendar: 'M4 5h16v16H4zm4-3v3m8-3v3M8 11h0m4 0h0m4 0h0m-8 5h0m4 0h0m4 0h0',
  games: 'M9 7h11v14H9zM5 17V3h11',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  fullscreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  stats: 'M6 20v-7m6 7V4m6 16V9',
  settings: 'M3 7h9a3 3 0 0 1 6 0h3-3a3 3 0 0 1-6 0m9 10h-9a3 3 0 0 1-6 0H3h3a3 3 0 0 1 6 0',
  help: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 5v0',
  more: 'M4 6h16M4 12h16M4 18h16',
  star: 'm12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z',
  close: 'm6 6 12 12m0-12L6 18',
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg part="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

export const activeElementOf = (node: Node): Element | null =>
  (node.getRootNode() as ShadowRoot).activeElement;

/**
 * The button for a command, if the host has its control. `kind` is its look and a token of its part: a `tool` is in
 * the toolbar, and the others are in a dialog or a notice. A click runs the command, unless there is an `onClick`.
 */
export function commandButton(
  owner: StoreElement,
  command: ButtonCommand,
  kind: 'tool' | 'primary' | 'secondary',
  onClick: () => unknown = () => owner.commands.run(command),
): TemplateResult | typeof nothing {
  const { state, commands } = owner;
  const control = controlOf(command);
  if (!hasButton(command, state.options)) return nothing;
  const key = labelOf(command, state);
  const label = state.translator.text(key);
  const hasIcon = kind === 'tool' || control === 'finish';
  const isUnavailable = !commands.can(command);
  // Disabling the button that has focus would drop the focus, so that waits for its blur.
  const isDisabled = isUnavailable && !activeElementOf(owner)?.matches(`.${kind}[data-action=${control}]`);
  return html`<button
    class=${kind}
    part="button ${kind} ${control}"
    data-action=${control}
    title=${kind === 'tool' ? label : nothing}
    aria-disabled=${isUnavailable ? 'true' : nothing}
    ?disabled=${isDisabled}
    @click=${onClick}
    @blur=${() => isUnavailable && owner.requestUpdate()}
  >
    ${hasIcon ? icon(key === 'resume' ? key : (control as Action)) : nothing}<span part="label"
      >${label}</span
    >
  </button>`;
}

export const closeButton = (
  { state, commands }: StoreElement,
  target: 'dialog' | 'notice' | 'win',
): TemplateResult =>
  html`<button
    class="close"
    part="button close"
    data-action="close"
    aria-label=${state.translator.text('close')}
    @click=${() => commands.run({ type: 'close', target })}
  >
    ${icon('close')}
  </button>`;

/** A button that belongs to a dialog, and not to one of the host's `controls`. */
export const plainButton = (
  action: string,
  label: string,
  onClick: () => void,
  kind: 'primary' | 'secondary' = 'secondary',
): TemplateResult =>
  html`<button class=${kind} part="button ${kind} ${action}" data-action=${action} @click=${onClick}>
    <span part="label">${label}</span>
  </button>`;
