import { expect } from '@open-wc/testing';
import '../../src/viewer/index.js';
import { MIDGAME } from '../support/positions.js';
import { frames, mountGame, page, until } from '../support/table.js';

const DESKTOP = { width: 1280, height: 800 };
const hasFetched = () => performance.getEntriesByType('resource').some(({ name }) => /courts/.test(name));
const rankHeightOf = (card) => card.querySelector('path[stroke-width]').getBoundingClientRect().height;

/** The tests run in this order, because a page fetches the figures only once. */
describe('the court figures', () => {
  before(() => performance.clearResourceTimings());

  /** How often the tables in the page have asked for the figures, which is known sooner than a request. */
  function countRequests(root) {
    const requests = [];
    root.addEventListener('courts-needed', (event) => requests.push(event), true);
    return requests;
  }

  it('are not fetched for simple faces, whose ranks are a quarter of the card', async () => {
    const table = await mountGame({ position: MIDGAME }, { faces: 'simple' }, DESKTOP);
    const requests = countRequests(table.el.shadowRoot);
    await frames(5);
    expect([requests.length, hasFetched()]).to.deep.equal([0, false]);
    expect(rankHeightOf(table.card('KH'))).to.be.at.least(0.24 * table.card('KH').offsetWidth);
  });

  it('wait until a table or a viewer is near the screen', async () => {
    page().style.paddingTop = '5000px';
    const table = await mountGame({ position: MIDGAME }, {}, DESKTOP);
    const viewer = document.createElement('klondike-viewer');
    Object.assign(viewer.style, { width: '900px', marginTop: '5000px' });
    viewer.textContent = 'Deal: 1';
    await page().appendChild(viewer).updateComplete;
    const [ofTable, ofViewer] = [table.el, viewer].map(({ shadowRoot }) => countRequests(shadowRoot));
    await frames(5);
    expect([ofTable.length, ofViewer.length, hasFetched()]).to.deep.equal([0, 0, false]);

    scrollTo(0, 5000 - 1.3 * innerHeight);
    await until(() => table.card('KH').querySelectorAll('path').length > 10);
    expect([ofTable.length, ofViewer.length, hasFetched()]).to.deep.equal([1, 0, true]);
    viewer.scrollIntoView();
    await until(() => ofViewer.length);
  });
});
