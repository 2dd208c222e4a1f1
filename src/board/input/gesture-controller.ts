import type { ReactiveController, ReactiveElement } from 'lit';
import { GestureRecognizer, type Gesture, type PointerSample } from './gestures.js';

const TABLE = 'klondike-table';
/** What can appear or go under the pointer in the middle of a gesture. */
const LAYERS = `button, dialog, .scrim, .backdrop, .cascade, ${TABLE}`;
/** The click for a press comes within this many milliseconds of its release. */
const CLICK_DELAY_MS = 400;

interface Target {
  readonly element: Element;
  readonly layer: Element | null;
  /** A button with another text is another button, as Stop is to "Watch it play". */
  readonly label: string | null;
}

function targetOf(element: Element | null): Target {
  const layer = element?.closest(LAYERS) ?? null;
  return { element: element!, layer, label: layer?.localName === 'button' ? layer.textContent : null };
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
 */
export class GestureController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #recognizer = new GestureRecognizer<Target>();
  /** The press that the next click belongs to. */
  #released:
    { readonly layer: Element | null; readonly time: number; readonly isIgnored: boolean } | undefined;
  /** Removes the listeners that are on the window during a press. */
  #windowListeners: AbortController | undefined;
  #root: ShadowRoot | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('pointerup', this.#onPageUp, true);
    if (this.#root) return;
    const root = (this.#root = this.#host.shadowRoot!);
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
  }

  hostDisconnected(): void {
    removeEventListener('pointerup', this.#onPageUp, true);
    this.#cancel();
  }

  readonly #onPageUp = (): void => this.#recognizer.upOnPage();

  #onDown(event: PointerEvent): void {
    this.#released = undefined;
    if (event.button) return;
    this.#deliver(this.#recognizer.down({ ...sampleOf(event), target: targetOf(event.target as Element) }));
    if (!this.#recognizer.isPressed || this.#windowListeners) return;
    const options = { signal: (this.#windowListeners = new AbortController()).signal, capture: true };
    addEventListener('blur', ({ target }) => target === window && this.#cancel(), options);
    addEventListener(
      'pointerdown',
      (other) => other.composedPath().includes(this.#host) || this.#cancel(),
      options,
    );
    if (!(event.target as Element).closest(TABLE)) return;
    // The browser would drag the page's selection, or a draggable ancestor, instead of the card.
    addEventListener('dragstart', (drag) => drag.preventDefault(), options);
  }

  #onMove(event: PointerEvent): void {
    // A mouse with no button down was released where no event reached the element.
    const isReleased = event.pointerType === 'mouse' && !event.buttons;
    this.#deliver(
      isReleased ? this.#recognizer.cancel(event.pointerId) : this.#recognizer.move(sampleOf(event)),
    );
  }

  #onUp(event: PointerEvent): void {
    const gesture = this.#recognizer.up(sampleOf(event));
    // VoiceOver sends a touch of no size, which may be elsewhere, before the click that says what is meant.
    const isVirtual = event.pointerType === 'touch' && !event.width && gesture?.type !== 'drop';
    const isIgnored = !gesture || this.#isIgnored(gesture);
    const layer = gesture?.press.target.layer ?? null;
    // A browser makes no click for a finger that taps while another one rests on the screen.
    const needsClick =
      !isIgnored && !event.isPrimary && gesture.type !== 'drop' && layer instanceof HTMLButtonElement;
    if (needsClick) layer.click();
    if (!isVirtual) this.#released = { layer, time: event.timeStamp, isIgnored: isIgnored || needsClick };
    this.#deliver(gesture && (isVirtual || isIgnored) ? { ...gesture, type: 'cancel' } : gesture);
  }

  /** The second tap of a double tap is ignored if the first one has changed what lies under the pointer. */
  #isIgnored(gesture: Gesture<Target>): boolean {
    if (gesture.type !== 'double-tap') return false;
    const { x, y, target } = gesture.first;
    const isSame = ({ layer, label }: Target) => layer === target.layer && label === target.label;
    return !isSame(gesture.press.target) && !isSame(targetOf(this.#root!.elementFromPoint(x, y)));
  }

  #onClick(event: MouseEvent): void {
    const target = targetOf(event.target as Element);
    // The host handles its own slotted content.
    if (!this.#root!.contains(target.element)) return;
    const released = this.#released;
    // A key or assistive technology clicks without a press, and usually with a count of 0.
    if (!released || !event.detail || event.timeStamp - released.time > CLICK_DELAY_MS) {
      const press = { ...sampleOf(event), target };
      return this.#deliver({ type: 'tap', press, point: press });
    }
    // A tap on the table has had its effect already, and a drag that selects text can end on the scrim.
    const isStray =
      target.layer !== released.layer && (released.layer?.matches(TABLE) || target.layer?.matches('.scrim'));
    if (!released.isIgnored && !isStray) return;
    if (!target.layer?.matches(TABLE)) event.stopPropagation();
    event.preventDefault();
  }

  #cancel(): void {
    this.#deliver(this.#recognizer.cancel());
  }

  #deliver(gesture: Gesture<Target> | undefined): void {
    if (!gesture) return;
    if (!this.#recognizer.isPressed) this.#windowListeners = void this.#windowListeners?.abort();
    const { layer } = gesture.press.target;
    if (layer?.matches(TABLE)) layer.dispatchEvent(new CustomEvent('gesture', { detail: gesture }));
  }
}
