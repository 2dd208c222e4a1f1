import { expect } from '@open-wc/testing';
import {
  cards,
  DECK,
  draws,
  expectRefusal,
  MIDGAME,
  playAll,
  positionOf,
  reload,
  stillGame,
} from './support.js';

describe('a given position', () => {
  it('starts a game that has no deal', () => {
    const game = stillGame({ position: MIDGAME });
    expect(game).to.deep.include({ position: MIDGAME, deal: null, status: 'ready', moveCount: 0 });
  });

  it('may have 6 cards face down in a column and 24 in stock and waste', () => {
    const { position } = playAll(stillGame(), draws(5));
    expect(stillGame({ position }).position).to.deep.equal(position);
  });

  it('may be won already', () => {
    expect(reload(stillGame({ position: positionOf({}) })).status).to.equal('won');
  });

  const { foundations, tableau } = MIDGAME;
  const invalid = [
    ['a missing card', { ...MIDGAME, waste: ['9D'] }, '9S'],
    ['a repeated card', { ...MIDGAME, waste: cards('9D 9S KS') }, 'KS'],
    ['an unknown card', { ...MIDGAME, waste: cards('9D 9X') }, '9X'],
    ['a gap in a foundation', positionOf({ stock: '5H' }), 'foundation-H'],
    [
      'swapped foundations',
      { ...MIDGAME, foundations: { ...foundations, C: foundations.S, S: foundations.C } },
      'foundation-C',
    ],
    ['a missing foundation', { ...MIDGAME, foundations: { ...foundations, S: undefined } }, 'foundation-S'],
    ['a run of one colour', positionOf({ columns: ['KS QS'] }), 'QS'],
    ['a run that skips a rank', positionOf({ stock: 'KH QH', columns: ['KS JH'] }), 'JH'],
    ['an uncovered face-down card', positionOf({ columns: ['', 'KS |'] }), 'tableau-1'],
    ['7 cards face down', positionOf({ columns: ['KS QS JS TS 9S 8S 7S | 6S'] }), 'more than 6'],
    ['25 cards in stock and waste', positionOf({ stock: DECK.slice(28).join(' '), waste: '7S' }), '24'],
    ['six columns', { ...MIDGAME, tableau: tableau.toSpliced(3, 1) }, '7 columns'],
    ['a column that is a list', { ...MIDGAME, tableau: tableau.with(3, []) }, 'tableau-3'],
    ['no stock', { ...MIDGAME, stock: undefined }, 'stock'],
    ['text in its place', 'midgame', 'midgame'],
  ];
  for (const [fault, position, cause] of invalid) {
    it(`is refused for ${fault}`, () => {
      expectRefusal(() => stillGame({ position }), 'bad-position', cause);
    });
  }
});
