/** Where piles and cards lie on a table of a given size. It is all arithmetic: nothing here measures the DOM. */
import type { Card } from '../core/cards.js';
import { COLUMNS, FOUNDATIONS, isColumn, type PileId } from '../core/position.js';
import type { Box, Point } from './input/geometry.js';

/** A card is 100 by 140 in the units of its artwork. */
const CARD_RATIO = 1.4;
/** From this width in pixels, a card has pips and court figures. */
const LARGE_WIDTH = 72;
/** The strip that holds rank and suit, as a share of the card's width. On a small card it is a larger share. */
const BAND = { large: 0.24, min: 0.34, max: 0.44 };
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
  readonly large: boolean;
  /** Whether the faces are the host's images. */
  readonly hasImages: boolean;
  /** The height of the strip that a covered card always shows, as a share of the card's width. */
  readonly band: number;
  /** The step from one card of a fanned waste to the next. */
  readonly fan: Point;
  readonly piles: Readonly<Record<PileId, Box>>;
}

export interface LayoutInputs {
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly leftHanded: boolean;
  readonly hasImages: boolean;
}

/** The height of the tallest column, six cards face down under thirteen face up, in card widths. */
const tallest = (band: number): number => CARD_RATIO + 12 * band + 6 * MIN_DOWN_STEP;

/** The widest card for which `across` card widths fit the width, and `above` of them fit over the tallest column. */
function fitCard(width: number, height: number, across: number, above: number): number {
  const fit = (band: number) => Math.floor(Math.min(width / across, height / (above + tallest(band))));
  return fit(BAND.large) >= LARGE_WIDTH ? fit(BAND.large) : Math.max(1, fit(BAND.min));
}

export function layOutTable(inputs: LayoutInputs): Layout {
  const { width, height, leftHanded, hasImages } = inputs;
  const gap = Math.min(inputs.gap, width / 24, height / 12);
  const margin = Math.max(gap, Math.min(8, height / 48));

  // A low, wide table puts the stock and the foundations beside the columns, if that makes for better cards.
  const widthUnder = fitCard(width - 8 * gap, height - 3 * margin, 7, CARD_RATIO + 0.1);
  const widthBeside = Math.min(
    fitCard(width - 12 * gap, height - 2 * margin, 9, 0),
    Math.floor((height - 2 * margin - 3 * gap) / 4 / CARD_RATIO),
  );
  const sideways = widthUnder < LARGE_WIDTH && widthBeside > 1.1 * widthUnder;
  const cardWidth = sideways ? widthBeside : widthUnder;
  const cardHeight = Math.round(cardWidth * CARD_RATIO);
  const large = cardWidth >= LARGE_WIDTH;

  const pitch = cardWidth + gap;
  const left = (width - 7 * pitch + gap) / 2;
  const columnTop = Math.round(sideways ? margin : 2 * margin + cardHeight + 0.1 * cardWidth);
  const columnHeight = height - margin - columnTop;
  const roomForBand = (columnHeight / cardWidth - tallest(0)) / 12;
  const band = large
    ? BAND.large
    : Math.floor(100 * Math.max(BAND.min, Math.min(BAND.max, roomForBand))) / 100;

  const box = (x: number, y: number, boxHeight = cardHeight): Box => ({
    x: Math.round(x),
    y: Math.round(y),
    width: cardWidth,
    height: boxHeight,
  });
  /** A place in the top row, counted from the stock's end; or in the side row at that end or the other. */
  const outer = (slot: number, sideRow: number): Box => {
    const x = left + (sideways ? (slot < 3 ? -pitch - gap : 7 * pitch + gap) : slot * pitch);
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

  const across = cardWidth * (large ? 0.27 : 0.46);
  const fan = sideways ? { x: 0, y: cardWidth * (band + 0.1) } : { x: leftHanded ? -across : across, y: 0 };
  return { width, height, cardWidth, cardHeight, large, hasImages, band, fan, piles };
}

/** The steps between cards shrink together, from comfortable to the least that shows rank and suit. */
function spreadColumn(layout: Layout, { height }: Box, { down, up }: PileView): (index: number) => number {
  const { cardWidth, cardHeight, large, hasImages, band } = layout;
  const least = [MIN_DOWN_STEP, band] as const;
  const comfortable = large
    ? ([0.12, hasImages ? IMAGE_BAND : 0.31] as const)
    : ([0.18, band + 0.12] as const);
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
