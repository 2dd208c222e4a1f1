import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mapPoint } from '../../src/board/input/geometry.js';
import { GestureRecognizer } from '../../src/board/input/gestures.js';
import { scaled } from '../support/long.js';

const check = (...args) => fc.assert(fc.property(...args), { seed: 11, numRuns: scaled(2000) });
const between = (min, max) => fc.integer({ min, max });

/** An offset in any direction whose length is in a range. */
const offset = (min, max) =>
  fc.tuple(between(min, max), between(0, 359)).map(([length, degrees]) => ({
    x: length * Math.cos((degrees * Math.PI) / 180),
    y: length * Math.sin((degrees * Math.PI) / 180),
  }));

/** How far a press wobbles, and how far apart the two presses of a double tap land. */
const JITTER = { mouse: { wobble: 8, apart: 10 }, finger: { wobble: 14, apart: 26 } };

/** What a person means, with the places and times of a person who is in a hurry. */
function intents(device) {
  const { wobble, apart } = JITTER[device];
  const press = fc.record({ held: between(20, 900), path: fc.array(offset(0, wobble), { maxLength: 4 }) });
  const intent = fc.oneof(
    fc.record({ type: fc.constant('tap'), press }),
    fc.record({
      type: fc.constant('double-tap'),
      press,
      second: press,
      pause: between(30, 280),
      apart: offset(0, apart),
    }),
    fc.record({ type: fc.constantFrom('drop', 'cancel'), press, to: offset(30, 400) }),
  );
  // The next thing is done either somewhere else at once, or anywhere after a pause.
  const next = fc.oneof(
    fc.record({ pause: between(10, 2000), move: offset(70, 300) }),
    fc.record({ pause: between(600, 2000), move: offset(0, 70) }),
  );
  return fc.array(fc.tuple(intent, next), { maxLength: 12 });
}

class Hand {
  recognizer = new GestureRecognizer();
  heard = [];
  at = { x: 0, y: 0 };
  time = 0;
  #id = 0;

  constructor(device) {
    this.isMouse = device === 'mouse';
  }

  wait(pause, { x, y } = { x: 0, y: 0 }) {
    this.time += pause;
    this.at = { x: this.at.x + x, y: this.at.y + y };
  }

  press({ held, path }, { count = 1, to, cancels } = {}) {
    const id = this.isMouse ? 1 : ++this.#id;
    const sample = ({ x, y }) => ({
      id,
      isMouse: this.isMouse,
      time: this.time,
      x: this.at.x + x,
      y: this.at.y + y,
    });
    const steps = to ? [...path, to] : path;
    this.hear(this.recognizer.down({ ...sample({ x: 0, y: 0 }), target: id }));
    if (this.isMouse) this.recognizer.countClicks(count);
    for (const step of steps) this.hear(this.recognizer.move(sample(step)));
    this.time += held;
    this.hear(
      cancels ? this.recognizer.cancel(id) : this.recognizer.up(sample(steps.at(-1) ?? { x: 0, y: 0 })),
    );
  }

  hear(gesture) {
    if (gesture) this.heard.push(gesture.previous ? (gesture.isQuick ? 'double-tap' : 'slow') : gesture.type);
  }

  perform(intent) {
    this.press(intent.press, { to: intent.to, cancels: intent.type === 'cancel' });
    if (intent.type !== 'double-tap') return;
    this.wait(intent.pause, intent.apart);
    // A system counts a second click only within a few pixels of the first.
    this.press(intent.second, { count: Math.hypot(intent.apart.x, intent.apart.y) <= 4 ? 2 : 1 });
  }
}

const MEANT = {
  tap: ['tap'],
  'double-tap': ['tap', 'double-tap'],
  drop: ['drag', 'drop'],
  cancel: ['drag', 'cancel'],
};
const STILL = { held: 60, path: [] };

