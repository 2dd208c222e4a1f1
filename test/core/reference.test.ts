import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/index.js';
import { fetchData, wonGames } from '../support/data.js';

const numberedDeals = await (await fetchData('numbered-deals.json')).json();

describe('reference data', () => {
  wonGames.forEach(({ deal, draw, moves }, index) => {
    it(`replays won game ${index + 1} (draw ${draw})`, () => {
      const game = new KlondikeGame({ deal, draw, now: () => 0 });
      for (const move of moves) {
        expect(game.legalMoves()).to.deep.include(move);
        game.play(move);
      }
      expect(game.status).to.equal('won');
      expect(game.history).to.deep.equal(moves);
      expect(game.score).to.equal(520 + 300 + 300 - moves.length);
    });
  });

  for (const [number, position] of Object.entries(numberedDeals)) {
    it(`lays out deal ${number} as PySolFC does`, () => {
      expect(new KlondikeGame({ deal: Number(number) }).position).to.deep.equal(position);
    });
  }
});
