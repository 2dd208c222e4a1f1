/** Explains the move that lost a game. */
import { DECK, type Card } from '../core/cards.js';
import type { Move } from '../core/moves.js';
import { findAdvice } from './advice.js';
import { findRivalMove, findSeenLine, findSolverLine, keepsWin } from './better-line.js';
import { causeOfHaste, findCause, type Cause, type Loss } from './cause.js';
import { isClearlyWorse } from './evidence.js';
import { findReach } from './reach.js';
import { reasonsFor, type Reason } from './reasons.js';
import { rivalsFor } from './rivals.js';
import { situationAfter, viewOfSituation, type Situation } from './view.js';
import { atProgress, type Work } from './work.js';

export interface Lesson {
  /**
   * In a `mistake` the seen cards spoke clearly against the move. A move was `blind` if the coach loses there too,
   * and otherwise the choice was `close`.
   */
  readonly judgement: 'mistake' | 'close' | 'blind';
  readonly line: Move[];
  readonly cause: Cause | undefined;
  /** The card that was played, if seen cards offer no answer to the move but to wait with it. */
  readonly waitsWith: Card | undefined;
  /** The reason for each move of the line, if the seen cards are enough to give them. */
  readonly reasons?: readonly Reason[] | undefined;
}

/** For how many pieces of advice, draws aside, the coach is followed to see whether it only puts the move off. */
const PATIENCE = 6;

const adviceIn = (situation: Situation) => findAdvice({ view: viewOfSituation(situation) });

/** Whether the coach, played on from here, soon moves the same card and has then lost too. */
function* coachFollowsSuit(start: Situation, move: Move): Generator<unknown, boolean> {
  let situation = start;
  for (let left = PATIENCE; left && move !== 'draw';) {
    const moves = (yield* adviceIn(situation))?.moves ?? [];
    const at = moves.findIndex((next) => next !== 'draw' && next.card === move.card);
    if (at >= 0) return !(yield* keepsWin(situation, moves.slice(0, at + 1)));
    if (moves.at(-1) !== 'draw') left--;
    situation = moves.reduce(situationAfter, situation);
  }
  return false;
}

/** A line of seen cards that answers the move itself: another card for its place, or a card that it stranded. */
function* findAnswer(
  { before, move }: Loss,
  stranded: readonly Card[],
): Generator<unknown, Move[] | undefined> {
  return (
    (yield* findRivalMove(before, move)) ??
    (yield* findSeenLine(before, rivalsFor(before.position, move))) ??
    (yield* findSeenLine(before, stranded))
  );
}

/** `before` must be winnable, and `move` must lose it. */
export function* findLesson(before: Situation, move: Move): Work<Lesson> {
  const view = viewOfSituation(before);
  const reach = yield* atProgress(0, findReach(situationAfter(before, move)));
  const loss = { before, move, reach };
  const stranded = DECK.filter((card) => reach?.isStranded(card));
  const answer = yield* atProgress(0.2, findAnswer(loss, stranded));
  const waitsWith = answer || move === 'draw' ? undefined : move.card;
  const advice = (yield* atProgress(0.4, adviceIn(before)))?.moves;
  const advised = advice && (yield* atProgress(0.4, keepsWin(before, advice))) ? advice : undefined;

  for (const line of [answer, advised]) {
    if (!line || !(yield* atProgress(0.6, isClearlyWorse(view, move, line)))) continue;
    const shown = answer ?? line;
    const cause = (yield* atProgress(0.8, findCause(loss, shown))) ?? causeOfHaste(loss, shown);
    return { judgement: 'mistake', line: shown, cause, waitsWith, reasons: reasonsFor(view, shown) };
  }

  const isBlind = !advised || (yield* atProgress(0.8, coachFollowsSuit(before, move)));
  const rivals = rivalsFor(before.position, move).filter((card) => stranded.includes(card));
  const line = answer ?? (yield* atProgress(0.9, findSolverLine(before, rivals.length ? rivals : stranded)));
  return {
    judgement: isBlind ? 'blind' : 'close',
    line,
    waitsWith,
    cause: yield* atProgress(0.9, findCause(loss, line)),
  };
}