describe('the gesture recogniser', () => {
  for (const device of ['mouse', 'finger']) {
    it(`hears what an unsteady ${device} meant`, () =>
      check(intents(device), (list) => {
        const hand = new Hand(device);
        for (const [intent, { pause, move }] of list) {
          hand.perform(intent);
          hand.wait(pause, move);
        }
        expect(hand.heard).to.deep.equal(list.flatMap(([{ type }]) => MEANT[type]));
      }));

    it(`links any run of quick taps of a ${device}`, () =>
      check(fc.array(between(20, 280), { maxLength: 9 }), (pauses) => {
        const hand = new Hand(device);
        pauses.forEach((pause, index) => (hand.wait(pause), hand.press(STILL, { count: index + 1 })));
        expect(hand.heard).to.deep.equal(pauses.map((_, index) => (index ? 'double-tap' : 'tap')));
      }));
  }

  it('ends a short drag as a tap, but not a long one that has come back', () => {
    const hand = new Hand('finger');
    hand.press({ held: 60, path: [{ x: 18, y: 0 }] });
    hand.wait(100);
    hand.press({
      held: 60,
      path: [
        { x: 60, y: 0 },
        { x: 0, y: 0 },
      ],
    });
    expect(hand.heard).to.deep.equal(['drag', 'tap', 'drag', 'drag', 'drop']);
  });

  it('goes by the system’s count for a mouse that has not moved', () => {
    const hand = new Hand('mouse');
    for (const [pause, count] of [
      [0, 1],
      [100, 1],
      [900, 2],
      [100, 3],
    ]) {
      hand.wait(pause);
      hand.press(STILL, { count });
    }
    expect(hand.heard).to.deep.equal(['tap', 'tap', 'slow', 'double-tap']);
  });

  it('hears a finger while a thumb rests, and nothing of the thumb', () =>
    check(intents('finger'), offset(0, 50), (list, slide) => {
      const hand = new Hand('finger');
      const thumb = { id: -1, isMouse: false, time: 0, x: -900, y: -900 };
      hand.recognizer.down({ ...thumb, target: 'felt' });
      for (const [intent, { pause, move }] of [[{ type: 'tap', press: STILL }, { pause: 600 }], ...list]) {
        hand.perform(intent);
        hand.hear(hand.recognizer.move({ ...thumb, x: thumb.x + slide.x }));
        hand.wait(pause, move);
      }
      hand.hear(hand.recognizer.up(thumb));
      expect(hand.heard).to.deep.equal(['cancel', 'tap', ...list.flatMap(([{ type }]) => MEANT[type])]);
    }));

  it('ends a drag at a second finger, which itself does nothing', () => {
    const recognizer = new GestureRecognizer();
    const finger = (id, x) => ({ id, isMouse: false, time: 0, x, y: 0 });
    const gestures = [
      recognizer.down(finger(1, 0)),
      recognizer.move(finger(1, 50)),
      recognizer.down(finger(2, 200)),
      recognizer.up(finger(2, 200)),
      recognizer.up(finger(1, 50)),
    ];
    expect(gestures.map((gesture) => gesture?.type)).to.deep.equal([
      undefined,
      'drag',
      'cancel',
      undefined,
      undefined,
    ]);
  });
});

describe('mapPoint', () => {
  it('undoes any transform that can be undone', () => {
    const entry = between(-30, 30).map((tenths) => tenths / 10);
    const matrix = fc.tuple(entry, entry, entry, entry, between(-500, 500), between(-500, 500));
    check(matrix, offset(0, 900), (values, point) => {
      fc.pre(Math.abs(values[0] * values[3] - values[1] * values[2]) > 0.05);
      const transform = (local) => new DOMMatrix(values).transformPoint(local);
      const corners = [
        { x: 30, y: 40 },
        { x: 30, y: 400 },
        { x: 700, y: 400 },
      ];
      const found = mapPoint(transform(point), corners.map(transform), corners);
      expect(Math.hypot(found.x - point.x, found.y - point.y)).to.be.below(1e-6);
    });
  });
});
