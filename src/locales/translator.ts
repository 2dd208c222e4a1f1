import { rankOf, suitOf, type Card } from '../core/cards.js';
import { columnIndex, foundationSuit, isColumn, isFoundation, type PileId } from '../core/position.js';
import { tableEnglish } from './en.js';
import type { Messages } from './messages.js';

/** Puts messages, numbers and the names of cards into one language. */
export class Translator<Key extends keyof Messages = keyof typeof tableEnglish> {
  /** A language tag that `Intl` accepts. */
  readonly locale: string;
  readonly #messages: Partial<Messages>;
  #numbers: Intl.NumberFormat | undefined;
  #lists: Intl.ListFormat | undefined;
  #plurals: Intl.PluralRules | undefined;

  constructor(locale: string, messages: Partial<Messages>) {
    this.locale = locale;
    this.#messages = { ...tableEnglish, ...messages };
  }

  /** The same language, with `english` for those of its messages that the language lacks. */
  with<More extends keyof Messages>(english: Pick<Messages, More>): Translator<Key | More> {
    return new Translator(this.locale, { ...english, ...this.#messages });
  }

  text(key: Key, values: Record<string, string | number> = {}): string {
    let message: Messages[keyof Messages] = this.#messages[key]!;
    if (typeof message !== 'string') {
      const count = Number(values.count);
      const category = this.#isPlain(count)
        ? count === 1
          ? 'one'
          : 'other'
        : (this.#plurals ??= new Intl.PluralRules(this.locale)).select(count);
      message = message[category] ?? message.other;
    }
    return message.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name];
      return typeof value === 'number' ? this.number(value) : typeof value === 'string' ? value : placeholder;
    });
  }

  number(value: number): string {
    return this.#isPlain(value)
      ? `${value}`
      : (this.#numbers ??= new Intl.NumberFormat(this.locale)).format(value);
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

  card(this: Translator, card: Card): string {
    return this.text('card', {
      rank: this.text(`rank${rankOf(card)}`),
      suit: this.text(`suit${suitOf(card)}`),
    });
  }

  /** Each of the cards by name. */
  cards(this: Translator, cards: readonly Card[]): string {
    return (this.#lists ??= new Intl.ListFormat(this.locale)).format(cards.map((card) => this.card(card)));
  }

  /** A run, by its leading card and its length. */
  run(this: Translator, cards: readonly Card[]): string {
    const card = this.card(cards[0]!);
    return cards.length > 1 ? this.text('run', { card, count: cards.length - 1 }) : card;
  }

  pile(this: Translator, pile: PileId): string {
    if (isColumn(pile)) return this.text('column', { number: columnIndex(pile) + 1 });
    if (isFoundation(pile))
      return this.text('foundation', { suit: this.text(`suit${foundationSuit(pile)}`) });
    return this.text(pile);
  }

  /** Starting `Intl` takes a quarter of the first render, and a small number in English can do without it. */
  #isPlain(value: number): boolean {
    return value >= 0 && value < 1000 && /^en\b/.test(this.locale);
  }
}
