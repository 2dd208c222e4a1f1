import { expect } from '@open-wc/testing';
import { bandIn, cardOffsets, layOutTable } from '../../src/board/layout.js';
import { BAND_PER_RANK } from '../../src/cards/small-face.js';

/** The gap is the default of `--klondike-gap`. */
function layOut(width, height, more = {}) {
  const gap = Math.max(3, Math.min(24, 0.019 * width - 3, 0.027 * height - 3));
  return layOutTable({ width, height, gap, ...more });
}

const rankOf = ({ band, cardWidth }) => (band * cardWidth) / BAND_PER_RANK;
const range = (from, to, step) => Array.from({ length: (to - from) / step }, (_, at) => from + at * step);
const SIZES = range(280, 2000, 20).flatMap((width) => range(240, 1400, 20).map((height) => [width, height]));

const PHONES = SIZES.filter(([width, height]) => width <= 500 && height >= 1.2 * width);
const column = (down, up) => ({ down, up: Array(up).fill('AS') });
const closedRankOf = (layout, cards) => rankOf({ ...layout, band: bandIn(layout, 'tableau-6', cards) });
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [name, more, sizes] of [
  ['in usual print', {}, SIZES],
  ['in large print', { largePrint: true }, SIZES],
  ['with simple faces', { simpleFaces: true }, SIZES],
  ['on an upright phone', { isUprightPhone: true }, PHONES],
  ['on an upright phone in large print', { isUprightPhone: true, largePrint: true }, PHONES],
]) {
  describe(`the layout ${name}`, () => {
    const sizesWhere = (isFaulty) =>
      sizes.filter((size) => isFaulty(layOut(...size, more))).map((size) => size.join(' by '));

    it('never shrinks the ranks as the table grows', () => {
      const rankAt = (width, height) => rankOf(layOut(width, height, more));
      // The gap grows with the table, which can cost a narrow card a trace of its width.
      const shrinks = ({ width, height }) =>
        Math.min(rankAt(width + 20, height), rankAt(width, height + 20)) < rankAt(width, height) - 0.25;
      expect(sizesWhere(shrinks)).to.deep.equal([]);
    });

    it('fits six cards down and thirteen up, each with its whole strip, and every pile', () => {
      const tallest = column(6, 13);
      const faulty = sizesWhere((layout) => {
        const tops = cardOffsets(layout, 'tableau-6', tallest, 1).map(({ y }) => y);
        const strip = BAND_PER_RANK * closedRankOf(layout, tallest);
        const boxes = Object.values(layout.piles);
        return (
          tops[18] + layout.cardHeight > layout.piles['tableau-6'].height + 1 ||
          tops.slice(7).some((y, at) => y - tops[6 + at] < strip - 1.1) ||
          boxes.some((box) => box.x < 0 || box.x + box.width > layout.width) ||
          boxes.some((box) => box.y + box.height > layout.height) ||
          boxes.some((box, at) => boxes.slice(0, at).some((other) => overlap(box, other)))
        );
      });
      expect(faulty).to.deep.equal([]);
    });

    it('keeps the whole rank in a usual column, and a readable one in the tallest', () => {
      const faulty = sizesWhere((layout) => {
        const least = Math.min(rankOf(layout), more.largePrint ? Infinity : 12);
        return (
          closedRankOf(layout, column(6, 9)) < rankOf(layout) - 0.2 ||
          closedRankOf(layout, column(6, 13)) < least - 0.2
        );
      });
      expect(faulty).to.deep.equal([]);
    });
  });
}

describe('a column', () => {
  const topsIn = (layout) => cardOffsets(layout, 'tableau-6', column(3, 6), 1).map(({ y }) => y);

  for (const [name, layout, strip] of [
    ['half a card’s width on a tablet', layOut(820, 1130), 51],
    ['nearly a finger’s size on a tall phone', layOut(390, 754, { isUprightPhone: true }), 42],
  ]) {
    it(`has strips of ${name}`, () => expect(topsIn(layout)[5] - topsIn(layout)[4]).to.equal(strip));
  }

  it('does not keep a laptop’s cards small for the sake of the tallest', () => {
    expect(layOut(1366, 579).cardWidth).to.be.above(105);
  });
});
