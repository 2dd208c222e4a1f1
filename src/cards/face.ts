import type { Card } from '../core/cards.js';
import { largeFace } from './large-face.js';
import type { Courts, Shape } from './shapes.js';
import { BAND_PER_RANK, smallFace } from './small-face.js';

/** The artwork that loads on demand. */
export interface CardArt {
  /** The court figures, once they have loaded. */
  readonly courts: Courts | undefined;
  /** With `card-images`, those of the host's faces that have loaded. */
  readonly cardImages: Partial<Record<Card, HTMLImageElement>> | undefined;
}

/** The first two shapes are the index, a rank and a suit. They are all that a covered card shows. */
export type Face = Shape[] | HTMLImageElement;

/** A card's face, for the piles and the cascade. Until its artwork has loaded, a card is drawn as a small one. */
export function faceOf(
  card: Card,
  { large, band }: { readonly large: boolean; readonly band: number },
  { courts, cardImages }: CardArt,
  isEdgeOnly = false,
): Face {
  const rank = (100 * band) / BAND_PER_RANK;
  return (
    cardImages?.[card] ??
    (large && courts ? largeFace(card, rank, courts, isEdgeOnly) : smallFace(card, rank, isEdgeOnly))
  );
}
