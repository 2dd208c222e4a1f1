import { ContextConsumer } from '@lit/context';
import { html, LitElement, noChange, nothing, svg, type TemplateResult } from 'lit';
import { isRed, suitOf, valueOf, type Card } from '../core/cards.js';
import { foundationSuit, isColumn, isFoundation, type PileId } from '../core/position.js';
import type { Point } from '../input/surface.js';
import { smallFace } from './face.js';
import { RANK_PATHS, SUIT_PATHS } from './glyphs.js';
import { fannedCount, spread } from './layout.js';
import { baseLabel, modelOf, pileLabel, type PileModel } from './pile-model.js';
import { sameFields } from './same-fields.js';
import type { Shape } from './shapes.js';
import { tableContext } from './view.js';

const SUIT_PARTS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_PARTS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

/** A squared-up pile draws this many cards: enough for those beneath to show while others fly in. */
const DRAWN_DEPTH = 6;

const RECYCLE_MARK: Shape = {
  d: 'M19 7a20 20 0 1 1-3-19m2-13v14H4',
  paint: 'suit',
  at: [1, 0, 0, 1, 50, 70],
  stroke: 7,
};
const SPENT_MARK: Shape = { ...RECYCLE_MARK, d: 'M-15-15l30 30m0-30-30 30' };

const words = (...list: (string | false | undefined)[]): string => list.filter(Boolean).join(' ');

const drawing = (shapes: readonly Shape[], viewBox = '0 0 100 140'): TemplateResult =>
  html`<svg viewBox=${viewBox} aria-hidden="true">
    ${shapes.map(
      ({ d, paint, at, stroke }) =>
        svg`<path d=${d} class=${paint} transform="matrix(${at.join()})" stroke-width=${stroke ?? nothing} />`,
    )}
  </svg>`;

function markOf({ pile, canDraw, recyclesLeft }: PileModel): Shape[] {
  if (isFoundation(pile))
    return [{ d: SUIT_PATHS[foundationSuit(pile)], paint: 'suit', at: [0.5, 0, 0, 0.5, 50, 70] }];
  if (isColumn(pile)) return [{ d: RANK_PATHS.K, paint: 'suit', at: [1, 0, 0, 1, 36, 50], stroke: 6 }];
  return canDraw ? [RECYCLE_MARK] : recyclesLeft === 0 ? [SPENT_MARK] : [];
}

/**
 * One of the thirteen piles. It has no shadow root of its own, so that a host's `::part()` reaches its cards.
 *
 * Each card lies in a slot that never animates. A click during a move lands on the slot, where the card
 * is about to be, and never on a card that is flying past.
 */
export class KlondikePile extends LitElement {
  readonly #view = new ContextConsumer(this, { context: tableContext, subscribe: true });
  #model: PileModel | undefined;
  /** What each slot's drawing was made from. A court figure has too many paths to be compared at each move. */
  readonly #faces: string[] = [];

  get pile(): PileId {
    return this.dataset.pile as PileId;
  }

  /** Renders at once, so that the table can animate and focus the result. */
  renderNow(): void {
    if (this.#view.value) this.performUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override shouldUpdate(): boolean {
    const old = this.#model;
    const view = this.#view.value;
    this.#model = view && modelOf(view, this.pile);
    return !!this.#model && !sameFields(this.#model, old);
  }

  protected override updated(): void {
    this.setAttribute('aria-label', pileLabel(this.#model!));
  }

  protected override render(): TemplateResult {
    const model = this.#model!;
    const { pile, down, up, layout, draw, concealed, mark, recyclesLeft = Infinity } = model;
    const points = spread(layout, pile, model, draw);
    this.#faces.length = points.length;
    const isButton = concealed || !up.length;
    const part = words('base', !points.length && mark, recyclesLeft === 0 && !down.length && 'spent');
    return html`
      <div
        class=${words(part, model.canDraw && model.interactive && 'live', !points.length && mark === 'hinted' && 'goal')}
        part=${part}
        role=${isButton ? 'button' : nothing}
        tabindex=${isButton ? (model.cursor ? 0 : -1) : nothing}
        aria-label=${isButton ? this.#label(baseLabel(model), true) : nothing}
      >
        ${drawing(markOf(model))}
      </div>
      ${points.map((point, index) => this.#card(point, index, concealed ? undefined : up[index - down.length]))}
      ${
        recyclesLeft < Infinity
          ? html`<span class="passes" part="passes" aria-hidden="true"
              >${drawing([RECYCLE_MARK], '20 38 60 60')}${model.translator.number(recyclesLeft)}</span
            >`
          : nothing
      }
    `;
  }

  #label(name: string, isTop: boolean): string {
    const { mark, translator } = this.#model!;
    return isTop && mark && mark !== 'hinted' ? translator.text('canTake', { name }) : name;
  }

  /** `card` is absent for one that is face down, whose identity must not reach the DOM. */
  #card(point: Point, index: number, card: Card | undefined): unknown {
    const model = this.#model!;
    const { pile, down, up, draw, layout, translator } = model;
    const depth = down.length + up.length - 1 - index;
    const showing = isColumn(pile) ? Infinity : pile === 'waste' ? fannedCount(up, draw) : 1;
    const isBuried = depth >= Math.max(showing, DRAWN_DEPTH);
    const edgeOnly = depth > 0 && pile === 'waste' && draw > 1 && !layout.fan.y;
    const design = layout.large && model.largeFace;
    const face = [card, isBuried, !design && layout.band, edgeOnly, isBuried && point.x].join();
    const isDrawn = face === this.#faces[index];
    this.#faces[index] = face;
    // Most of the stock and the waste lies unseen, and stays as it is from one draw to the next.
    if (isDrawn && isBuried) return noChange;

    const isMovable = !!card && (isColumn(pile) || !depth);
    const isFrom = (first: Card | undefined) => !!first && index - down.length >= up.indexOf(first);
    const isSelected = isFrom(model.selected);
    const part = words(
      'card',
      card ? `face-up ${SUIT_PARTS[suitOf(card)]} ${RANK_PARTS[valueOf(card) - 1]}` : 'face-down',
      card && (isRed(card) ? 'red' : 'black'),
      isSelected && 'selected',
      isFrom(model.hinted) && 'hinted',
      !depth && model.mark,
    );
    const shapes =
      card && !isBuried && !isDrawn && (design ? design(card) : smallFace(card, layout.band, edgeOnly));
    return html`<div
      class="slot"
      .style=${`left:${point.x}px;top:${point.y}px`}
      ?data-movable=${isMovable && model.interactive}
    >
      <div
        class=${words(part, isBuried ? 'buried' : depth >= showing && 'stacked', !depth && model.mark === 'hinted' && 'goal')}
        part=${part}
        data-card=${card ?? nothing}
        role=${isMovable ? 'button' : nothing}
        tabindex=${isMovable ? (model.cursor === card ? 0 : -1) : nothing}
        aria-pressed=${isSelected ? 'true' : nothing}
        aria-label=${isMovable ? this.#label(translator.card(card), !depth) : nothing}
      >
        ${isDrawn ? noChange : shapes ? drawing(shapes) : nothing}
      </div>
    </div>`;
  }
}
