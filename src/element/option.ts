import type { ReactiveElement } from 'lit';
import type { KlondikeError } from '../core/errors.js';
import { sameJson } from '../core/values.js';

/** The method through which an element hears that one of its options was given a bad value. */
export const refused = Symbol();

interface OptionHost extends ReactiveElement {
  [refused](error: KlondikeError): void;
}

interface Slot {
  readonly value: unknown;
  /** The fault of the value that was last assigned, so that a framework's re-render does not repeat it. */
  readonly fault?: string;
}

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && sameJson(a, b));

/**
 * A reactive property that takes an attribute's text as well as a value, and holds what `read` makes of it.
 * A bad value is reported, and counts as none. Assigning the same content again changes nothing.
 */
export function option(read: (value: unknown) => unknown, { attribute }: { attribute: string | false }) {
  return (prototype: OptionHost, name: string): void => {
    const slots = new WeakMap<OptionHost, Slot>();
    const readSlot = (host: OptionHost, given: unknown): Slot => {
      try {
        return { value: read(given) };
      } catch (error) {
        const { message } = error as KlondikeError;
        if (message !== slots.get(host)?.fault) host[refused](error as KlondikeError);
        return { value: read(undefined), fault: message };
      }
    };
    (prototype.constructor as typeof ReactiveElement).createProperty(name, { attribute, noAccessor: true });
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: OptionHost) {
        return slots.get(this)?.value;
      },
      set(this: OptionHost, given: unknown) {
        const old = slots.get(this)?.value;
        const slot = readSlot(this, given);
        slots.set(this, isSame(slot.value, old) ? { ...slot, value: old } : slot);
        this.requestUpdate(name, old);
      },
    });
  };
}
