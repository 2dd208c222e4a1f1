import { expect } from '@open-wc/testing';
import { click, emulateMedia } from '../support/input.js';
import { MIDGAME } from '../support/positions.js';
import { home, mountGame, toColumn, until } from '../support/table.js';

const cornerOf = (element) => {
  const { x, y } = element.getBoundingClientRect();
  return [x, y].map(Math.round);
};
const GHOST = '[part=table] [inert] > *';
const ghostCards = (table) => table.all(`${GHOST} [part~=card]`);

async function highlighted(move) {
  const table = await mountGame({ position: MIDGAME }, {}, { duration: '100s' });
  await table.skipMotion();
  table.el.highlight(move);
  await until(() => ghostCards(table).length);
  return table;
}

/** Where the ghost's first card is at this share of its way. */
function ghostAt(table, share) {
  const [animation] = table.find(GHOST).getAnimations();
  animation.currentTime = share * animation.effect.getTiming().duration;
  return cornerOf(ghostCards(table)[0]);
}

describe('the ghost of a hint', () => {
  for (const [name, move, count] of [
    ['a run', toColumn('9S', 5), 3],
    ['a King', toColumn('KH', 4), 1],
    ['the waste’s card', home('2H'), 1],
    ['a draw', 'draw', 1],
  ]) {
    it(`slides from ${name} to where the move then puts it`, async () => {
      const table = await highlighted(move);
      const placeOf = (pile) => cornerOf(move === 'draw' ? table.pile(pile) : table.card(move.card));
      expect(ghostCards(table)).to.have.length(count);
      expect(ghostAt(table, 0)).to.deep.equal(placeOf('stock'));
      const end = ghostAt(table, 0.75);
      await table.play(move);
      expect(ghostCards(table)).to.deep.equal([]);
      await table.skipMotion();
      expect(end).to.deep.equal(placeOf('waste'));
    });
  }

  it('is not taken for a card, and gives way to a click on one', async () => {
    const table = await highlighted(toColumn('9S', 5));
    expect([table.all('[data-card="9S"]').length, table.all('[part~=hinted]').length]).to.deep.equal([1, 4]);
    await click(table.card('9S'));
    expect([table.selected, ghostCards(table)]).to.deep.equal([['9S', '8H', '7C'], []]);
  });

  it('ends by itself, and comes again for the same hint', async () => {
    const table = await highlighted('draw');
    const [animation] = table.find(GHOST).getAnimations();
    animation.finish();
    await new Promise((done) => animation.addEventListener('finish', done));
    expect(ghostCards(table)).to.deep.equal([]);
    table.el.highlight('draw');
    await until(() => ghostCards(table).length === 1);
  });

  it('leaves the outlines alone where reduced motion is preferred', async () => {
    const table = await highlighted('draw');
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    table.el.highlight(toColumn('9S', 5));
    await table.el.updateComplete;
    expect([ghostCards(table), table.all('[part~=hinted]').length]).to.deep.equal([[], 4]);
  });
});
