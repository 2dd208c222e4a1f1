/** Parses the properties of both tags. Each parser takes an attribute's text as well as a value, and throws for a bad one. */
import { KlondikeError, refuse } from '../core/errors.js';
import type { CardImages, Faces } from '../model/options.js';

/** The method by which `@parsed` reports a bad value. It is a symbol to keep it out of the public interface. */
export const reportInvalid = Symbol('reportInvalid');

interface ReportsInvalid {
  [reportInvalid](error: KlondikeError): void;
}

/**
 * Put before `@property`, it passes every assigned value through `parse`, as Lit's converters do for attributes
 * alone. A bad value counts as absent, and is reported once however often it is assigned in a row.
 */
export const parsed =
  (parse: (value: unknown) => unknown) =>
  (prototype: ReportsInvalid, name: string): void => {
    const accessor = Object.getOwnPropertyDescriptor(prototype, name)!;
    const lastErrors = new WeakMap<ReportsInvalid, string>();
    Object.defineProperty(prototype, name, {
      ...accessor,
      set(this: ReportsInvalid, value: unknown) {
        try {
          accessor.set!.call(this, parse(value));
          lastErrors.delete(this);
        } catch (error) {
          if (!(error instanceof KlondikeError)) throw error;
          accessor.set!.call(this, parse(undefined));
          if (error.message !== lastErrors.get(this)) this[reportInvalid](error);
          lastErrors.set(this, error.message);
        }
      },
    });
  };

/** Frameworks clear a property with `null`, `undefined` or an empty string. */
export const isAbsent = (value: unknown): boolean =>
  value == null || (typeof value === 'string' && !value.trim());

export const normalize = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().toLowerCase() : value;

export const optional =
  <Value>(parse: (value: unknown) => Value) =>
  (value: unknown): Value | undefined =>
    isAbsent(value) ? undefined : parse(value);

/** An attribute is true by being there, unless it says `false`, which is what React 18 writes. */
export const parseFlag = (value: unknown): boolean =>
  typeof value === 'string' ? normalize(value) !== 'false' : !!value;

export const parseCardImages = optional((value) =>
  typeof value === 'function' || (typeof value === 'string' && value.includes('{card}'))
    ? ((typeof value === 'string' ? value.trim() : value) as CardImages)
    : refuse('card-images', 'a URL with {card} in it, or a function', value),
);

export const parseWord =
  <Word extends string>(name: string, accepted: readonly Word[]) =>
  (value: unknown): Word =>
    accepted.find((word) => word === normalize(value)) ?? refuse(name, `one of ${accepted.join(' ')}`, value);

export const parseFaces = (value: unknown) =>
  optional(parseWord<Faces>('faces', ['classic', 'simple']))(value) ?? 'classic';
