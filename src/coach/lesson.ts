/** Explains a move that did harm. */
import { DECK, type Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import { findAdvice } from './advice.js';
import { findSeenLine, findSolverLine, isForeseeable, keepsWin, usesSeenCards } from './better-line.js';
import { findCause, type Cause, type Loss } from './cause.js';
import { isClearlyWorse } from './evidence.js';
import { findReach } from './reach.js';
import { reasonsFor, type Reason } from './reasons.js';
import { situationAfter, viewOfSituation, type Situation } from './view.js';
import { atProgress, type Work } from './work.js';

export interface Lesson {
  /**
   * A `mistake` has a `cause` among the seen cards, which spoke clearly against the move. Any other move was `bad-luck`
   * if the coach loses there too, and a `close` choice if not.
   */
  readonly judgement: 'mistake' | 'close' | 'bad-luck';
  /** It keeps the win, and ends on a card move that the played one has made impossible. */
  readonly line: Move[];
  readonly cause: Cause | undefined;
  /** The card that was played, if the line leaves it alone and needs cards that had not been seen. */
  readonly cardToLeave?: Card | undefined;
  /** For a mistake, the reason for each move of the line. */
  readonly reasons?: readonly Reason[];
}

/** For how many pieces of advice, draws aside, the coach is followed to see whether it only puts the move off. */
const PATIENCE = 6;

function* adviceIn(situation: Situation): Generator<unknown, Move[]> {
  return (yield* findAdvice({ view: viewOfSituation(situation) }))?.moves ?? [];
}

/** The coach's advice, if it keeps the win. */
function* winningAdviceIn(situation: Situation): Generator<unknown, Move[] | undefined> {
  const moves = yield* adviceIn(situation);
  return moves.length && (yield* keepsWin(situation, moves)) ? moves : undefined;
}

/** Whether the coach, played on from here, soon moves the same card and has then lost too. */
function* coachLosesLater(start: Situation, move: Move): Generator<unknown, boolean> {
  let situation = start;
  for (let left = PATIENCE; left && move !== 'draw';) {
    const moves = yield* adviceIn(situation);
    const at = moves.findIndex((next) => next !== 'draw' && next.card === move.card);
    if (at >= 0) return !(yield* keepsWin(situation, moves.slice(0, at + 1)));
    if (moves.at(-1) !== 'draw') left--;
    situation = moves.reduce(situationAfter, situation);
  }
  return false;
}

/** Blames the move, if one of these winning lines was foreseeable and clearly better, and shows what the move cost. */
function* blame(loss: Loss, lines: readonly (Move[] | undefined)[]): Generator<unknown, Lesson | undefined> {
  const view = viewOfSituation(loss.before);
  for (const line of lines) {
    if (!line || !isForeseeable(loss, line)) continue;
    const cause = yield* findCause(loss, line);
    // That another card fits the place is no reason, unless it would have turned one up.
    if (!cause || (cause.kind === 'causeRival' && !cause.hides)) continue;
    if (yield* isClearlyWorse(view, loss.move, line))
      return { judgement: 'mistake', line, cause, reasons: reasonsFor(view, line) };
  }
  return undefined;
}

/** The lesson of a move that did not lose the game, if it was a mistake. */
export function* findMistake(before: Situation, move: Move): Generator<unknown, Lesson | undefined> {
  const loss = { before, move, reach: null };
  return yield* blame(loss, [yield* findSeenLine(loss, []), yield* winningAdviceIn(before)]);
}

/** `before` must be winnable, and `move` must lose it. */
export function* findLesson(before: Situation, move: Move): Work<Lesson> {
  const reach = yield* atProgress(0, findReach(situationAfter(before, move)));
  const loss = { before, move, reach };
  const stranded = DECK.filter((card) => reach?.isStranded(card));
  const seenLine = yield* atProgress(0.2, findSeenLine(loss, stranded));
  const advice = yield* atProgress(0.4, winningAdviceIn(before));
  const mistake = yield* atProgress(0.6, blame(loss, [seenLine, advice]));
  if (mistake) return mistake;

  const isBadLuck = !advice || (yield* atProgress(0.8, coachLosesLater(before, move)));
  const line = seenLine ?? (yield* atProgress(0.9, findSolverLine(loss, stranded)));
  const card = move === 'draw' ? undefined : move.card;
  const isLeftAlone = line.every((step) => step === 'draw' || step.card !== card);
  return {
    judgement: isBadLuck ? 'bad-luck' : 'close',
    line,
    cause: yield* atProgress(0.9, findCause(loss, line)),
    cardToLeave: isLeftAlone && !usesSeenCards(before, line) ? card : undefined,
  };
}
