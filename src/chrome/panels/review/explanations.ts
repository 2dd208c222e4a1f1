/** What a review says of a game and of each move. */
import type { Card } from '../../../core/cards.js';
import type { Translator } from '../../../locales/translator.js';
import type { Cause, Findings, Graph, Lesson } from '../../../model/review.js';
import { describeMove } from '../../stepper.js';
import type { Line } from './lines.js';

const JUDGEMENTS = { mistake: 'reviewMistake', close: 'reviewClose', 'bad-luck': 'reviewUnlucky' } as const;

/** An estimate is shown as 100% only if the win is certain. */
const asShare = (chance: number) => ({ share: chance === 1 ? 1 : Math.min(chance, 0.99) });

export function describeVerdict(findings: Findings | null, moveCount: number, t: Translator): string {
  if (!findings) return t.text('reviewPlain');
  const { review, lesson, solverMoves } = findings;
  switch (review.verdict) {
    case 'lost':
      return t.text(JUDGEMENTS[lesson!.judgement], { number: review.at + 1 });
    case 'won':
      return solverMoves
        ? t.text('reviewWon', { player: moveCount, solver: solverMoves.length })
        : t.text('reviewWonShortest');
    case 'winnable':
      return t.text('reviewWinnable');
    case 'never-winnable':
      return t.text('reviewNever');
    case 'unknown':
      return t.text('reviewUnknown');
  }
}

export const describeMoveAt = ({ steps, moves }: Line, step: number, t: Translator): string =>
  describeMove(steps[step]!.position, moves[step]!, t);

/** The move at a step and its number. In a better line it comes with its reason, if there is one. */
export function describeStep(line: Line, step: number, t: Translator): string {
  const { moves, lesson } = line;
  if (step === moves.length) return t.text(lesson ? 'betterEnd' : 'reviewEnd');
  const values = { number: step + 1, total: moves.length, move: describeMoveAt(line, step, t) };
  const text = t.text(lesson ? 'betterStep' : 'reviewStep', values);
  const reason = lesson && moves[step] === 'draw' ? 'whyDrawKnown' : lesson?.reasons?.[step];
  if (!reason) return text;
  // Draws are for the card that follows them.
  const { card } = moves.slice(step).find((move) => move !== 'draw')!;
  return `${text} ${t.text(reason, { card: { card } })}`;
}

function describeCause({ kind, card, other, hides, isSeen }: Cause, t: Translator): string[] {
  const cause = t.text(kind, { card: t.card(card), other: other ? t.card(other) : '' });
  if (!isSeen) return [cause, t.text('causeUnseen')];
  return hides ? [cause, t.text('causeHides', { count: hides })] : [cause];
}

/** Names the last move of a better line, which is the one that makes the difference. */
function describeBetter(line: Line, t: Translator): string {
  const { cardToLeave } = line.lesson!;
  if (cardToLeave) return t.text('betterWait', { card: t.card(cardToLeave) });
  const earlier = line.moves.slice(0, -1);
  const isDrawing = earlier.every((move) => move === 'draw');
  const key = !earlier.length ? 'betterMove' : isDrawing ? 'betterAfterDraws' : 'betterLine';
  return t.text(key, { move: describeMoveAt(line, earlier.length, t) });
}

/** What the player's move cost, and what this line does in its place. */
export function describeLesson(betterLine: Line, t: Translator): string {
  const { judgement, cause } = betterLine.lesson!;
  // After bad luck, a count of hidden cards would read as a reason that the player should have seen.
  const told = cause && judgement === 'bad-luck' ? { ...cause, hides: 0 } : cause;
  return [...(told ? describeCause(told, t) : []), describeBetter(betterLine, t)].join(' ');
}

export const cardsOfLesson = ({ cause }: Lesson): Card[] =>
  [cause?.card, cause?.other].filter((card) => !!card);

export const describeDrop = ({ chances }: Graph, at: number, isMistake: boolean, t: Translator): string =>
  t.text(isMistake ? 'dropByMove' : 'dropByCard', {
    from: asShare(chances[at]!),
    to: asShare(chances[at + 1]!),
  });

export const describeChance = (chance: number, t: Translator): string =>
  t.text('chanceNow', { percent: asShare(chance) });

/** The first step at which the chance was at its lowest. */
export const lowestStep = ({ chances }: Graph): number =>
  chances.reduce((lowest, chance, step) => (chance < chances[lowest]! ? step : lowest), 0);

/** The graph in words. A lost game is at its lowest as its losing move is made. */
export function describeGraph(graph: Graph, lostAt: number | undefined, t: Translator): string {
  const { chances } = graph;
  const lowest = lowestStep(graph);
  const number = Math.min((lostAt ?? lowest) + 1, chances.length - 1);
  return t.text('chanceSummary', { from: asShare(chances[0]!), number, percent: asShare(chances[lowest]!) });
}
