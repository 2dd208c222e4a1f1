/** The lines of play that a review steps through, and the words for them. */
import type { KlondikeGame } from '../../../core/game.js';
import type { Move } from '../../../core/moves.js';
import type { Translator } from '../../../locales/translator.js';
import type { Findings, Preview } from '../../../model/review.js';
import { stepAfter, type Step } from '../../../notation/steps.js';
import { describeMove } from '../../stepper.js';

/** For each move the position before it, with that move highlighted, and then the position after the last. */
export type Line = readonly Preview[];

export function lineOf(start: KlondikeGame, moves: readonly Move[]): Line {
  let step: Step = { position: start.position, recyclesLeft: start.recyclesLeft };
  return [...moves, undefined].map((move) => {
    const { position, recyclesLeft } = step;
    if (move) step = stepAfter(step, move, start.rules.draw);
    return { position, recyclesLeft, highlight: move };
  });
}

export function describeVerdict(findings: Findings | null, moveCount: number, t: Translator): string {
  if (!findings) return t.text('reviewPlain');
  const { review, otherLine } = findings;
  switch (review.verdict) {
    case 'lost':
      return t.text(review.kind === 'mistake' ? 'reviewMistake' : 'reviewUnlucky', { number: review.at + 1 });
    case 'won':
      return otherLine && otherLine.length < moveCount
        ? t.text('reviewWon', { player: moveCount, solver: otherLine.length })
        : t.text('reviewWonShortest');
    case 'winnable':
      return t.text('reviewWinnable');
    case 'never-winnable':
      return t.text('reviewNever');
    case 'unknown':
      return t.text('reviewUnknown');
  }
}

/** Names the first card move of the better line, which leaves the player's at step `at`, and why it is better. */
export function describeBetter(better: Line, at: number, { reasons }: Findings, t: Translator): string {
  const index = better.slice(at).findIndex(({ highlight }) => highlight !== 'draw');
  const { position, highlight = 'draw' } = better[at + index]!;
  const move = describeMove(position, highlight, t);
  const reason = reasons ? [t.text(reasons[index] ?? reasons[0]!)] : [];
  return [t.text(index ? 'betterAfterDraws' : 'betterMove', { move }), ...reason].join(' ');
}
