import type { Card } from '../core/cards.js';
import { isColumn, isFoundation, PILES, type PileId } from '../core/position.js';
import type { Point } from './input/geometry.js';
import { originsOf, placementsIn, type Placement } from './placements.js';
import type { Scene } from './scene.js';

/** A card's way to its placement. */
interface Flight {
  readonly from: Point;
  readonly to: Placement;
  readonly turns: boolean;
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

const isSamePlacement = (a: Placement, b: Placement): boolean =>
  a.pile === b.pile && a.index === b.index && a.card === b.card && a.x === b.x && a.y === b.y;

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
  readonly #displaced = new Map<Placement, Displacement>();
  #placements: readonly Placement[] = [];
  #isDragging = false;

  constructor(elementAt: (placement: Placement) => HTMLElement) {
    this.#elementAt = elementAt;
  }

  get isDragging(): boolean {
    return this.#isDragging;
  }

  placementOf(card: Card): Placement {
    return this.#placements.find((placement) => placement.card === card)!;
  }

  /** Shows the cards where they are, at once. */
  jump(scene: Scene): void {
    this.stop();
    this.#placements = PILES.flatMap((pile) => placementsIn(scene, pile));
  }

  /** Deals the columns from the stock, row by row. */
  deal(scene: Scene, duration: number): void {
    this.jump(scene);
    const from = scene.layout.piles.stock;
    const flights = this.#placements
      .filter(({ pile }) => isColumn(pile))
      .sort((a, b) => a.index - b.index)
      .map((to, order) => ({ from, to, turns: !!to.card, isRaised: true, delay: (order * duration) / 12 }));
    this.#animate(flights, 1.2 * duration);
  }

  /** Animates each card of `changedPiles` that has a new placement, and each card that has been released. */
  follow(scene: Scene, changedPiles: readonly PileId[], duration: number): void {
    const released = [...this.#displaced].flatMap(([from, { flight }]) =>
      flight || this.#isDragging ? [] : from,
    );
    const piles = new Set([...changedPiles, ...released.map(({ pile }) => pile)]);
    const before = this.#placements.filter(({ pile }) => piles.has(pile));
    const after = [...piles].flatMap((pile) => placementsIn(scene, pile));
    const flights: Flight[] = [];
    let inTurn = 0;
    const placements = originsOf(before, after).map((from, at) => {
      const to = after[at]!;
      if (!from) return to;
      const wasDragged = released.includes(from);
      if (isSamePlacement(from, to) && !wasDragged) return from;
      // Cards that are drawn or collected together fly one after the other.
      const isInTurn =
        from.pile !== to.pile && (isFoundation(to.pile) || (from.pile === 'stock' && to.pile === 'waste'));
      flights.push({
        from: this.#apparentPoint(from),
        to,
        turns: !from.card !== !to.card,
        isRaised: from.pile !== to.pile || wasDragged,
        delay: isInTurn ? (inTurn++ * duration) / 6 : 0,
      });
      return to;
    });
    this.#placements = [...this.#placements.filter(({ pile }) => !piles.has(pile)), ...placements];
    // An element may have passed from one card to another, so all are reset before any starts.
    for (const from of this.#displaced.keys()) if (!this.#placements.includes(from)) this.#reset(from);
    this.#animate(flights, duration);
  }

  lift(cards: readonly Card[], { x, y }: Point): void {
    for (const placement of cards.map((card) => this.placementOf(card))) {
      if (!this.#isDragging) this.#reset(placement);
      const element = this.#elementAt(placement);
      element.parentElement!.dataset.motion = 'lifted';
      element.style.transform = `translate(${x}px,${y}px)`;
      this.#displaced.set(placement, { element, x, y });
    }
    this.#isDragging = true;
  }

  /** The lifted cards start to move at the next `follow`. */
  release(): void {
    this.#isDragging = false;
  }

  stop(): void {
    for (const placement of this.#displaced.keys()) this.#reset(placement);
    this.#isDragging = false;
  }

  /** Where a card with this placement is seen now. */
  #apparentPoint(placement: Placement): Point {
    const { x, y } = placement;
    const displacement = this.#displaced.get(placement);
    if (!displacement) return { x, y };
    const remaining = remainingOf(displacement);
    return { x: x + remaining * displacement.x, y: y + remaining * displacement.y };
  }

  #reset(placement: Placement): void {
    const displacement = this.#displaced.get(placement);
    if (!displacement) return;
    this.#displaced.delete(placement);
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
    for (const { from, to, turns, isRaised, delay } of flights) {
      const element = this.#elementAt(to);
      const slot = element.parentElement!;
      if (slot.hasAttribute('data-buried')) continue;
      const [x, y] = [from.x - to.x, from.y - to.y];
      const turn = (degrees: number) => (turns ? ` perspective(900px) rotateY(${degrees}deg)` : '');
      const start = `translate(${x}px,${y}px)${turn(to.card ? 180 : -180)}`;
      const end = `translate(0,0)${turn(0)}`;
      const keyframes = {
        transform: [start, start, end, end],
        offset: [0, delay / total, (delay + duration) / total, 1],
        easing: EASING,
      };
      const animation = element.animate(keyframes, total);
      slot.dataset.motion = `${isRaised ? 'flying' : 'shifting'}${turns ? ' turning' : ''}`;
      this.#displaced.set(to, { element, x, y, flight: { animation, delay, duration } });
      animation.onfinish = () => this.#displaced.get(to)?.flight?.animation === animation && this.#reset(to);
    }
  }
}
