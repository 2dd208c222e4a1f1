/** The lines that could have been played in place of a move. Each keeps the win, and ends on a card move. */
import type { Card } from '../core/cards.js';
import type { CardMove, Move } from '../core/moves.js';
import { packCard, unpackCard } from '../solver/bitboards.js';
import { IMPOSSIBLE, LineSimulator } from '../solver/line-simulator.js';
import { stepOf } from '../solver/move-generator.js';
import { Search } from '../solver/search.js';
import { shortenWin } from '../solver/shortening.js';
import { cardOf, TO_FOUNDATION, type Step } from '../solver/steps.js';
import { KnownBoard } from './known-board.js';
import { stepsOf } from './plan-steps.js';
import { emptyPlan, extend, macroMovesOf } from './plans.js';
import { parentIn, rivalMoves, rivalsFor, unplayedCards } from './rivals.js';
import { neededSteps } from './router.js';
import { findVerdict } from './verdict.js';
import { situationAfter, unseenCardsOf, viewOfSituation, type Situation } from './view.js';

/** This covers the largest budget of `findLastWinnable`, so that a win that it found is found again. */
export const STATES_PER_WIN = 1_000_000;
const STATES_PER_CHECK = 200_000;
/** A check that only makes a line shorter gets less, as there are many of them. */
const STATES_PER_TRIM = 5000;
/** How many positions the search for a line of seen cards examines, and how many lines it has the solver check. */
const MAX_POSITIONS = 2000;
const MAX_CHECKS = 12;
const POSITIONS_PER_YIELD = 200;
/** The most card moves that a player is expected to have foreseen. */
const FORESIGHT = 6;

/** A move that was played, and the situation before it. */
export interface Choice {
  readonly before: Situation;
  readonly move: Move;
}

const cardMovesOf = (line: readonly Move[]): CardMove[] => line.filter((move) => move !== 'draw');

export const stepOfMove = ({ card, to }: CardMove): Step =>
  packCard(card) | (to === 'foundation' ? TO_FOUNDATION : 0);

/** Whether the line makes this move. One column counts as another, since a run can shift between the two that fit it. */
export const makesMove = (line: readonly Move[], move: Move): boolean =>
  move === 'draw' ? line.includes(move) : cardMovesOf(line).map(stepOfMove).includes(stepOfMove(move));

export function* keepsWin(
  start: Situation,
  line: readonly Move[],
  maxStates = STATES_PER_CHECK,
): Generator<unknown, boolean> {
  return (yield* findVerdict(line.reduce(situationAfter, start), maxStates)) === 'winnable';
}

/** Whether the line moves only cards that had been seen at its start, and builds on no others. */
export function usesSeenCards(start: Situation, line: readonly Move[]): boolean {
  const unseen: (Card | undefined)[] = unseenCardsOf(viewOfSituation(start));
  let situation = start;
  for (const move of line) {
    if (
      move !== 'draw' &&
      (unseen.includes(move.card) || unseen.includes(parentIn(situation.position, move)))
    )
      return false;
    situation = situationAfter(situation, move);
  }
  return true;
}

/** Gives a test of whether the chosen move has made some steps impossible. It stands in for the same step among them. */
function preventedBy({ before, move }: Choice): (steps: readonly Step[]) => boolean {
  const after = new LineSimulator(situationAfter(before, move));
  return (steps) => {
    const same = move === 'draw' ? -1 : steps.indexOf(stepOfMove(move));
    return after.costOf(steps.filter((_, at) => at !== same)) === IMPOSSIBLE;
  };
}

/** Whether the player could have foreseen the line: it is short, uses seen cards, and is ruled out by their move. */
export const isForeseeable = (choice: Choice, line: readonly Move[]): boolean =>
  line.at(-1) !== 'draw' &&
  cardMovesOf(line).length <= FORESIGHT &&
  !makesMove(line, choice.move) &&
  usesSeenCards(choice.before, line) &&
  preventedBy(choice)(cardMovesOf(line).map(stepOfMove));

