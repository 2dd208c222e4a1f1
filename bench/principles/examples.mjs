// Finds the examples of the demo's article in numbered deals: node bench/principles/examples.mjs [examples of each]
// In each, the solver proves that the tempting move loses, and that the game can be won after the line that is shown.
import { buildsOn, isRed, KING, valueOf } from '../../dist/lib/core/cards.js';
import { KlondikeGame } from '../../dist/lib/core/index.js';
import { applyMove } from '../../dist/lib/core/moves.js';
import { cardsIn } from '../../dist/lib/core/position.js';
import { formatGame } from '../../dist/lib/notation/index.js';
import { solve } from '../../dist/lib/solver/index.js';
import { optionsIn, play, PRINCIPLES } from './player.mjs';

const WANTED = Number(process.argv[2] ?? 3);
const MAX_STATES = 200_000;
const MAX_DRAWS = 3;

const after = (position, moves) => moves.reduce((before, move) => applyMove(before, move, 1)[0], position);
const isKing = ({ card }) => valueOf(card) === KING;

function gameOf(position, moves) {
  const game = new KlondikeGame({ position });
  for (const move of moves) game.play(move);
  return game;
}

const verdictOf = (position, moves) =>
  solve(gameOf(position, moves), { maxStates: MAX_STATES, shorten: false }).verdict;

/** The moves that follow at once and each turn up a card, for as long as there is no choice. */
function followUps(position) {
  const [option, other] = optionsIn(position);
  return option?.hides && !other ? [option.move, ...followUps(after(position, [option.move]))] : [];
}

const areRivals = (a, b) => a.move.to === b.move.to && a.move.to !== 'foundation';

/** For each principle: whether two moves teach it. */
const TEACHES = {
  hidden: (good, bad) => areRivals(good, bad) && !isKing(good.move) && good.hides >= bad.hides + 3,
  even: (good, bad, position) =>
    bad.move.to === 'foundation' &&
    good.move.to !== 'foundation' &&
    good.hides &&
    cardsIn(position, good.move.to).up.at(-1) === bad.move.card,
  king: (good, bad) => areRivals(good, bad) && isKing(good.move) && good.hides >= bad.hides + 2,
  undo: (good, bad, position) =>
    areRivals(good, bad) &&
    bad.hides >= good.hides &&
    good.hides &&
    !optionsIn(after(position, [bad.move])).length,
};

/** How many moves must follow the good one. */
const FOLLOW_UPS = { hidden: 1, even: 0, king: 1, undo: 2 };

/** The waste shows a King for the space, and the King of the other colour that a Queen waits for is a few draws away. */
function stockLine(position, { move, isFromWaste }) {
  const next = position.stock.slice(-MAX_DRAWS).reverse();
  const index = next.findIndex((card) => isKing({ card }) && isRed(card) !== isRed(move.card));
  if (!isFromWaste || !isKing(move) || index < 0) return undefined;
  const queen = position.tableau.find(({ down, up }) => down.length && buildsOn(up[0], next[index]))?.up[0];
  const draws = Array(index + 1).fill('draw');
  return queen && [...draws, { card: next[index], to: move.to }, { card: queen, to: move.to }];
}

/** Only positions with no third move count, so that a puzzle has one answer. */
function* candidatesIn({ position, pass }) {
  const options = optionsIn(position);
  const line = pass > 1 && options.length === 1 && stockLine(position, options[0]);
  if (line) yield ['stock', [...line, ...followUps(after(position, line))], options[0].move];
  if (options.length !== 2) return;
  for (const [good, bad] of [options, options.toReversed()]) {
    const more = followUps(after(position, [good.move]));
    const [name] = Object.entries(TEACHES).find(([, teaches]) => teaches(good, bad, position)) ?? [];
    if (name && more.length >= FOLLOW_UPS[name]) yield [name, [good.move, ...more], bad.move];
  }
}

const found = Object.fromEntries(PRINCIPLES.map((name) => [name, []]));

for (let deal = 1; Object.values(found).some(({ length }) => length < WANTED); deal++) {
  const tried = new Set();
  for (const state of play(deal, 1, ['hidden', 'even', 'stock'])) {
    const { position } = state;
    for (const [name, line, tempting] of candidatesIn(state)) {
      if (found[name].length >= WANTED || tried.has(name)) continue;
      tried.add(name);
      if (verdictOf(position, [tempting]) !== 'unwinnable' || verdictOf(position, line) !== 'winnable')
        continue;
      found[name].push(deal);
      const loses = formatGame(gameOf(position, [tempting]))
        .split(' ')
        .at(-1);
      console.log(`# ${name}: deal ${deal}, where ${loses} loses\n${formatGame(gameOf(position, line))}\n`);
    }
  }
}
