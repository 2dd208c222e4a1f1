import type { FullReview } from '../../src/coach/review.js';
import { KlondikeGame, type Move } from '../../src/core/index.js';
import { solve } from '../../src/solver/index.js';
import { isTrue, unseenIn } from './claim-checker.js';

/** Checks the review of a lost game against the solver and the claim checker, and throws at any fault. */
export function checkLesson(game: KlondikeGame, { review, lesson }: FullReview, most: number) {
  if (review.verdict !== 'lost' || !lesson) throw new Error('The game was not lost by a move.');
  const { at, line, better, kind } = review;
  const gameAfter = (moves: readonly Move[]) => {
    const copy = new KlondikeGame({ ...game.rules, deal: game.deal!, now: () => 0 });
    for (const move of [...game.history.slice(0, at), ...moves]) copy.play(move);
    return copy;
  };
  const verdictAfter = (moves: readonly Move[]) => solve(gameAfter(moves), { shorten: false }).verdict;
  const assert = (isSo: unknown, claim: string) => {
    if (!isSo)
      throw new Error(`In deal ${String(game.deal)}, it is false that ${claim}: ${JSON.stringify(lesson)}`);
  };

  const move = game.history[at]!;
  const before = gameAfter([]);
  assert(verdictAfter([move]) === 'unwinnable', 'the move loses');
  assert(verdictAfter(line) === 'winnable', 'the line keeps the win');
  assert(better === line[0], 'the line begins with the better move');
  if (kind === 'mistake') {
    const named = [
      ...line.map((step) => step !== 'draw' && step.card),
      lesson.cause?.card,
      lesson.cause?.other,
    ];
    assert(
      !unseenIn(before).some((card) => named.includes(card as never)),
      'a mistake names only seen cards',
    );
  }
  const proof = lesson.cause && isTrue(lesson.cause, { before, move, after: gameAfter([move]), line }, most);
  assert(proof !== false, 'the cause holds');

  // A card that is already built on another could shift there and back, so it is no alternative.
  const { waste, tableau } = before.position;
  const unplayed = [
    waste.at(-1),
    ...tableau.map(({ down, up }) => (down.length || up[0]?.[0] !== 'K') && up[0]),
  ];
  const rivals = before.legalMoves().filter((other) => {
    if (other === 'draw' || move === 'draw' || move.to === 'foundation') return false;
    return other.to === move.to && unplayed.includes(other.card) && verdictAfter([other]) === 'winnable';
  });
  return {
    judgement: lesson.judgement,
    cause: lesson.cause?.kind,
    isProved: proof === true,
    hasRival: rivals.length > 0,
    namesRival: rivals.some((rival) => JSON.stringify([rival]) === JSON.stringify(line)),
  };
}
