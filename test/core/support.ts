import { expect } from '@open-wc/testing';
import { KlondikeError, KlondikeGame } from '../../src/core/index.js';
import { wonGames } from '../support/data.js';

export const RANKS = [...'A23456789TJQK'];
export const SUITS = [...'CDHS'];
/** AC AD AH AS 2C … KS. */
export const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

export const cards = (text = '') => text.split(' ').filter(Boolean);
export const home = (card) => ({ card, to: 'foundation' });
export const onto = (card, column) => ({ card, to: `tableau-${column}` });
export const draws = (count) => Array(count).fill('draw');

export const cardsOf = ({ stock, waste, foundations, tableau }) => [
  ...stock,
  ...waste,
  ...Object.values(foundations).flat(),
  ...tableau.flatMap(({ down, up }) => [...down, ...up]),
];

/**
 * A position from piles written bottom card first, a column as `'face down | face up'`. The cards that are
 * not named lie on the foundations.
 */
export function positionOf({ stock = '', waste = '', columns = [] }) {
  const tableau = Array.from({ length: 7 }, (_, index) => {
    const [up, down] = (columns[index] ?? '').split('|').reverse();
    return { down: cards(down), up: cards(up) };
  });
  const position = { stock: cards(stock), waste: cards(waste), foundations: {}, tableau };
  const named = cardsOf(position);
  for (const suit of SUITS) {
    position.foundations[suit] = DECK.filter((card) => card[1] === suit && !named.includes(card));
  }
  return position;
}

/** The foundations are up to the 8s, and there is a move of every kind. */
export const MIDGAME = positionOf({
  stock: 'KD QD JD TC',
  waste: '9D 9S',
  columns: ['KC JC | QH JS TD', 'QC | KH', 'KS', '', 'QS | 9H', 'TH', 'JH TS | 9C'],
});

export function playAll(game, moves) {
  for (const move of moves) game.play(move);
  return game;
}

/** A game whose clock moves only when `wait` is called. */
export function timedGame(options = { deal: 1 }) {
  let time = 5_000;
  const now = () => time;
  return { game: new KlondikeGame({ ...options, now }), now, wait: (ms) => (time += ms) };
}

/** A game on a clock that stands still. */
export const stillGame = (options) => timedGame(options).game;

export const WIN = wonGames.find(({ draw }) => draw === 1);
export const wonGame = () => playAll(stillGame({ deal: WIN.deal }), WIN.moves);

/** Saves a game as text and loads it on a clock that stands still. */
export const reload = (game) => KlondikeGame.fromJSON(JSON.stringify(game), { now: () => 0 });

/** All that a host can read of a game. */
export function snapshot(game) {
  const names = 'position rules deal status score moveCount elapsedMs history canUndo canRedo aids pass';
  const read = Object.fromEntries(names.split(' ').map((name) => [name, game[name]]));
  return structuredClone({ ...read, legalMoves: game.legalMoves(), saved: game.toJSON() });
}

/** Expects a `KlondikeError` with this code, whose message holds each of `words`. */
export function expectRefusal(action, code, ...words) {
  expect(action).to.throw(KlondikeError).that.includes({ code });
  for (const word of words) expect(action).to.throw(word);
}
