/** Real input, sent through the browser's own pipeline. */
import { executeServerCommand, sendKeys } from '@web/test-runner-commands';

export const devTools = (method, params = {}) => executeServerCommand('dev-tools', { method, params });

export const emulateMedia = (features = {}) =>
  devTools('Emulation.setEmulatedMedia', {
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });

/** A point near the top of an element, which shows even of a covered card. */
export function pointOn(target) {
  if (!(target instanceof Element)) return target;
  const { left, top, width, height } = (target.closest('.slot') ?? target).getBoundingClientRect();
  return { x: left + width / 2, y: top + Math.min(height / 2, width * 0.15) };
}

export const offset = (target, x, y) => ({ x: pointOn(target).x + x, y: pointOn(target).y + y });

const mouseEvent = (type, target, more) =>
  devTools('Input.dispatchMouseEvent', { type, ...pointOn(target), button: 'left', clickCount: 1, ...more });

export const mouse = {
  down: (target, more = {}) => mouseEvent('mousePressed', target, { buttons: 1, ...more }),
  move: (target, more = {}) => mouseEvent('mouseMoved', target, { buttons: 1, ...more }),
  up: (target, more = {}) => mouseEvent('mouseReleased', target, more),
};

const touchEvent = (type, targets) =>
  devTools('Input.dispatchTouchEvent', {
    type,
    touchPoints: targets.map((target, id) => ({ ...pointOn(target), id })),
  });

/** The browser acknowledges a touch before the page has had it, so this waits for the event that follows. */
async function delivered(send, type) {
  const heard = new Promise((resolve) => addEventListener(type, resolve, { once: true }));
  await send();
  await heard;
}

export const finger = {
  down: (...targets) => touchEvent('touchStart', targets),
  move: (...targets) => touchEvent('touchMove', targets),
  up: () => delivered(() => touchEvent('touchEnd', []), 'touchend'),
  cancel: () => delivered(() => touchEvent('touchCancel', []), 'pointercancel'),
};

export async function click(target, more = {}) {
  const point = pointOn(target);
  await mouse.down(point, more);
  await mouse.up(point, more);
}

export async function doubleClick(target) {
  const point = pointOn(target);
  await click(point);
  await click(point, { clickCount: 2 });
}

export async function tap(target) {
  await finger.down(target);
  await finger.up();
}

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
