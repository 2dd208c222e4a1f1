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

export const DEFAULT_OPTIONS = Object.fromEntries(
  Object.entries(READERS).map(([name, read]) => [name, read(undefined)]),
) as unknown as Options;

const attributeOf = (name: string): string | false =>
  name !== 'createWorker' && name !== 'messages' && name.replace(/[A-Z]/g, '-$&').toLowerCase();

/**
 * Gives an element class a reactive property for each option, whose value lives in the object that `holderOf`
 * gives. A bad value goes to `refuse`, and counts as none. The same content again does nothing, bad or not.
 */
export function defineOptions<Host extends ReactiveElement>(
  element: Pick<typeof ReactiveElement, 'createProperty'> & { prototype: Host },
  holderOf: (host: Host) => { options: Options },
  refuse: (host: Host, error: KlondikeError) => void,
): void {
  for (const name of Object.keys(READERS) as (keyof Options)[]) {
    const faults = new WeakMap<Host, string | undefined>();
    element.createProperty(name, { attribute: attributeOf(name), noAccessor: true });
    Object.defineProperty(element.prototype, name, {
      configurable: true,
      get(this: Host) {
        return holderOf(this).options[name];
      },
      set(this: Host, given: unknown) {
        const holder = holderOf(this);
        const old = holder.options[name];
        let value = DEFAULT_OPTIONS[name];
        let fault: string | undefined;
        try {
          value = READERS[name](given);
        } catch (error) {
          fault = (error as KlondikeError).message;
          if (fault !== faults.get(this)) refuse(this, error as KlondikeError);
        }
        faults.set(this, fault);
        if (typeof value === 'object' && sameJson(value, old)) return;
        holder.options = { ...holder.options, [name]: value };
        this.requestUpdate(name, old);
      },
    });
  }
}
