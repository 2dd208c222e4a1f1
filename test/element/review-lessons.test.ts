import { expect } from '@open-wc/testing';
import { advise, chances, review } from '../../src/coach/index.js';
import { KlondikeGame } from '../../src/index.js';
import { playAsBeginner, playCarelessly } from '../coach/losers.js';
import { press } from '../support/input.js';
import { mount, until } from '../support/table.js';

/** Opens the review of a deal that has been played without a plan. */
async function mountReview(options, attributes = {}, play = playCarelessly) {
  const table = await mount(attributes, { width: 390, height: 700 });
  await table.set({ game: play(new KlondikeGame(options), options.deal) });
  await table.el.run('review');
  await table.el.updateComplete;
  return table;
}

const verdictOf = (table) => table.find('[part~=verdict]').textContent;
const stepOf = (table) => table.find('[part~=review-dialog] [part~=status]').textContent;
const partsOf = (table, part) => [...table.el.shadowRoot.querySelectorAll(`[part~=${part}]`)];
const graphOf = async (table) => (await until(() => table.find('[part=graph]')), table.find('[part=graph]'));
const hintedCard = (table) =>
  partsOf(table, 'hinted').find((card) => !card.matches('.destination'))?.dataset.card;

async function tryAgain(table) {
  await table.click('try-again');
  await table.click('confirm');
}

describe('a review explains the losing move:', () => {
  it('it names the other card for the place, and marks it with the cards that it hides', async () => {
    const table = await mountReview({ deal: 2 });
    expect(verdictOf(table)).to.include('The cards that you could see');
    expect(stepOf(table)).to.equal(
      'You played: 7 of Clubs onto the 8 of Hearts. The 7 of Spades needed that place, and now has nowhere to go. ' +
        'It hides 3 cards. Better: 7 of Spades onto the 8 of Hearts.',
    );
    const marked = partsOf(table, 'marked').map(({ dataset }) => dataset.card);
    expect(marked).to.deep.equal([undefined, undefined, undefined, '7S']);
    await press('Escape');
    await table.el.updateComplete;
    expect(partsOf(table, 'marked')).to.be.empty;
  });

  it('it marks no other card in the place of one that lies deep in the waste', async () => {
    const table = await mountReview({ deal: 260, draw: 3 }, {}, playAsBeginner);
    expect(stepOf(table)).to.include('The 10 of Spades needed that place');
    expect(partsOf(table, 'marked')).to.be.empty;
  });

  it('it says that the player could not have known only where the coach loses too', async () => {
    const close = await mountReview({ deal: 28, draw: 3 });
    expect(verdictOf(close)).to.include('a close choice');
    expect(stepOf(close)).to.include('You had not seen it yet. Better: leave the 5 of Hearts where it is');
    expect(verdictOf(await mountReview({ deal: 16, draw: 3 }))).to.include('you could not have known');
  });
});

describe("a review's graph", () => {
  it("says what it shows: the coach's chances, and none from the losing move on", async () => {
    const table = await mountReview({ deal: 4 });
    const graph = await graphOf(table);
    const { at } = review(table.game);
    const said = chances(table.game).map((chance, step) => (step > at ? 0 : chance));
    const heights = [...graph.querySelector('polyline').points].map(({ y }) => 1 - y);
    expect(heights).to.have.length(said.length);
    for (const [step, chance] of said.entries()) expect(heights[step]).to.be.closeTo(chance, 0.011);
    expect(graph.ariaLabel).to.include(`began at ${Math.round(100 * said[0])}%`);
    expect(graph.ariaLabel).to.include(`lowest at move ${at + 1}: 0%`);
    expect(table.dialog.innerText).to.match(/Chance of winning[^]*Losing move\s+100%\s+0%/);
    await press('ArrowRight');
    expect(stepOf(table)).to.include('Chance of winning: 0%.');
    await press('Home');
    expect(stepOf(table)).to.include(`Chance of winning: ${Math.round(100 * said[0])}%.`);
    await expect(table.el).to.be.accessible();
  });

  it('shows where a game that was won was nearly lost', async () => {
    const table = await mountReview({ deal: 76, draw: 3 });
    await graphOf(table);
    const said = chances(table.game);
    const lowest = said.indexOf(Math.min(...said));
    expect([table.game.status, said[lowest] < 0.5]).to.deep.equal(['won', true]);
    expect(partsOf(table, 'moment').map(({ ariaLabel }) => ariaLabel)).to.include(
      `Go to move ${lowest + 1}. This is where you came closest to losing.`,
    );
  });

  it('has a button for each large drop, which leads to its explanation', async () => {
    const table = await mountReview({ deal: 7 });
    await graphOf(table);
    const [{ ariaLabel }] = partsOf(table, 'moment');
    const [, number, explanation] = /^Go to move (\d+)\. (The card that turned up cut .*)/.exec(ariaLabel);
    table.button('show-moment').focus();
    await press('Enter');
    expect(stepOf(table)).to.include(`Move ${number} of`).and.include(explanation);
  });
});

