/**
 * What phones and screen readers send for one activation, written down from public accounts and not recorded from a
 * device. An event is its type and its fields. `at: 'elsewhere'` is another card than the one meant, `skew` is added to
 * the time stamp, and a `late` event comes only after the next activation's events.
 *
 * Sources:
 * - lauke: https://github.com/patrickhlauke/touch, tests/results/index.md, for the order of the events
 * - usePress: https://github.com/adobe/react-spectrum, usePress.ts and isVirtualEvent.ts
 * - blink: https://github.com/chromium/chromium, third_party/blink/renderer/core/events/simulated_event_util.cc
 */
const FINGER = { pointerType: 'touch', pointerId: 7, isPrimary: true, width: 24, height: 24 };
const MOUSE = { pointerType: 'mouse', pointerId: 1, isPrimary: true, width: 1, height: 1 };
const NO_SIZE = { width: 0, height: 0 };

const touch = (down = {}, up = down) => [
  ['pointerdown', { ...FINGER, buttons: 1, ...down }],
  ['pointerup', { ...FINGER, ...up }],
];

const mouseClick = (click = {}, all = {}) => [
  ['mousedown', { detail: 1, ...all }],
  ['mouseup', { detail: 1, ...all }],
  ['click', { detail: 1, ...all, ...click }],
];

export const FINGERS = {
  // lauke, "Android 10 / Chrome 77".
  'Android Chrome': [...touch(), ...mouseClick(FINGER)],
  // Seen in Chromium with the CPU slowed.
  'Android Chrome on a busy page': [...touch(), ...mouseClick(FINGER, { late: true })],
  // https://github.com/adobe/react-spectrum/issues/3945
  'an Android phone whose touches have no size': [...touch(NO_SIZE), ...mouseClick(FINGER)],
  // lauke, "iOS 13.1 / Safari". By usePress, the release has no size.
  'iOS Safari': [...touch({}, NO_SIZE), ...mouseClick()],
  // By usePress, Safari delays the click.
  'iOS Safari on a busy page': [...touch({}, NO_SIZE), ...mouseClick({}, { late: true })],
  // https://github.com/WebKit/WebKit/pull/38976
  'iOS Safari whose click claims to be a mouse’s': [...touch({}, NO_SIZE), ...mouseClick(MOUSE)],
  // https://github.com/zilverline/react-tap-event-plugin/issues/19, https://github.com/ftlabs/fastclick/issues/549
  'older iOS, whose touches have a clock of their own': [...touch({ skew: -5000 }), ...mouseClick()],
  // By usePress, iOS and Android make no click after a long press.
  'a touch that gets no click': touch(),
};

export const SCREEN_READERS = {
  // lauke, "iOS 13.1 / Safari + VoiceOver". By usePress, the touch has no size, and its target may be wrong.
  'VoiceOver on iOS': [...touch({ ...NO_SIZE, at: 'elsewhere' }), ...mouseClick()],
  // usePress allows for this click to have a count of 0.
  'VoiceOver on iOS, with a count of 0': [
    ...touch({ ...NO_SIZE, at: 'elsewhere' }),
    ...mouseClick({}, { detail: 0 }),
  ],
  // blink, and https://github.com/adobe/react-spectrum/pull/2520
  'TalkBack in Chrome': [
    ['pointerdown', { ...MOUSE, buttons: 1 }],
    ['mousedown', { buttons: 1 }],
    ['pointerup', MOUSE],
    ['mouseup', {}],
    ['click', { ...MOUSE, buttons: 1, detail: 1 }],
  ],
  // https://github.com/adobe/react-spectrum/pull/4940
  'TalkBack with a touch of no size': [...touch(NO_SIZE), ...mouseClick(FINGER)],
  // lauke, "Android 10 / Firefox 68.1.1 + TalkBack". By usePress, NVDA's click in Firefox does not show by its count.
  'TalkBack or NVDA in Firefox': mouseClick(),
  // https://github.com/react/react/pull/16584
  'a bare click with a count of 0': [['click', {}]],
};

/** Plays a device's events on a table. */
export class Device {
  #time = 100_000;
  #late = [];

  constructor(events, elsewhere) {
    this.events = events;
    this.elsewhere = elsewhere;
  }

  /** Activates `element`, `pauseMs` after the last time. A finger's events go to whatever is at that point by then. */
  async activate(element, pauseMs = 1000, isByPoint = false) {
    this.#time += pauseMs;
    const root = element.getRootNode();
    const overdue = this.#late.splice(0);
    const pointOf = (node) => {
      const { left, top, width } = node.getBoundingClientRect();
      return { clientX: left + width / 2, clientY: top + 10 };
    };
    const [meant, wrong] = [element, this.elsewhere].map((node) => ({ node, ...pointOf(node) }));
    for (const [type, { at, skew = 0, late, ...fields }] of this.events) {
      const { node, ...point } = at ? wrong : meant;
      const Type = fields.pointerType ? PointerEvent : MouseEvent;
      const event = new Type(type, { bubbles: true, composed: true, cancelable: true, ...point, ...fields });
      Object.defineProperty(event, 'timeStamp', { value: (this.#time += 10) + skew });
      const send = async () => {
        (isByPoint ? root.elementFromPoint(point.clientX, point.clientY) : node).dispatchEvent(event);
        await root.host.updateComplete;
      };
      if (late) this.#late.push(send);
      else await send();
    }
    for (const send of overdue) await send();
  }

  /** Sends the events that are still due. */
  async settle() {
    for (const send of this.#late.splice(0)) await send();
  }
}
