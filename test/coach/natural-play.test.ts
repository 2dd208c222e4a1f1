import { expect } from '@open-wc/testing';
import { advise } from '../../src/coach/index.js';
import type { GameOptions, KlondikeGame } from '../../src/core/index.js';
import { replay } from '../solver/playing.js';
import { scaled } from '../support/long.js';
import { position } from '../support/positions.js';
import { newGame } from './games.js';

function follow(options: GameOptions): KlondikeGame {
  const game = newGame(options);
  for (let advice; (advice = advise(game, { samples: 1 }));) replay(game, advice.moves);
  return game;
}

const playDeals = (count: number, rules: GameOptions) =>
  Array.from({ length: count }, (_, index) => follow({ ...rules, deal: index + 1 }));

function medianOfWins(games: KlondikeGame[], measure: (game: KlondikeGame) => number): number {
  const values = games.filter(({ status }) => status === 'won').map(measure);
  return values.sort((a, b) => a - b)[values.length >> 1]!;
}

describe('the coach plays as a person would:', () => {
  it('it turns up a card before it has seen the stock, in the column that hides more', () => {
    const start = position({
      columns: ['2C | 9S', '3C 4C 6C 7C 8C | 9C', '| TD', '| 5D', '| 5H', '| KS', '| KC'],
    });
    expect(advise(newGame({ position: start }))!.moves).to.deep.equal([{ card: '9C', to: 'tableau-2' }]);
  });

  it('its wins in draw 1 take few moves, and keep their points under Windows scoring', () => {
    const games = playDeals(scaled(150, 1 / 6), { draw: 1, scoring: 'windows' });
    expect(medianOfWins(games, ({ moveCount }) => moveCount)).to.be.at.most(170);
    expect(medianOfWins(games, ({ score }) => score)).to.be.at.least(450);
  });

  it('under Vegas scoring it ends with no card that could still go to a foundation', () => {
    for (const game of playDeals(scaled(200, 1 / 10), { draw: 1, scoring: 'vegas' }))
      expect(game.legalMoves().filter((move) => move !== 'draw' && move.to === 'foundation')).to.be.empty;
  });
});
