import { expect } from '@open-wc/testing';
import { DECK, draws, home, MIDGAME, onto, playAll, positionOf, stillGame, timedGame } from './support.js';

const scoresAfter = (options, moves) => {
  const game = stillGame(options);
  return moves.map((move) => playAll(game, [move]).score);
};

/** Sends four Kings home from the columns, the last one after `ms`. */
function winAfter(scoring, ms) {
  const { game, wait } = timedGame({ scoring, position: positionOf({ columns: ['KC', 'KD', 'KH', 'KS'] }) });
  playAll(game, ['KC', 'KD', 'KH'].map(home));
  wait(ms);
  return playAll(game, [home('KS')]);
}

describe('classic scoring', () => {
  it('gives 10 for each card now on a foundation, and nothing else', () => {
    expect(stillGame({ deal: 1 }).score).to.equal(0);
    const moves = [home('9S'), onto('QH', 2), 'draw', onto('8C', 4), home('8C')];
    expect(scoresAfter({ position: MIDGAME }, moves)).to.deep.equal([330, 330, 330, 320, 330]);
  });

  for (const [ms, time] of [
    [1_999, 300],
    [2_000, 299],
    [125_000, 238],
    [599_999, 1],
    [700_000, 0],
  ]) {
    it(`adds ${time} for a win in ${ms} ms`, () => {
      const game = winAfter('classic', ms);
      expect(game.breakdown).to.deep.equal({ cards: 520, time, moves: 296 });
      expect(game.score).to.equal(816 + time);
    });
  }

  it('takes nothing off for more than 300 moves', () => {
    const game = playAll(stillGame({ position: positionOf({ waste: 'KS' }) }), [...draws(310), home('KS')]);
    expect(game.breakdown).to.deep.equal({ cards: 520, time: 300, moves: 0 });
  });
});

describe('windows scoring', () => {
  const options = { scoring: 'windows', position: MIDGAME };

  it('scores each kind of move', () => {
    const steps = [
      [onto('9S', 5), 5], // waste to column
      [home('9D'), 15], // waste to foundation
      [home('9S'), 25], // column to foundation
      [onto('KS', 3), 25], // column to column
      [onto('QH', 3), 30], // a card turned up
      [home('9C'), 45], // to a foundation, and a card turned up
      ['draw', 45],
      [onto('9S', 5), 30], // foundation to column
    ];
    const moves = steps.map(([move]) => move);
    expect(scoresAfter(options, moves)).to.deep.equal(steps.map(([, score]) => score));
  });

  it('stops at 0 after any move, and carries no debt', () => {
    expect(scoresAfter(options, [onto('9S', 5), onto('8C', 4), home('8C')])).to.deep.equal([5, 0, 10]);
  });

  /** Twelve cards go home for 120 points, and a King is left in the waste. */
  function with120Points(draw) {
    const position = positionOf({
      stock: DECK.filter((card) => card[1] === 'S')
        .reverse()
        .join(' '),
    });
    const waste = position.stock;
    const game = stillGame({ scoring: 'windows', draw, position: { ...position, stock: [], waste } });
    return playAll(game, waste.slice(1).reverse().map(home));
  }
  const scoresByPass = (game, length) => Array.from({ length }, () => playAll(game, draws(2)).score);

  it('charges 100 for each turn of the waste in draw 1', () => {
    expect(scoresByPass(with120Points(1), 2)).to.deep.equal([20, 0]);
  });

  it('charges 20 from the fourth turn of the waste in draw 3', () => {
    expect(scoresByPass(with120Points(3), 5)).to.deep.equal([120, 120, 120, 100, 80]);
  });

  it('takes 2 off for every 10 seconds, down to 0', () => {
    const { game, wait } = timedGame(options);
    game.play(onto('9S', 5));
    const scores = [9_999, 1, 10_000, 10_000].map((ms) => {
      wait(ms);
      return game.score;
    });
    expect(scores).to.deep.equal([5, 3, 1, 0]);
    expect(playAll(game, [home('9D')]).score).to.equal(15 - 6);
  });

  for (const [ms, score] of [
    [29_999, 36],
    [30_000, 34 + 23_333],
    [101_500, 20 + 6_930],
    [1_000_000, 700],
  ]) {
    it(`scores ${score} for 40 points and a win in ${ms} ms`, () => {
      expect(winAfter('windows', ms).score).to.equal(score);
    });
  }
});

describe('vegas scoring', () => {
  it('starts at -52 and pays 5 for each card now on a foundation', () => {
    expect(stillGame({ deal: 1, scoring: 'vegas' }).score).to.equal(-52);
    const moves = [home('9S'), onto('QH', 2), onto('8C', 4)];
    expect(scoresAfter({ scoring: 'vegas', position: MIDGAME }, moves)).to.deep.equal([113, 113, 108]);
  });

  it('has no bonus', () => {
    expect(winAfter('vegas', 40_000).breakdown).to.deep.equal({ cards: 208, time: 0, moves: 0 });
  });
});

describe('no scoring', () => {
  it('stays at 0', () => {
    expect(winAfter('none', 40_000).score).to.equal(0);
  });
});
