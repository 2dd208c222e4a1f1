import { expect } from '@open-wc/testing';
import { recordOf } from '../../src/coach/game-record.js';
import { review } from '../../src/coach/index.js';
import { findReview } from '../../src/coach/review.js';
import { provideWeights } from '../../src/coach/valuation.js';
import { WEIGHTS } from '../../src/coach/weights.js';
import type { GameOptions, KlondikeGame, Move } from '../../src/core/index.js';
import { solve } from '../../src/solver/index.js';
import { seeds } from '../solver/cross-checks.js';
import { replay } from '../solver/playing.js';
import { scaled } from '../support/long.js';
import { DEAD_END, LAST_MOVE, position } from '../support/positions.js';
import { checkLesson } from './check-lesson.js';
import { isTrue } from './claim-checker.js';
import { finishWithProgress, newGame, TOO_HARD } from './games.js';
import { playAsBeginner, playCarelessly } from './losers.js';

const verdictAfter = (options: GameOptions, moves: readonly Move[]) =>
  solve(replay(newGame(options), moves), { shorten: false }).verdict;

/** The review with what the element shows beside it, which must agree with the public one. */
function fullReview(game: KlondikeGame) {
  const before = game.toJSON();
  const brief = review(game);
  expect(game.toJSON()).to.deep.equal(before);
  const full = finishWithProgress(findReview(structuredClone(recordOf(game))));
  expect(full.review).to.deep.equal(brief);
  return full;
}

describe('review', () => {
  before(() => provideWeights(WEIGHTS));

  it('finds the move that lost each game, names the other card for its place, and says only what is true', () => {
    const lessons = seeds(scaled(120, 1 / 6), 1).flatMap((deal) => {
      const options = { deal, draw: deal % 3 ? 3 : 1, passes: deal % 4 ? 'unlimited' : 3 } as const;
      const game = playCarelessly(newGame(options), deal);
      const full = finishWithProgress(findReview(structuredClone(recordOf(game))));
      const { verdict } = full.review;
      expect(verdict === 'won').to.equal(game.status === 'won');
      if (verdict === 'never-winnable') expect(verdictAfter(options, [])).to.equal('unwinnable');
      return verdict === 'lost' ? checkLesson(game, full, 2000) : [];
    });
    expect(lessons.map(({ judgement }) => judgement)).to.include.members(['mistake', 'close', 'blind']);
    expect(lessons.filter(({ isProved }) => isProved)).not.to.be.empty;
    const choices = lessons.filter(({ hasRival }) => hasRival);
    expect(choices).not.to.be.empty;
    expect(choices.filter(({ namesRival }) => !namesRival)).to.be.empty;
  });

  it('names the other black Seven in deal 14, and says what it hides', () => {
    const game = newGame({ deal: 14 });
    const [played, better] = ['7C', '7S'].map((card) =>
      game.legalMoves().find((move) => move !== 'draw' && move.card === card)!,
    );
    const { review: result, lesson } = fullReview(replay(game, [played!]));
    expect(result).to.deep.equal({ verdict: 'lost', at: 0, better, kind: 'mistake', line: [better] });
    expect(lesson!.cause).to.deep.equal({ kind: 'causePlace', card: '7S', hides: 5, isSeen: true });
  });

  for (const [deal, at, card, hides] of [
    [56, 62, 'KS', 6],
    [7, 19, '9C', 3],
    [43, 38, '5H', 2],
  ] as const) {
    it(`tells a beginner in deal ${deal} that the ${card} needed the place, from seen cards alone`, () => {
      const { review: result, lesson } = fullReview(playAsBeginner(newGame({ deal })));
      expect(result).to.include({ verdict: 'lost', at, kind: 'mistake' });
      expect(lesson!.line).to.have.length(1);
      expect(lesson!.cause).to.deep.equal({ kind: 'causePlace', card, hides, isSeen: true });
    });
  }

  it('does not give a covered card as the reason why that same card cannot move', () => {
    const { lesson } = fullReview(playCarelessly(newGame({ deal: 240 }), 240));
    expect(lesson!.cause).to.deep.equal({ kind: 'causeStuck', card: '5S', hides: 3, isSeen: true });
  });

  it('has a checker that refuses a false claim', () => {
    const options = { deal: 18, draw: 3 } as const;
    const game = playCarelessly(newGame(options), 18);
    const full = fullReview(game);
    const lesson = full.lesson!;
    expect(lesson.cause).to.include({ kind: 'causeOutOfReach', card: '2S' });
    const withCause = (change: object) => ({
      ...full,
      lesson: { ...lesson, cause: { ...lesson.cause!, ...change } },
    });
    for (const change of [{ hides: 1 }, { kind: 'causePlace' }, { card: '3S' }])
      expect(() => checkLesson(game, withCause(change), 2000)).to.throw(/it is false/);
    const start = newGame(options);
    const early = {
      before: start,
      move: 'draw',
      after: start,
      line: [{ card: '2S', to: 'foundation' }],
    } as const;
    expect(isTrue({ ...lesson.cause!, isSeen: false }, early, 2000)).to.equal(false);
  });

  it('calls it a mistake to bury an Ace that cannot come back', () => {
    // No column is empty, so no red card can come back to take the Two off the Ace.
    const start = position({
      waste: 'AS',
      stock: '2S',
      home: 'KC KD KH',
      columns: ['3S', '4S', '5S', '6S', '7S', 'KS QS | 8S', 'JS TS | 9S'],
    });
    const game = replay(newGame({ position: start, draw: 1, passes: 1 }), ['draw']);
    const better = { card: 'AS', to: 'foundation' };
    expect(review(game)).to.deep.equal({ verdict: 'lost', at: 0, better, kind: 'mistake', line: [better] });
  });

  it("gives the solver's win beside the player's", () => {
    const game = replay(
      newGame({ deal: 1 }),
      (solve(newGame({ deal: 1 }), { shorten: false }) as { moves: Move[] }).moves,
    );
    const { review: result, solverMoves } = fullReview(game);
    expect(result).to.deep.equal({ verdict: 'won' });
    expect(replay(newGame({ deal: 1 }), solverMoves!).status).to.equal('won');
    expect(solverMoves!.length).to.be.below(game.moveCount);
  });

  it('tells a game that can still be won, one that never could, and one that it cannot decide', () => {
    expect(review(newGame({ position: LAST_MOVE }))).to.deep.equal({ verdict: 'winnable' });
    expect(review(replay(newGame({ deal: 1 }), ['draw']))).to.deep.equal({ verdict: 'winnable' });
    expect(review(replay(newGame({ position: DEAD_END }), ['draw']))).to.deep.equal({
      verdict: 'never-winnable',
    });
    expect(review(newGame(TOO_HARD))).to.deep.equal({ verdict: 'unknown' });
  });
});
