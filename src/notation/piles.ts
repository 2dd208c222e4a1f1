/** Reads the piles of a position, of which cards may be missing or unknown. */
import { buildsOn, isCard, RANKS, suitOf, valueOf, type Card } from '../core/cards.js';
import { bySuit, COLUMNS, type ColumnCards, type Position } from '../core/position.js';
import { TextError, type Field, type Word } from './fields.js';

/** It is in a position as a card that no move can take or build on. */
export const UNKNOWN = '??' as Card;

export const PILE_LABELS = ['stock', 'waste', 'foundations', ...COLUMNS.map((_, index) => `${index + 1}`)];

const MAX_FACE_DOWN = 6;
const MAX_TALON = 24;

export function cardOf(text: string): Card | undefined {
  const card = text.toUpperCase().replace('10', 'T');
  return isCard(card) ? card : undefined;
}

function fail(word: Word, reason: string): never {
  throw new TextError('bad-position', word, reason);
}

interface Placed {
  readonly card: Card;
  readonly word: Word;
  readonly isInBrackets: boolean;
}

/** `??*5` is five unknown cards, also after Markdown has swallowed the asterisk, and a dash alone is an empty pile. */
function cardsOf(field: Field | undefined): Placed[] {
  let bracket: Word | undefined;
  const cards = (field?.words ?? []).flatMap((word) => {
    if (word.text === (bracket ? ')' : '(')) bracket = bracket ? undefined : word;
    else if (word.text !== '-') {
      const [isUnknown, count = 1] = /^\?\?(?:\*?(\d\d?))?$/.exec(word.text) ?? [];
      const card = isUnknown
        ? UNKNOWN
        : (cardOf(word.text) ?? fail(word, 'this is not a card, such as AS, 10h or ??.'));
      return Array<Placed>(+count).fill({ card, word, isInBrackets: !!bracket });
    }
    return [];
  });
  return bracket ? fail(bracket, 'this bracket is never closed.') : cards;
}

export function readPiles(fields: ReadonlyMap<string, Field>): Position {
  const seen = new Set<Card>();
  function place({ card, word }: Pick<Placed, 'card' | 'word'>): Card {
    if (card !== UNKNOWN && seen.has(card)) fail(word, `${card} is on the table twice.`);
    seen.add(card);
    return card;
  }

  const foundations = bySuit((): Card[] => []);
  for (const { card: top, word } of cardsOf(fields.get('foundations'))) {
    if (top === UNKNOWN) fail(word, 'a foundation is named by its top card.');
    const suit = suitOf(top);
    if (foundations[suit].length) fail(word, 'a foundation is named by its top card alone.');
    foundations[suit] = RANKS.slice(0, valueOf(top)).map((rank) => place({ card: `${rank}${suit}`, word }));
  }

  const [stock, waste] = [cardsOf(fields.get('stock')), cardsOf(fields.get('waste'))];
  const extra = [...stock, ...waste][MAX_TALON];
  if (extra) fail(extra.word, `the stock and the waste hold at most ${MAX_TALON} cards.`);

  const tableau = COLUMNS.map((_, index): ColumnCards => {
    const [down, up]: [Card[], Card[]] = [[], []];
    for (const placed of cardsOf(fields.get(`${index + 1}`))) {
      const { card, word } = placed;
      const parent = up.at(-1);
      const isDown = placed.isInBrackets || card === UNKNOWN;
      if (parent && isDown) fail(word, `a face-down card cannot lie on ${parent}.`);
      if (parent && !buildsOn(card, parent)) fail(word, `${card} cannot lie on ${parent}. ${BUILDING_RULE}`);
      (isDown ? down : up).push(place(placed));
      if (down.length > MAX_FACE_DOWN) fail(word, `a column has at most ${MAX_FACE_DOWN} cards face down.`);
    }
    return { down, up };
  });
  return { stock: stock.map(place), waste: waste.map(place), foundations, tableau };
}

export const BUILDING_RULE = 'A column is built downwards, in alternating colours.';
