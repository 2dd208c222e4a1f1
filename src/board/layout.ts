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
const RANK_SHARE = { min: 0.17, usual: 0.2, withPips: 0.21, simple: 0.25, max: 0.31, largePrint: 0.4 };
const LARGE_PRINT_GAP = 6;
/** The steps between the cards of a column, as shares of the card's width. */
const MAX_UP_STEP = 0.5;
const MIN_DOWN_STEP = 0.04;
/** On a small card, the step may grow to this share on its way to a finger's size in pixels. */
const FINGER_STEP = { share: 0.84, size: 44 };
/** How many face-up cards are covered in a long column of a usual game, and in the longest that there can be. */
const COVERED = { usual: 8, most: 12 };
/** The ranks of a column that has closed up stay this many pixels high. */
const CLOSED_RANK = 12;
/** The pixels under a stock at the foot, which keep a thumb off the toolbar. */
const FOOT_MARGIN = 28;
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
  /** The height of the strip that shows a covered card's rank and suit, as a share of the card's width. */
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
  readonly simpleFaces: boolean;
  /** Whether the element has the shape of an upright phone, where a thumb does not reach the top. */
  readonly isUprightPhone: boolean;
}

/**
 * The width of a card and the height of its rank, in pixels. `rows` card widths must fit above or below the tallest
 * column, which has six cards face down under thirteen face up. The rank is settled first, so that more room never
 * shrinks it.
 */
function fitCard(maxWidth: number, height: number, rows: number, inputs: LayoutInputs) {
  const { largePrint, hasImages, simpleFaces } = inputs;
  const inWidths = rows + CARD_RATIO + 6 * MIN_DOWN_STEP;
  // Large print keeps its size in every column, and the rank in a host's image cannot shrink.
  const usualInRanks = BAND_PER_RANK * (largePrint || hasImages ? COVERED.most : COVERED.usual);
  const mostInRanks = BAND_PER_RANK * COVERED.most;
  const rankAt = (share: number, shareIfLow = share) => {
    const cardInRanks = inWidths / shareIfLow;
    const ifClosed = (height - mostInRanks * CLOSED_RANK) / cardInRanks;
    const inTallest = Math.max(ifClosed, height / (cardInRanks + mostInRanks));
    return Math.min(share * maxWidth, height / (cardInRanks + usualInRanks), inTallest);
  };
  const grown = simpleFaces
    ? rankAt(RANK_SHARE.max, RANK_SHARE.simple)
    : rankAt(RANK_SHARE.usual, RANK_SHARE.min);
  // The piles stand beside the columns only to reach a readable rank, which then needs to grow no further.
  const rank = largePrint
    ? rankAt(RANK_SHARE.largePrint)
    : Math.min(rankAt(RANK_SHARE.max), Math.max(READABLE_RANK, rows && grown));
  const strips = Math.max(usualInRanks * rank, mostInRanks * Math.min(rank, CLOSED_RANK));
  const width = Math.max(1, Math.floor(Math.min(maxWidth, (height - strips) / inWidths)));
  return { width, rank, large: !simpleFaces && rank >= READABLE_RANK && rank <= RANK_SHARE.withPips * width };
}

/** Where the stock stands, and the cards that fit then. */
function arrange(inputs: LayoutInputs, gap: number, margin: number) {
  const { width, height } = inputs;
  const maxWidth = (width - 8 * gap) / 7;
  const top = fitCard(maxWidth, height - 3 * margin, CARD_RATIO + 0.1, inputs);
  if (inputs.isUprightPhone) {
    const foot = fitCard(maxWidth, height - 3 * margin - FOOT_MARGIN, 2 * CARD_RATIO + 0.1, inputs);
    if (!inputs.largePrint || foot.rank >= top.rank) return { ...foot, stockAt: 'foot' } as const;
  }
  // A low, wide table puts the stock and the foundations beside the columns, if that makes for better cards.
  const widthBeside = Math.min((width - 11 * gap) / 9, (height - 2 * margin - 3 * gap) / 4 / CARD_RATIO);
  const side = fitCard(widthBeside, height - 2 * margin, 0, inputs);
  const isBetter = side.rank === top.rank ? side.width > 1.1 * top.width : side.rank > top.rank;
  return isBetter && !top.large
    ? ({ ...side, stockAt: 'side' } as const)
    : ({ ...top, stockAt: 'top' } as const);
}

