import { expect } from '@open-wc/testing';
import { draws, expectRefusal, home, playAll, positionOf, reload, timedGame } from './support.js';

describe('the clock', () => {
  let game, wait;
  beforeEach(() => {
    ({ game, wait } = timedGame({ position: positionOf({ stock: 'KS' }) }));
  });

  function readingAfter(ms) {
    wait(ms);
    return game.elapsedMs;
  }

  it('starts at the first move', () => {
    expect(readingAfter(1_000)).to.equal(0);
    expect(game).to.include({ status: 'ready', clockRunning: false });
    game.play('draw');
    expect(readingAfter(1_500)).to.equal(1_500);
    expect(game).to.include({ status: 'playing', clockRunning: true });
  });

  it('is not started by a refused move, or by resuming', () => {
    expectRefusal(() => game.play(home('KS')), 'illegal-move');
    game.pause();
    game.resume();
    expect(readingAfter(1_000)).to.equal(0);
  });

  it('runs on through an undo, even of the first move', () => {
    game.play('draw');
    wait(1_000);
    game.undo();
    expect(readingAfter(1_000)).to.equal(2_000);
  });

  it('stops for good at the win', () => {
    game.play('draw');
    wait(1_000);
    game.play(home('KS'));
    game.pause();
    game.resume();
    expect(readingAfter(9_000)).to.equal(1_000);
  });

  it('stands still from a pause until one resume', () => {
    game.play('draw');
    wait(1_000);
    game.pause();
    game.pause();
    expect([readingAfter(9_000), game.paused]).to.deep.equal([1_000, true]);
    game.resume();
    expect([readingAfter(500), game.paused]).to.deep.equal([1_500, false]);
  });

  it('lets play go on while paused, and stays paused', () => {
    game.pause();
    playAll(game, draws(2)).undo();
    expect(readingAfter(1_000)).to.equal(0);
    expect(game).to.include({ paused: true, moveCount: 1 });
    game.resume();
    expect(readingAfter(1_000)).to.equal(1_000);
  });

  it('waits for every hold and the pause, each on its own', () => {
    game.play('draw');
    const [first, second] = [game.holdClock(), game.holdClock()];
    game.pause();
    for (const release of [first, first, () => game.resume()]) {
      release();
      expect([readingAfter(1_000), game.paused]).to.deep.equal([0, true]);
    }
    second();
    expect(readingAfter(1_000)).to.equal(1_000);
  });

  it('stays held through a restart', () => {
    game.holdClock();
    game.restart();
    game.play('draw');
    expect(readingAfter(1_000)).to.equal(0);
  });

  it('reads whole milliseconds', () => {
    game.play('draw');
    expect(readingAfter(12.75)).to.equal(12);
  });

  for (const jump of [-60_000, NaN, Infinity]) {
    it(`stays sound, and can be saved, when its source jumps by ${jump}`, () => {
      game.play('draw');
      wait(jump);
      game.pause();
      expect(reload(game).elapsedMs).to.equal(0);
    });
  }
});
