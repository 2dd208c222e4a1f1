import { expect } from '@open-wc/testing';
import { advise, chances } from '../../src/coach/index.js';
import { replay } from '../solver/playing.js';
import { LAST_MOVE } from '../support/positions.js';
import { lookalike, newGame } from './games.js';
import { playCarelessly } from './losers.js';

describe('chances', () => {
  it("are the coach's own, before the first move and after each", () => {
    const game = newGame({ deal: 3, draw: 3 });
    const said = playCarelessly(newGame({ deal: 3, draw: 3 }), 3).history.map((move) => {
      const chance = advise(game, { samples: 1 })?.chance ?? 0;
      game.play(move);
      return chance;
    });
    expect(chances(game)).to.deep.equal([...said, advise(game, { samples: 1 })?.chance ?? 0]);
    expect(said[0]).to.be.within(0.1, 0.9);
  });

  it('are certain of a win that is in sight, and after it', () => {
    const game = replay(newGame({ position: LAST_MOVE }), [{ card: 'KS', to: 'foundation' }]);
    expect(chances(game)).to.deep.equal([1, 1]);
  });

  it('are the same however the unseen cards lie', () => {
    for (const options of [{ deal: 2 }, { deal: 11, draw: 3 }, { deal: 3, draw: 3, passes: 3 }] as const) {
      const game = replay(
        newGame(options),
        playCarelessly(newGame(options), options.deal).history.slice(0, 24),
      );
      const other = lookalike(game, 1);
      expect(other.position).not.to.deep.equal(game.position);
      expect(chances(other)).to.deep.equal(chances(game));
    }
  });
});
