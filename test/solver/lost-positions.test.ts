import { expect } from '@open-wc/testing';
import { LostPositions, UNSEEN } from '../../src/solver/lost-positions.js';
import { seeds } from './cross-checks.js';
import { finish } from './playing.js';

/** Keys that differ from one another in one word at a time, beginning with all zeros. */
const keyOf = (index: number) => [index % 20, Math.floor(index / 20) % 20, Math.floor(index / 400)] as const;

describe('the table of lost positions', () => {
  it('gathers the places that were refuted', () => {
    const table = new LostPositions();
    expect(table.refuted(0, 0, 0)).to.equal(UNSEEN);
    table.add(0, 0, 0, 0b001);
    table.add(0, 0, 0, 0b100);
    expect(table.refuted(0, 0, 0)).to.equal(0b101);
  });

  for (const mayGrow of [true, false]) {
    it(
      mayGrow ? 'keeps its entries as it grows' : 'forgets when it is full, but never mixes entries up',
      () => {
        const table = new LostPositions();
        const indexes = seeds(8000, 0);
        for (const index of indexes) {
          table.add(...keyOf(index), index);
          if (mayGrow && table.isCrowded) finish(table.growing());
        }
        const kept = indexes.filter((index) => table.refuted(...keyOf(index)) !== UNSEEN);
        expect(kept.map((index) => table.refuted(...keyOf(index)))).to.deep.equal(kept);
        expect(kept.length).to.be.within(...((mayGrow ? [7900, 8000] : [100, 1000]) as [number, number]));
      },
    );
  }
});
