/** Reads a deal as people type or paste it, for the `deal` attribute, `newGame()` and the field in Settings. */
import { RANKS, SUITS } from '../core/cards.js';
import { FIRST_DAILY_DATE, LAST_DAILY_DATE, LAST_DEAL, MAX_TEXT_LENGTH, readDeal } from '../core/deals.js';
import { KlondikeError, messageOf, quote } from '../core/errors.js';
import { LANGUAGE_TAGS } from '../locales/languages.js';
import type { DealRequest } from './options.js';

/** The key of the message that tells a player what is wrong. */
export type DealProblem =
  'badDeal' | 'badDealNumber' | 'badCards' | 'ambiguousDate' | 'dateOutOfRange' | 'unknownLayout';

export class DealError extends KlondikeError {
  readonly problem: DealProblem;

  constructor(problem: DealProblem, message: string) {
    super('bad-deal', message);
    this.problem = problem;
  }
}

/** Digits, perhaps grouped in threes or in the Indian way, and perhaps after a number sign or PySolFC's `ms`. */
const NUMBER = /^(#|no\.?|ms|\+)? ?(\d+|\d{1,3}([ ,.'’\u066c]\d{3})+|\d\d?(,\d\d)+,\d{3})$/;
const DIGITS_IN_A_DECK = 156;
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];

/** The code points of zero in Arabic, Persian and Devanagari digits. */
const ZEROS = [0x660, 0x6f0, 0x966];

const toAsciiDigit = (digit: string): string =>
  String(ZEROS.map((zero) => digit.charCodeAt(0) - zero).find((value) => value >= 0 && value < 10) ?? digit);

/** Lower case, with single spaces, ASCII digits and no accents. Devanagari keeps its vowel signs. */
const normalize = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/\p{Nd}/gu, toAsciiDigit)
    .replace(/\p{Cf}|(?!\p{sc=Deva})\p{M}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}]{2,}/gu) ?? [];

/** For each month, the words of its dates in all our languages. Some inflect a month's name beside a day. */
function wordsByMonth(): string[][] {
  const styles = [
    { month: 'long' },
    { month: 'long', day: 'numeric' },
    { month: 'short', day: 'numeric' },
  ] as const;
  const formats = LANGUAGE_TAGS.flatMap((tag) => styles.map((style) => new Intl.DateTimeFormat(tag, style)));
  return Array.from({ length: 12 }, (_, month) =>
    formats.flatMap((format) => wordsIn(normalize(format.format(new Date(2026, month, 15))))),
  );
}

/** The months, from 1, that a word names, or abbreviates to three letters or more. A word that fits several names none. */
function monthsNamedIn(text: string): number[] {
  const known = wordsByMonth();
  const monthsOf = (word: string) => {
    const fits = (name: string) => (word.length < 3 ? name === word : name.startsWith(word));
    const months = known.flatMap((names, index) => (names.some(fits) ? index + 1 : []));
    return months.length === 1 ? months : [];
  };
  return [...new Set(wordsIn(text).flatMap(monthsOf))];
}

/** The year, month and day, if the text is a date with a year of four digits. */
function datePartsOf(text: string): (number[] | 'ambiguous') | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  const [year, ...rest] = [...numbers].sort((a, b) => b.length - a.length);
  if (year?.length !== 4 || rest.some(({ length }) => length > 2)) return undefined;
  const [a, b, ...more] = numbers.filter((number) => number !== year).map(Number);
  if (a === undefined || more.length) return undefined;
  if (b === undefined) {
    const months = monthsNamedIn(text);
    return months.length === 1 ? [+year, months[0]!, a] : undefined;
  }
  if (/[a-z]/.test(text) || year === numbers[1]) return undefined;
  if (year === numbers[0] || b > 12 || a === b) return [+year, a, b];
  return a > 12 ? [+year, b, a] : 'ambiguous';
}

/** The cards in dealing order of a board of PySolFC: `Talon:`, the stock, and each column with `<face-down>` cards. */
function cardsOfBoard(text: string): string[] | undefined {
  const cards = text.slice('talon:'.length).match(/<?(10|\w)\w/g) ?? [];
  const stock = cards.splice(0, 24);
  const columns = COLUMNS.map(() => cards.splice(0, cards.findIndex(([first]) => first !== '<') + 1));
  if (cards.length || columns.some(({ length }, index) => length !== index + 1)) return undefined;
  const dealt = COLUMNS.flatMap((row) => columns.slice(row).map((column) => column[row]!.replace('<', '')));
  return [...dealt, ...stock];
}

/** The cards of a deck for ShootMe's solvers: for each a rank from 01 to 13, and a suit from 1 to 4. */
const cardsOfDigits = (digits: string): string[] =>
  digits.match(/.../g)!.map((code) => {
    const [rank, suit] = [RANKS[+code.slice(0, 2) - 1], SUITS[+code[2]! - 1]];
    return rank && suit ? rank + suit : code;
  });

/** A deal number, 52 cards, `daily` or a date such as `2026-12-25`. It throws a `DealError` for text that is none. */
export function readDealRequest(typed: unknown): DealRequest {
  if (typeof typed !== 'string' || typed.length > MAX_TEXT_LENGTH) return readDeal(typed);
  const refuse = (problem: DealProblem, cause: string): never => {
    throw new DealError(problem, `${quote(typed)} ${cause}`);
  };
  const readCards = (cards: string | string[], problem: DealProblem = 'badCards') => {
    try {
      return readDeal(cards);
    } catch (error) {
      return refuse(problem, `is not a deal. ${messageOf(error)}`);
    }
  };
  const text = normalize(typed);
  if (text === 'daily') return text;

  if (NUMBER.test(text)) {
    const digits = text.replace(/\D/g, '');
    if (digits.length === DIGITS_IN_A_DECK) return readCards(cardsOfDigits(digits));
    if (+digits >= 1 && +digits <= LAST_DEAL) return +digits;
    const cause = `is not a number from 1 to ${LAST_DEAL}, nor a deck of ${DIGITS_IN_A_DECK} digits: it has ${digits.length}.`;
    return refuse(digits.length > 20 ? 'badCards' : 'badDealNumber', cause);
  }

  const parts = datePartsOf(text);
  if (parts === 'ambiguous') refuse('ambiguousDate', 'is ambiguous. Write the year first, as in 2026-12-25.');
  else if (parts) {
    const date = parts.map((part) => String(part).padStart(2, '0')).join('-');
    const isDate = new Date(date).toJSON()?.startsWith(date);
    if (isDate && date >= FIRST_DAILY_DATE && date <= LAST_DAILY_DATE) return date;
    refuse('dateOutOfRange', `is not a date from ${FIRST_DAILY_DATE} to ${LAST_DAILY_DATE}.`);
  }

  if (text.startsWith('talon:'))
    return readCards(cardsOfBoard(text) ?? refuse('badCards', 'is not a whole Klondike board of PySolFC.'));
  if (/\b(10|[2-9tjqka])([cdhs]\b|[♠-♧❤])/.test(text)) return readCards(typed);
  return refuse('badDeal', 'is not a deal number, a date with its year, "daily" or 52 cards.');
}