export function layOutTable(inputs: LayoutInputs): Layout {
  const { width, height, leftHanded, largePrint, hasImages } = inputs;
  const gap = Math.min(inputs.gap, largePrint ? LARGE_PRINT_GAP : width / 24, height / 12);
  const margin = Math.max(3, Math.min(16, (height - 260) / 24));
  const { width: cardWidth, rank, large, stockAt } = arrange(inputs, gap, margin);
  const [atSide, atFoot] = [stockAt === 'side', stockAt === 'foot'];
  const cardHeight = Math.round(cardWidth * CARD_RATIO);

  const pitch = cardWidth + gap;
  const left = (width - 7 * pitch + gap) / 2;
  // The side rows stand apart where there is room, so that they are not taken for columns.
  const apart = Math.max(gap, Math.min(cardWidth / 3, left - pitch - gap));
  const footTop = atFoot ? height - FOOT_MARGIN - cardHeight : height;
  const columnTop = Math.round(atSide ? margin : 2 * margin + cardHeight + 0.1 * cardWidth);
  const columnHeight = footTop - margin - columnTop;
  const band = (BAND_PER_RANK * rank) / cardWidth;
  const maxStep = Math.max(MAX_UP_STEP, Math.min(FINGER_STEP.share, FINGER_STEP.size / cardWidth));
  const spread = Math.min(maxStep, (columnHeight - cardHeight) / cardWidth / COVERED.usual);

  const box = (x: number, y: number, boxHeight = cardHeight): Box => ({
    x: Math.round(x),
    y: Math.round(y),
    width: cardWidth,
    height: boxHeight,
  });
  /** A place in the top row, counted from the stock's end; or in the side row at that end or the other. */
  const outer = (slot: number, sideRow: number, top = margin): Box => {
    const x = left + (atSide ? (slot < 3 ? -pitch - apart : 7 * pitch + apart) : slot * pitch);
    return box(leftHanded ? width - cardWidth - x : x, top + (atSide ? sideRow * (cardHeight + gap) : 0));
  };
  // At the foot the stock is on the side of the hand, and the foundations have the top row to themselves.
  const piles = Object.fromEntries([
    ['stock', atFoot ? outer(6, 0, footTop) : outer(0, 0)],
    ['waste', atFoot ? outer(5, 1, footTop) : outer(1, 1)],
    ...FOUNDATIONS.map((pile, index) => [pile, outer((atFoot ? 1.5 : 3) + index, index)]),
    ...COLUMNS.map((pile, index) => [pile, box(left + index * pitch, columnTop, columnHeight)]),
  ]) as Record<PileId, Box>;

  const across = cardWidth * (large ? 0.27 : largePrint ? 0.51 : 0.46);
  const fan = atSide
    ? { x: 0, y: cardWidth * (band + 0.1) }
    : { x: Math.sign(piles.waste.x - piles.stock.x) * across, y: 0 };
  return { width, height, cardWidth, cardHeight, large, hasImages, band, spread, fan, piles };
}

/** The band of a pile's covered cards. It is less than the layout's in a column that is too tall for that. */
export function bandIn(layout: Layout, pile: PileId, { down, up }: PileView): number {
  if (!isColumn(pile) || up.length < 2) return layout.band;
  const room = (layout.piles[pile].height - layout.cardHeight) / layout.cardWidth - down * MIN_DOWN_STEP;
  return Math.min(layout.band, room / (up.length - 1));
}

/** The steps between cards shrink together, from comfortable to the least that shows rank and suit. */
function spreadColumn(layout: Layout, pile: PileId, cards: PileView): (index: number) => number {
  const { cardWidth, cardHeight, hasImages, band, spread } = layout;
  const { down, up } = cards;
  const least = [MIN_DOWN_STEP, bandIn(layout, pile, cards)] as const;
  const step = Math.max(band + 0.07, spread, hasImages ? IMAGE_BAND : 0);
  const comfortable = [0.4 * step, step] as const;
  const depth = ([downStep, upStep]: readonly [number, number], index: number) =>
    cardWidth * (downStep * Math.min(index, down) + upStep * Math.max(0, index - down));
  const last = down + up.length - 1;
  const [tight, loose] = [depth(least, last), depth(comfortable, last)];
  const ease = last > 0 ? Math.min(1, (layout.piles[pile].height - cardHeight - tight) / (loose - tight)) : 0;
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
    const depth = spreadColumn(layout, pile, cards);
    return each((index) => ({ x: 0, y: depth(index) }));
  }
  const { fan } = layout;
  // The top card lies at the end of a full fan however few are left, so that it can be tapped again on one spot.
  const steps = pile === 'waste' ? draw - 1 : 0;
  // The fan always opens rightwards, to show the cards' corners. Left of the stock, it starts further left instead.
  const start = fan.x < 0 ? steps * fan.x : 0;
  return each((index) => {
    const step = Math.max(0, index - (count - 1 - steps));
    return { x: start + step * Math.abs(fan.x), y: step * fan.y };
  });
}
