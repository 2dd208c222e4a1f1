import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Translator } from '../locales/translator.js';
import type { Reading } from './reading.js';

/** How many of the longest captions hold the space. The one with the most characters may not take the most lines. */
const SPACERS = 4;

/** Unseen copies of the longest captions, so that no step moves the article below. */
function renderSpacers(reading: Reading, t: Translator): TemplateResult[] {
  const captions = reading.steps.map(({ comment = '' }, step) => ({
    outcome: '',
    move: reading.describe(step, t) || t.text('atStart'),
    comment,
  }));
  const outcomes = reading.isPuzzle ? [t.text('solved'), t.text('solutionShown')] : [];
  const endings = outcomes.map((outcome) => ({ ...captions.at(-1)!, outcome }));
  captions.sort((a, b) => (b.move + b.comment).length - (a.move + a.comment).length);
  return [...captions.slice(0, SPACERS), ...endings].map(
    ({ outcome, move, comment }) =>
      html`<div class="spacer">
        <p class="move"><b data-text=${outcome}></b> <span data-text=${move}></span></p>
        <p data-text=${comment}></p>
      </div>`,
  );
}

/** Paper cannot step, so it lists the moves still to come that have a comment. */
const renderForPaper = (reading: Reading, t: Translator): unknown[] =>
  reading.steps.flatMap(({ comment }, step) =>
    comment && step > reading.step
      ? html`<p class="printed" dir="auto">
          <span class="move">${reading.describe(step, t)}</span> ${comment}
        </p>`
      : [],
  );

/** The move in words and its comment. A diagram has only its comment. */
export function renderCaption(reading: Reading, t: Translator): unknown {
  const { last, step, current, isPuzzle, shown } = reading;
  const outcome = isPuzzle && step === last ? t.text(shown ? 'solutionShown' : 'solved') : nothing;
  if (!last && !current.comment) return nothing;
  return html`<div class="caption" part="caption">
    <div role=${last ? 'status' : nothing}>
      <p class="move" part="text status"><b>${outcome}</b> ${reading.describe(step, t)}</p>
      <p part="text comment" dir="auto">${current.comment}</p>
    </div>
    ${last ? guard([reading, t], () => renderSpacers(reading, t)) : nothing}
    ${reading.isAsking ? nothing : renderForPaper(reading, t)}
  </div>`;
}
