/** Checks that the review of a lost game is true and tells one story. Each check throws at the first fault. */
import type { Graph } from '../../src/coach/graph.js';
import type { Lesson } from '../../src/coach/lesson.js';
import type { FullReview } from '../../src/coach/review.js';
import { KlondikeGame, type Move } from '../../src/core/index.js';
import { solve } from '../../src/solver/index.js';
import { canStillPlay, isSameMove, isTrue, unseenIn } from './claim-checker.js';

function gameAfter(game: KlondikeGame, at: number, moves: readonly Move[] = []): KlondikeGame {
  const copy = new KlondikeGame({ ...game.rules, deal: game.deal!, now: () => 0 });
  for (const move of [...game.history.slice(0, at), ...moves]) copy.play(move);
  return copy;
}

const verdictAfter = (game: KlondikeGame, at: number, moves: readonly Move[]) =>
  solve(gameAfter(game, at, moves), { shorten: false }).verdict;

const asserter = (game: KlondikeGame, subject: unknown) => (isSo: unknown, claim: string) => {
  if (!isSo)
    throw new Error(`In deal ${String(game.deal)}, it is false that ${claim}: ${JSON.stringify(subject)}`);
};

/** Returns whether a search of at most `most` positions has proved the cause in full. */
function checkLesson(game: KlondikeGame, at: number, lesson: Lesson, most: number): boolean {
  const assert = asserter(game, { at, ...lesson });
  const { line, cause, cardToLeave } = lesson;
  const move = game.history[at]!;
  const loss = { before: gameAfter(game, at), move, after: gameAfter(game, at + 1), line };
  const cards = line.flatMap((step) => (step === 'draw' ? [] : step.card));
  assert(verdictAfter(game, at, line) === 'winnable', 'the line keeps the win');
  assert(cards.length && line.at(-1) !== 'draw', 'the line ends on a card move');
  assert(!canStillPlay(loss), 'the played move rules the line out');
  assert(!cardToLeave || !cards.includes(cardToLeave), 'the line leaves alone the card that should wait');
  if (lesson.judgement === 'mistake') {
    const named: unknown[] = [...cards, cause?.card, cause?.other];
    assert(cause, 'blame comes with its cause');
    assert(!unseenIn(loss.before).some((card) => named.includes(card)), 'a mistake names only seen cards');
    assert(cards.length <= 6, 'the line of a mistake has at most six card moves');
    assert(!line.some((step) => isSameMove(step, move)), 'the line never makes the blamed move');
  }
  const proof = cause && isTrue(cause, loss, most);
  assert(proof !== false, 'the cause holds');
  return proof === true;
}

function checkGraph(game: KlondikeGame, lostAt: number, graph: Graph, most: number): void {
  const assert = asserter(game, graph);
  const { chances, drops } = graph;
  assert(chances.length === game.history.length + 1, 'the graph has a chance for each step');
  assert(
    chances.every((chance, step) => (step > lostAt ? chance === 0 : chance >= 0.01)),
    'the graph shows the game as lost from the losing move on, and not before',
  );
  for (const { at, lesson } of drops) {
    assert(at < lostAt, 'nothing is marked from the losing move on');
    assert(chances[at]! - chances[at + 1]! > 0.05, 'the graph falls at each mark');
    if (lesson) {
      assert(lesson.judgement === 'mistake', 'a marked move is a mistake');
      assert(
        !lesson.line.some((step) => isSameMove(step, game.history[lostAt]!)),
        'no mark advises the losing move',
      );
      checkLesson(game, at, lesson, most);
    } else {
      const [before, after] = [at, at + 1].map((count) => gameAfter(game, count));
      assert(
        unseenIn(after!).length < unseenIn(before!).length,
        'an unlucky card is one that had not been seen',
      );
    }
  }
}

/** The moves of other unplayed cards to the losing move's place, which it rules out and which keep the win. */
function winningRivals(game: KlondikeGame, at: number): Move[] {
  const [before, after] = [gameAfter(game, at), gameAfter(game, at + 1)];
  const move = game.history[at]!;
  if (move === 'draw' || move.to === 'foundation') return [];
  // A card that is already built on another could shift there and back, so it is no alternative.
  const { waste, tableau } = before.position;
  const unplayed = [
    waste.at(-1),
    ...tableau.map(({ down, up }) => (down.length || up[0]?.[0] !== 'K') && up[0]),
  ];
  return before
    .legalMoves()
    .filter((other) => other !== 'draw' && other.to === move.to && unplayed.includes(other.card))
    .filter((other) => !canStillPlay({ before, move, after, line: [other] }))
    .filter((other) => verdictAfter(game, at, [other]) === 'winnable');
}

export function checkReview(game: KlondikeGame, { review, lesson }: FullReview, graph: Graph, most: number) {
  if (review.verdict !== 'lost' || !lesson) throw new Error('The game was not lost by a move.');
  const assert = asserter(game, review);
  const { at, line, better, kind } = review;
  assert(verdictAfter(game, at + 1, []) === 'unwinnable', 'the move loses');
  assert(better === line[0] && line === lesson.line, 'the line begins with the better move');
  assert((kind === 'mistake') === (lesson.judgement === 'mistake'), 'the kind agrees with the judgement');
  const rivals = winningRivals(game, at).map((rival) => JSON.stringify([rival]));
  assert(!rivals.length || rivals.includes(JSON.stringify(line)), 'the other card for the place is named');
  checkGraph(game, at, graph, most);
  return {
    judgement: lesson.judgement,
    cause: lesson.cause?.kind,
    isProved: checkLesson(game, at, lesson, most),
    cardMoves: line.filter((move) => move !== 'draw').length,
    marks: graph.drops.map((drop) => (drop.lesson ? 'mistake' : 'card')),
  };
}
