import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Intent, View } from '../board/view.js';
import type { Stepper } from '../chrome/stepper.js';
import { destinationOf, legalMovesOf } from '../core/moves.js';
import { renderCaption } from './caption.js';
import { describePiles, pilesOf } from './figure.js';
import type { Reading } from './reading.js';

interface Props {
  readonly look: Pick<View, 'translator' | 'courts' | 'cardImages' | 'largePrint' | 'simpleFaces'>;
  readonly stepper: Stepper;
  readonly onIntent: (intent: Intent) => boolean;
  readonly onShow: () => void;
  readonly onRetry: () => void;
  readonly onCourtsNeeded: () => unknown;
}

function viewOf({ current, piles, game, isAsking, layOut }: Reading, look: Props['look']): View {
  const { position, recyclesLeft, effect } = current;
  return {
    ...look,
    piles: pilesOf(position, piles),
    draw: game.rules.draw,
    recyclesLeft,
    interactive: isAsking,
    movesOf: (card) => legalMovesOf(position, card).filter((move) => piles.includes(destinationOf(move))),
    lastMoved: effect && effect.move !== 'draw' ? effect.move.card : undefined,
    layOut,
  };
}

/** In a puzzle the cards are the game's own widget. Elsewhere they are one picture, which takes no key, touch or focus. */
function renderTable(reading: Reading, { look, onIntent, onCourtsNeeded }: Props): unknown {
  const t = look.translator;
  const { isPuzzle, isAsking, current } = reading;
  return guard([reading, current, isAsking, ...Object.values(look)], () => {
    const view = viewOf(reading, look);
    const table = html`<klondike-table
      part="table"
      role="toolbar"
      tabindex="-1"
      aria-label=${t.text('table')}
      aria-roledescription=${t.text('tableRole')}
      ?inert=${!isPuzzle}
      .view=${view}
      .onIntent=${onIntent}
      @courts-needed=${onCourtsNeeded}
    ></klondike-table>`;
    // Another game gets another table, so that no card flies over from the last one.
    return keyed(
      reading.game,
      isPuzzle ? table : html`<div role="img" aria-label=${describePiles(view)}>${table}</div>`,
    );
  });
}

/** Words that are said again get a new node, so that a screen reader repeats them. */
function renderTask({ step, mistakes, wasWrong }: Reading, { look, onShow }: Props): TemplateResult {
  const t = look.translator;
  return html`<div class="task">
    <p class="prompt" part="text prompt" role="status">
      ${keyed(`${step} ${mistakes}`, html`<span>${t.text(wasWrong ? 'wrongMove' : 'yourMove')}</span>`)}
    </p>
    <button class="secondary" part="button show" data-action="show" @click=${onShow}>
      ${t.text('showMe')}
    </button>
  </div>`;
}

const renderRetry = (label: string, onRetry: () => void): TemplateResult =>
  html`<button
    part="button try-again"
    data-action="try-again"
    title=${label}
    aria-label=${label}
    @click=${onRetry}
  >
    <svg part="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M5 15a8 8 0 1 0 0-6m0-5v5h5" /></svg>
  </button>`;

function renderControls(reading: Reading, props: Props): unknown {
  const { stepper, look, onRetry } = props;
  if (reading.isAsking) return renderTask(reading, props);
  if (!reading.last) return nothing;
  return html`<div
    class="controls"
    @keydown=${(event: KeyboardEvent) => stepper.onKeyDown(event, look.translator)}
  >
    ${reading.isPuzzle ? renderRetry(look.translator.text('retryPuzzle'), onRetry) : nothing}
    ${stepper.render(look.translator)}
  </div>`;
}

/** The cards, with the controls and the caption under them. */
export function renderReading(reading: Reading, props: Props): TemplateResult {
  const t = props.look.translator;
  const { announcement } = reading;
  return html`${renderTable(reading, props)}
    <div class="foot" part="toolbar">${renderControls(reading, props)}${renderCaption(reading, t)}</div>
    ${
      reading.isPuzzle
        ? html`<p id="keys" hidden>${t.text('tableKeys')}</p>
            <div class="visually-hidden" role="status">
              ${keyed(announcement, html`<p>${announcement?.text}</p>`)}
            </div>`
        : nothing
    }`;
}
