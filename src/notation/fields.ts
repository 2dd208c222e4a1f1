/** Splits a game's text, as people type or paste it, into its labelled fields. */
import { KlondikeError, quote, type KlondikeErrorCode } from '../core/errors.js';
import { gameSpan } from './prose.js';

export interface Word {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
  /** The comment that follows the word. */
  comment: string;
}

/** A label such as `Deal:`, and the words up to the next label. */
export interface Field {
  readonly label: Word;
  readonly words: Word[];
}

/** A fault at one word of the text. */
export class TextError extends KlondikeError {
  readonly line: number;
  readonly word: string;

  constructor(code: KlondikeErrorCode, { text, line }: Pick<Word, 'text' | 'line'>, reason: string) {
    super(code, `Line ${line}, ${quote(text)}: ${reason}`);
    this.line = line;
    this.word = text;
  }
}

const LINE_BREAK = /\r\n|[\n\r\v\f\x85\u2028\u2029]/;
const FENCE = /^[\s>]*(```|~~~)[\w ]*$/;
/** The marks of a quotation or a list at the start of a line. */
const MARGIN = /^[\s\p{Cf}>]*([-*•]\s)?/u;
const LABEL = /(undo[ -]limit ?:|[a-z]{1,20} ?:|(?<!\d)\d ?:)/i;
const SUIT_SIGN = / ?[♠-♧❤]/g;
const SUIT_OF_SIGN = 'SHDCSHDC';

/** Marks go before normalising, which takes quadratic time on a long row of them. */
const clean = (text: string): string =>
  text
    .replace(/[\p{M}\p{Cf}`"“”\\]|\*\*/gu, '')
    .normalize('NFKC')
    .replace(/[\s,;、]+/g, ' ')
    .replace(SUIT_SIGN, (sign) => SUIT_OF_SIGN[sign.charCodeAt(sign.length - 1) - 0x2660] ?? 'H')
    .replace(/ ?(\p{Pd}{1,2}>?|[−→]) ?/gu, '-')
    .replace(/ ?[*×∗] ?/g, '*')
    .replace(/(?<![ .])[.!。](?= |$)/g, '');

/** The lines outside the span are emptied, so that the others keep their numbers. */
const within = (lines: readonly string[], [start = 0, end = Infinity]: readonly number[]): string[] =>
  lines.map((line, index) => (index >= start && index < end ? line : ''));

/** The lines of the game alone: those inside a Markdown fence if there is one, without the prose around them. */
function linesOf(text: string): string[] {
  const all = text.split(LINE_BREAK);
  const fences = all.flatMap((line, index) => (FENCE.test(line) ? index : []));
  const lines = within(all, fences).map((line) => (FENCE.test(line) ? '' : line.replace(MARGIN, '')));
  return within(lines, gameSpan(lines.map((line) => clean(line).trim())));
}

/** The fields in their order, and the comment that comes before any label. */
export function readFields(text: string): { fields: Field[]; comment: string } {
  const fields: Field[] = [];
  const opening = { comment: '' };
  let last: { comment: string } = opening;
  /** The line of a brace that is still open. */
  let openedAt = 0;

  function addWords(part: string, line: number): void {
    for (const [index, piece] of clean(part).split(LABEL).entries()) {
      const isLabel = index % 2;
      for (const text of isLabel ? [piece] : (piece.match(/[()]|[^ ()]+/g) ?? [])) {
        const word = { text, line, comment: '' };
        if (isLabel) fields.push({ label: word, words: [] });
        else if (fields.length) fields.at(-1)!.words.push(word);
        else throw new TextError('bad-deal', word, 'a game begins with a label, such as "Deal:" or "1:".');
        last = word;
      }
    }
  }

  linesOf(text).forEach((content, index) => {
    if (!openedAt && /^#(?!\d)/.test(content)) return;
    for (const part of content.split(/\\?([{}｛｝])/)) {
      if (openedAt && /^[}｝]$/.test(part)) openedAt = 0;
      else if (!openedAt && /^[{｛]$/.test(part)) openedAt = index + 1;
      else if (openedAt) last.comment += ` ${part}`;
      else addWords(part, index + 1);
    }
  });
  if (openedAt)
    throw new TextError('bad-deal', { text: '{', line: openedAt }, 'this comment is never closed.');
  return { fields, comment: opening.comment };
}
