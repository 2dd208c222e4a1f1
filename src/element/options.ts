import type { ReactiveElement } from 'lit';
import type { KlondikeError } from '../core/errors.js';
import { sameJson } from '../core/values.js';
import {
  readControls,
  readDealRequest,
  readFlag,
  readMessages,
  readStorageKey,
  readWorkerFactory,
  ruleReader,
  type Options,
} from '../session/options.js';

/** Each reader takes an attribute's text as well as a value, and gives the default for `undefined`. */
const READERS: { [Name in keyof Options]: (value: unknown) => Options[Name] | undefined } = {
  deal: readDealRequest,
  draw: ruleReader('draw', 1),
  passes: ruleReader('passes'),
  scoring: ruleReader('scoring', 'classic'),
  undoLimit: ruleReader('undoLimit', 20),
  winnable: readFlag,
  storageKey: readStorageKey,
  controls: readControls,
  tapToMove: readFlag,
  leftHanded: readFlag,
  fourColor: readFlag,
  sound: readFlag,
  noAutoComplete: readFlag,
  readonly: readFlag,
  paused: readFlag,
  noWorker: readFlag,
  createWorker: readWorkerFactory,
  messages: readMessages,
};

const attributeOf = (name: string): string | false =>
  name !== 'createWorker' && name !== 'messages' && name.replace(/[A-Z]/g, '-$&').toLowerCase();

/**
 * Gives an element class a reactive property for each option. A bad value goes to `refuse`, and counts as
 * none. Assigning the same content again, as a framework's re-render does, changes and reports nothing.
 */
export function defineOptions<Host extends ReactiveElement>(
  element: Pick<typeof ReactiveElement, 'createProperty'> & { prototype: Host },
  refuse: (host: Host, error: KlondikeError) => void,
): void {
  for (const [name, read] of Object.entries(READERS)) {
    const slots = new WeakMap<Host, { value: unknown; fault: string | undefined }>();
    const valueOf = (host: Host) => slots.get(host)?.value ?? read(undefined);
    element.createProperty(name, { attribute: attributeOf(name), noAccessor: true });
    Object.defineProperty(element.prototype, name, {
      configurable: true,
      get(this: Host) {
        return valueOf(this);
      },
      set(this: Host, given: unknown) {
        const old = valueOf(this);
        let value: unknown;
        let fault: string | undefined;
        try {
          value = read(given);
        } catch (error) {
          fault = (error as KlondikeError).message;
          if (fault !== slots.get(this)?.fault) refuse(this, error as KlondikeError);
        }
        slots.set(this, { value: typeof value === 'object' && sameJson(value, old) ? old : value, fault });
        this.requestUpdate(name, old);
      },
    });
  }
}
