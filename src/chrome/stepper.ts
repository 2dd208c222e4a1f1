/** The buttons, slider and keys that step through a line of play, in the review and in the viewer. */
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasModifier } from '../board/input/keys.js';
import { destinationOf, type Move } from '../core/moves.js';
import { cardsIn, type Position } from '../core/position.js';
import type { Translator } from '../locales/translator.js';

/** Stroked paths on a grid of 24. */
const ICONS = {
  first: 'm18 5-7 7 7 7M6 5v14',
  previous: 'm15 5-7 7 7 7',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14m6-14v14',
  next: 'm9 5 7 7-7 7',
  last: 'm6 5 7 7-7 7M18 5v14',
};

/** While the line plays by itself, a step stays this long, and longer for each character of its comment. */
const STAY_MS = 1100;
const MS_PER_CHARACTER = 50;

/** A button with an arrow. Without `onClick` it is unavailable, but not disabled, which would drop its focus. */
export const stepButton = (
  action: Exclude<keyof typeof ICONS, 'pause'>,
  label: string,
  onClick: (() => void) | undefined,
  icon: keyof typeof ICONS = action,
): TemplateResult =>
  html`<button
    class=${action}
    part="button ${action === 'play' ? 'play-moves' : action}"
    data-action=${action}
    aria-label=${label}
    aria-disabled=${onClick ? nothing : 'true'}
    @click=${onClick}
  >
    <svg part="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
  </button>`;

/** A move in words, from the position before it. A column is named by its top card, as none shows a number. */
export function describeMove(position: Position, move: Move, t: Translator): string {
  if (move === 'draw') return t.text(position.stock.length ? 'drawCard' : 'recycle');
  const card = t.card(move.card);
  if (move.to === 'foundation') return t.text('moveCard', { card, pile: t.pile(destinationOf(move)) });
  const top = cardsIn(position, move.to).up.at(-1);
  return top ? t.text('moveOnto', { card, other: t.card(top) }) : t.text('moveToSpace', { card });
}

/** The line that a stepper is in. Its owner keeps the step. */
export interface SteppedLine {
  /** How many moves are shown as played, and how many there are. */
  readonly step: number;
  readonly last: number;
  readonly comment?: string | undefined;
  readonly goTo: (step: number) => void;
}

export class Stepper implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #line: () => SteppedLine;
  /** Set while the line plays by itself. */
  #timer: number | undefined;

  constructor(host: ReactiveElement, line: () => SteppedLine) {
    this.#host = host;
    this.#line = line;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  /** Stops playing, and goes to the nearest step that the line has. */
  goTo(to: number): void {
    const { step, last, goTo } = this.#line();
    const nearest = Math.max(0, Math.min(last, to));
    this.stop();
    if (nearest !== step) goTo(nearest);
  }

  /** Steps by the arrow keys, Home and End. `more` has the distances of other keys. */
  onKeyDown(event: KeyboardEvent, t: Translator, more: Readonly<Record<string, number>> = {}): void {
    const right = t.direction === 'rtl' ? -1 : 1;
    const keys: typeof more = {
      ArrowRight: right,
      ArrowLeft: -right,
      Home: -Infinity,
      End: Infinity,
      ...more,
    };
    const distance = keys[event.key];
    if (!distance || hasModifier(event)) return;
    event.preventDefault();
    this.goTo(this.#line().step + distance);
  }

  /** `mark` lies over the slider, and `describedBy` is the id of the slider's description. */
  render(
    t: Translator,
    { mark, describedBy }: { mark?: unknown; describedBy?: string } = {},
  ): TemplateResult {
    const { step, last } = this.#line();
    const isPlaying = this.#timer !== undefined;
    const goTo = (to: number) => (to === step || to < 0 || to > last ? undefined : () => this.goTo(to));
    const play = () => (isPlaying ? this.stop() : this.#playFrom(step < last ? step + 1 : 0));
    const onInput = ({ target }: Event) => this.goTo((target as HTMLInputElement).valueAsNumber);
    return html`<div class="stepper" part="row">
      ${stepButton('first', t.text('toStart'), goTo(0))}
      ${stepButton('previous', t.text('previousMove'), goTo(step - 1))}
      ${stepButton('play', t.text(isPlaying ? 'pause' : 'playMoves'), last ? play : undefined, isPlaying ? 'pause' : 'play')}
      ${stepButton('next', t.text('nextMove'), goTo(step + 1))}
      ${stepButton('last', t.text('toEnd'), goTo(last))}
      <div class="timeline">
        ${mark}
        <input
          type="range"
          part="field timeline"
          max=${last}
          .value=${live(String(step))}
          aria-label=${t.text('moves')}
          aria-describedby=${describedBy ?? nothing}
          @input=${onInput}
        />
      </div>
    </div>`;
  }

  /** The timer is set before the step is taken, so that whoever hears of the step can stop it. */
  #playFrom(step: number): void {
    const { last, goTo } = this.#line();
    const next = () => {
      const { step, comment = '' } = this.#line();
      this.#timer = setTimeout(() => this.#playFrom(step + 1), comment.length * MS_PER_CHARACTER);
    };
    this.#timer = step < last ? setTimeout(next, STAY_MS) : undefined;
    goTo(step);
  }
}
