/** Reads a link that Share has made, from a given `share-url` or from any whose parameters have the usual names. */
import { readRule, RULE_NAMES, type Rules } from '../core/rules.js';
import { TextError } from './fields.js';

type Values = Record<string, string | undefined>;

export interface Link {
  /** As they are written. A daily deal has both. */
  readonly deal: string;
  readonly date: string;
  readonly rules: Partial<Rules>;
}

const NAME = '(deal|date|draw|passes|scoring|undo-limit)';
const PARAMETER = new RegExp(`[?&#](?:amp;)?${NAME}=([^&#]*)`, 'gi');
/** An address has its braces escaped in the path, and not in the query. */
const PLACEHOLDER = new RegExp(`(?:\\{|%7B)${NAME}(?:\\}|%7D)`);
const VALUE_PATTERNS: Values = { date: '(\\d{4}-\\d\\d-\\d\\d|)', draw: '(\\d)' };
/** A sentence's last stop, and the brackets or quotes around a link. */
const PUNCTUATION = /[.,;!?)\]>"'”’]+$/;

const escapeRegExp = (text: string): string => text.replace(/\W/g, '\\$&');

function byTemplate(link: string, template: string): Values | undefined {
  const pieces = template.replace(/^\w+:\/\//, '').split(PLACEHOLDER);
  const names = pieces.filter((_, index) => index % 2);
  const pattern = pieces.map((piece, index) =>
    index % 2 ? (VALUE_PATTERNS[piece] ?? '([\\w%]*)') : escapeRegExp(piece),
  );
  const match = new RegExp(pattern.join('')).exec(link);
  return match ? Object.fromEntries(names.map((name, index) => [name, match[index + 1]])) : undefined;
}

const byNames = (link: string): Values =>
  Object.fromEntries(Array.from(link.matchAll(PARAMETER), ([, name, value]) => [name!.toLowerCase(), value]));

function rulesOf(values: Values): Partial<Rules> {
  const given = RULE_NAMES.flatMap((rule) => {
    const name = rule === 'undoLimit' ? 'undo-limit' : rule;
    const value = values[name]?.toLowerCase();
    try {
      return value ? [[rule, readRule(rule, /^\d+$/.test(value) ? +value : value)] as const] : [];
    } catch {
      throw new TextError('bad-option', { text: `${name}=${value}`, line: 1 }, 'the game has no such rule.');
    }
  });
  return Object.fromEntries(given);
}

/** The first link in a text that names a deal or a date. `template` is a `share-url`, as a whole address. */
export function readLink(text: string, template: string | undefined): Link | undefined {
  for (const word of text.split(/\s/)) {
    const link = word.replace(PUNCTUATION, '');
    const values = { ...byNames(link), ...(template && byTemplate(link, template)) };
    const { deal = '', date = '' } = values;
    if (deal || date) return { deal: deal.replace(/%20|\+/g, ' '), date, rules: rulesOf(values) };
  }
  return undefined;
}
