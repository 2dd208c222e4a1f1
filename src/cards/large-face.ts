/** The traditional design, for cards that are wide enough: true pip layouts and court figures. */
import { valueOf, type Card } from '../core/cards.js';
import type { Courts, Shape } from './shapes.js';
import { rankShape, suitShape } from './small-face.js';

type Pip = readonly [x: number, y: number];

const pair = (y: number): Pip[] => [
  [33, y],
  [67, y],
];

/** The pips of the upper half, which are repeated upside down. */
const MIRRORED_PIPS: Record<number, Pip[]> = {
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

/** The pips that are drawn once. */
const SINGLE_PIPS: Record<number, Pip[]> = {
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
  matrix: shape.matrix.map((value, index) => (index === 4 ? 100 : index === 5 ? 140 : 0) - value),
});

/** `rank` is the height of the rank. A higher one is no wider, so that it keeps clear of the pips and the frame. */
export function largeFace(card: Card, rank: number, courts: Courts, isEdgeOnly: boolean): Shape[] {
  const value = valueOf(card);
  const pips = (places: Pip[] = []) => places.map(([x, y]) => suitShape(card, x, y, value > 8 ? 18.5 : 22));
  const underRank = suitShape(card, 11, 7.5 + 1.4 * rank, 12);
  const acrossFromRank = suitShape(card, 88.5, 0.72 * rank, Math.min(17, rank));
  const corners = [
    rankShape(card, 5, 0.2 * rank, rank, (value === 10 ? 14.5 : 17) / rank),
    ...(isEdgeOnly ? [underRank, acrossFromRank] : [acrossFromRank, underRank]),
  ];
  // Each colour of a figure is drawn in both halves before the next, so that no half paints over the other's lines.
  const halves = (courts[card] ?? pips(MIRRORED_PIPS[value])).flatMap((shape) => [shape, upsideDown(shape)]);
  const centre = value === 1 ? [suitShape(card, 50, 70, 54)] : pips(SINGLE_PIPS[value]);
  return [...corners, ...corners.map(upsideDown), ...halves, ...centre];
}
