/** Parses the tag's properties. Each parser takes an attribute's text as well as a value, and throws for a bad one. */
import { KlondikeError, refuse } from '../core/errors.js';
import { readPosition } from '../core/position.js';
import { readRule, RULE_NAMES, type Rules } from '../core/rules.js';
import { isObject, sameJson } from '../core/values.js';
import type { Messages } from '../locales/messages.js';
import { readDealRequest } from '../model/deal-reader.js';
import { CONTROLS, LOCKABLE, type NewGameRequest } from '../model/options.js';
import { CARD_BACKS, DIFFICULTIES, FELTS, HINTS, SPEEDS } from '../record/settings.js';
import { isAbsent, normalize, optional, parseFlag, parseWord } from '../tags/parsing.js';

/** A `hasChanged` for a property that a framework may assign a fresh copy of at every render. */
export const contentDiffers = (value: unknown, old: unknown): boolean => !sameJson(value, old);

export const parseRule =
  <Name extends keyof Rules>(name: Name, fallback?: Rules[Name]) =>
  (value: unknown): Rules[Name] | undefined => {
    if (isAbsent(value)) return fallback;
    const text = normalize(value);
    return readRule(name, typeof text === 'string' && /^\d+$/.test(text) ? Number(text) : text);
  };

export const parseDeal = optional(readDealRequest);

export const parseControl = parseWord('The control', CONTROLS);

export const parseDifficulty = optional(parseWord('difficulty', DIFFICULTIES));

export const parseFelt = optional(parseWord('felt', FELTS));

export const parseCardBack = optional(parseWord('card-back', CARD_BACKS));

export const parseHints = (value: unknown) => optional(parseWord('hints', HINTS))(value) ?? 'winning';

export const parseSpeed = (value: unknown) => optional(parseWord('speed', SPEEDS))(value) ?? 'normal';

const NEW_GAME_OPTIONS = ['deal', 'position', 'keep', 'winnable', 'difficulty', ...RULE_NAMES];

export function parseNewGameOptions(options: unknown): NewGameRequest {
  if (!isObject(options)) refuse('The options', 'an object', options);
  const unknown = Object.keys(options).find((name) => !NEW_GAME_OPTIONS.includes(name));
  if (unknown) refuse('An option of newGame()', `one of ${NEW_GAME_OPTIONS.join(' ')}`, unknown);
  const rules = RULE_NAMES.filter((name) => !isAbsent(options[name])).map(
    (name) => [name, parseRule(name)(options[name])] as const,
  );
  const winnable = options.winnable == null ? undefined : parseFlag(options.winnable);
  const difficulty = options.difficulty === null ? null : parseDifficulty(options.difficulty);
  const deal = parseDeal(options.deal);
  const position = options.position == null ? null : readPosition(options.position);
  if (deal && position) throw new KlondikeError('bad-option', 'Give a deal or a position, not both.');
  const given = Object.entries({ deal, position, winnable, difficulty, keep: parseFlag(options.keep) });
  return Object.fromEntries([...rules, ...given.filter(([, value]) => value !== undefined)]);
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

export const parseLocked = parseWords(
  'locked',
  Object.values(LOCKABLE).filter((word) => word !== undefined),
);

export const parseShareUrl = optional((value) =>
  typeof value === 'string' ? value.trim() : refuse('share-url', 'text', value),
);

export function parseAsHint(options: unknown): boolean {
  if (!isObject(options)) refuse('The options', 'an object', options);
  return parseFlag(options.asHint ?? true);
}

export const parseStorageKey = optional((value): string =>
  typeof value === 'string' || typeof value === 'number'
    ? String(value).trim()
    : refuse('storageKey', 'text', value),
);

export const parseStorage = optional((value) =>
  isObject(value) && typeof value.getItem === 'function' && typeof value.setItem === 'function'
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
  if (!isObject(value)) refuse('messages', 'an object', value);
  const entries = Object.entries(value).filter(([, message]) => message !== undefined);
  for (const [key, message] of entries) {
    const texts = isObject(message) ? [message.other, ...Object.values(message)] : [message];
    if (texts.some((text) => typeof text !== 'string'))
      refuse(`messages.${key}`, 'text or plural forms', message);
  }
  return Object.fromEntries(entries);
});