describe('at an earlier mistake', () => {
  async function mountAtMistake() {
    const table = await mountReview({ deal: 9147, draw: 3 });
    await graphOf(table);
    await table.click('show-moment');
    return table;
  }

  it('the review says why, and shows the better line to its end', async () => {
    const table = await mountAtMistake();
    expect(stepOf(table)).to.match(
      /^Move 3 of \d+: 8 of Clubs onto the 9 of Diamonds\. This move cut your chance/,
    );
    expect(stepOf(table)).to.include('The 8 of Spades needed that place');
    await table.click('show-better');
    expect(stepOf(table)).to.include('Better, 1 of 1: 8 of Spades onto the 9 of Diamonds.');
    await press('End');
    expect(partsOf(table, 'marked').map(({ dataset }) => dataset.card)).to.deep.equal(['8S']);
    await table.click('show-mine');
    expect(stepOf(table)).to.match(/^Move 3 of/);
  });

  it('Try again goes on from there, with its better move marked', async () => {
    const table = await mountAtMistake();
    await tryAgain(table);
    expect([table.game.moveCount, hintedCard(table)]).to.deep.equal([2, '8S']);
  });
});

describe('after Try again', () => {
  it('the better move stays marked through a draw, until it is played', async () => {
    const table = await mountReview({ deal: 2 });
    const { better } = review(table.game);
    await tryAgain(table);
    expect(hintedCard(table)).to.equal('7S');
    await table.play('draw');
    await until(() => hintedCard(table) === '7S');
    expect(await table.el.hint()).to.deep.equal(better);
    await table.play(better);
    expect(partsOf(table, 'hinted')).to.be.empty;
  });

  it('fair hints follow the better line, and never the losing move, though the coach would play it', async () => {
    const table = await mountReview({ deal: 21, draw: 3 }, { hints: 'fair' });
    const { line } = review(table.game);
    expect(verdictOf(table)).to.include('you could not have known');
    await tryAgain(table);
    for (const move of line) {
      expect(await table.el.hint()).to.deep.equal(move);
      await table.play(move);
    }
    expect((await table.el.solve()).verdict).to.equal('winnable');
  });

  it('a fair hint in deal 15 is the other black Seven, and not the one that has just lost', async () => {
    const table = await mountReview({ deal: 15 }, { hints: 'fair' }, playAsBeginner);
    expect(stepOf(table)).to.include('You played: 7 of Clubs');
    await tryAgain(table);
    expect([hintedCard(table), (await table.el.hint()).card]).to.deep.equal(['7S', '7S']);
  });

  it('fair hints do not lead back to the losing move from off the better line', async () => {
    const table = await mountReview({ deal: 30 }, { hints: 'fair' });
    const { at } = review(table.game);
    const { card } = table.game.history[at];
    await tryAgain(table);
    for (let draws = 0; draws < 8; draws++) await table.play('draw');
    expect(advise(table.game).moves.map((move) => move.card)).to.include(card);
    for (let move = 'draw'; move === 'draw';) await table.play((move = await table.el.hint()));
    expect((await table.el.solve()).verdict).to.equal('winnable');
  });
});
