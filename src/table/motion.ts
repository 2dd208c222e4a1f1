import type { Card } from '../core/cards.js';
import { cardsIn, isColumn, PILES, type PileId } from '../core/position.js';
import type { Point } from '../input/surface.js';
import { spread } from './layout.js';
import type { TableView } from './view.js';

/** Where a card lies on the table. */
export interface Spot extends Point {
  readonly pile: PileId;
  readonly index: number;
  readonly faceUp: boolean;
}

/** A card that is not on its spot: how far off it is, or was when its animation began. */
interface Displacement extends Point {
  readonly element: HTMLElement;
  readonly animation?: Animation;
}

/** Where an animation begins. */
interface Start extends Point {
  readonly faceUp: boolean;
  /** Whether the card rises over the others. One that only turns or shifts keeps its place among them. */
  readonly aloft: boolean;
}

const EASING = 'cubic-bezier(.25,.7,.3,1)';

function spotsOf({ position, layout, draw, concealed }: TableView): Map<Card, Spot> {
  const spots = new Map<Card, Spot>();
  for (const pile of PILES) {
    const cards = cardsIn(position, pile);
    const { down, up } = cards;
    const origin = layout.piles[pile];
    spread(layout, pile, cards, draw).forEach(({ x, y }, index) => {
      const faceUp = index >= down.length && !concealed;
      spots.set(down[index] ?? up[index - down.length]!, {
        pile,
        index,
        faceUp,
        x: origin.x + x,
        y: origin.y + y,
      });
    });
  }
  return spots;
}

/**
 * Moves cards by transforms alone. The DOM always shows the present position; motion is the difference
 * from the one before, played backwards from zero, so nothing ever waits for it.
 */
export class Motion {
  readonly #elementAt: (spot: Spot) => HTMLElement;
  readonly #displaced = new Map<Card, Displacement>();
  #spots = new Map<Card, Spot>();
  #lifted = false;

  constructor(elementAt: (spot: Spot) => HTMLElement) {
    this.#elementAt = elementAt;
  }

  spotOf(card: Card): Spot {
    return this.#spots.get(card)!;
  }

  /** Shows the cards where they are, at once. */
  jump(view: TableView): void {
    this.stop();
    this.#spots = spotsOf(view);
  }

  /** Deals the columns from the stock, row by row. */
  deal(view: TableView, duration: number): void {
    this.jump(view);
    const dealt = [...this.#spots].filter(([, { pile }]) => isColumn(pile));
    dealt.sort(([, a], [, b]) => a.index - b.index);
    const from = { ...view.layout.piles.stock, faceUp: false, aloft: true };
    dealt.forEach(([card], order) => this.#fly(card, from, 1.2 * duration, (order * duration) / 12));
  }

  /** Sends each card that has a new spot, or has been let go, from where it now appears. */
  follow(view: TableView, duration: number): void {
    const before = this.#spots;
    this.#spots = spotsOf(view);
    const flights: [Card, Start, number][] = [];
    let drawn = 0;
    for (const [card, to] of this.#spots) {
      const from = before.get(card)!;
      const off = this.#displaced.get(card);
      const stays = from.pile === to.pile && from.x === to.x && from.y === to.y && from.faceUp === to.faceUp;
      if (stays && (!off || off.animation || this.#lifted)) continue;
      const remaining = off?.animation ? 1 - (off.animation.effect!.getComputedTiming().progress ?? 1) : 1;
      const [x, y] = [from.x + remaining * (off?.x ?? 0), from.y + remaining * (off?.y ?? 0)];
      const start = { x, y, faceUp: from.faceUp, aloft: from.pile !== to.pile || (!!off && !off.animation) };
      flights.push([
        card,
        start,
        from.pile === 'stock' && to.pile === 'waste' ? (drawn++ * duration) / 6 : 0,
      ]);
    }
    // An element may have passed from one card to another, so all are settled before any takes off.
    for (const [card] of flights) this.#settle(card);
    for (const [card, from, delay] of flights) this.#fly(card, from, duration, delay);
  }

  lift(cards: readonly Card[], { x, y }: Point): void {
    for (const card of cards) {
      if (!this.#lifted) this.#settle(card);
      const element = this.#elementAt(this.spotOf(card));
      element.parentElement!.dataset.motion = 'lifted';
      element.style.transform = `translate(${x}px,${y}px)`;
      this.#displaced.set(card, { element, x, y });
    }
    this.#lifted = true;
  }

  /** The lifted cards take off at the next `follow`. */
  letGo(): void {
    this.#lifted = false;
  }

  stop(): void {
    for (const card of this.#displaced.keys()) this.#settle(card);
    this.#lifted = false;
  }

  #settle(card: Card): void {
    const off = this.#displaced.get(card);
    if (!off) return;
    this.#displaced.delete(card);
    off.animation?.cancel();
    off.element.style.transform = '';
    delete off.element.parentElement?.dataset.motion;
  }

  #fly(card: Card, from: Start, duration: number, delay: number): void {
    const to = this.spotOf(card);
    const element = this.#elementAt(to);
    if (!duration || element.classList.contains('buried')) return;
    const [x, y] = [from.x - to.x, from.y - to.y];
    const turn = (degrees: number) =>
      from.faceUp === to.faceUp ? '' : ` perspective(900px) rotateY(${degrees}deg)`;
    const transform = [`translate(${x}px,${y}px)${turn(to.faceUp ? 180 : -180)}`, `translate(0,0)${turn(0)}`];
    const animation = element.animate({ transform }, { duration, delay, easing: EASING, fill: 'backwards' });
    element.parentElement!.dataset.motion = `${from.aloft ? 'flying' : 'shifting'}${turn(0) && ' turning'}`;
    this.#displaced.set(card, { element, animation, x, y });
    animation.onfinish = () => this.#displaced.get(card)?.animation === animation && this.#settle(card);
  }
}
