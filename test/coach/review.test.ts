import { expect } from '@open-wc/testing';
import { historyOf } from '../../src/coach/game-history.js';
import { findGraph } from '../../src/coach/graph.js';
import { review } from '../../src/coach/index.js';
import { findReview } from '../../src/coach/review.js';
import { provideWeights } from '../../src/coach/valuation.js';
import { WEIGHTS } from '../../src/coach/weights.js';
import type { GameOptions, KlondikeGame, Move } from '../../src/core/index.js';
import { parseGame } from '../../src/notation/index.js';
import { solve } from '../../src/solver/index.js';
import { replay } from '../solver/playing.js';
import { scaled } from '../support/long.js';
import { DEAD_END, LAST_MOVE, position } from '../support/positions.js';
import { checkReview } from './check-review.js';
import { isTrue } from './claim-checker.js';
import { finishWithProgress, newGame, TOO_HARD } from './games.js';
import { playAsBeginner, playCarelessly, PLAYERS } from './losers.js';

const verdictAfter = (options: GameOptions, moves: readonly Move[]) =>
  solve(replay(newGame(options), moves), { shorten: false }).verdict;

/** The review with what the element shows beside it, which must agree with the public one. */
function fullReview(game: KlondikeGame) {
  const before = game.toJSON();
  const brief = review(game);
  expect(game.toJSON()).to.deep.equal(before);
  const full = finishWithProgress(findReview(structuredClone(historyOf(game))));
  expect(full.review).to.deep.equal(brief);
  return full;
}

const graphOf = (game, { review: result }) => finishWithProgress(findGraph(historyOf(game), result));

describe('review', () => {
  before(() => provideWeights(WEIGHTS));

  for (const [index, play] of PLAYERS.entries()) {
    it(`is true and tells one story of the games that ${play.name} loses`, () => {
      const wanted = scaled(80, 1 / 40);
      for (let deal = 1000 * index + 1, losses = 0; losses < wanted; deal++) {
        const options = { deal, draw: deal % 2 ? 3 : 1, passes: deal % 5 ? 'unlimited' : 3 } as const;
        const game = play(newGame(options), deal);
        if (game.status === 'won') continue;
        const full = finishWithProgress(findReview(structuredClone(historyOf(game))));
        const { verdict } = full.review;
        if (verdict === 'never-winnable') expect(verdictAfter(options, [])).to.equal('unwinnable');
        if (verdict !== 'lost') continue;
        checkReview(game, full, graphOf(game, full), 2000);
        losses++;
      }
    });
  }

  it('tells a mistake, a close choice and bad luck apart, and marks both kinds of drop', () => {
    const games = [{ deal: 2 }, { deal: 28, draw: 3 }, { deal: 9147, draw: 3 }, { deal: 7 }] as const;
    const found = games.map((options) => {
      const game = playCarelessly(newGame(options), options.deal);
      const full = fullReview(game);
      return checkReview(game, full, graphOf(game, full), 2000);
    });
    expect(found.map(({ judgement }) => judgement)).to.include.members(['mistake', 'close', 'bad-luck']);
    expect(found.flatMap(({ marks }) => marks)).to.include.members(['mistake', 'card']);
    expect(found.filter(({ isProved }) => isProved)).not.to.be.empty;
  });

  it('does not blame a move in deal 9207 whose cost was out of sight', () => {
    const moves = 'AD-F 6C-7H 5S-6D KS-1 QH-KS 2C-3D 6D-7S 7S-8H D*7 9H-TC D 5D-6C D QC-KD D*2 JD-QC TC-JD';
    const { history } = parseGame(`Deal: 9207\nMoves: ${moves}`);
    const game = playAsBeginner(replay(newGame({ deal: 9207 }), history));
    const full = fullReview(game);
    expect(game.history[full.review.at].card).to.equal('TC');
    expect(checkReview(game, full, graphOf(game, full), 2000).judgement).to.equal('close');
  });

  it('shows a deal that could never be won as lost from the start, and marks nothing', () => {
    const game = replay(newGame({ position: DEAD_END }), ['draw']);
    expect(graphOf(game, fullReview(game))).to.deep.equal({ chances: [0, 0], drops: [] });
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
    const graph = graphOf(game, full);
    for (const change of [{ hides: 1 }, { kind: 'causePlace' }, { card: '3S' }])
      expect(() => checkReview(game, withCause(change), graph, 2000)).to.throw(
        /the cause holds|only seen cards/,
      );
    const hopeful = { ...graph, chances: graph.chances.map(() => 0.46) };
    expect(() => checkReview(game, full, hopeful, 2000)).to.throw(/shows the game as lost/);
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
