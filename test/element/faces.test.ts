/** What the faces show: the index of a covered card, the courts' frames and the small emblems. */
import { expect } from '@open-wc/testing';
import { carry, mouse, offset } from '../support/input.js';
import { MIDGAME, position, TALLEST } from '../support/positions.js';
import { mountGame, until } from '../support/table.js';

const DESKTOP = { width: 1280, height: 800 };
const shownPaths = (card) =>
  [...card.querySelectorAll('path')].filter((path) => path.checkVisibility({ visibilityProperty: true }));

/** A path's box on the screen, with the width of its line. */
function inkOf(path) {
  const { left, top, right, bottom } = path.getBoundingClientRect();
  const { a, d } = path.getScreenCTM();
  const [x, y] = [a, d].map((scale) => Math.abs((scale * path.getAttribute('stroke-width')) / 2));
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

const FANNED = position({
  waste: 'QD TH JS',
  columns: ['| KS QH JC TD', '| KH', '| QC', '| JD', '| TS', '', ''],
});

describe('a covered card', () => {
  for (const [width, height, attributes = {}] of [
    [320, 568],
    [390, 844],
    [390, 844, { 'large-print': '' }],
    [844, 390],
    [820, 880],
    [1280, 625],
    [1280, 880, { faces: 'simple' }],
  ]) {
    it(`shows a whole rank, a whole suit and no more, at ${width} by ${height} ${Object.keys(attributes)}`, async () => {
      for (const position of [TALLEST, FANNED]) {
        const table = await mountGame({ position, draw: 3 }, attributes, { width, height });
        if (width > 800 && height > 800 && !attributes.faces) await until(() => table.find('.card .red'));
        const piles = [...position.tableau.map(({ up }) => up), position.waste.slice(-3)];
        for (const [name, next] of piles.flatMap((cards) =>
          cards.slice(1).map((card, at) => [cards[at], card]),
        )) {
          const paths = shownPaths(table.card(name));
          const cover = table.card(next).getBoundingClientRect();
          expect(
            paths.map((path) => path.hasAttribute('stroke-width')),
            name,
          ).to.deep.equal([true, false]);
          expect(
            paths.map((path) => overlap(inkOf(path), cover)),
            name,
          ).to.deep.equal([false, false]);
        }
        table.el.remove();
      }
    });
  }

  it('shows its whole face while the cards on it are lifted', async () => {
    const table = await mountGame({ position: MIDGAME }, {}, { width: 390, height: 750 });
    const to = offset(table.card('8H'), 60, 200);
    await carry(mouse, table.card('8H'), to);
    const counts = ['9S', '8H', '7C'].map((card) => shownPaths(table.card(card)).length);
    await mouse.up(to);
    expect(counts).to.deep.equal([3, 2, 3]);
  });
});

describe('a court card', () => {
  it('keeps its indices clear of its frame', async () => {
    const table = await mountGame({ position: FANNED }, {}, DESKTOP);
    await until(() => table.find('.card .red'));
    for (const name of ['KH', 'QC', 'JD']) {
      const card = table.card(name);
      const frame = [...card.querySelectorAll('.paper')].map(inkOf);
      const indices = [...card.querySelectorAll('.suit')].map(inkOf);
      expect([frame.length, indices.length]).to.deep.equal([2, 6]);
      expect(
        indices.filter((index) => frame.some((half) => overlap(index, half))),
        name,
      ).to.deep.equal([]);
    }
  });

  it('has an emblem of its own rank on a phone, clear of its index', async () => {
    const table = await mountGame({ position: FANNED }, { 'large-print': '' }, { width: 390, height: 750 });
    const emblems = ['KH', 'QC', 'JD', 'TS'].map((name) => {
      const [rank, suit, ...emblem] = shownPaths(table.card(name));
      for (const index of [rank, suit].map(inkOf))
        expect(emblem.filter((path) => overlap(inkOf(path), index)).length, name).to.equal(0);
      return emblem.map((path) => path.getAttribute('d')).join();
    });
    expect(new Set(emblems).size).to.equal(4);
  });
});
