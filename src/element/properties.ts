/** Parses the tag's properties. Each parser takes an attribute's text as well as a value, and throws for a bad one. */
import { KlondikeError, quote } from '../core/errors.js';
import { readRule, RULE_NAMES, type Rules } from '../core/rules.js';
import { isRecord, sameJson } from '../core/values.js';
import type { Messages } from '../locales/messages.js';
import { readDealRequest } from '../model/deal-reader.js';
import { CONTROLS, LOCKABLE, type CardImages, type NewGameRequest } from '../model/options.js';
import { DIFFICULTIES, HINTS } from '../record/settings.js';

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

/** A `hasChanged` for a property that a framework may assign a fresh copy of at every render. */
export const contentDiffers = (value: unknown, old: unknown): boolean => !sameJson(value, old);

function refuse(name: string, expected: string, value: unknown): never {
  throw new KlondikeError('bad-option', `${name} must be ${expected}, not ${quote(value)}.`);
}

/** Frameworks clear a property with `null`, `undefined` or an empty string. */
const isAbsent = (value: unknown): boolean => value == null || (typeof value === 'string' && !value.trim());

const normalize = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().toLowerCase() : value;

const optional =
  <Value>(parse: (value: unknown) => Value) =>
  (value: unknown): Value | undefined =>
    isAbsent(value) ? undefined : parse(value);

/** An attribute is true by being there, unless it says `false`, which is what React 18 writes. */
export const parseFlag = (value: unknown): boolean =>
  typeof value === 'string' ? normalize(value) !== 'false' : !!value;

export const parseRule =
  <Name extends keyof Rules>(name: Name, fallback?: Rules[Name]) =>
  (value: unknown): Rules[Name] | undefined => {
    if (isAbsent(value)) return fallback;
    const text = normalize(value);
    return readRule(name, typeof text === 'string' && /^\d+$/.test(text) ? Number(text) : text);
  };

export const parseDeal = optional(readDealRequest);

const parseWord =
  <Word extends string>(name: string, accepted: readonly Word[]) =>
  (value: unknown): Word =>
    accepted.find((word) => word === normalize(value)) ?? refuse(name, `one of ${accepted.join(' ')}`, value);

export const parseControl = parseWord('The control', CONTROLS);

export const parseDifficulty = optional(parseWord('difficulty', DIFFICULTIES));

export const parseHints = (value: unknown) => optional(parseWord('hints', HINTS))(value) ?? 'winning';

const NEW_GAME_OPTIONS = ['deal', 'winnable', 'difficulty', ...RULE_NAMES];

export function parseNewGameOptions(options: unknown): NewGameRequest {
  if (!isRecord(options)) refuse('The options', 'an object', options);
  const unknown = Object.keys(options).find((name) => !NEW_GAME_OPTIONS.includes(name));
  if (unknown) refuse('An option of newGame()', `one of ${NEW_GAME_OPTIONS.join(' ')}`, unknown);
  const rules = RULE_NAMES.filter((name) => !isAbsent(options[name])).map(
    (name) => [name, parseRule(name)(options[name])] as const,
  );
  const winnable = options.winnable == null ? undefined : parseFlag(options.winnable);
  const difficulty = options.difficulty === null ? null : parseDifficulty(options.difficulty);
  return { ...Object.fromEntries(rules), deal: parseDeal(options.deal), winnable, difficulty };
}

/** Parses a list, as text or as an array, of some of the `accepted` words or of `none`. */
const parseWords = (name: string, accepted: readonly string[]) =>
  optional((value): string => {
    const text = normalize(Array.isArray(value) ? value.join() || 'none' : value);
    if (typeof text !== 'string') refuse(name, 'a list of words', value);
    const words = text.match(/[^\s,;]+/g) ?? [];
    const unknown = words.find((word) => !accepted.includes(word));
    if (unknown && text !== 'none') refuse(name, `"none" or some of ${accepted.join(' ')}`, unknown);
    return words.join(' ');
  });

export const parseControls = parseWords('controls', CONTROLS);

export const parseLocked = parseWords('locked', Object.values(LOCKABLE));

export const parseShareUrl = optional((value) =>
  typeof value === 'string' ? value.trim() : refuse('share-url', 'text', value),
);

export const parseCardImages = optional((value) =>
  typeof value === 'function' || (typeof value === 'string' && value.includes('{card}'))
    ? ((typeof value === 'string' ? value.trim() : value) as CardImages)
    : refuse('card-images', 'a URL with {card} in it, or a function', value),
);

export function parseAsHint(options: unknown): boolean {
  if (!isRecord(options)) refuse('The options', 'an object', options);
  return parseFlag(options.asHint ?? true);
}

export const parseStorageKey = optional((value): string =>
  typeof value === 'string' || typeof value === 'number'
    ? String(value).trim()
    : refuse('storageKey', 'text', value),
);

export const parseStorage = optional((value) =>
  isRecord(value) && typeof value.getItem === 'function' && typeof value.setItem === 'function'
    ? value
    : refuse('storage', 'an object with getItem and setItem', value),
);

export const parseFunction = (name: string) =>
  optional((value) => (typeof value === 'function' ? value : refuse(name, 'a function', value)));

/** People also write a zone's name with a space, as in `America/New York`. */
export const parseTimeZone = optional((value) => {
  try {
    const timeZone = (value as string).trim().replace(/\s+/g, '_');
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return refuse('time-zone', 'the name of a time zone, such as America/New_York or UTC', value);
  }
});

export const parseMessages = optional((value): Partial<Messages> => {
  if (!isRecord(value)) refuse('messages', 'an object', value);
  const entries = Object.entries(value).filter(([, message]) => message !== undefined);
  for (const [key, message] of entries) {
    const texts = isRecord(message) ? [message.other, ...Object.values(message)] : [message];
    if (texts.some((text) => typeof text !== 'string'))
      refuse(`messages.${key}`, 'text or plural forms', message);
  }
  return Object.fromEntries(entries);
});
