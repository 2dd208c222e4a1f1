import type { ReactiveController, ReactiveElement } from 'lit';
import { GestureRecognizer, type Gesture } from './gestures.js';
import { isOnTable, PressGuard, targetOf, type Target } from './layers.js';
import { keepFromCarousel } from './pointer.js';
import type { PointerSample } from './samples.js';

/** A busy page can get several releases before the first one's click. Older ones will never get theirs. */
const MAX_AWAITED = 4;
/** A tapped button is clicked for the browser after this many milliseconds. A later click is stopped. */
const CLICK_WAIT_MS = 100;

/** A release whose click has not come yet. */
interface Release {
  readonly gesture: Gesture<Target>;
  /** With `deferred`, the gesture has had no effect yet, and takes place where the click lands. */
  click: 'allowed' | 'stopped' | 'deferred';
}

const sampleOf = (event: MouseEvent & Partial<PointerEvent>): PointerSample => ({
  id: event.pointerId ?? 0,
  isMouse: event.pointerType === 'mouse',
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

/**
 * Feeds every pointer event in the element to one `GestureRecognizer`. The table gets its gestures as `gesture` events.
 * Buttons and the scrim keep the browser's `click`, which is stopped here if it was not meant for them.
 *
 * A click is matched with its release by order and target, because its time, id and pointer type can all differ.
 */
export class GestureController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #recognizer = new GestureRecognizer<Target>();
  #guard: PressGuard | undefined;
  /** The latest is first. */
  #releases: Release[] = [];
  /** Whether the press is a touch of no size, which from VoiceOver may not be on the thing that is meant. */
  #isSizeless = false;
  /** Removes the listeners that are on the window during a press. */
  #windowListeners: AbortController | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('pointerup', this.#onPageUp, true);
    if (this.#guard) return;
    const root = this.#host.shadowRoot!;
    this.#guard = new PressGuard(root);
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => void,
    ) => root.addEventListener(type, handle as EventListener, true);
    listen('pointerdown', (event) => this.#onDown(event));
    listen('mousedown', (event) => this.#recognizer.countClicks(event.detail));
    listen('pointermove', (event) => this.#onMove(event));
    listen('pointerup', (event) => this.#onUp(event));
    listen('pointercancel', (event) => this.#deliver(this.#recognizer.cancel(event.pointerId)));
    listen('click', (event) => this.#onClick(event));
    keepFromCarousel(root, (target) => target.localName === 'input' && root.contains(target));
  }

  hostDisconnected(): void {
    removeEventListener('pointerup', this.#onPageUp, true);
    this.#releases = [];
    this.#guard?.reset();
    this.#cancel();
  }

  readonly #onPageUp = (): void => {
    // A hand that has pressed something else on the page is no longer tapping at the cards.
    if (!this.#recognizer.isPressed) this.#guard?.reset();
    this.#recognizer.upOnPage();
  };

  #onDown(event: PointerEvent): void {
    // A mouse's click is never late.
    if (event.pointerType === 'mouse') this.#releases = [];
    if (event.button) return;
    // iOS gives no size at the release of any touch, so only the press tells.
    this.#isSizeless = event.pointerType === 'touch' && event.width < 1;
    const target = targetOf(event.target as Element);
    this.#deliver(this.#recognizer.down({ ...sampleOf(event), target }));
    if (!this.#recognizer.isPressed || this.#windowListeners) return;
    const options = { signal: (this.#windowListeners = new AbortController()).signal, capture: true };
    addEventListener('blur', ({ target }) => target === window && this.#cancel(), options);
    addEventListener(
      'pointerdown',
      (other) => other.composedPath().includes(this.#host) || this.#cancel(),
      options,
    );
    // The browser would drag the page's selection, or a draggable ancestor, instead of the card.
    if (isOnTable(target)) addEventListener('dragstart', (drag) => drag.preventDefault(), options);
  }

  #onMove(event: PointerEvent): void {
    // A mouse with no button down was released where no event reached the element.
    const isReleased = event.pointerType === 'mouse' && !event.buttons;
    this.#deliver(
      isReleased ? this.#recognizer.cancel(event.pointerId) : this.#recognizer.move(sampleOf(event)),
    );
  }

  #onUp(event: PointerEvent): void {
    const point = sampleOf(event);
    const gesture = this.#recognizer.up(point);
    if (!gesture) {
      // The press was cancelled or began elsewhere, but a mouse still clicks.
      const press = { ...point, target: targetOf(event.target as Element) };
      if (point.isMouse && !event.button)
        this.#releases = [{ gesture: { type: 'cancel', press, point }, click: 'stopped' }];
      return;
    }
    const { press, type } = gesture;
    const isMeant = this.#guard!.isMeant(gesture);
    const isDeferred = this.#isSizeless && event.isPrimary && press.x === point.x && press.y === point.y;
    const click = !isMeant ? 'stopped' : isDeferred ? 'deferred' : 'allowed';
    const release: Release = { gesture, click };
    if (point.isMouse || type === 'tap') this.#releases = [release, ...this.#releases].slice(0, MAX_AWAITED);
    // In a dialog, a tap may be meant only to stop its scrolling.
    const isForButton = press.target.layer?.matches(event.isPrimary ? 'button:not(dialog *)' : 'button');
    if (click === 'allowed' && !point.isMouse && isForButton)
      setTimeout(() => this.#supplyClick(release), CLICK_WAIT_MS);
    this.#deliver(click === 'allowed' ? gesture : { ...gesture, type: 'cancel' });
  }

  /** A browser makes no click for a long press, a tap soon after a flick, or a tap while another finger is down. */
  #supplyClick(release: Release): void {
    if (!this.#releases.includes(release)) return;
    release.click = 'stopped';
    (release.gesture.press.target.layer as HTMLElement).click();
  }

  #onClick(event: MouseEvent & Partial<PointerEvent>): void {
    const target = targetOf(event.target as Element);
    const release = this.#claim(event, target);
    // The host handles its own slotted content.
    if (!this.#host.shadowRoot!.contains(target.element)) return;
    if (release?.click === 'deferred')
      return this.#deliver({ ...release.gesture, press: { ...release.gesture.press, target } });
    if (!release) {
      // A key, a script or assistive technology clicks without a press.
      const press = { ...sampleOf(event), target };
      return event.pointerType === 'touch' ? undefined : this.#deliver({ type: 'tap', press, point: press });
    }
    // A tap on the table has had its effect already, and a drag that selects text can end on the scrim.
    const pressed = release.gesture.press.target;
    const isStray = target.layer !== pressed.layer && (isOnTable(pressed) || target.layer?.matches('.scrim'));
    if (release.click === 'allowed' && !isStray) return;
    if (!isOnTable(target)) event.stopPropagation();
    event.preventDefault();
  }

  /** Takes the release that a click belongs to. A click with a count of 0 can belong only to a deferred one. */
  #claim({ detail }: MouseEvent, { layer }: Target): Release | undefined {
    const [latest] = this.#releases;
    const layerOf = ({ gesture }: Release) => gesture.press.target.layer;
    const onLayer = this.#releases.find((each) => layerOf(each) === layer);
    const release = latest?.click === 'deferred' ? latest : detail ? (onLayer ?? latest) : undefined;
    if (!release) return undefined;
    // Clicks come in order, so an earlier release on something else will get none.
    const at = this.#releases.indexOf(release);
    this.#releases = this.#releases.filter(
      (other, index) => index < at || (index > at && layerOf(other) === layerOf(release)),
    );
    return release;
  }

  #cancel(): void {
    this.#deliver(this.#recognizer.cancel());
  }

  #deliver(gesture: Gesture<Target> | undefined): void {
    if (!gesture) return;
    if (!this.#recognizer.isPressed) this.#windowListeners = void this.#windowListeners?.abort();
    const { target } = gesture.press;
    if (isOnTable(target)) target.layer!.dispatchEvent(new CustomEvent('gesture', { detail: gesture }));
  }
}
