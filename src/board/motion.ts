import type { Card } from '../core/cards.js';
import { cardsIn, isColumn, isFoundation, PILES, type PileId } from '../core/position.js';
import type { Point } from './input/geometry.js';
import { cardOffsets } from './layout.js';
import type { TableView } from './table-view.js';

/** Where a card lies on the table. */
interface Placement extends Point {
  readonly pile: PileId;
  readonly index: number;
  readonly faceUp: boolean;
}

/** A card's way to its placement. */
interface Flight {
  readonly card: Card;
  readonly from: Point & { readonly faceUp: boolean };
  /** Whether the card rises over the others. One that only turns or shifts keeps its place among them. */
  readonly isRaised: boolean;
  readonly delay: number;
}

/** A card that is dragged or animated: how far it is from its placement, or was when its animation began. */
interface Displacement extends Point {
  readonly element: HTMLElement;
  readonly flight?: { readonly animation: Animation; readonly delay: number; readonly duration: number };
}

const EASING = 'cubic-bezier(.25,.7,.3,1)';

function placementsIn({ position, layout, draw, concealed }: TableView, pile: PileId): [Card, Placement][] {
  const cards = cardsIn(position, pile);
  const { down, up } = cards;
  const origin = layout.piles[pile];
  return cardOffsets(layout, pile, cards, draw).map(({ x, y }, index) => [
    down[index] ?? up[index - down.length]!,
    { pile, index, faceUp: index >= down.length && !concealed, x: origin.x + x, y: origin.y + y },
  ]);
}

/** The share of a displacement that is left. The fourth power is close to `EASING`. */
function remainingOf({ flight }: Displacement): number {
  if (!flight) return 1;
  const progress = (Number(flight.animation.currentTime) - flight.delay) / flight.duration;
  return (1 - Math.min(1, Math.max(0, progress))) ** 4;
}

/**
 * Moves cards by transforms alone. The DOM always shows the present position, and an animation only plays the
 * difference from the one before, so nothing ever waits for it.
 */
export class Motion {
  readonly #elementAt: (placement: Placement) => HTMLElement;
  readonly #displaced = new Map<Card, Displacement>();
  #placements = new Map<Card, Placement>();
  #isDragging = false;

  constructor(elementAt: (placement: Placement) => HTMLElement) {
    this.#elementAt = elementAt;
  }

  get isDragging(): boolean {
    return this.#isDragging;
  }

  placementOf(card: Card): Placement {
    return this.#placements.get(card)!;
  }

  /** Shows the cards where they are, at once. */
  jump(view: TableView): void {
    this.stop();
    this.#placements = new Map(PILES.flatMap((pile) => placementsIn(view, pile)));
  }

  /** Deals the columns from the stock, row by row. */
  deal(view: TableView, duration: number): void {
    this.jump(view);
    const from = { ...view.layout.piles.stock, faceUp: false };
    const flights = [...this.#placements]
      .filter(([, { pile }]) => isColumn(pile))
      .sort(([, a], [, b]) => a.index - b.index)
      .map(([card], order) => ({ card, from, isRaised: true, delay: (order * duration) / 12 }));
    this.#animate(flights, 1.2 * duration);
  }

  /** Animates each card of `changedPiles` that has a new placement, and each card that has been released. */
  follow(view: TableView, changedPiles: readonly PileId[], duration: number): void {
    const released = this.#isDragging ? [] : [...this.#displaced].filter(([, { flight }]) => !flight);
    const piles = new Set([...changedPiles, ...released.map(([card]) => this.placementOf(card).pile)]);
    const flights: Flight[] = [];
    let inTurn = 0;
    for (const [card, to] of [...piles].flatMap((pile) => placementsIn(view, pile))) {
      const from = this.placementOf(card);
      this.#placements.set(card, to);
      const wasDragged = released.some(([other]) => other === card);
      const stays = from.pile === to.pile && from.x === to.x && from.y === to.y && from.faceUp === to.faceUp;
      if (stays && !wasDragged) continue;
      // Cards that are drawn or collected together fly one after the other.
      const isInTurn =
        from.pile !== to.pile && (isFoundation(to.pile) || (from.pile === 'stock' && to.pile === 'waste'));
      flights.push({
        card,
        from: { ...this.#apparentPoint(card, from), faceUp: from.faceUp },
        isRaised: from.pile !== to.pile || wasDragged,
        delay: isInTurn ? (inTurn++ * duration) / 6 : 0,
      });
    }
    // An element may have passed from one card to another, so all are reset before any starts.
    for (const { card } of flights) this.#reset(card);
    this.#animate(flights, duration);
  }

  lift(cards: readonly Card[], { x, y }: Point): void {
    for (const card of cards) {
      if (!this.#isDragging) this.#reset(card);
      const element = this.#elementAt(this.placementOf(card));
      element.parentElement!.dataset.motion = 'lifted';
      element.style.transform = `translate(${x}px,${y}px)`;
      this.#displaced.set(card, { element, x, y });
    }
    this.#isDragging = true;
  }

  /** The lifted cards start to move at the next `follow`. */
  release(): void {
    this.#isDragging = false;
  }

  stop(): void {
    for (const card of this.#displaced.keys()) this.#reset(card);
    this.#isDragging = false;
  }

  /** Where a card with this placement is seen now. */
  #apparentPoint(card: Card, { x, y }: Point): Point {
    const displacement = this.#displaced.get(card);
    if (!displacement) return { x, y };
    const remaining = remainingOf(displacement);
    return { x: x + remaining * displacement.x, y: y + remaining * displacement.y };
  }

  #reset(card: Card): void {
    const displacement = this.#displaced.get(card);
    if (!displacement) return;
    this.#displaced.delete(card);
    const { element, flight } = displacement;
    if (flight) flight.animation.cancel();
    else element.style.transform = '';
    element.parentElement?.removeAttribute('data-motion');
  }

  /**
   * The start and the end of an animation each cost the main thread a frame. So all flights start and end together,
   * and each waits out its delay in its keyframes.
   */
  #animate(flights: readonly Flight[], duration: number): void {
    if (!duration) return;
    const total = duration + Math.max(...flights.map(({ delay }) => delay));
    for (const { card, from, isRaised, delay } of flights) {
      const to = this.placementOf(card);
      const element = this.#elementAt(to);
      const slot = element.parentElement!;
      if (slot.hasAttribute('data-buried')) continue;
      const [x, y] = [from.x - to.x, from.y - to.y];
      const turns = from.faceUp !== to.faceUp;
      const turn = (degrees: number) => (turns ? ` perspective(900px) rotateY(${degrees}deg)` : '');
      const start = `translate(${x}px,${y}px)${turn(to.faceUp ? 180 : -180)}`;
      const end = `translate(0,0)${turn(0)}`;
      const keyframes = {
        transform: [start, start, end, end],
        offset: [0, delay / total, (delay + duration) / total, 1],
        easing: EASING,
      };
      const animation = element.animate(keyframes, total);
      slot.dataset.motion = `${isRaised ? 'flying' : 'shifting'}${turns ? ' turning' : ''}`;
      this.#displaced.set(card, { element, x, y, flight: { animation, delay, duration } });
      animation.onfinish = () =>
        this.#displaced.get(card)?.flight?.animation === animation && this.#reset(card);
    }
  }
}
