import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { KlondikeError, KlondikeGame } from '../../src/core/index.js';
import { solve, startSearch, type Solution, type SolveOptions } from '../../src/solver/index.js';
import { puzzleOf } from '../../src/solver/puzzle.js';
import { solvePuzzle } from '../../src/solver/solve-puzzle.js';
import { scaled } from '../support/long.js';
import { finish, replay } from './playing.js';
import { WAITING_FOR_QUEEN, positionOf } from './positions.js';

/** It takes millions of states to prove this deal lost. */
const hardGame = () => new KlondikeGame({ deal: 159, draw: 3 });

const games = fc
  .record({
    deal: fc.integer({ min: 1, max: 2 ** 31 - 1 }),
    draw: fc.constantFrom(1 as const, 3 as const),
    passes: fc.constantFrom<number | 'unlimited'>('unlimited', 1, 2, 3, 40),
    draws: fc.nat(8),
  })
  .map(({ draws, ...options }) =>
    replay(new KlondikeGame({ ...options, now: () => 0 }), Array(draws).fill('draw')),
  );

const forGames = (numRuns: number, check: (game: KlondikeGame) => void) =>
  fc.assert(fc.property(games, check), { seed: 5, numRuns: scaled(numRuns) });

describe('solve', () => {
  it('wins from the present position under any rules, and leaves the game untouched', () => {
    let wins = 0;
    forGames(100, (game) => {
      const saved = JSON.stringify(game);
      const solution = solve(game, { maxStates: 20_000 });
      expect(JSON.stringify(game)).to.equal(saved);
      if (solution.verdict !== 'winnable') return;
      expect(replay(game, solution.moves).status).to.equal('won');
      wins++;
    });
    expect(wins).to.be.above(scaled(40));
  });

  it('needs no moves for a game that is won', () => {
    const game = new KlondikeGame({ position: positionOf({}) });
    expect(solve(game)).to.deep.equal({ verdict: 'winnable', moves: [], states: 0 });
  });

  it('counts the passes that are spent', () => {
    // The Jack has no other parent, so once it covers the Queen, only another pass can help.
    const position = positionOf({ columns: WAITING_FOR_QUEEN, stock: 'JC QH' });
    const verdictAfter = (draws: number, passes: number) =>
      solve(replay(new KlondikeGame({ position, passes }), Array(draws).fill('draw'))).verdict;
    expect(verdictAfter(0, 1)).to.equal('winnable');
    expect(verdictAfter(2, 1)).to.equal('unwinnable');
    expect(verdictAfter(2, 2)).to.equal('winnable');
    expect(verdictAfter(5, 2)).to.equal('unwinnable');
  });

  it('gives a verdict with as many states as it reports, and none with fewer', () => {
    forGames(60, (game) => {
      const solution = solve(game, { maxStates: 20_000, shorten: false });
      if (solution.verdict === 'unknown') return;
      const { states } = solution;
      expect(solve(game, { maxStates: states, shorten: false })).to.deep.equal(solution);
      expect(solve(game, { maxStates: states - 1 })).to.deep.equal({
        verdict: 'unknown',
        states: states - 1,
      });
    });
  });

  it('says unknown past either budget', () => {
    expect(solve(hardGame(), { maxStates: 0 })).to.deep.equal({ verdict: 'unknown', states: 0 });
    expect(solve(hardGame(), { timeLimitMs: 0 })).to.deep.equal({ verdict: 'unknown', states: 0 });
    expect(solve(hardGame(), { timeLimitMs: 1, maxStates: Infinity }).verdict).to.equal('unknown');
  });

  const badOptions: [unknown, string][] = [
    [null, 'options'],
    [{ maxStates: -1 }, 'maxStates'],
    [{ maxStates: 1.5 }, 'maxStates'],
    [{ maxStates: '100' }, 'maxStates'],
    [{ timeLimitMs: NaN }, 'timeLimitMs'],
    [{ timeLimitMs: -1 }, 'timeLimitMs'],
    [{ shorten: 'no' }, 'shorten'],
  ];
  for (const [options, cause] of badOptions) {
    it(`refuses ${JSON.stringify(options)}`, () => {
      expect(() => solve(hardGame(), options as SolveOptions))
        .to.throw(KlondikeError, cause)
        .with.property('code', 'bad-option');
    });
  }

  it('refuses what is not a game', () => {
    for (const game of [undefined, 7, {}, hardGame().position, hardGame().toJSON()])
      expect(() => solve(game as KlondikeGame)).to.throw(KlondikeError, 'KlondikeGame');
  });
});

describe('startSearch', () => {
  it('reaches the same solutions in slices, taking turns with other searches', () => {
    const dealt = [1, 2, 3, 4].map((deal) => new KlondikeGame({ deal, draw: deal % 2 ? 1 : 3 }));
    const searches = dealt.map((game) => startSearch(game));
    let solutions: (Solution | undefined)[];
    do solutions = searches.map((search) => search.run(0));
    while (solutions.includes(undefined));
    expect(solutions).to.deep.equal(dealt.map((game) => solve(game)));
  });

  it('keeps to the position in which it was started', () => {
    const game = new KlondikeGame({ deal: 1 });
    const [search, solution] = [startSearch(game), solve(game)];
    game.play('draw');
    expect(search.run(Infinity)).to.deep.equal(solution);
    expect(search.states).to.equal(solution.states);
  });

  it('refuses a bad slice, and can go on', () => {
    const search = startSearch(hardGame());
    expect(() => search.run(NaN)).to.throw(KlondikeError, 'ms');
    expect(search.run(0)).to.be.undefined;
    expect(search.states).to.be.above(0);
  });
});

describe('solvePuzzle', () => {
  it('pauses after every few hundred states', () => {
    const counts = [...solvePuzzle(puzzleOf(hardGame()), { maxStates: 200_000 })];
    expect(counts.at(-1)).to.be.above(199_000);
    expect(Math.max(...counts.map((states, at) => states - (counts[at - 1] ?? 0)))).to.be.below(1200);
  });

  it('can be stopped at any pause, and then gives a win if it has one', () => {
    const game = () => new KlondikeGame({ deal: 1 });
    const puzzle = puzzleOf(game());
    const pauses = [...solvePuzzle(puzzle)].length;
    const stride = Math.ceil(pauses / 10);
    const lengths = [];
    for (let stopAt = 0; stopAt < pauses + stride; stopAt += stride) {
      let asked = 0;
      const solution = finish(solvePuzzle(puzzle, { shouldStop: () => asked++ >= stopAt }));
      expect(asked).to.be.at.most(stopAt + 1);
      expect(solution.verdict).to.equal(stopAt ? 'winnable' : 'unknown');
      if (solution.verdict !== 'winnable') continue;
      expect(replay(game(), solution.moves).status).to.equal('won');
      lengths.push(solution.moves.length);
    }
    expect(lengths).to.deep.equal(lengths.toSorted((a, b) => b - a));
    expect(lengths.at(-1)).to.be.below(lengths[0]);
  });
});
