/** Where piles and cards lie on a table of a given size. It is all arithmetic: nothing here measures the DOM. */
import { BAND_PER_RANK } from '../cards/small-face.js';
import type { Card } from '../core/cards.js';
import { COLUMNS, FOUNDATIONS, isColumn, type PileId } from '../core/position.js';
import type { Box, Point } from './input/geometry.js';

/** A card is 100 by 140 in the units of its artwork. */
const CARD_RATIO = 1.4;
/** Ranks are this many pixels high wherever that fits, and grow from there with the cards. */
const READABLE_RANK = 16;
/** The height of a rank as a share of the card's width. Up to `withPips` there is room for pips and court figures. */
const RANK_SHARE = { min: 0.17, usual: 0.2, withPips: 0.21, max: 0.31, largePrint: 0.4 };
const LARGE_PRINT_GAP = 6;
/** The steps between the cards of a column, as shares of the card's width. */
const MAX_UP_STEP = 0.64;
const MIN_DOWN_STEP = 0.04;
/** A usual deck has the suit under the rank, and so needs a taller strip than ours. */
const IMAGE_BAND = 0.42;

/** A pile as a player sees it. */
export interface PileView {
  /** How many cards lie face down. */
  readonly down: number;
  /** The cards on top of those, with the top card last. One that is unknown is `null`, and shows its back. */
  readonly up: readonly (Card | null)[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Whether the faces have pips and court figures. */
  readonly large: boolean;
  /** Whether the faces are the host's images. */
  readonly hasImages: boolean;
  /** The height of the strip that a covered card always shows, as a share of the card's width. */
  readonly band: number;
  /** The step between face-up cards that the table's height invites, as a share of the card's width. */
  readonly spread: number;
  /** The step from one card of a fanned waste to the next. */
  readonly fan: Point;
  readonly piles: Readonly<Record<PileId, Box>>;
}

export interface LayoutInputs {
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly leftHanded: boolean;
  readonly largePrint: boolean;
  readonly hasImages: boolean;
}

/**
 * The width of a card and the height of its rank, in pixels. `above` card widths must fit over the tallest column,
 * which has six cards face down under thirteen face up. The rank is settled first, so that more room never shrinks it.
 */
function fitCard(maxWidth: number, height: number, above: number, largePrint: boolean) {
  const inWidths = above + CARD_RATIO + 6 * MIN_DOWN_STEP;
  const inRanks = 12 * BAND_PER_RANK;
  const rankAt = (share: number, shareIfLow = share) =>
    Math.min(share * maxWidth, height / (inWidths / shareIfLow + inRanks));
  // The piles stand beside the columns only to reach a readable rank, which then needs to grow no further.
  const roomy = above ? rankAt(RANK_SHARE.usual, RANK_SHARE.min) : 0;
  const rank = largePrint
    ? rankAt(RANK_SHARE.largePrint)
    : Math.min(rankAt(RANK_SHARE.max), Math.max(READABLE_RANK, roomy));
  const width = Math.max(1, Math.floor(Math.min(maxWidth, (height - inRanks * rank) / inWidths)));
  return { width, rank, large: rank >= READABLE_RANK && rank <= RANK_SHARE.withPips * width };
}

export function layOutTable(inputs: LayoutInputs): Layout {
  const { width, height, leftHanded, largePrint, hasImages } = inputs;
  const gap = Math.min(inputs.gap, largePrint ? LARGE_PRINT_GAP : width / 24, height / 12);
  const margin = Math.max(3, Math.min(16, (height - 260) / 24));

  // A low, wide table puts the stock and the foundations beside the columns, if that makes for better cards.
  const under = fitCard((width - 8 * gap) / 7, height - 3 * margin, CARD_RATIO + 0.1, largePrint);
  const widthBeside = Math.min((width - 11 * gap) / 9, (height - 2 * margin - 3 * gap) / 4 / CARD_RATIO);
  const beside = fitCard(widthBeside, height - 2 * margin, 0, largePrint);
  const sideways =
    !under.large &&
    (beside.rank === under.rank ? beside.width > 1.1 * under.width : beside.rank > under.rank);
  const { width: cardWidth, rank, large } = sideways ? beside : under;
  const cardHeight = Math.round(cardWidth * CARD_RATIO);

  const pitch = cardWidth + gap;
  const left = (width - 7 * pitch + gap) / 2;
  // The side rows stand apart where there is room, so that they are not taken for columns.
  const apart = Math.max(gap, Math.min(cardWidth / 3, left - pitch - gap));
  const columnTop = Math.round(sideways ? margin : 2 * margin + cardHeight + 0.1 * cardWidth);
  const columnHeight = height - margin - columnTop;
  const band = (BAND_PER_RANK * rank) / cardWidth;
  // A column of about ten steps reaches the foot of the table.
  const spread = Math.min(MAX_UP_STEP, (columnHeight - cardHeight) / cardWidth / 10);

  const box = (x: number, y: number, boxHeight = cardHeight): Box => ({
    x: Math.round(x),
    y: Math.round(y),
    width: cardWidth,
    height: boxHeight,
  });
  /** A place in the top row, counted from the stock's end; or in the side row at that end or the other. */
  const outer = (slot: number, sideRow: number): Box => {
    const x = left + (sideways ? (slot < 3 ? -pitch - apart : 7 * pitch + apart) : slot * pitch);
    return box(
      leftHanded ? width - cardWidth - x : x,
      margin + (sideways ? sideRow * (cardHeight + gap) : 0),
    );
  };
  const piles = Object.fromEntries([
    ['stock', outer(0, 0)],
    ['waste', outer(1, 1)],
    ...FOUNDATIONS.map((pile, index) => [pile, outer(3 + index, index)]),
    ...COLUMNS.map((pile, index) => [pile, box(left + index * pitch, columnTop, columnHeight)]),
  ]) as Record<PileId, Box>;

  const across = cardWidth * (large ? 0.27 : largePrint ? 0.51 : 0.46);
  const fan = sideways ? { x: 0, y: cardWidth * (band + 0.1) } : { x: leftHanded ? -across : across, y: 0 };
  return { width, height, cardWidth, cardHeight, large, hasImages, band, spread, fan, piles };
}

/** The steps between cards shrink together, from comfortable to the least that shows rank and suit. */
function spreadColumn(layout: Layout, { height }: Box, { down, up }: PileView): (index: number) => number {
  const { cardWidth, cardHeight, hasImages, band, spread } = layout;
  const least = [MIN_DOWN_STEP, band] as const;
  const step = Math.max(band + 0.07, spread, hasImages ? IMAGE_BAND : 0);
  const comfortable = [0.4 * step, step] as const;
  const depth = ([downStep, upStep]: readonly [number, number], index: number) =>
    cardWidth * (downStep * Math.min(index, down) + upStep * Math.max(0, index - down));
  const last = down + up.length - 1;
  const [tight, loose] = [depth(least, last), depth(comfortable, last)];
  const ease = last > 0 ? Math.min(1, (height - cardHeight - tight) / (loose - tight)) : 0;
  return (index) => depth(least, index) + ease * (depth(comfortable, index) - depth(least, index));
}

/** How many cards of the waste show. */
export const fannedCount = (waste: readonly unknown[], draw: number): number => Math.min(waste.length, draw);

/** The place of each card of a pile, from the bottom one up, relative to the pile. */
export function cardOffsets(layout: Layout, pile: PileId, cards: PileView, draw: number): Point[] {
  const count = cards.down + cards.up.length;
  const each = (place: (index: number) => Point) =>
    Array.from({ length: count }, (_, index) => {
      const { x, y } = place(index);
      return { x: Math.round(x), y: Math.round(y) };
    });
  if (isColumn(pile)) {
    const depth = spreadColumn(layout, layout.piles[pile], cards);
    return each((index) => ({ x: 0, y: depth(index) }));
  }
  const { fan } = layout;
  // The top card lies at the end of a full fan however few are left, so that it can be tapped again on one spot.
  const steps = pile === 'waste' ? draw - 1 : 0;
  // The fan always opens rightwards, to show the cards' corners. Left-handed, it starts further left instead.
  const start = fan.x < 0 ? steps * fan.x : 0;
  return each((index) => {
    const step = Math.max(0, index - (count - 1 - steps));
    return { x: start + step * Math.abs(fan.x), y: step * fan.y };
  });
}
