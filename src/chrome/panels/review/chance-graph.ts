/** The graph of the chance of winning, which lies along the review's slider. */
import { css, html, type TemplateResult } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { Picture } from '../../../model/review.js';
import { describeDrop, describePicture, lowestStep } from './explanations.js';

/** A point of the graph at which there is something to say. */
export interface Moment {
  readonly step: number;
  readonly kind: 'move' | 'card' | 'lowest';
  readonly text: string;
}

/** A won game whose chance never fell below this was never nearly lost. */
const NEARLY_LOST = 0.5;

export function momentsOf(picture: Picture, isWon: boolean, t: Translator): Moment[] {
  const moments = picture.drops.map((drop): Moment => ({
    step: drop.at,
    kind: drop.line ? 'move' : 'card',
    text: describeDrop(drop, t),
  }));
  const step = lowestStep(picture);
  if (isWon && picture.chances[step]! < NEARLY_LOST)
    moments.push({ step, kind: 'lowest', text: t.text('chanceLowest') });
  return moments.sort((a, b) => a.step - b.step);
}

export function renderGraph(
  picture: Picture,
  moments: readonly Moment[],
  t: Translator,
  goTo: (step: number) => void,
): TemplateResult {
  const { chances } = picture;
  const last = chances.length - 1;
  const points = chances.map((chance, step) => `${step} ${(1 - chance).toFixed(3)}`).join();
  const renderMoment = ({ step, kind, text }: Moment) =>
    html`<button
      class="moment by-${kind}"
      part="moment"
      data-action="show-moment"
      aria-label="${t.text('toLosingMove', { number: step + 1 })}. ${text}"
      .style=${`--at:${step / last};--chance:${chances[step]}`}
      @click=${() => goTo(step)}
    ></button>`;
  return html`
    <svg
      part="graph"
      role="img"
      aria-label=${describePicture(picture, t)}
      viewBox="0 0 ${last} 1"
      preserveAspectRatio="none"
    >
      <polygon points="0 1,${points},${last} 1" />
      <polyline points=${points} />
    </svg>
    ${moments.map(renderMoment)}
  `;
}

export const graphStyles = css`
  /* The margins are half of the slider's thumb, so that each step lies above the thumb's centre. */
  .graph {
    position: relative;
    height: var(--graph-height);
    margin-inline: 8px;
  }

  .graph svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    background: #8882;
    color: var(--accent);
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

  .panel.review .moment {
    position: absolute;
    bottom: calc(var(--chance) * 100% - 12px);
    inset-inline-start: calc(var(--at) * 100% - 12px);
    width: 24px;
    min-width: 0;
    height: 24px;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }

  /* The kinds differ in shape too: a disc for a move, a ring for a card, and a diamond for the lowest point. */
  .moment::before {
    content: '';
    position: absolute;
    inset: 7px;
    border: 2px solid;
    border-radius: 50%;
    background: currentColor;
  }

  .moment.by-move::before {
    color: var(--klondike-red, #c8102e);
    forced-color-adjust: none;
  }

  .moment.by-card::before {
    background: none;
  }

  .moment.by-lowest::before {
    border-radius: 0;
    rotate: 45deg;
  }

  .reviewing [part~='marked'] {
    outline: var(--ring) dotted var(--klondike-red, #c8102e);
    outline-offset: 0;
    box-shadow: 0 0 0 var(--ring) #fff;
  }
`;
