/**
 * The rules once more, over strings and with no pruning at all. A search over these is tens of times quicker
 * than one over the core's moves, so it can exhaust larger positions. A test holds them equal to the core's.
 */
import { buildsOn, DECK, KING, suitOf, SUITS, valueOf, type Card } from '../../src/core/cards.js';
import type { Puzzle } from '../../src/solver/puzzle.js';

/** Rules, stock, waste and sorted columns, between slashes. A card is a letter, left out when at home. */
export type Plain = string;

const FIRST = 65;
const cardOf = (letter: string) => DECK[letter.charCodeAt(0) - FIRST];
const lettersOf = (cards: readonly Card[]) =>
  String.fromCharCode(...cards.map((card) => FIRST + DECK.indexOf(card)));
const reversed = (letters: string) => [...letters].reverse().join('');

const LETTERS = [...lettersOf(DECK)];
const PARENTS = new Map(LETTERS.map((a) => [a, LETTERS.filter((b) => buildsOn(cardOf(a), cardOf(b)))]));
const SUIT_LETTERS = SUITS.map((suit) => LETTERS.filter((letter) => suitOf(cardOf(letter)) === suit));
const KINGS = LETTERS.filter((letter) => valueOf(cardOf(letter)) === KING);

/** A column is its face-down cards, a colon, and its face-up cards. */
const EMPTY = ':';
const turnedUp = (column: string) =>
  column !== EMPTY && column.endsWith(':') ? `${column.slice(0, -2)}:${column.at(-2)}` : column;

const join = (draw: string, recycles: string, stock: string, waste: string, columns: string[]): Plain =>
  [draw, recycles, stock, waste, ...columns.toSorted()].join('/');

export function plainOf({ position: { stock, waste, tableau }, draw, recyclesLeft }: Puzzle): Plain {
  const columns = tableau.map(({ down, up }) => `${lettersOf(down)}:${lettersOf(up)}`);
  const recycles = recyclesLeft === Infinity ? '*' : `${recyclesLeft}`;
  return join(`${draw}`, recycles, lettersOf(stock), lettersOf(waste), columns);
}

/** The cards that are face down in a column, in the talon, and off the foundations. */
export function countsOf(plain: Plain): [faceDown: number, talon: number, away: number] {
  const [, , stock, waste, ...columns] = plain.split('/');
  const talon = stock.length + waste.length;
  const faceDown = columns.reduce((count, column) => count + column.indexOf(':'), 0);
  return [faceDown, talon, columns.reduce((count, { length }) => count + length - 1, talon)];
}

/** The position after each legal move. */
export function successors(plain: Plain): Plain[] {
  const [draw, recycles, stock, waste, ...columns] = plain.split('/');
  const next: Plain[] = [];
  const heights = SUIT_LETTERS.map((suit) => [...suit, '/'].findIndex((letter) => plain.includes(letter)));

  function move(run: string, newWaste: string, rest: string[]) {
    if (run.length === 1 && SUIT_LETTERS.some((suit, at) => suit[heights[at]] === run))
      next.push(join(draw, recycles, stock, newWaste, rest));
    columns.forEach((column, at) => {
      if (column === EMPTY ? KINGS.includes(run[0]) : PARENTS.get(run[0])!.includes(column.at(-1)!))
        next.push(join(draw, recycles, stock, newWaste, rest.with(at, column + run)));
    });
  }

  if (waste) move(waste.slice(-1), waste.slice(0, -1), columns);
  SUIT_LETTERS.forEach((suit, at) => heights[at] && move(suit[heights[at] - 1], waste, columns));
  columns.forEach((column, at) => {
    for (let from = column.indexOf(':') + 1; from < column.length; from++)
      move(column.slice(from), waste, columns.with(at, turnedUp(column.slice(0, from))));
  });
  if (stock)
    next.push(join(draw, recycles, stock.slice(0, -draw), waste + reversed(stock.slice(-draw)), columns));
  else if (waste && recycles !== '0')
    next.push(join(draw, recycles === '*' ? '*' : `${+recycles - 1}`, reversed(waste), '', columns));
  return next;
}
