// A simple player that follows or ignores each principle of the demo's article. It looks at no face-down card.
import { buildsOn, isRed, KING, suitOf, SUITS, valueOf } from '../../dist/lib/core/cards.js';
import { initialPosition } from '../../dist/lib/core/deals.js';
import { applyMove } from '../../dist/lib/core/moves.js';
import { cardsHome, COLUMNS, isWon } from '../../dist/lib/core/position.js';

export const PRINCIPLES = ['hidden', 'even', 'king', 'stock', 'undo'];

/** The table's usual limit on undo is how far the player can explore. */
const UNDO_LIMIT = 20;

const goesHome = ({ foundations }, card) => foundations[suitOf(card)].length + 1 === valueOf(card);

/** Whether neither foundation of the other colour would be more than two cards behind. */
const keepsEven = ({ foundations }, card) =>
  SUITS.every((suit) => isRed(`A${suit}`) === isRed(card) || foundations[suit].length + 2 >= valueOf(card));

const columnFor = ({ tableau }, card) =>
  COLUMNS[tableau.findIndex(({ up }) => (up.length ? buildsOn(card, up.at(-1)) : valueOf(card) === KING))];

/** Whether a run that hides cards could go onto `card`, at once or over one of the `known` cards. */
function freesRun(position, card, known) {
  const fits = (parent) => position.tableau.some(({ down, up }) => down.length && buildsOn(up[0], parent));
  return fits(card) || known.some((next) => buildsOn(next, card) && fits(next));
}

/** The moves that change something for good, the waste's first and then from the left. `hides` counts the cards beneath. */
export function optionsIn(position) {
  const options = [];
  const add = (card, to, more) => to && options.push({ move: { card, to }, hides: 0, ...more });
  const top = position.waste.at(-1);
  if (top) add(top, goesHome(position, top) && 'foundation');
  if (top) add(top, columnFor(position, top), { isFromWaste: true });
  for (const { down, up } of position.tableau.filter(({ up }) => up.length)) {
    add(up.at(-1), goesHome(position, up.at(-1)) && 'foundation', { hides: up.length > 1 ? 0 : down.length });
    if (down.length || valueOf(up[0]) < KING) add(up[0], columnFor(position, up[0]), { hides: down.length });
  }
  return options;
}

/** Whether a principle says to put this move off until there is nothing else to do. */
function mayWait({ position, pass }, { move: { card, to }, hides, isFromWaste }, follows) {
  if (to === 'foundation') return follows.even && !hides && !keepsEven(position, card);
  if (!isFromWaste) return false;
  const known = follows.stock && pass > 1 ? [...position.stock, ...position.waste] : [];
  if (valueOf(card) === KING) return follows.king && !freesRun(position, card, known);
  return follows.stock && !freesRun(position, card, known);
}

/** The moves that it is ready to play, its first choice first. */
function choicesIn(state, follows) {
  const options = optionsIn(state.position).filter(
    (option) => state.idlePasses > 1 || !mayWait(state, option, follows),
  );
  const weightOf = ({ move, hides }) =>
    follows.hidden || (follows.king && valueOf(move.card) === KING) ? hides : 0;
  return options.sort((a, b) => weightOf(b) - weightOf(a)).map(({ move }) => move);
}

/** The core's `applyMove` also freezes the position, and for draws that would be most of the time. */
const drawn = ({ stock, waste, foundations, tableau }, draw) =>
  stock.length
    ? {
        stock: stock.slice(0, -draw),
        waste: waste.concat(stock.slice(-draw).reverse()),
        foundations,
        tableau,
      }
    : { stock: waste.toReversed(), waste: [], foundations, tableau };

/** `idlePasses` counts how often the waste was turned over since a card was played. */
function after({ position, draw, pass, idlePasses }, move) {
  const isLast = move === 'draw' && !position.stock.length;
  return {
    position: move === 'draw' ? drawn(position, draw) : applyMove(position, move, draw)[0],
    draw,
    pass: pass + isLast,
    idlePasses: move === 'draw' ? idlePasses + isLast : 0,
  };
}

const isOver = ({ position, idlePasses }) => isWon(position) || idlePasses > 2;
const faceDownIn = ({ tableau }) => tableau.reduce((count, { down }) => count + down.length, 0);

/** Plays a move and then on as far as it could undo, and counts the cards that are still face down. */
function explore(state, move, follows) {
  let end = after(state, move);
  for (let moves = 1; moves < UNDO_LIMIT && !isOver(end); moves++)
    end = after(end, choicesIn(end, follows)[0] ?? 'draw');
  return faceDownIn(end.position) - cardsHome(end.position) / 100;
}

function choose(state, follows) {
  const choices = choicesIn(state, follows);
  if (!follows.undo || choices.length < 2 || !faceDownIn(state.position)) return choices[0] ?? 'draw';
  const results = choices.map((move) => explore(state, move, follows));
  return choices[results.indexOf(Math.min(...results))];
}

/** Plays a deal with unlimited passes. It yields the state before each move, and returns whether it won. */
export function* play(deal, draw, principles) {
  const follows = Object.fromEntries(principles.map((name) => [name, true]));
  let state = { position: initialPosition(deal), draw, pass: 1, idlePasses: 0 };
  while (!isOver(state)) {
    yield state;
    state = after(state, choose(state, follows));
  }
  return isWon(state.position);
}
