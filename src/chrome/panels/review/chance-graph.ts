/** The graph of the chance of winning, which lies along the review's slider. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { Graph } from '../../../model/review.js';
import { describeDrop, describeGraph, lowestStep } from './explanations.js';

/** A point of the graph at which there is something to say. */
export interface Mark {
  readonly step: number;
  readonly kind: 'mistake' | 'card' | 'lowest';
  readonly text: string;
}

interface Content {
  /** It is `undefined` until it has been worked out. */
  readonly graph: Graph | undefined;
  readonly marks: readonly Mark[];
  readonly lostAt: number | undefined;
  readonly moveCount: number;
}

/** A won game whose chance never fell below this was never nearly lost. */
const NEARLY_LOST = 0.5;

const KEY = { mistake: 'keyMistake', card: 'keyCard', lowest: 'keyLowest', losing: 'keyLosing' } as const;

export function marksOf(graph: Graph, isWon: boolean, t: Translator): Mark[] {
  const marks = graph.drops.map(({ at, lesson }): Mark => ({
    step: at,
    kind: lesson ? 'mistake' : 'card',
    text: describeDrop(graph, at, !!lesson, t),
  }));
  const step = lowestStep(graph);
  if (isWon && graph.chances[step]! < NEARLY_LOST)
    marks.push({ step, kind: 'lowest', text: t.text('chanceLowest') });
  return marks.sort((a, b) => a.step - b.step);
}

/** The title, and a key to the kinds of mark that this graph has. Screen readers get both from the graph's own names. */
function renderCaption({ marks, lostAt }: Content, t: Translator): TemplateResult {
  const kinds = new Set<keyof typeof KEY>(marks.map(({ kind }) => kind));
  if (lostAt !== undefined) kinds.add('losing');
  return html`<p class="caption" part="note" aria-hidden="true">
    <b>${t.text('chanceTitle')}</b>
    ${[...kinds].map((kind) => html`<span class="symbol of-${kind}">${t.text(KEY[kind])}</span>`)}
  </p>`;
}

function renderCurve(graph: Graph, { lostAt, moveCount }: Content, t: Translator): TemplateResult {
  const points = graph.chances.map((chance, step) => `${step} ${(1 - chance).toFixed(3)}`).join();
  return html`<svg
    part="graph"
    role="img"
    aria-label=${describeGraph(graph, lostAt, t)}
    viewBox="0 0 ${moveCount} 1"
    preserveAspectRatio="none"
  >
    <polygon points="0 1,${points},${moveCount} 1" />
    <polyline points=${points} />
  </svg>`;
}

/** The frame is drawn while the curve is worked out, so that the slider does not move. */
export function renderGraph(content: Content, t: Translator, goTo: (step: number) => void): TemplateResult {
  const { graph, marks, lostAt, moveCount } = content;
  const placeOf = (step: number) => `--_k-at:${step / moveCount};--_k-chance:${graph?.chances[step] ?? 0}`;
  const renderMark = ({ step, kind, text }: Mark) =>
    html`<button
      class="mark symbol of-${kind}"
      part="moment"
      data-action="show-moment"
      aria-label="${t.text('toLosingMove', { number: step + 1 })}. ${text}"
      .style=${placeOf(step)}
      @click=${() => goTo(step)}
    ></button>`;
  return html`${renderCaption(content, t)}
    <p class="scale" part="note" aria-hidden="true">
      <span>${t.percent(1)}</span><span>${t.percent(0)}</span>
    </p>
    <div class="graph ${t.direction}">
      ${graph ? renderCurve(graph, content, t) : nothing}
      ${lostAt === undefined ? nothing : html`<i class="mark symbol of-losing" part="losing-move" .style=${placeOf(lostAt)}></i>`}
      ${marks.map(renderMark)}
    </div>`;
}

export const graphStyles = css`
  .caption,
  .scale {
    display: flex;
    font-size: 0.786em;
    line-height: 1.2;
  }

  .caption {
    grid-column: 1 / 3;
    flex-wrap: wrap;
    column-gap: 0.8em;
    margin-bottom: 8px;
    text-align: start;
  }

  .caption b {
    flex: auto;
  }

  .scale {
    margin-block: -0.4em;
    flex-direction: column;
    align-items: flex-end;
    justify-content: space-between;
    white-space: nowrap;
  }

  /* The 8px are half of the slider's thumb, so that each step lies above the thumb's centre. */
  .graph {
    position: relative;
    height: var(--_k-graph-height);
    margin-inline: 8px;
  }

  .graph::before {
    content: '';
    position: absolute;
    inset: 0;
    background: currentColor;
    opacity: 0.08;
  }

  .graph svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--_k-accent-line);
  }

  .graph.rtl svg {
    scale: -1 1;
  }

  .graph polygon {
    fill: currentColor;
    opacity: 0.25;
  }

  .graph polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2px;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .symbol {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }

  .panel.review .mark {
    position: absolute;
    bottom: calc(var(--_k-chance) * 100% - 12px);
    inset-inline-start: calc(var(--_k-at) * 100% - 12px);
    width: 24px;
    min-width: 0;
    height: 24px;
    min-height: 0;
    box-shadow: none;
  }

  /* The kinds differ in shape, and are drawn with borders, which forced colours keep. */
  .symbol::before {
    content: '';
    box-sizing: border-box;
    flex: none;
    width: 10px;
    height: 10px;
    border: 5px solid;
    border-radius: 50%;
  }

  .of-mistake::before,
  .of-losing::before {
    color: var(--_k-danger);
  }

  .of-card::before {
    border-width: 2px;
  }

  .of-lowest::before {
    border-radius: 0;
    rotate: 45deg;
    scale: 0.85;
  }

  .of-losing::before {
    width: 14px;
    height: 12px;
    border-width: 7px;
    border-radius: 0;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  /* The dots lie on a band of the panel's colour, so that they show on any felt and differ from the move's outline. */
  .reviewing [part~='marked'] {
    outline: var(--_k-ring) dotted var(--_k-danger);
    outline-offset: 0;
    box-shadow: 0 0 0 var(--_k-ring) var(--_k-panel-color);
  }
`;
