import { expect } from '@open-wc/testing';
import {
  cards,
  expectRefusal,
  home,
  MIDGAME,
  onto,
  playAll,
  positionOf,
  RANKS,
  snapshot,
  stillGame,
  wonGame,
} from './support.js';

const midgame = () => stillGame({ position: MIDGAME });

describe('moves', () => {
  it('lists every legal move, pointless ones too', () => {
    expect(midgame().legalMoves()).to.have.deep.members([
      'draw',
      ...['9S', '9H', '9C'].map(home),
      ...[onto('9S', 0), onto('9S', 5), onto('9C', 0), onto('9C', 5)],
      ...[onto('QH', 2), onto('KH', 3), onto('KS', 3)],
      ...[onto('8C', 4), onto('8S', 4), onto('8D', 6), onto('8H', 6)],
    ]);
  });

  it('moves a card with those on top of it, and turns up the card beneath in the same move', () => {
    const game = playAll(midgame(), [onto('QH', 2)]);
    expect(game.position.tableau[0]).to.deep.equal({ down: ['KC'], up: ['JC'] });
    expect(game.position.tableau[2]).to.deep.equal({ down: [], up: cards('KS QH JS TD') });
    expect(game.moveCount).to.equal(1);
  });

  it('splits a run without turning a card up', () => {
    const position = positionOf({ stock: 'KD KH KS', columns: ['KC QS | QH JS', 'QD'] });
    const { tableau } = playAll(stillGame({ position }), [onto('JS', 1)]).position;
    expect(tableau[0]).to.deep.equal({ down: ['KC', 'QS'], up: ['QH'] });
    expect(tableau[1].up).to.deep.equal(['QD', 'JS']);
  });

  it('fills an empty column with a King that leads a run', () => {
    const { tableau } = playAll(midgame(), [onto('QH', 2), onto('KS', 3)]).position;
    expect(tableau[2]).to.deep.equal({ down: [], up: [] });
    expect(tableau[3].up).to.deep.equal(cards('KS QH JS TD'));
  });

  it('builds a foundation from the Ace', () => {
    const game = stillGame({
      position: positionOf({ stock: RANKS.slice(2).join('S ') + 'S', columns: ['AS', '2S'] }),
    });
    expect(game.isLegal(home('2S'))).to.be.false;
    expect(playAll(game, [home('AS'), home('2S')]).position.foundations.S).to.deep.equal(['AS', '2S']);
  });

  it('brings the top card of a foundation back to a column', () => {
    const { foundations, tableau } = playAll(midgame(), [onto('8S', 4)]).position;
    expect(foundations.S.at(-1)).to.equal('7S');
    expect(tableau[4].up).to.deep.equal(['9H', '8S']);
  });

  it('never moves a card by itself', () => {
    const game = playAll(stillGame({ position: positionOf({ columns: ['KS', 'KH'] }) }), [home('KS')]);
    expect(game.position).to.deep.equal(positionOf({ columns: ['', 'KH'] }));
    expect(game.status).to.equal('playing');
  });

  it('has no moves after a win', () => {
    const game = wonGame();
    expect(game.legalMoves()).to.deep.equal([]);
    expectRefusal(() => game.play(onto('KS', 0)), 'illegal-move', 'won');
  });

  const illegal = [
    ['the same colour', onto('QH', 1), 'KH'],
    ['a gap in rank', onto('9S', 1), '9S'],
    ['building upwards', onto('TH', 6), 'TH'],
    ['a Queen in an empty column', onto('QH', 3), 'King'],
    ['a face-down card', onto('KC', 3), 'face down'],
    ['a card of the stock', onto('KD', 3), 'face down'],
    ['a covered card of the waste', home('9D'), 'covered'],
    ['a covered card of a foundation', onto('7H', 4), 'covered'],
    ['a run to a foundation', home('JS'), 'covered'],
    ['a gap on a foundation', home('TH'), 'TH'],
    ['a move to the same column', onto('KS', 2), 'already'],
    ['a move to the same foundation', home('8S'), 'already'],
    ['an eighth column', onto('KS', 7), 'tableau-7'],
    ['the waste as a destination', { card: 'KS', to: 'waste' }, 'waste'],
    ['an unknown card', home('1S'), '1S'],
    ['a move without a destination', { card: '9S' }, '9S'],
    ['an unknown word', 'deal', 'deal'],
    ['null', null, 'null'],
    ['undefined', undefined, 'undefined'],
  ];
  for (const [name, move, cause] of illegal) {
    it(`refuses ${name}, and changes nothing`, () => {
      const game = playAll(midgame(), ['draw']);
      game.undo();
      const before = snapshot(game);
      const heard = [];
      game.subscribe((change) => heard.push(change));
      expect(game.isLegal(move)).to.be.false;
      expectRefusal(() => game.play(move), 'illegal-move', cause);
      expect(snapshot(game)).to.deep.equal(before);
      expect(heard).to.deep.equal([]);
    });
  }
});
