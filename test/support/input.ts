/** Real input, sent through the browser's own pipeline. */
import { executeServerCommand, sendKeys } from '@web/test-runner-commands';

const sendBatch = (commands) => executeServerCommand('dev-tools', commands);

export const devTools = async (method, params = {}) => (await sendBatch([{ method, params }]))[0];

let isMediaEmulated = false;

/** Sets the emulated media features, or with none clears them. */
export async function emulateMedia(features = {}) {
  const list = Object.entries(features).map(([name, value]) => ({ name, value }));
  if (!list.length && !isMediaEmulated) return;
  isMediaEmulated = list.length > 0;
  await devTools('Emulation.setEmulatedMedia', { features: list });
}

/** The time of the last input event. Each is stamped from this, so the machine's speed never changes a gesture. */
let handTime = Date.now();

/** Unless a test gives its own `after`, a press comes after a pause that makes it a gesture of its own. */
const PAUSE = { after: 1000 };

/** Counts the next event's `after` from this moment, or from so many milliseconds off it. */
export const syncHand = (offsetMs = 0) => void (handTime = Date.now() + offsetMs);

/** The parameters of an event that comes `after` so many milliseconds. After a pause the hand has seen all that shows. */
export function stamped({ after = 20, ...more } = {}) {
  if (after >= PAUSE.after) handTime = Math.max(handTime, Date.now());
  return { timestamp: (handTime += after) / 1000, ...more };
}

/** A point near the top of an element, which shows even of a covered card. */
export function pointOn(target) {
  if (!(target instanceof Element)) return target;
  const { left, top, width, height } = (target.closest('.slot') ?? target).getBoundingClientRect();
  return { x: left + width / 2, y: top + Math.min(height / 2, width * 0.15) };
}

export const offset = (target, x, y) => ({ x: pointOn(target).x + x, y: pointOn(target).y + y });

const mouseEvent = (type, target, more) => ({
  method: 'Input.dispatchMouseEvent',
  params: { type, ...pointOn(target), button: 'left', clickCount: 1, ...stamped(more) },
});
const mouseDown = (target, more) => mouseEvent('mousePressed', target, { buttons: 1, ...PAUSE, ...more });
const mouseUp = (target, more) => mouseEvent('mouseReleased', target, more);

export const mouse = {
  down: (target, more = {}) => sendBatch([mouseDown(target, more)]),
  move: (target, more = {}) => sendBatch([mouseEvent('mouseMoved', target, { buttons: 1, ...more })]),
  up: (target, more = {}) => sendBatch([mouseUp(target, more)]),
};

const touchEvent = (type, targets, more = {}) => ({
  method: 'Input.dispatchTouchEvent',
  params: {
    type,
    touchPoints: targets.map((target, id) => ({ id, ...pointOn(target) })),
    ...stamped({ ...(type === 'touchStart' && PAUSE), ...more }),
  },
});

export const touch = (...args) => sendBatch([touchEvent(...args)]);

/** The browser acknowledges a touch before the page has had it, so this waits for the event that follows. */
async function delivered(send, type, count = 1) {
  const { promise, resolve } = Promise.withResolvers();
  const hear = () => --count || resolve();
  addEventListener(type, hear);
  await Promise.all([send(), promise]);
  removeEventListener(type, hear);
}

export const finger = {
  down: (...targets) => touch('touchStart', targets),
  move: (...targets) => touch('touchMove', targets),
  // It rests first, so that the page is not flung.
  up: () => delivered(() => touch('touchEnd', [], { after: 200 }), 'touchend'),
  cancel: () => delivered(() => touch('touchCancel', []), 'pointercancel'),
};

/** A finger that plays while a thumb rests at `thumb`. Only `finger.up` lifts both. */
export async function fingerBeside(thumb) {
  await touch('touchStart', [thumb]);
  return {
    down: (target, more) => touch('touchStart', [thumb, target], more),
    move: (target) => touch('touchMove', [thumb, target]),
    up: (target) => delivered(() => touch('touchEnd', [{ ...pointOn(target), id: 1 }]), 'touchend'),
  };
}

export async function click(target, more = {}) {
  await sendBatch([mouseDown(target, more), mouseUp(target, { ...more, after: 20 })]);
}

/** Clicks each target in turn, `pauseMs` apart by the events' own times, counted as a system counts them. */
export async function clicks(targets, pauseMs = 100) {
  for (const [index, point] of targets.map(pointOn).entries()) {
    await click(point, { clickCount: index + 1, ...(index && { after: pauseMs }) });
  }
}

export const doubleClick = (target) => clicks([target, target], 20);

/** Taps each target in turn, without waiting for the page between them. `slip` is how far each tap slides. */
export async function taps(targets, { pauseMs = 100, slip = { x: 0, y: 0 }, ...first } = {}) {
  const events = targets.flatMap((target, index) => [
    touchEvent('touchStart', [target], index ? { after: pauseMs } : first),
    ...(slip.x || slip.y ? [touchEvent('touchMove', [offset(target, slip.x, slip.y)])] : []),
    touchEvent('touchEnd', []),
  ]);
  await delivered(() => sendBatch(events), 'touchend', targets.length);
}

export const tap = (target, more = {}) => taps([target], more);

/** Presses on `from` and moves to `to`, without letting go. */
export async function carry(device, from, to) {
  const [start, end] = [pointOn(from), pointOn(to)];
  await device.down(start);
  await device.move({ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await device.move(end);
  return end;
}

export async function drag(from, to, device = mouse) {
  await device.up(await carry(device, from, to));
}

export async function press(...keys) {
  for (const key of keys) {
    const [name, ...modifiers] = key.split('+').reverse();
    for (const down of modifiers) await sendKeys({ down });
    await sendKeys({ press: name });
    for (const up of modifiers) await sendKeys({ up });
  }
}

export const type = (text) => sendKeys({ type: text });
