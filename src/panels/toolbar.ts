import { html, type TemplateResult } from 'lit';
import type { Action } from '../session/options.js';
import { button } from './buttons.js';
import { figuresOf } from './figures.js';
import type { Scene } from './scene.js';

const PLAY: readonly Action[] = ['new-game', 'restart', 'undo', 'redo', 'hint', 'solver'];
const MORE: readonly Action[] = ['daily', 'stats', 'settings', 'help'];

/** Two bars, which the styles set side by side, above and below the table, or down its sides. */
export function toolbar(scene: Scene): TemplateResult {
  const { showScore, showTime } = scene.settings;
  const isShown = { score: showScore, time: showTime, moves: true };
  const tools = (actions: readonly Action[]) => actions.map((control) => button(scene, { control }, 'tool'));
  const readouts = figuresOf(scene)
    .filter(({ readout }) => isShown[readout])
    .map(
      ({ readout, name, value }) =>
        html`<p class="readout" part="readout ${readout}" data-readout=${readout}>
          <span part="readout-name">${name}</span> <b part="readout-value">${value}</b>
        </p>`,
    );
  return html`
    <div class="toolbar play" part="toolbar play">${tools(PLAY)}</div>
    <div class="toolbar info" part="toolbar info">
      <div class="readouts">${readouts}</div>
      <slot name="toolbar"></slot>
      ${tools(MORE)}
    </div>
  `;
}
