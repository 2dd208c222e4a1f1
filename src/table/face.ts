/** The design of a card's face. */
import { rankOf, suitOf, valueOf, type Card } from '../core/cards.js';
import { RANK_PATHS, SUIT_PATHS } from './glyphs.js';
import type { Courts, Shape } from './shapes.js';

export interface FaceStyle {
  readonly large: boolean;
  /** The share of the card's width that rank and suit may take from the top. */
  readonly band: number;
  readonly courts?: Courts | undefined;
  /** Whether only the card's left edge shows, as in a fan. */
  readonly edgeOnly?: boolean;
}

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

export function faceShapes(card: Card, { large, band, courts, edgeOnly }: FaceStyle): Shape[] {
  const suit = (x: number, y: number, size: number): Shape => ({
    d: SUIT_PATHS[suitOf(card)],
    paint: 'suit',
    at: [size / 100, 0, 0, size / 100, x, y],
  });
  const rank = (x: number, y: number, height: number, narrow = 1): Shape => ({
    d: RANK_PATHS[rankOf(card)],
    paint: 'suit',
    at: [(narrow * height) / 40, 0, 0, height / 40, x, y],
    stroke: 7,
  });

  if (!large) {
    const size = 100 * band;
    const index = [rank(9, 8, size - 14, 1.1), suit(95 - 0.43 * size, 1 + size / 2, size - 9)];
    return [...index, edgeOnly ? suit(24, size + 22, 34) : suit(50, 68 + size / 2, 68)];
  }

  const value = valueOf(card);
  const pips = (places: Pip[] = []) => places.map(([x, y]) => suit(x, y, 22));
  const isCourt = value > 10;
  const figure = isCourt ? courts?.[card] : pips(TWICE[value]);
  const half = [
    rank(value === 10 ? 5 : 5.5, 6, 14.5),
    suit(10.5, 30.5, 11),
    suit(89.5, 12.5, 14),
    ...(figure ?? []),
  ];
  const centre =
    value === 1 ? [suit(50, 70, 54)] : figure ? pips(ONCE[value]) : [rank(37, 38, 36), suit(50, 98, 28)];
  // Each colour of a figure is drawn in both halves before the next, so that no half paints over the other's lines.
  return [...half.flatMap((shape) => [shape, upsideDown(shape)]), ...centre];
}
