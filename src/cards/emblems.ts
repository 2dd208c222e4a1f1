/** The heads that a small Jack, Queen and King show. Each has an outline of its own, to be told from afar. */
import type { Rank } from '../core/cards.js';
import type { Paint, Shape } from './shapes.js';

const shape = (paint: Paint, d: string, stroke?: number): Shape => ({
  d,
  paint,
  matrix: [0.94, 0, 0, 0.94, 50, 93],
  stroke,
});

const ROBE = shape('suit', 'M-40 44q2-22 26-26h28q24 4 26 26z');
const EYES = shape('black', 'M-6-1v1M6-1v1', 4);

export const EMBLEMS: Partial<Record<Rank, Shape[]>> = {
  // A cap with a feather.
  J: [
    ROBE,
    shape('suit', 'M-20-14h40l3 24h-46z'),
    shape('gold', 'M-21 17h42L14 31 0 24l-14 7zM4-20Q10-42 42-40 36-20 4-14z'),
    shape('paper', 'M-15-14h30V3c0 22-30 22-30 0z'),
    shape('blue', 'M-22-7c-22-8-6-26 18-25 20 0 28 10 26 21z'),
    EYES,
  ],
  // Long hair under a tiara.
  Q: [
    ROBE,
    shape('gold', 'M0-26c-32 0-20 30-34 44q8 14 22 8h24q14 6 22-8C20 4 32-26 0-26z'),
    shape('paper', 'M0-16Q4-6 15-3 15 12 6 17q0 6 7 9L0 37l-13-11q7-3 7-9-9-5-9-20Q-4-6 0-16z'),
    shape('suit', 'M-16-19l-4-14 12 5 8-11 8 11 12-5-4 14q-16-7-32 0zM-5 8H5q-5 7-10 0z'),
    EYES,
  ],
  // A wide crown and a beard.
  K: [
    ROBE,
    shape('paper', 'M-25-10h50v22Q22 30 0 42-22 30-25 12z'),
    shape('suit', 'M-23-10h46v20Q20 27 0 38-20 27-23 10z'),
    shape('paper', 'M-15-10h30V4q-3 8-15 3Q-12 12-15 4zM-6 15H6q-6 6-12 0z'),
    shape('gold', 'M-25-8l-8-29 19 12L0-42l14 17 19-12-8 29z'),
    shape('blue', 'M-24-9h48', 5),
    EYES,
  ],
};
