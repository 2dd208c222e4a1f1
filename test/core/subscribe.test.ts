import { expect } from '@open-wc/testing';
import { draws, expectRefusal, home, MIDGAME, onto, playAll, stillGame } from './support.js';

describe('subscribe', () => {
  let game, heard;
  const types = () => heard.map(({ type }) => type);
  beforeEach(() => {
    game = stillGame({ position: MIDGAME, draw: 3, scoring: 'windows' });
    heard = [];
    game.subscribe((change) => heard.push(change));
  });

  it('tells all about a move', () => {
    game.play(onto('QH', 2));
    const moved = { move: onto('QH', 2), cards: ['QH', 'JS', 'TD'], from: 'tableau-0', to: 'tableau-2' };
    expect(heard).to.eql([{ type: 'move', ...moved, flipped: 'JC', source: 'host', moveCount: 1, score: 5 }]);
  });

  it('names the piles of a foundation move, a draw and a turn of the waste', () => {
    playAll(game, [home('9S'), ...draws(3)]);
    expect(heard.map(({ from, to, cards, flipped }) => [from, to, cards.join(' '), flipped])).to.deep.equal([
      ['waste', 'foundation-S', '9S', null],
      ['stock', 'waste', 'TC JD QD', null],
      ['stock', 'waste', 'KD', null],
      ['waste', 'stock', 'KD QD JD TC 9D', null],
    ]);
  });

  it('tells of an undo, and of a redo as a move', () => {
    game.play(home('9S'), { source: 'player' });
    game.undo();
    game.redo({ source: 'player' });
    expect(heard[0].source).to.equal('player');
    expect(heard.slice(1)).to.eql([{ type: 'undo', move: home('9S'), moveCount: 0, score: 0 }, heard[0]]);
  });

  it('tells of a restart', () => {
    game.restart();
    expect(heard).to.deep.equal([{ type: 'restart', deal: null, rules: game.rules, resumed: false }]);
  });

  it('tells only of what changed something', () => {
    for (const action of ['undo', 'redo', 'resume', 'pause', 'pause', 'resume', 'resume']) game[action]();
    expect(heard).to.deep.equal([{ type: 'pause' }, { type: 'resume' }]);
  });

  it('calls a listener after the change, until that subscription is ended', () => {
    const counts = [];
    const listener = () => counts.push(game.moveCount);
    const [first, second] = [game.subscribe(listener), game.subscribe(listener)];
    for (const unsubscribe of [first, first, second, second]) {
      game.play('draw');
      unsubscribe();
    }
    expect(counts).to.deep.equal([1, 1, 2, 3]);
  });

  it('keeps the order for everyone when a listener acts on the game', () => {
    const later = [];
    game.subscribe(({ type }) => type === 'move' && game.undo());
    game.subscribe(({ type }) => later.push(type));
    game.play('draw');
    expect(types()).to.deep.equal(['move', 'undo']);
    expect(later).to.deep.equal(['move', 'undo']);
  });

  it('lets a listener go first', () => {
    game.subscribe(() => heard.push({ type: 'first' }), { first: true });
    game.play('draw');
    expect(types()).to.deep.equal(['first', 'move']);
  });

  it('keeps the move and tells the others when a listener throws', () => {
    game.subscribe(() => {
      throw new Error('from the listener');
    });
    game.subscribe((change) => heard.push(change));
    expect(() => game.play('draw')).to.throw('from the listener');
    expect(types()).to.deep.equal(['move', 'move']);
    expect(game.moveCount).to.equal(1);
  });

  it('refuses a listener that is no function', () => {
    expectRefusal(() => game.subscribe({}), 'bad-option', 'function');
  });
});