/** A foreseeable line that ends as one of `targets` is played. */
function* findLineTo(choice: Choice, targets: readonly Card[]): Generator<unknown, Move[] | undefined> {
  const { before, move: chosen } = choice;
  const unseen = unseenCardsOf(viewOfSituation(before));
  if (targets.every((card) => unseen.includes(card))) return undefined;
  const root = KnownBoard.of(before, true);
  const simulator = new LineSimulator(before);
  const chosenStep = chosen === 'draw' ? undefined : stepOfMove(chosen);
  const visited = new Set<string>();
  const queue = [emptyPlan(root)];
  let checks = 0;
  for (const [at, plan] of queue.entries()) {
    if (at > MAX_POSITIONS) break;
    if (at % POSITIONS_PER_YIELD === 0) yield;
    for (const move of plan.board.moves()) {
      const card = unpackCard(cardOf(stepOf(move)));
      const next = extend(plan, move);
      if (stepOf(move) === chosenStep || unseen.includes(card) || visited.has(next.board.key)) continue;
      visited.add(next.board.key);
      if (!targets.includes(card)) {
        queue.push(next);
        continue;
      }
      const line = simulator.movesOf(stepsOf(root, macroMovesOf(next)));
      if (isForeseeable(choice, line) && (yield* keepsWin(before, line))) return line;
      if (++checks === MAX_CHECKS) return undefined;
    }
  }
  return undefined;
}

/** A foreseeable line that puts another card in the same place, or else plays one of the `stranded` cards. */
export function* findSeenLine(
  choice: Choice,
  stranded: readonly Card[],
): Generator<unknown, Move[] | undefined> {
  const { before, move } = choice;
  for (const other of rivalMoves(before.position, move))
    if (isForeseeable(choice, [other]) && (yield* keepsWin(before, [other]))) return [other];
  return (
    (yield* findLineTo(choice, rivalsFor(before.position, move))) ?? (yield* findLineTo(choice, stranded))
  );
}

function* findShortWin(start: Situation): Generator<unknown, Step[]> {
  const search = new Search(start);
  yield* search.run(STATES_PER_WIN);
  let win = search.extractWin();
  for (const shorter of shortenWin(start, win)) {
    win = shorter ?? win;
    yield;
  }
  return win;
}

/** The steps up to the first that plays one of these cards, or none if none does. */
const stepsUpTo = (steps: readonly Step[], cards: readonly Card[]): Step[] =>
  steps.slice(0, steps.findIndex((step) => cards.includes(unpackCard(cardOf(step)))) + 1);

/** The moves of these steps, without each that the last one, the win and `isWanted` can all do without. */
function* trim(
  start: Situation,
  line: readonly Step[],
  isWanted: (steps: readonly Step[]) => boolean = () => true,
): Generator<unknown, Move[]> {
  const simulator = new LineSimulator(start);
  function* willDo(steps: readonly Step[]): Generator<unknown, boolean> {
    if (simulator.costOf(steps) === IMPOSSIBLE || !isWanted(steps)) return false;
    return yield* keepsWin(start, simulator.movesOf(steps), STATES_PER_TRIM);
  }
  let steps = neededSteps(simulator, line);
  if (yield* willDo(steps)) return simulator.movesOf(steps);
  steps = [...line];
  for (let at = steps.length - 2; at >= 0; at--) {
    const shorter = steps.filter((_, index) => index !== at);
    if (yield* willDo(shorter)) steps = shorter;
  }
  return simulator.movesOf(steps);
}

/** The beginning of the solver's win from a winnable situation, up to the first card that it brings into play. */
export function* findWinningStart(start: Situation): Generator<unknown, Move[]> {
  const win = yield* findShortWin(start);
  const steps = stepsUpTo(win, unplayedCards(start.position));
  return yield* trim(start, steps.length ? steps : win.slice(0, 1));
}

/**
 * The beginning of the solver's win, up to a move that the losing one has made impossible. That is the move of a
 * stranded card if it comes soon or needed the same place, and otherwise the first such move.
 */
export function* findSolverLine(choice: Choice, stranded: readonly Card[]): Generator<unknown, Move[]> {
  const { before, move } = choice;
  const win = yield* findShortWin(before);
  const rivals = rivalsFor(before.position, move).filter((card) => stranded.includes(card));
  const toStranded = stepsUpTo(win, rivals.length ? rivals : stranded);
  if (toStranded.length) {
    const line = yield* trim(before, toStranded);
    const isForRival = rivals.length && !makesMove(line, move);
    if (isForRival || cardMovesOf(line).length <= FORESIGHT) return line;
  }
  const isPrevented = preventedBy(choice);
  const end = win.findIndex((_, at) => isPrevented(win.slice(0, at + 1)));
  return yield* trim(
    before,
    win.slice(0, end + 1),
    (steps) => isPrevented(steps) && !isPrevented(steps.slice(0, -1)),
  );
}
