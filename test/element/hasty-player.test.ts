/** A seeded player with spare clicks, slips and near misses must make every move that it meant, and no other. */
import { expect } from '@open-wc/testing';
import { wonGames } from '../support/data.js';
import { carry, devTools, finger, mouse, tap } from '../support/input.js';
import { isLongRun } from '../support/long.js';
import { mount } from '../support/table.js';

/** `npm test` plays only the opening, at full speed and without animations. */
const { moveCount, slowdown, duration } = isLongRun
  ? { moveCount: Infinity, slowdown: 4, duration: '' }
  : { moveCount: 16, slowdown: 1, duration: '0s' };

const HANDS = {
  mouse: {
    device: mouse,
    size: { width: 640, height: 520 },
    slip: 16,
    jitter: 3,
    async press(point, { slip, after, count }) {
      const end = { x: point.x + slip.x, y: point.y + slip.y };
      await mouse.down(point, { after, clickCount: count });
      if (slip.x || slip.y) await mouse.move(end);
      await mouse.up(end, { clickCount: count });
    },
  },
  finger: {
    device: finger,
    size: { width: 390, height: 750 },
    slip: 20,
    jitter: 5,
    press: (point, { slip, after }) => tap(point, { slip, after }),
  },
};

function playerOf(table, hand, seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const between = (min, max) => min + (max - min) * random();
  const sometimes = (share) => random() < share;

  /** A point on what shows of a card or an empty pile, or now and then just beside it. */
  function aim(element, mayMiss) {
    const slot = element.closest('.slot') ?? element.querySelector('[part~=base]');
    const { left, right, top, height } = slot.getBoundingClientRect();
    const cover = element.matches('[data-card]') && slot.nextElementSibling?.getBoundingClientRect();
    const y = top + (cover ? cover.top - top : height) * between(0.35, 0.65);
    const isAloneInRow = !element.closest('[data-pile=waste]');
    if (mayMiss && isAloneInRow && sometimes(0.2))
      return { x: sometimes(0.5) ? left - 1 : right + 1, y, isMiss: true };
    return { x: between(left + 8, right - 8), y };
  }

  /** Presses `times` times in quick succession. On the bare felt a touch that slips is the browser's, to scroll. */
  async function press(element, times = 1) {
    const { isMiss, ...point } = aim(element, true);
    for (let count = 1; count <= times; count++) {
      const slip = { x: 0, y: !isMiss && sometimes(0.3) ? between(-hand.slip, hand.slip) : 0 };
      const x = point.x + (isMiss ? 0 : between(-hand.jitter, hand.jitter));
      const after = count > 1 ? between(40, 200) : between(470, 900);
      await hand.press({ ...point, x }, { slip, after, count });
    }
  }

  return async function play(move) {
    if (move === 'draw') return press(table.pile('stock'));
    const [card, target] = [table.card(move.card), table.target(move)];
    const way = random();
    if (way < 0.3) {
      const from = aim(card);
      const [start, end] = [card, target].map((each) =>
        (each.closest('.slot') ?? each).getBoundingClientRect(),
      );
      const to = {
        x: from.x + end.x - start.x + between(-0.3, 0.3) * end.width,
        y: from.y + end.y - start.y + between(0, 15),
      };
      await hand.device.up(await carry(hand.device, from, to));
    } else if (way < 0.7 && move.to === 'foundation') {
      await press(card, sometimes(0.5) ? 3 : 2);
    } else {
      await press(card);
      await press(target, sometimes(0.5) ? 1 : sometimes(0.5) ? 2 : 3);
    }
  };
}

describe('a hasty player', () => {
  afterEach(async () => {
    await devTools('Emulation.setCPUThrottlingRate', { rate: 1 });
    await devTools('Emulation.setTouchEmulationEnabled', { enabled: false });
  });

  for (const [name, draw, seed] of [
    ['mouse', 3, 20261],
    ['finger', 1, 40507],
  ]) {
    it(`makes the moves that it meant, and no other, by ${name}`, async function () {
      this.timeout(400_000);
      const hand = HANDS[name];
      const [{ deal, moves }] = wonGames
        .filter((game) => game.draw === draw)
        .toSorted((a, b) => a.moves.length - b.moves.length);
      await devTools('Emulation.setTouchEmulationEnabled', { enabled: name === 'finger' });
      const table = await mount({ deal, draw, 'no-auto-complete': '' }, { ...hand.size, duration });
      await devTools('Emulation.setCPUThrottlingRate', { rate: slowdown });
      const play = playerOf(table, hand, seed);
      for (const [index, move] of moves.slice(0, moveCount).entries()) {
        await play(move);
        await table.el.updateComplete;
        const made = { moves: table.game.history.slice(index), selected: table.selected };
        expect(made, `move ${index}, after "${table.said}"`).to.deep.equal({ moves: [move], selected: [] });
      }
      expect(table.heard('undo')).to.deep.equal([]);
      if (isLongRun) expect([table.game.status, !!table.dialog]).to.deep.equal(['won', true]);
    });
  }
});
