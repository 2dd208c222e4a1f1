import { expect } from '@open-wc/testing';
import { draws, expectRefusal, home, playAll, positionOf, stillGame } from './support.js';

const position = positionOf({ stock: 'KC KD KH KS' });

describe('the stock', () => {
  const talon = ({ position: { stock, waste } }) => [stock.join(' '), waste.join(' ')];

  it('turns one card in draw 1', () => {
    expect(talon(playAll(stillGame({ position }), ['draw']))).to.deep.equal(['KC KD KH', 'KS']);
  });

  it('turns three cards one by one in draw 3, and fewer if fewer are left', () => {
    const game = stillGame({ position, draw: 3 });
    expect(talon(playAll(game, ['draw']))).to.deep.equal(['KC', 'KS KH KD']);
    expect(['KS', 'KH', 'KD'].filter((card) => game.isLegal(home(card)))).to.deep.equal(['KD']);
    expect(talon(playAll(game, ['draw']))).to.deep.equal(['', 'KS KH KD KC']);
  });

  it('turns the waste over as one move, without drawing', () => {
    const game = playAll(stillGame({ position, draw: 3 }), draws(3));
    expect(game.position).to.deep.equal(position);
    expect(game).to.include({ moveCount: 3, pass: 2 });
  });

  it('has no draw when stock and waste are empty', () => {
    const game = stillGame({ position: positionOf({ columns: ['KS'] }) });
    expect(game.legalMoves()).not.to.include('draw');
    expectRefusal(() => game.play('draw'), 'illegal-move', 'empty');
  });
});

describe('passes', () => {
  for (const [draw, drawsPerPass] of [
    [1, 24],
    [3, 8],
  ]) {
    for (const passes of [1, 2, 3]) {
      it(`end after ${passes} in draw ${draw}`, () => {
        const game = stillGame({ deal: 1, draw, passes });
        expect(game.recyclesLeft).to.equal(passes - 1);
        playAll(game, draws(passes * drawsPerPass + passes - 1));
        expect(game).to.include({ pass: passes, recyclesLeft: 0 });
        expect(game.legalMoves()).not.to.include('draw');
        expectRefusal(() => game.play('draw'), 'illegal-move', 'pass');
      });
    }
  }

  it('do not run out by default', () => {
    const game = playAll(stillGame({ position }), draws(500));
    expect(game).to.include({ pass: 101, recyclesLeft: Infinity });
  });

  it('leave the waste playable when they have run out', () => {
    const game = playAll(stillGame({ position, passes: 1 }), [...draws(4), ...position.stock.map(home)]);
    expect(game.status).to.equal('won');
  });

  it('come back with an undo or a restart', () => {
    const game = playAll(stillGame({ position, passes: 2 }), draws(5));
    game.undo();
    expect(game.recyclesLeft).to.equal(1);
    playAll(game, ['draw']).restart();
    expect(game.recyclesLeft).to.equal(1);
  });
});
