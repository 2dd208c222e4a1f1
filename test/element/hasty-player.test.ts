/** A seeded player with spare clicks, slips and near misses must make every move that it meant, and no other. */
import { expect } from '@open-wc/testing';
import { wonGames } from '../support/data.js';
import { carry, devTools, finger, fingerBeside, mouse, syncHand, tap } from '../support/input.js';
import { isLongRun, scaled } from '../support/long.js';
import { LAST_MOVE } from '../support/positions.js';
import { home, mount, mountGame, until } from '../support/table.js';

/** `npm test` plays only the opening, at full speed and without animations. */
const { moveCount, slowdown, duration } = isLongRun
  ? { moveCount: Infinity, slowdown: 4, duration: '' }
  : { moveCount: 16, slowdown: 1, duration: '0s' };

const pressWith =
  (device) =>
  async (point, { slip = 0, after, count = 1 }) => {
    const end = { x: point.x, y: point.y + slip };
    await device.down(point, { after, ...(device === mouse && { clickCount: count }) });
    if (slip) await device.move(end);
    await device.up(end, { clickCount: count });
  };

const HANDS = {
  mouse: { device: mouse, size: { width: 640, height: 520 }, slip: 16, jitter: 3, press: pressWith(mouse) },
  finger: {
    device: finger,
    size: { width: 390, height: 750 },
    slip: 20,
    jitter: 5,
    press: (point, { slip = 0, after }) => tap(point, { slip: { x: 0, y: slip }, after }),
  },
};

function diceOf(seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return {
    between: (min, max) => min + (max - min) * random(),
    sometimes: (share) => random() < share,
    oneOf: (list) => list[Math.floor(random() * list.length)],
  };
}

const slotOf = (element) => element.closest('.slot') ?? element.querySelector('[part~=base]');
const cardIn = (slot) => slot?.querySelector('[data-card]');

function playerOf(table, ownHand, seed) {
  const { between, sometimes, oneOf } = diceOf(seed);
  let hand = ownHand;

  /** A point on what shows of a card or a pile, and the points just off it that are on no other card that can move. */
  function aim(element) {
    const slot = slotOf(element);
    const { left, right, top, bottom } = slot.getBoundingClientRect();
    const cover = cardIn(slot) && slot.nextElementSibling?.getBoundingClientRect();
    const x = between(left + 8, right - 8);
    const y = top + ((cover ? cover.top : bottom) - top) * between(0.35, 0.65);
    const isUnderRun = slot.previousElementSibling?.matches('[data-movable]');
    const misses = [
      { x: left - 1, y },
      { x: right + 1, y },
      ...(isUnderRun ? [] : [{ x, y: top - between(1, 6) }]),
      ...(cover ? [] : [{ x, y: bottom + between(1, 6) }]),
    ];
    return { point: { x, y }, misses };
  }

  /** Presses `times` times in quick succession. On the bare felt a touch that slips is the browser's, to scroll. */
  async function press(element, times = 1) {
    const { point, misses } = aim(element);
    const miss = sometimes(0.35) && oneOf(misses);
    for (let count = 1; count <= times; count++) {
      const slip = !miss && sometimes(0.3) ? between(-hand.slip, hand.slip) : 0;
      const after = count > 1 ? between(40, 200) : between(470, 1500);
      const at = miss || { ...point, x: point.x + between(-hand.jitter, hand.jitter) };
      await hand.press(at, { slip, after, count });
    }
  }

  /** Double-taps the foot of a column's last card, and again if the card has left bare felt there. */
  async function pressFoot(card) {
    const { left, right, bottom } = slotOf(card).getBoundingClientRect();
    const foot = { x: between(left + 2, right - 2), y: bottom - 2 };
    const pile = card.closest('[data-pile]');
    do {
      await hand.press(foot, { after: between(470, 900) });
      await hand.press(foot, { after: between(40, 200), count: 2 });
      await table.el.updateComplete;
    } while (isBare(pile, foot) && sometimes(0.6));
  }

  const isBare = (pile, { y }) =>
    [...pile.querySelectorAll('.slot')].every((slot) => slot.getBoundingClientRect().bottom < y - 14);

  /** A run may be taken by the card above or below the right one, if that one fits nowhere. */
  async function drag(card, move) {
    const slot = slotOf(card);
    const fits = ({ dataset }) => table.game.legalMoves().some((each) => each.card === dataset.card);
    const beside = [slot.previousElementSibling, slot.nextElementSibling]
      .filter((other) => move.to !== 'foundation' && other?.matches('[data-movable]'))
      .map(cardIn)
      .filter((other) => !fits(other));
    const taken = beside.length && sometimes(0.7) ? oneOf(beside) : card;
    const from = aim(taken).point;
    const [start, end] = [taken, table.target(move)].map((each) => slotOf(each).getBoundingClientRect());
    const to = {
      x: from.x + end.x - start.x + between(-0.3, 0.3) * end.width,
      y: from.y + end.y - start.y + between(0, 15),
    };
    await hand.device.up(await carry(hand.device, from, to));
  }

  async function make(move) {
    if (move === 'draw') return press(table.pile('stock'));
    const card = table.card(move.card);
    if (sometimes(0.35)) return drag(card, move);
    if (move.to === 'foundation' && sometimes(0.7)) {
      const isInColumn = card.closest('[part~=column]');
      return isInColumn && sometimes(0.6) ? pressFoot(card) : press(card, oneOf([2, 3]));
    }
    await press(card);
    await press(table.target(move), oneOf([1, 1, 2, 3]));
  }

  return async function play(move) {
    if (ownHand.device === mouse || sometimes(0.7)) return make(move);
    const { left, bottom } = table.find('[part=table]').getBoundingClientRect();
    const device = await fingerBeside({ x: left + 20, y: bottom - 20 });
    hand = { ...ownHand, device, press: pressWith(device) };
    await make(move);
    await finger.up();
    hand = ownHand;
  };
}

for (const [name, draw, seed] of [
  ['mouse', 3, 20261],
  ['finger', 1, 40507],
]) {
  describe(`a hasty player with a ${name}`, () => {
    const hand = HANDS[name];
    before(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: name === 'finger' }));
    after(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));
    afterEach(() => devTools('Emulation.setCPUThrottlingRate', { rate: 1 }));

    it('makes the moves that it meant, and no other', async function () {
      this.timeout(400_000);
      const [{ deal, moves }] = wonGames
        .filter((game) => game.draw === draw)
        .toSorted((a, b) => a.moves.length - b.moves.length);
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

    it('keeps its result when it taps on through the win, in any rhythm', async () => {
      const { between } = diceOf(seed);
      const table = await mountGame({ position: LAST_MOVE }, { 'no-auto-complete': '' }, hand.size);
      async function win() {
        await table.play(home('KS'));
        await until(() => table.dialog);
        await table.skipMotion();
      }
      await win();
      const { x, y, width, height } = table.button('new-game', 'dialog').getBoundingClientRect();
      for (let round = 0; round < scaled(10); round++) {
        table.el.restart();
        await table.el.updateComplete;
        const spot = { x: x + between(0.2, 0.8) * width, y: y + between(0.2, 0.8) * height };
        const rhythm = between(300, 990);
        syncHand();
        await hand.press(spot, { after: 0 });
        await win();
        for (let count = 0; count < 3; count++) await hand.press(spot, { after: rhythm });
        await table.el.updateComplete;
        expect([table.game.status, !!table.dialog], `every ${rhythm} ms`).to.deep.equal(['won', true]);
      }
    });
  });
}
