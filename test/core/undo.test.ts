import { expect } from '@open-wc/testing';
import { draws, home, MIDGAME, playAll, snapshot, stillGame, timedGame, WIN, wonGame } from './support.js';

function undoAll(game) {
  let count = 0;
  while (game.undo()) count++;
  return count;
}

describe('undo and redo', () => {
  it('do nothing in a new game', () => {
    const game = stillGame();
    const before = snapshot(game);
    expect([game.canUndo, game.canRedo, game.undo(), game.redo()]).to.eql([false, false, false, false]);
    expect(snapshot(game)).to.deep.equal(before);
  });

  it('tell which move redo would play', () => {
    const game = playAll(stillGame({ position: MIDGAME }), [home('9C')]);
    expect(game.redoMove).to.be.null;
    game.undo();
    expect(game.redoMove).to.deep.equal(home('9C'));
  });

  it('turn a card back down and up again, with its points', () => {
    const game = playAll(stillGame({ position: MIDGAME, scoring: 'windows' }), [home('9C')]);
    const { position } = game;
    expect(game.undo()).to.be.true;
    expect(game).to.deep.include({ position: MIDGAME, score: 0, moveCount: 0, history: [], canRedo: true });
    expect(game.redo()).to.be.true;
    expect(game).to.deep.include({
      position,
      score: 15,
      moveCount: 1,
      history: [home('9C')],
      canRedo: false,
    });
  });

  it('restore points that a penalty cut off at 0', () => {
    const game = playAll(stillGame({ position: MIDGAME, scoring: 'windows' }), [home('9C'), ...draws(5)]);
    expect(game.score).to.equal(0);
    game.undo();
    expect(game.score).to.equal(15);
  });

  it('forget the undone moves at a new move', () => {
    const game = playAll(stillGame({ position: MIDGAME }), draws(3));
    undoAll(game);
    expect(playAll(game, [home('9S')])).to.deep.include({ canRedo: false, history: [home('9S')] });
  });

  for (const [undoLimit, depth] of [
    [undefined, 20],
    [0, 0],
    [1, 1],
    [50, 30],
    ['unlimited', 30],
  ]) {
    it(`go ${depth} of 30 moves back and forth with the limit ${undoLimit}`, () => {
      const game = playAll(stillGame({ deal: 1, undoLimit }), draws(30));
      expect(undoAll(game)).to.equal(depth);
      expect(game).to.include({ moveCount: 30 - depth, canUndo: false });
      while (game.canRedo) game.redo();
      expect(game.moveCount).to.equal(30);
      expect(undoAll(game)).to.equal(depth);
    });
  }

  it('never reach a move that has fallen out of the limit', () => {
    const game = playAll(stillGame({ deal: 1, undoLimit: 3 }), draws(10));
    undoAll(game);
    expect(undoAll(playAll(game, ['draw']))).to.equal(1);
  });

  it('end at the win', () => {
    const game = wonGame();
    expect([game.canUndo, game.undo(), game.redo(), game.status]).to.eql([false, false, false, 'won']);
  });
});

describe('restart', () => {
  it('begins the same deal under the same rules', () => {
    const { game, wait } = timedGame({ deal: 7, draw: 3, scoring: 'vegas' });
    const { position, rules } = game;
    playAll(game, draws(12)).undo();
    wait(3_000);
    game.restart();
    wait(3_000);
    expect(game).to.deep.include({ deal: 7, position, rules, status: 'ready', score: -52, elapsedMs: 0 });
    expect(game).to.deep.include({ moveCount: 0, history: [], canUndo: false, canRedo: false });
  });

  it('goes back to a given position', () => {
    const game = playAll(stillGame({ position: MIDGAME }), [home('9C')]);
    game.restart();
    expect(game.position).to.deep.equal(MIDGAME);
  });

  it('lets a won game be won again', () => {
    const game = wonGame();
    game.restart();
    expect(playAll(game, WIN.moves).status).to.equal('won');
  });
});
