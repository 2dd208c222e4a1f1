import { expect } from '@open-wc/testing';
import { draws, expectRefusal, playAll, stillGame } from './support.js';

const NONE = { undos: 0, hints: 0, restarts: 0, assisted: false };

describe('aids', () => {
  it('count the undos that did something, and a redo takes none back', () => {
    const game = playAll(stillGame(), draws(2));
    expect(game.aids).to.deep.equal(NONE);
    for (let tries = 0; tries < 5; tries++) game.undo();
    game.redo();
    expect(game.aids).to.deep.equal({ ...NONE, undos: 2 });
  });

  it('are kept by a restart, which counts as one', () => {
    const game = playAll(stillGame(), ['draw']);
    game.undo();
    for (const aid of ['hint', 'assisted', 'hint']) game.recordAid(aid);
    game.restart();
    expect(game.aids).to.deep.equal({ undos: 1, hints: 2, restarts: 1, assisted: true });
  });

  it('refuse an unknown kind', () => {
    const game = stillGame();
    expectRefusal(() => game.recordAid('luck'), 'bad-option', 'luck');
    expect(game.aids).to.deep.equal(NONE);
  });
});
