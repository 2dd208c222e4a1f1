/** Suits and ranks as paths, so that no card depends on a font. */
import type { Rank, Suit } from '../core/cards.js';

/** Filled shapes, 100 high, centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: 'M-15-10a23 23 0 1 1 30 0 23 23 0 1 1-10 32q1 20 13 28h-36q12-8 13-28a23 23 0 1 1-10-32z',
  D: 'M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52z',
  H: 'M0 49C-12 28-48 6-48-22A25 25 0 0 1 0-30a25 25 0 0 1 48 8C48 6 12 28 0 49z',
  S: 'M0-51C12-30 45-13 45 12A21 21 0 0 1 5 22q1 20 13 28h-36q12-8 13-28a21 21 0 0 1-40-10C-45-13-12-30 0-51z',
};

/** Lines to be stroked, 40 high and about 28 wide, from the origin. */
export const RANK_PATHS: Record<Rank, string> = {
  A: 'M0 40 14 0l14 40M5 29h18',
  2: 'M2 11C2-3.6 26-3.6 26 11 26 22 4 29 2 40h25',
  3: 'M3 0h22L13 16c18 0 18 24 0 24q-8 0-12-7',
  4: 'M21 40V0L0 29h29',
  5: 'M25 0H5L3 18c8-6 24-4 24 9 0 15-21 17-26 7',
  6: 'M23 2C10-5 1 7 1 27a13 13 0 0 0 26 0 13 13 0 0 0-26 0',
  7: 'M1 0h26Q12 18 10 40',
  8: 'M14 18a11 9 0 0 1 0-18 11 9 0 0 1 0 18 13 11 0 0 0 0 22 13 11 0 0 0 0-22',
  9: 'M5 38c13 7 22-5 22-25a13 13 0 0 0-26 0 13 13 0 0 0 26 0',
  T: 'M-1 5l5-5v40M16 12c0-16 21-16 21 0v16c0 16-21 16-21 0z',
  J: 'M12 0h11v28C23 44 2 44 2 29',
  Q: 'M0 15c0-20 28-20 28 0v10c0 20-28 20-28 0zM16 27l13 13',
  K: 'M2 0v40M26 0 2 25m10-9 15 24',
};
