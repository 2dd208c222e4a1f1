import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { guard } from 'lit/directives/guard.js';
import { faceOf, type Face } from '../cards/face.js';
import { RANK_PATHS, SUIT_PATHS } from '../cards/glyphs.js';
import type { Shape } from '../cards/shapes.js';
import { isRed, suitOf, valueOf, type Card } from '../core/cards.js';
import { foundationSuit, isColumn, isFoundation } from '../core/position.js';
import { LightElement } from './light-element.js';
import {
  baseLabel,
  cardModelsOf,
  pileLabel,
  placeLabel,
  type CardModel,
  type PileModel,
} from './pile-model.js';
import { pileStyles } from './pile.styles.js';

const SUIT_PARTS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_PARTS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

const RECYCLE_SIGN: Shape = {
  d: 'M19 7a20 20 0 1 1-3-19m2-13v14H4',
  paint: 'suit',
  matrix: [1, 0, 0, 1, 50, 70],
  stroke: 7,
};
const SPENT_SIGN: Shape = { ...RECYCLE_SIGN, d: 'M-15-15l30 30m0-30-30 30' };
const KING_SIGN: Shape = { d: RANK_PATHS.K, paint: 'suit', matrix: [1, 0, 0, 1, 36, 50], stroke: 6 };

const renderShape = ({ d, paint, matrix, stroke }: Shape): TemplateResult =>
  svg`<path d=${d} class=${paint} transform="matrix(${matrix.join()})" stroke-width=${stroke ?? nothing} />`;

const renderSign = (shapes: readonly Shape[], viewBox = '0 0 100 140'): TemplateResult =>
  html`<svg viewBox=${viewBox} aria-hidden="true">${shapes.map(renderShape)}</svg>`;

const renderFace = (face: Face): TemplateResult =>
  Array.isArray(face)
    ? html`<svg viewBox="0 0 100 140" aria-hidden="true">
        <rect width="100" height="140" fill="none" />
        ${face.map(renderShape)}
      </svg>`
    : html`<img alt="" src=${face.src} />`;

/** The sign on the felt beneath a pile. */
function signOf({ pile, canDraw, recyclesLeft }: PileModel): Shape[] {
  if (isFoundation(pile))
    return [{ d: SUIT_PATHS[foundationSuit(pile)], paint: 'suit', matrix: [0.5, 0, 0, 0.5, 50, 70] }];
  if (isColumn(pile)) return [KING_SIGN];
  return canDraw ? [RECYCLE_SIGN] : recyclesLeft === 0 ? [SPENT_SIGN] : [];
}

const facePartsOf = (card: Card): string =>
  `face-up ${SUIT_PARTS[suitOf(card)]} ${RANK_PARTS[valueOf(card) - 1]} ${isRed(card) ? 'red' : 'black'}`;

const partsOf = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

const cardClassOf = ({ visibility, mark }: CardModel): string =>
  partsOf('card', visibility === 'stacked' && 'stacked', mark === 'hinted' && 'destination');

/** Most cards of a new deal are face down, and a template with few bindings is quicker to render. */
const renderBack = (model: CardModel): TemplateResult =>
  html`<div
    class="slot"
    .style=${`left:${model.x}px;top:${model.y}px`}
    ?data-buried=${model.visibility === 'buried'}
  >
    <div
      class=${cardClassOf(model)}
      part=${partsOf('card face-down', model.isMarked && 'marked', model.mark)}
    ></div>
  </div>`;

/**
 * One of the thirteen piles. Each card lies in a slot that never animates, so a click during a move lands where
 * the card is about to be, and never on a card that is flying past.
 *
 * Positions are set through the `style` property, because a strict CSP refuses the attribute and so `styleMap`.
 */
export class KlondikePile extends LightElement {
  static override styles = pileStyles;

  @property({ attribute: false })
  model!: PileModel;

