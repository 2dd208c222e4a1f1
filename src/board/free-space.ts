/** Where a table has no cards. */
import { isColumn, PILES } from '../core/position.js';
import { cardOffsets, type Layout } from './layout.js';
import { pileIn, type View } from './view.js';

/** A strip of the table, from its top to its foot. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

/** Every strip that begins and ends at a pile or at the table's edge, the widest first. */
export function spansOf({ piles, width }: Layout): Span[] {
  const boxes = Object.values(piles);
  const lefts = new Set([0, ...boxes.map((box) => box.x + box.width)]);
  const rights = [...new Set([width, ...boxes.map(({ x }) => x)])];
  return [...lefts]
    .flatMap((left) => rights.filter((right) => right > left).map((right) => ({ left, right })))
    .sort((a, b) => b.right - b.left - (a.right - a.left));
}

/** The height that is free at the foot of a strip. The waste counts as fully fanned, so that a draw changes nothing. */
export function roomBelow(layout: Layout, view: View, { left, right }: Span): number {
  const bottoms = PILES.map((pile) => {
    const { x, y, width } = layout.piles[pile];
    const cards = isColumn(pile) ? pileIn(view, pile) : { down: 0, up: [null] };
    const depth = cardOffsets(layout, pile, cards, 3).pop()?.y ?? 0;
    const fan = pile === 'waste' ? 2 * layout.fan.x : 0;
    const isAbove = x + Math.min(0, fan) < right && x + width + Math.max(0, fan) > left;
    return isAbove ? y + depth + layout.cardHeight : 0;
  });
  return layout.height - Math.max(...bottoms);
}
