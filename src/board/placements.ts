/** Where each card lies, and where it lay before. A hidden card is known only by its place. */
import type { Card } from '../core/cards.js';
import type { PileId } from '../core/position.js';
import type { Point } from './input/geometry.js';
import { cardOffsets } from './layout.js';
import type { Scene } from './scene.js';
import { pileIn } from './view.js';

export interface Placement extends Point {
  readonly pile: PileId;
  readonly index: number;
  /** Absent for a card that shows its back. */
  readonly card: Card | undefined;
}

/** The cards of a pile, from the bottom one up, in the table's coordinates. */
export function placementsIn(scene: Scene, pile: PileId): Placement[] {
  const cards = pileIn(scene, pile);
  const origin = scene.layout.piles[pile];
  return cardOffsets(scene.layout, pile, cards, scene.draw).map(({ x, y }, index) => ({
    pile,
    index,
    card: cards.up[index - cards.down] ?? undefined,
    x: origin.x + x,
    y: origin.y + y,
  }));
}

/**
 * For each placement of `after`, the one of `before` that its card came from. A face is found by its name, and a card
 * that lies still or turns over by its place. The rest were taken off a pile one by one, as between stock and waste.
 */
export function originsOf(
  before: readonly Placement[],
  after: readonly Placement[],
): (Placement | undefined)[] {
  const left = [...before];
  const take = (isOrigin: (from: Placement) => boolean) => {
    const index = left.findIndex(isOrigin);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  };
  const isInPlace = (from: Placement, to: Placement) =>
    from.pile === to.pile && from.index === to.index && !(from.card && to.card);
  return after
    .map((to) => to.card && take((from) => from.card === to.card))
    .map((origin, at) => origin ?? take((from) => isInPlace(from, after[at]!)))
    .map((origin) => origin ?? left.pop());
}
