/** The board by itself, with no game behind it. */
import { expect } from '@open-wc/testing';
import { html, LitElement } from 'lit';
import { defineBoard } from '../../src/board/board.js';
import { GestureController } from '../../src/board/input/gesture-controller.js';
import { layOutTable } from '../../src/board/layout.js';
import { originsOf } from '../../src/board/placements.js';
import { visiblePiles } from '../../src/board/view.js';
import { initialPosition } from '../../src/core/deals.js';
import { applyMove, legalMovesOf } from '../../src/core/moves.js';
import { Translator } from '../../src/locales/translator.js';
import { click, drag, press } from '../support/input.js';

defineBoard();
customElements.define(
  'board-owner',
  class extends LitElement {
    gestures = new GestureController(this);
    render() {
      return html`<klondike-table
        style="display: block; width: 700px; height: 500px"
        .view=${this.view}
        .onIntent=${(intent) => this.intents.push(intent) > 0}
      ></klondike-table>`;
    }
  },
);

const translator = new Translator('en', {});
const viewOf = (position, more = {}, options = {}) => ({
  piles: visiblePiles(position, options),
  movesOf: (card) => legalMovesOf(position, card),
  draw: 1,
  recyclesLeft: Infinity,
  interactive: true,
  translator,
  ...more,
});

const lesson = {
  stock: [],
  waste: [],
  foundations: { C: [], D: [], H: [], S: [] },
  tableau: [['??', '7S'], ['8D'], [], ['??'], [], [], []].map((cards) => ({
    down: cards.slice(0, -1),
    up: cards.slice(-1),
  })),
};
const shown = ['tableau-0', 'tableau-1', 'tableau-3'];

describe('the board', () => {
  let owner;
  afterEach(() => owner?.remove());

  async function mount(view) {
    owner = Object.assign(document.createElement('board-owner'), { view, intents: [] });
    await document.body.appendChild(owner).updateComplete;
    const table = owner.shadowRoot.querySelector('klondike-table');
    await table.updateComplete;
    return table;
  }
  const moves = () => owner.intents.filter(({ type }) => type === 'move').map(({ move }) => move);

  it('is told of no hidden card, and of no card at all while they are concealed', () => {
    const position = initialPosition(1);
    const cardsIn = (piles) =>
      JSON.stringify(piles)
        .match(/"[2-9TJQKA][CDHS]"/g)
        ?.map(JSON.parse) ?? [];
    expect(cardsIn(visiblePiles(position))).to.deep.equal(position.tableau.flatMap(({ up }) => up));
    expect(cardsIn(visiblePiles(position, { isConcealed: true }))).to.deep.equal([]);
  });

  it('draws only the piles of its view, and an unknown card as a back', async () => {
    const table = await mount(viewOf(lesson, {}, { shown }));
    const piles = [...table.querySelectorAll('[data-pile]')].map((pile) => [
      pile.dataset.pile,
      ...[...pile.querySelectorAll('[part~=card]')].map((card) => card.dataset.card ?? card.part[1]),
    ]);
    expect(piles).to.deep.equal([
      ['tableau-0', 'face-down', '7S'],
      ['tableau-1', '8D'],
      ['tableau-3', 'face-down'],
    ]);
  });

  it('asks for a move by clicks, a drag or keys, and moves no card itself', async () => {
    const table = await mount(viewOf(lesson, {}, { shown }));
    const card = (name) => table.querySelector(`[data-card="${name}"]`);
    await click(card('7S'));
    await click(card('8D'));
    await drag(card('7S'), card('8D'));
    table.focus();
    await press('s', 'ArrowUp', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter');
    expect(moves()).to.deep.equal(Array(3).fill({ card: '7S', to: 'tableau-1' }));
    expect(card('7S').closest('[data-pile]').dataset.pile).to.equal('tableau-0');
  });

  it("takes its owner's layout", async () => {
    const layOut = (inputs) => layOutTable({ ...inputs, height: 321 });
    const table = await mount(viewOf(lesson, { layOut }));
    expect(table.style.getPropertyValue('--height')).to.equal('321px');
  });

  it('touches only the piles that a move changes', async () => {
    const position = initialPosition(1);
    const table = await mount(viewOf(position));
    const touched = new Set();
    const observer = new MutationObserver((records) =>
      records.forEach(({ target }) => touched.add(target.closest('[data-pile]')?.dataset.pile)),
    );
    observer.observe(table, { subtree: true, childList: true, attributes: true });
    table.view = viewOf(applyMove(position, 'draw', 1)[0]);
    await table.updateComplete;
    expect([...touched]).to.have.members(['stock', 'waste']);
  });
});

describe('where a card came from', () => {
  /** A card is written as its pile's letter and its index, and then its name if that shows. */
  const origins = (before, after) => {
    const read = (text) =>
      text.split(' ').map((word) => ({ pile: word[0], index: +word[1], card: word.slice(3) || undefined }));
    return originsOf(read(before), read(after))
      .map((from) => (from ? from.pile + from.index : '-'))
      .join(' ');
  };

  it('is found by name for a face, and by place for a card that turns over', () => {
    expect(origins('a0 a1:7S b0:8D', 'a0:KH b0:8D b1:7S')).to.equal('a0 b0 a1');
    expect(origins('a0:KH b0:8D b1:7S', 'a0 a1:7S b0:8D')).to.equal('a0 b1 b0');
  });

  it('is reversed between stock and waste: in a draw, its undo and a new pass', () => {
    expect(origins('s0 s1 s2', 's0 w0:AS w1:2S')).to.equal('s0 s2 s1');
    expect(origins('s0 w0:AS w1:2S', 's0 s1 s2')).to.equal('s0 w1 w0');
    expect(origins('w0:AS w1:2S', 's0 s1')).to.equal('w1 w0');
  });

  it('is nowhere for a card that was not there', () => {
    expect(origins('a0:AS', 'a0:AS b0:2S')).to.equal('a0 -');
  });
});
