/** The lines of play that a review steps through, and the words for them. */
import type { KlondikeGame } from '../../../core/game.js';
import type { Move } from '../../../core/moves.js';
import type { Translator } from '../../../locales/translator.js';
import type { Findings, Preview } from '../../../model/review.js';
import { stepAfter, type Step } from '../../../notation/steps.js';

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

const JUDGEMENTS = { mistake: 'reviewMistake', close: 'reviewClose', blind: 'reviewUnlucky' } as const;

export function describeVerdict(findings: Findings | null, moveCount: number, t: Translator): string {
  if (!findings) return t.text('reviewPlain');
  const { review, lesson, solverMoves } = findings;
  switch (review.verdict) {
    case 'lost':
      return t.text(JUDGEMENTS[lesson!.judgement], { number: review.at + 1 });
    case 'won':
      return solverMoves && solverMoves.length < moveCount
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
