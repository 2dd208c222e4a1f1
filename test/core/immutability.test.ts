import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/index.js';
import { DECK, draws, home, MIDGAME, onto, playAll, snapshot, stillGame } from './support.js';

/** Empties every object and array within `value`, as far as they allow it. */
function vandalize(value) {
  if (typeof value !== 'object' || !value) return;
  for (const [key, part] of Object.entries(value)) {
    vandalize(part);
    Reflect.deleteProperty(value, key);
  }
}

describe('a game shares nothing that can be changed', () => {
  for (const [name, start] of Object.entries({ cards: { deal: DECK }, position: { position: MIDGAME } })) {
    it(`in what it returns, begun from ${name}`, () => {
      const game = stillGame(start);
      playAll(game, [game.legalMoves()[0], 'draw']);
      const before = snapshot(game);
      vandalize([game.position, game.rules, game.deal, game.history, game.aids, game.breakdown]);
      vandalize([game.legalMoves(), game.toJSON()]);
      expect(snapshot(game)).to.deep.equal(before);
    });

    it(`with the ${name} that it was given`, () => {
      const options = structuredClone(start);
      const game = stillGame(options);
      vandalize(options);
      expect(options).to.deep.equal({});
      expect(snapshot(game)).to.deep.equal(snapshot(stillGame(start)));
    });

    it(`with the save that it was loaded from, begun from ${name}`, () => {
      const original = playAll(stillGame(start), ['draw']);
      const saved = original.toJSON();
      const game = KlondikeGame.fromJSON(saved);
      vandalize(saved);
      expect(snapshot(game)).to.deep.equal(snapshot(original));
    });
  }

  it('with a move that it was given, whose other fields it drops', () => {
    const move = { ...home('9S'), note: 'mine' };
    const game = playAll(stillGame({ position: MIDGAME }), [move]);
    move.card = 'KS';
    expect(game.history).to.deep.equal([home('9S')]);
  });

  it('with its listeners', () => {
    const [watched, unwatched] = [1, 2].map(() => stillGame({ position: MIDGAME }));
    watched.subscribe(vandalize);
    for (const game of [watched, unwatched]) playAll(game, [onto('QH', 2), ...draws(6)]).undo();
    expect(snapshot(watched)).to.deep.equal(snapshot(unwatched));
  });

  it('between a position and those after it', () => {
    const game = stillGame({ position: MIDGAME });
    const { position } = game;
    playAll(game, [onto('QH', 2), home('9S'), 'draw']);
    expect(position).to.deep.equal(MIDGAME);
  });
});
