import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { findAdvice } from '../../src/coach/advice.js';
import { advise, chances, grade, review, type AdviseOptions } from '../../src/coach/index.js';
import { viewOf } from '../../src/coach/view.js';
import { KlondikeError, type KlondikeGame } from '../../src/core/index.js';
import { detectDeadEnd } from '../../src/solver/dead-end.js';
import { solve } from '../../src/solver/index.js';
import { puzzleOf } from '../../src/solver/puzzle.js';
import { finish, replay } from '../solver/playing.js';
import { scaled } from '../support/long.js';
import { DEAD_END, LAST_MOVE, MIDGAME, position } from '../support/positions.js';
import { unseenIn } from './claim-checker.js';
import { finishWithProgress, games, lookalike, newGame } from './games.js';

/** This is enough for a round of rollouts. */
const BRIEFLY = { samples: 50 };

const forGames = (numRuns: number, check: (game: KlondikeGame) => void) =>
  fc.assert(fc.property(games, check), { seed: 13, numRuns: scaled(numRuns, 1 / 20), endOnFailure: true });

/** Follows the coach to its end, playing the moves that `pick` takes from each advice. */
function follow(game: KlondikeGame, pick: number, options?: AdviseOptions): KlondikeGame {
  const lastMove = game.moveCount + 1000;
  for (let advice; (advice = advise(game, options));) {
    replay(game, advice.moves.slice(0, pick));
    expect(game.moveCount).to.be.below(lastMove);
  }
  return game;
}

/** Under Vegas scoring the coach also stops once no more money can be made. */
const isOver = (game: KlondikeGame) =>
  game.status === 'won' ||
  finish(detectDeadEnd(puzzleOf(game))) ||
  (game.rules.scoring === 'vegas' && solve(game).verdict === 'unwinnable');

describe('advise', () => {
  it('gives the same advice however the unseen cards lie, in the stock too', () => {
    let changedStocks = 0;
    forGames(800, (game) => {
      const other = lookalike(game, game.moveCount);
      if (String(other.position.stock) !== String(game.position.stock)) changedStocks++;
      expect(viewOf(other)).to.deep.equal(viewOf(game));
      expect(advise(other, BRIEFLY)).to.deep.equal(advise(game, BRIEFLY));
    });
    expect(changedStocks).to.be.above(3);
  });

  it('gives legal moves, of which only the last shows a card, and leaves the game untouched', () => {
    forGames(800, (game) => {
      const before = game.toJSON();
      const advice = advise(game, BRIEFLY);
      expect(game.toJSON()).to.deep.equal(before);
      if (!advice) return;
      expect(advice.chance).to.be.within(0, 1);
      const unseen = unseenIn(game);
      expect(unseenIn(replay(game, advice.moves.slice(0, -1)))).to.have.members(unseen);
      game.play(advice.moves.at(-1)!);
    });
  });

  for (const [manner, pick] of [
    ['whole', Infinity],
    ['one move at a time', 1],
  ] as const) {
    it(`ends in a win or a dead end when it is followed ${manner}`, () => {
      forGames(400, (game) => {
        follow(game, pick, { samples: 1 });
        expect(isOver(game)).to.equal(true);
      });
    });
  }

  it('ends when it is followed one move at a time with rollouts, whose choice must not depend on the draws made', () => {
    forGames(100, (game) => {
      follow(game, 1, BRIEFLY);
      expect(isOver(game)).to.equal(true);
    });
  });

  it('does not send a card up and bring it down again when it is asked after each move', () => {
    const columns = [
      'KH QS JD TS 9D 8C 7H 6C',
      'JH | 8S 7D 6S 5H',
      'KD QC',
      '',
      'KC QH JC TD 9C 8H',
      '7C 6H 5C',
    ];
    const start = position({
      stock: 'TC 9H 3H',
      home: '4C 5D 2H 4S',
      columns: [...columns, 'KS QD JS TH 9S 8D 7S 6D 5S 4H'],
    });
    const game = replay(newGame({ position: start }), ['draw', 'draw', 'draw', 'draw']);
    expect(follow(game, 1, { samples: 1 }).status).to.equal('won');
  });

  it('wins far more often than the plain hints, which win a fifth of deals in draw 3', () => {
    const deals = Array.from({ length: scaled(400, 1 / 10) }, (_, index) =>
      newGame({ deal: index + 1, draw: 3 }),
    );
    const won = deals.filter((game) => follow(game, Infinity, { samples: 1 }).status === 'won');
    expect(won.length / deals.length).to.be.above(0.35);
  });

  it('gives the same advice in steps, from a cloned view', () => {
    forGames(200, (game) => {
      const request = structuredClone({ view: viewOf(game), scoring: game.rules.scoring });
      const advice = advise(game);
      expect(finishWithProgress(findAdvice(request))).to.deep.equal(advice);
    });
  });

  it('sends a safe card home first', () => {
    const advice = advise(newGame({ position: MIDGAME }))!;
    expect(advice.moves).to.deep.equal([{ card: 'AS', to: 'foundation' }]);
  });

  it('looks through an unseen stock before it commits, when that costs nothing and no card can be turned up', () => {
    const start = position({ columns: ['| 9S', '| TC', '| 5C', '| 5D', '| 5H'] });
    expect(advise(newGame({ position: start }))).to.deep.include({ moves: ['draw'], reason: 'whyLookFirst' });
  });

  it('is certain of a win that it can see, and has nothing to say after it', () => {
    const game = newGame({ position: LAST_MOVE });
    const moves = [{ card: 'KS', to: 'foundation' }] as const;
    expect(advise(game)).to.deep.equal({ moves, chance: 1, reason: 'whyWin' });
    expect(advise(replay(game, moves))).to.equal(null);
  });

  it('gives up at a dead end only once the player has seen that it is one', () => {
    const game = newGame({ position: DEAD_END });
    expect(advise(game)!.moves).to.deep.equal(['draw']);
    expect(advise(replay(game, ['draw']))).to.equal(null);
  });
});

describe('the coach with bad input', () => {
  const game = newGame({ deal: 1 });

  it('refuses bad options', () => {
    for (const samples of [0, -1, 1.5, NaN, Infinity, 10_001, '5', null])
      expect(() => advise(game, { samples } as never)).to.throw(
        KlondikeError,
        /samples must be .* 1 to 10000/,
      );
    for (const options of [null, 5, []])
      expect(() => advise(game, options as never)).to.throw(KlondikeError, /options must be an object/);
  });

  it('refuses what is not a game', () => {
    for (const ask of [advise, chances, grade, review])
      for (const other of [undefined, null, 1, {}, game.toJSON(), game.position])
        expect(() => ask(other as never)).to.throw(KlondikeError, /must be a KlondikeGame/);
  });
});
