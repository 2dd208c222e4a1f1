/** What a review says of a move: what it cost, and what was better. */
import type { Card } from '../../../core/cards.js';
import type { Move } from '../../../core/moves.js';
import type { Translator } from '../../../locales/translator.js';
import type { Cause, Drop, Lesson, Picture, Reason } from '../../../model/review.js';
import { describeCardMove } from '../../stepper.js';

/** An estimate is shown as 100% only if the win is certain. */
const asShare = (chance: number) => ({ share: chance === 1 ? 1 : Math.min(chance, 0.99) });

/** Says why `line[index]` is played. Draws are for the card that follows them. */
export function describeReason(reason: Reason, line: readonly Move[], index: number, t: Translator): string {
  const next = line.slice(index).find((move) => move !== 'draw');
  return t.text(reason, next && { card: t.card(next.card) });
}

function describeCause({ kind, card, other, hides, isSeen }: Cause, t: Translator): string[] {
  const cause = t.text(kind, { card: t.card(card), other: other ? t.card(other) : '' });
  if (!isSeen) return [cause, t.text('causeUnseen')];
  return hides ? [cause, t.text('causeHides', { count: hides })] : [cause];
}

/** Names the last card move of a better line, which is the one that makes the difference. */
function describeBetter(line: readonly Move[], t: Translator): string {
  const cardMoves = line.filter((move) => move !== 'draw');
  const last = cardMoves.at(-1);
  if (!last) return t.text('betterMove', { move: t.text('drawCard') });
  const key = cardMoves.length > 1 ? 'betterLine' : line[0] === 'draw' ? 'betterAfterDraws' : 'betterMove';
  return t.text(key, { move: describeCardMove(last, t) });
}

export function describeLesson({ judgement, cause, line, waitsWith }: Lesson, t: Translator): string {
  const better = waitsWith ? t.text('betterWait', { card: t.card(waitsWith) }) : describeBetter(line, t);
  // After bad luck, a count of hidden cards would read as a reason that the player should have seen.
  const told = cause && judgement === 'blind' ? { ...cause, hides: 0 } : cause;
  return [...(told ? describeCause(told, t) : []), better].join(' ');
}

/** The played card is marked already, as the move. */
export const cardsOfLesson = ({ cause, waitsWith }: Lesson): Card[] =>
  [cause?.card, cause?.other].filter((card) => !!card).filter((card) => card !== waitsWith);

export function describeDrop({ move, from, to, line }: Drop, t: Translator): string {
  const values = { from: asShare(from), to: asShare(to) };
  if (!line) return t.text('dropByCard', values);
  const isWaiting = move !== 'draw' && line.every((next) => next === 'draw');
  const better = isWaiting ? t.text('betterWait', { card: t.card(move.card) }) : describeBetter(line, t);
  return `${t.text('dropByMove', values)} ${better}`;
}

export const describeChance = (chance: number, t: Translator): string =>
  t.text('chanceNow', { percent: asShare(chance) });

/** The first step at which the chance was at its lowest. */
export const lowestStep = ({ chances }: Picture): number =>
  chances.reduce((lowest, chance, step) => (chance < chances[lowest]! ? step : lowest), 0);

/** The graph in words. */
export function describePicture(picture: Picture, t: Translator): string {
  const { chances } = picture;
  const lowest = lowestStep(picture);
  const number = Math.min(lowest + 1, chances.length - 1);
  return t.text('chanceSummary', { from: asShare(chances[0]!), number, percent: asShare(chances[lowest]!) });
}
