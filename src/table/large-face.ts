/** The traditional design, for cards that are wide enough: true pip layouts and court figures. */
import { css } from 'lit';
import { valueOf, type Card } from '../core/cards.js';
import { courts } from '../generated/courts.js';
import { adoptStyles } from '../session/adopt-styles.js';
import { rankShape, suitShape } from './face.js';
import type { Shape } from './shapes.js';

/** The colours that only the court figures have. */
const courtStyles = css`
  .gold {
    color: var(--klondike-court-gold, #f2bf49);
  }

  .blue {
    color: var(--klondike-court-blue, #2b4c9b);
  }
`;

type Pip = readonly [x: number, y: number];

const pair = (y: number): Pip[] => [
  [33, y],
  [67, y],
];

/** The pips of the upper half. They are repeated upside down, apart from those in `ONCE`. */
const TWICE: Record<number, Pip[]> = {
  2: [[50, 32]],
  3: [[50, 32]],
  4: pair(32),
  5: pair(32),
  6: pair(32),
  7: pair(32),
  8: [...pair(32), [50, 51]],
  9: [...pair(32), ...pair(57.3)],
  10: [...pair(32), ...pair(57.3), [50, 44.7]],
};
const ONCE: Record<number, Pip[]> = {
  3: [[50, 70]],
  5: [[50, 70]],
  6: pair(70),
  7: [...pair(70), [50, 51]],
  8: pair(70),
  9: [[50, 70]],
};

/** A half turn about the centre of the card. */
const upsideDown = (shape: Shape): Shape => ({
  ...shape,
  at: shape.at.map((value, index) => (index === 4 ? 100 : index === 5 ? 140 : 0) - value),
});

function largeFace(card: Card): Shape[] {
  const value = valueOf(card);
  const pips = (places: Pip[] = []) => places.map(([x, y]) => suitShape(card, x, y, value > 8 ? 19.5 : 22));
  const half = [
    rankShape(card, value === 10 ? 5 : 5.5, 6, 14.5),
    suitShape(card, 10.5, 30.5, 11),
    // A covered card shows only its top strip, so the suit stands there too.
    suitShape(card, 89.5, 12.5, 14),
    ...(courts[card] ?? pips(TWICE[value])),
  ];
  const centre = value === 1 ? [suitShape(card, 50, 70, 54)] : pips(ONCE[value]);
  // Each colour of a figure is drawn in both halves before the next, so that no half paints over the other's lines.
  return [...half.flatMap((shape) => [shape, upsideDown(shape)]), ...centre];
}

/** The design, with its colours added to the element that is to show it. */
export function largeFaceFor(host: Element): typeof largeFace {
  adoptStyles(host, courtStyles);
  return largeFace;
}
