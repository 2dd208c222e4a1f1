import { rankOf, suitOf, type Card } from '../core/cards.js';
import { columnIndex, foundationSuit, isColumn, isFoundation, type PileId } from '../core/position.js';
import { boardEnglish } from './en-board.js';
import type { MessageKey, Messages, MessageValues } from './messages.js';

/** The scripts in use today that run from right to left. Firefox 115 cannot tell a locale's direction. */
const RIGHT_TO_LEFT = /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/;

/** Formats messages, numbers and the names of cards in one language. */
export class Translator {
  /** A language tag that `Intl` accepts. */
  readonly locale: string;
  /** The kind of digit, where it is not the locale's own. */
  readonly numberingSystem: string | undefined;
  /** The locale that the page asked for, which may be of another region than the messages. */
  readonly requestedLocale: string;
  readonly #messages: Messages;
  /** What stands in for a missing message. */
  #english: Messages = boardEnglish;
  #numbers: Intl.NumberFormat | undefined;
  #lists: Intl.ListFormat | undefined;
  #plurals: Intl.PluralRules | undefined;

  constructor(locale: string, messages: Messages, numberingSystem?: string, requestedLocale = locale) {
    this.requestedLocale = requestedLocale;
    this.locale = locale;
    this.numberingSystem = numberingSystem;
    this.#messages = messages;
  }

  /** A copy that knows more English than the board's. */
  withEnglish(english: Messages): Translator {
    const copy = new Translator(this.locale, this.#messages, this.numberingSystem, this.requestedLocale);
    copy.#english = { ...this.#english, ...english };
    return copy;
  }

  get direction(): 'ltr' | 'rtl' {
    if (/^en\b/.test(this.locale)) return 'ltr';
    return RIGHT_TO_LEFT.test(new Intl.Locale(this.locale).maximize().script ?? '') ? 'rtl' : 'ltr';
  }

  text(key: MessageKey, values: MessageValues = {}): string {
    const message = this.#messages[key] ?? this.#english[key]!;
    const template =
      typeof message === 'string'
        ? message
        : (message[this.#plural(key, Number(values.count))] ?? message.other);
    const isAmerican = !this.#messages[key] && this.locale.startsWith('en-US');
    const spelled = isAmerican ? template.replaceAll('colour', 'color') : template;
    return spelled.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : undefined;
      if (typeof value === 'string') return value;
      if (typeof value === 'number') return this.number(value);
      if (value instanceof Date) return this.date(value, { dateStyle: 'long' });
      if (!value) return placeholder;
      if ('card' in value) return this.card(value.card);
      return 'share' in value ? this.percent(value.share) : this.text(value.message);
    });
  }

  /** A daily deal's date is Gregorian, and is given as its midnight in UTC. */
  date(date: Date, options: Intl.DateTimeFormatOptions): string {
    const { locale, numberingSystem } = this;
    return date.toLocaleString(locale, { timeZone: 'UTC', calendar: 'gregory', numberingSystem, ...options });
  }

  number(value: number): string {
    // `Intl` is slow to initialise, and a small number in English does not need it.
    if (value >= 0 && value < 1000 && /^en\b/.test(this.locale)) return `${value}`;
    this.#numbers ??= new Intl.NumberFormat(this.locale, { numberingSystem: this.numberingSystem });
    return this.#numbers.format(value);
  }

  percent(fraction: number): string {
    return fraction.toLocaleString(this.locale, { style: 'percent', numberingSystem: this.numberingSystem });
  }

  /** `m:ss`, or `h:mm:ss` from an hour on. */
  duration(ms: number): string {
    const seconds = Math.floor(ms / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    return parts
      .slice(parts[0] ? 0 : 1)
      .map((part, index) => this.number(part).padStart(index ? 2 : 1, this.number(0)))
      .join(':');
  }

  card(card: Card): string {
    return this.text('card', {
      rank: this.text(`rank${rankOf(card)}`),
      suit: this.text(`suit${suitOf(card)}`),
    });
  }

  /** Each of the cards by name. */
  cards(cards: readonly Card[]): string {
    const names = cards.map((card) => this.card(card));
    return names.length === 1 ? names[0]! : (this.#lists ??= new Intl.ListFormat(this.locale)).format(names);
  }

  /** A run, by its leading card and its length. */
  run(cards: readonly Card[]): string {
    const card = this.card(cards[0]!);
    return cards.length > 1 ? this.text('run', { card, count: cards.length - 1 }) : card;
  }

  pile(pile: PileId): string {
    if (isColumn(pile)) return this.text('column', { number: columnIndex(pile) + 1 });
    if (isFoundation(pile))
      return this.text('foundation', { suit: this.text(`suit${foundationSuit(pile)}`) });
    return this.text(pile);
  }

  /** English that stands in for a missing message keeps its own plurals. */
  #plural(key: MessageKey, count: number): Intl.LDMLPluralRule {
    if (!this.#messages[key]) return count === 1 ? 'one' : 'other';
    return (this.#plurals ??= new Intl.PluralRules(this.locale)).select(count);
  }
}
