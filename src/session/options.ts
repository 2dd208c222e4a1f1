/** What a host can ask for, and how each request is read from an attribute's text or a property's value. */
import type { ReactiveElement } from 'lit';
import { readDeal, type Deal, type DealInput } from '../core/deals.js';
import { KlondikeError, quote } from '../core/errors.js';
import { readRule, RULE_NAMES, type Rules } from '../core/rules.js';
import { isRecord } from '../core/values.js';
import type { Messages } from '../locales/messages.js';

const CONTROLS = [
  'new-game',
  'restart',
  'undo',
  'redo',
  'finish',
  'hint',
  'solver',
  'daily',
  'settings',
  'stats',
  'help',
  'score',
  'time',
  'moves',
] as const;

/** A word of the `controls` attribute. */
export type Control = (typeof CONTROLS)[number];

/** The controls that show a figure. */
export type Readout = 'score' | 'time' | 'moves';
/** The controls that do something. */
export type Action = Exclude<Control, Readout>;

/** A deal, or the daily deal: of today for `'daily'`, or of a date such as `'2026-12-25'`. */
export type DealRequest = Deal | string;

/** The element's options, once read. */
export interface Options {
  readonly deal: DealRequest | undefined;
  readonly draw: Rules['draw'];
  readonly passes: Rules['passes'] | undefined;
  readonly scoring: Rules['scoring'];
  readonly undoLimit: Rules['undoLimit'];
  readonly winnable: boolean;
  readonly storageKey: string | undefined;
  readonly controls: string | undefined;
  readonly tapToMove: boolean;
  readonly leftHanded: boolean;
  readonly fourColor: boolean;
  readonly sound: boolean;
  readonly noAutoComplete: boolean;
  readonly readonly: boolean;
  readonly paused: boolean;
  readonly noWorker: boolean;
  readonly createWorker: (() => Worker) | undefined;
  readonly messages: Partial<Messages> | undefined;
}

/** What `newGame()` takes. Whatever is left out comes from the attributes and the player's settings. */
export interface NewGameOptions extends Partial<Rules> {
  /** A number, 52 cards, `'daily'` or a date. Left out, it is a fresh shuffle. */
  readonly deal?: DealInput | null;
  /** Whether a fresh shuffle must be one that can be won. */
  readonly winnable?: boolean;
}

/** The options of a new game, once read. */
export type Order = Omit<NewGameOptions, 'deal'> & { readonly deal?: DealRequest | undefined };

/** The element, as its controllers see it. */
export type Host = ReactiveElement & Options;

function refuse(name: string, expected: string, value: unknown): never {
  throw new KlondikeError('bad-option', `${name} must be ${expected}, not ${quote(value)}.`);
}

/** Frameworks clear a property with `null`, `undefined` or an empty string. */
const isAbsent = (value: unknown): boolean => value == null || (typeof value === 'string' && !value.trim());

const fold = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);

const optional =
  <T>(read: (value: unknown) => T) =>
  (value: unknown): T | undefined =>
    isAbsent(value) ? undefined : read(value);

/** An attribute is true by being there, unless it says `false`, which is what React 18 writes. */
export const readFlag = (value: unknown): boolean =>
  typeof value === 'string' ? fold(value) !== 'false' : !!value;

export const ruleReader =
  <Name extends keyof Rules>(name: Name, fallback?: Rules[Name]) =>
  (value: unknown): Rules[Name] | undefined => {
    if (isAbsent(value)) return fallback;
    const folded = fold(value);
    return readRule(name, typeof folded === 'string' && /^\d+$/.test(folded) ? Number(folded) : folded);
  };

export const readDealRequest = optional((value): DealRequest => {
  const text = fold(value);
  if (typeof text !== 'string' || !/^(daily|\d+-\d+-\d+)$/.test(text)) return readDeal(value);
  const isDay = new Date(text).toJSON()?.slice(0, 10) === text && text >= '2026' && text < '2100';
  if (text === 'daily' || isDay) return text;
  throw new KlondikeError('bad-deal', `${quote(value)} is not a date from 2026-01-01 to 2099-12-31.`);
});

export function readOrder(options: unknown): Order {
  if (!isRecord(options)) refuse('The options', 'an object', options);
  const rules = RULE_NAMES.filter((name) => !isAbsent(options[name])).map(
    (name) => [name, ruleReader(name)(options[name])] as const,
  );
  const winnable = options.winnable == null ? undefined : readFlag(options.winnable);
  return { ...Object.fromEntries(rules), deal: readDealRequest(options.deal), winnable };
}

export const readControls = optional((value): string => {
  const text = fold(Array.isArray(value) ? value.join() || 'none' : value);
  if (typeof text !== 'string') refuse('controls', 'a list of words', value);
  const words = text.match(/[^\s,;]+/g) ?? [];
  const stray = words.find((word) => !CONTROLS.includes(word as Control));
  if (stray && text !== 'none') refuse('controls', `"none" or some of ${CONTROLS.join(' ')}`, stray);
  return words.join(' ');
});

export const hasControl = ({ controls }: Pick<Options, 'controls'>, control: Control): boolean =>
  controls?.split(' ').includes(control) ?? true;

export const readStorageKey = optional((value): string =>
  typeof value === 'string' || typeof value === 'number'
    ? String(value).trim()
    : refuse('storageKey', 'text', value),
);

export const readWorkerFactory = optional((value) =>
  typeof value === 'function' ? (value as () => Worker) : refuse('createWorker', 'a function', value),
);

export const readMessages = optional((value): Partial<Messages> => {
  if (!isRecord(value)) refuse('messages', 'an object', value);
  const entries = Object.entries(value).filter(([, message]) => message !== undefined);
  for (const [key, message] of entries) {
    const texts = isRecord(message) ? [message.other, ...Object.values(message)] : [message];
    if (texts.some((text) => typeof text !== 'string'))
      refuse(`messages.${key}`, 'text or plural forms', message);
  }
  return Object.fromEntries(entries);
});
