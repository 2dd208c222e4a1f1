import { expect } from '@open-wc/testing';
import { cardOffsets, layOutTable } from '../../src/board/layout.js';
import { BAND_PER_RANK } from '../../src/cards/small-face.js';

/** The gap is the default of `--klondike-gap`. */
function layOut(width, height, largePrint) {
  const gap = Math.max(3, Math.min(24, 0.019 * width - 3, 0.027 * height - 3));
  return layOutTable({ width, height, gap, largePrint, leftHanded: false, hasImages: false });
}

const rankOf = ({ band, cardWidth }) => (band * cardWidth) / BAND_PER_RANK;
const range = (from, to, step) => Array.from({ length: (to - from) / step }, (_, at) => from + at * step);
const SIZES = range(280, 2000, 20).flatMap((width) => range(240, 1400, 20).map((height) => [width, height]));

for (const largePrint of [false, true]) {
  describe(`the layout ${largePrint ? 'in large print' : 'in usual print'}`, () => {
    it('never shrinks the ranks as the table grows', () => {
      const rankAt = (width, height) => rankOf(layOut(width, height, largePrint));
      // The gap grows with the table, which can cost a narrow card a trace of its width.
      const shrinking = SIZES.filter(
        ([width, height]) =>
          Math.min(rankAt(width + 20, height), rankAt(width, height + 20)) < rankAt(width, height) - 0.2,
      );
      expect(shrinking).to.deep.equal([]);
    });

    it('fits six cards down and thirteen up, each with its whole strip, and every pile', () => {
      const tallest = { down: 6, up: Array(13).fill(null) };
      const faulty = SIZES.filter(([width, height]) => {
        const layout = layOut(width, height, largePrint);
        const tops = cardOffsets(layout, 'tableau-6', tallest, 1).map(({ y }) => y);
        return (
          layout.piles['tableau-6'].y + tops[18] + layout.cardHeight > height ||
          tops.slice(7).some((y, at) => y - tops[6 + at] < layout.band * layout.cardWidth - 1.1) ||
          Object.values(layout.piles).some(
            (box) => box.x < 0 || box.x + box.width > width || box.y + box.height > height,
          )
        );
      });
      expect(faulty).to.deep.equal([]);
    });
  });
}

describe('a column', () => {
  it('spreads out on a tall table', () => {
    const depthAt = (height) =>
      cardOffsets(layOut(820, height, false), 'tableau-6', { down: 6, up: Array(6).fill(null) }, 1).at(-1).y;
    expect(depthAt(1130)).to.be.above(1.5 * depthAt(700));
  });
});
