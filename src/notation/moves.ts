/** Reads and writes one word of `Moves:`. */
import type { Card } from '../core/cards.js';
import { illegalReason, type CardMove, type Move } from '../core/moves.js';
import {
  cardsIn,
  columnIndex,
  COLUMNS,
  isColumn,
  isFoundation,
  pileOf,
  type Position,
} from '../core/position.js';
import { TextError, type Word } from './fields.js';
import { BUILDING_RULE, cardOf } from './piles.js';

/** How many draws a word stands for, or 0. Markdown can swallow the asterisk of `D*3`. */
export function drawsIn({ text }: Word): number {
  const [isDraw, count = 1] = /^D(?:[*X]?(\d+))?$/i.exec(text) ?? [];
  return isDraw ? +count : 0;
}

function fail(word: Word, reason: string): never {
  throw new TextError('illegal-move', word, reason);
}

function destinationOn(position: Position, target: Card, word: Word): CardMove['to'] {
  const pile = pileOf(position, target);
  if (pile && cardsIn(position, pile).up.at(-1) === target) {
    if (isColumn(pile)) return pile;
    if (isFoundation(pile) && cardOf(word.text.split('-')[0]!)?.[1] === target[1]) return 'foundation';
  }
  return fail(word, `${target} is not the top card of a column.`);
}

export function readCardMove(position: Position, word: Word): CardMove {
  const [from = '', to = '', ...more] = word.text.toUpperCase().split('-');
  const [card, target] = [cardOf(from), cardOf(to)];
  const pile = to === 'F' ? 'foundation' : /^\d$/.test(to) ? COLUMNS[+to - 1] : undefined;
  if (!card || more.length || !(pile ?? target))
    fail(word, 'this is not a move, such as 7S-8D, KH-3, AS-F or D*3.');
  if (!pileOf(position, card)) fail(word, `${card} is not face up on the table.`);
  return { card, to: pile ?? destinationOn(position, target!, word) };
}

/** Throws with the rule that the move breaks, and with the piles named as the text names them. */
export function assertLegal(position: Position, move: Move, canRecycle: boolean, word: Word): void {
  const reason = illegalReason(position, move, canRecycle)
    ?.replace(/tableau-(\d)/, (_, index: string) => `column ${+index + 1}`)
    .replace(/foundation-\w/, 'its foundation')
    .replace('in waste', 'in the waste')
    .replace('??', 'an unknown card');
  if (reason) fail(word, reason.includes('cannot go on') ? `${reason}. ${BUILDING_RULE}` : `${reason}.`);
}

export function formatCardMove(position: Position, { card, to }: CardMove): string {
  if (to === 'foundation') return `${card}-F`;
  return `${card}-${cardsIn(position, to).up.at(-1) ?? columnIndex(to) + 1}`;
}
