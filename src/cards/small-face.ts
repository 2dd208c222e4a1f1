/** The design of a small card's face: a large rank and suit, over a larger suit or an emblem. */
import { rankOf, suitOf, type Card } from '../core/cards.js';
import { EMBLEMS } from './emblems.js';
import { RANK_PATHS, SUIT_PATHS } from './glyphs.js';
import type { Shape } from './shapes.js';

/** The strip that shows a covered card's rank and suit is this many times as high as the rank. */
export const BAND_PER_RANK = 1.35;

/** The card's suit, centred on a point. */
export const suitShape = (card: Card, x: number, y: number, size: number): Shape => ({
  d: SUIT_PATHS[suitOf(card)],
  paint: 'suit',
  matrix: [size / 100, 0, 0, size / 100, x, y],
});

/** The card's rank, from its top left corner. */
export const rankShape = (card: Card, x: number, y: number, height: number, stretch = 1): Shape => ({
  d: RANK_PATHS[rankOf(card)],
  paint: 'suit',
  matrix: [(stretch * height) / 40, 0, 0, height / 40, x, y],
  stroke: 7,
});

/** `rank` is the height of the rank. Of a fanned card only the left edge shows. */
export const smallFace = (card: Card, rank: number, isEdgeOnly: boolean): Shape[] => [
  rankShape(card, 4 + 0.15 * rank, rank / 5, rank, Math.min(1.1, (rankOf(card) === 'T' ? 31 : 39) / rank)),
  ...(isEdgeOnly
    ? [suitShape(card, 6 + rank / 2, 2.1 * rank, rank)]
    : [
        suitShape(card, 95 - 0.52 * rank, 0.7 * rank, 1.05 * rank),
        ...(EMBLEMS[rankOf(card)] ?? [suitShape(card, 50, 94, 66)]),
      ]),
];
