import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/index.js';
import { expectRefusal, MIDGAME } from './support.js';

describe('options', () => {
  it('have defaults, also when given as undefined', () => {
    const rules = { draw: 1, passes: 'unlimited', scoring: 'classic', undoLimit: 20 };
    expect(new KlondikeGame().rules).to.deep.equal(rules);
    expect(new KlondikeGame({ draw: undefined, passes: undefined }).rules).to.deep.equal(rules);
  });

  it('limit the passes under vegas, unless told otherwise', () => {
    const passes = (rules) => new KlondikeGame({ scoring: 'vegas', ...rules }).rules.passes;
    expect([{}, { draw: 3 }, { passes: 2 }, { passes: 'unlimited' }].map(passes)).to.eql([
      1,
      3,
      2,
      'unlimited',
    ]);
  });

  const bad = {
    draw: [0, 2, '3', null],
    passes: [0, -1, 1.5, NaN, Infinity, 'many'],
    scoring: ['standard', '', 1],
    undoLimit: [-1, 0.5, '20', true],
    now: [0, 'now'],
  };
  for (const [name, values] of Object.entries(bad)) {
    it(`refuse a bad ${name}, naming it and its value`, () => {
      for (const value of values) {
        expectRefusal(() => new KlondikeGame({ [name]: value }), 'bad-option', name, String(value));
      }
    });
  }

  it('must be an object', () => {
    for (const options of [null, 7, 'AS', []]) expectRefusal(() => new KlondikeGame(options), 'bad-option');
  });

  it('cannot hold both a deal and a position', () => {
    expectRefusal(() => new KlondikeGame({ deal: 1, position: MIDGAME }), 'bad-option', 'both');
  });
});