  readonly #cards = this.getElementsByClassName('card') as HTMLCollectionOf<HTMLElement>;

  /** The element of a card, counted from the bottom of the pile. */
  cardAt(index: number): HTMLElement {
    return this.#cards[index]!;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { pile, layout } = this.model;
    this.setAttribute('aria-label', pileLabel(this.model));
    if (layout === changed.get('model')?.layout) return;
    const { x, y, width, height } = layout.piles[pile];
    this.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  }

  protected override render(): TemplateResult {
    const { layout, courts, cardImages, translator, recyclesLeft = Infinity } = this.model;
    const cards = cardModelsOf(this.model).map((card) =>
      guard([layout, courts, cardImages, translator, ...(Object.values(card) as unknown[])], () =>
        card.card ? this.#renderCard(card, card.card) : renderBack(card),
      ),
    );
    return html`${this.#renderBase()}${cards}${recyclesLeft < Infinity ? this.#renderPasses(recyclesLeft) : nothing}`;
  }

  #renderBase(): TemplateResult {
    const { model } = this;
    const { down, up, canDraw, interactive, recyclesLeft, cursor } = model;
    const mark = down || up.length ? undefined : model.mark;
    const isButton = !up.at(-1);
    return html`<div
      class=${partsOf('base', canDraw && interactive && 'drawable', mark === 'hinted' && 'destination')}
      part=${partsOf('base', mark, recyclesLeft === 0 && !down && 'spent')}
      role=${isButton ? 'button' : nothing}
      tabindex=${isButton ? (cursor ? 0 : -1) : nothing}
      aria-label=${isButton ? this.#nameOf(baseLabel(model), placeLabel(model), model.mark) : nothing}
      aria-describedby=${isButton && model.describesKeys ? 'keys' : nothing}
    >
      ${guard([canDraw, recyclesLeft === 0], () => renderSign(signOf(model)))}
    </div>`;
  }

  #renderCard(model: CardModel, card: Card): TemplateResult {
    const { layout, courts, cardImages, translator } = this.model;
    const { x, y, visibility, band, isEdgeOnly, isMovable, isSelected, mark } = model;
    const shown = visibility === 'buried' ? undefined : card;
    return html`<div
      class="slot"
      .style=${`left:${x}px;top:${y}px;--run:${model.runLength}px`}
      ?data-buried=${visibility === 'buried'}
      ?data-movable=${model.isDraggable}
    >
      <div
        class=${cardClassOf(model)}
        part=${partsOf('card', facePartsOf(card), isSelected && 'selected', model.isHinted && 'hinted', model.isMoved && 'moved', model.isMarked && 'marked', mark)}
        data-card=${card}
        role=${isMovable ? 'button' : nothing}
        tabindex=${isMovable ? (model.hasCursor ? 0 : -1) : nothing}
        aria-label=${isMovable ? this.#nameOf(translator.card(card), model.place, mark, isSelected) : nothing}
        aria-describedby=${model.describesKeys ? 'keys' : nothing}
      >
        ${guard([shown, layout.large && courts, cardImages, band, isEdgeOnly], () =>
          shown ? renderFace(faceOf(shown, { large: layout.large, band }, this.model, isEdgeOnly)) : nothing,
        )}
      </div>
    </div>`;
  }

  #renderPasses(count: number): TemplateResult {
    return html`<span class="passes" part="passes" aria-hidden="true"
      >${renderSign([RECYCLE_SIGN], '20 38 60 60')}${this.model.translator.number(count)}</span
    >`;
  }

  /** The selection is in the name, because adding `aria-pressed` changes the role and Orca then says "blank". */
  #nameOf(name: string, pile: string, mark: PileModel['mark'], isSelected = false): string {
    const message = isSelected ? 'inHand' : mark && mark !== 'hinted' && 'canTake';
    const t = this.model.translator;
    return t.text('inPile', { name: message ? t.text(message, { name }) : name, pile });
  }
}
