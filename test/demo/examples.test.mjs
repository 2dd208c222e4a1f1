import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { STEPS } from '../../demo/tutorial/lesson.js';
import {
  clickInTable,
  DAILY_DEAL,
  DAY,
  inTable,
  play,
  settle,
  startSite,
  TABLE,
  textOf,
  typeInto,
  useBrowser,
  waitForText,
  winningMoves,
} from './support.mjs';

const actionsOf = (page) =>
  page.$$eval(`${TABLE} >>> [data-action]`, (buttons) => buttons.map(({ dataset }) => dataset.action));

/** Clicks near the top, which is all that shows of a covered card. */
async function clickTop(page, selector) {
  const { x, y, width } = await (await inTable(page, selector)).boundingBox();
  await page.mouse.click(x + width / 2, y + 8);
}

async function clickMove(page, move) {
  if (move === 'draw') return clickTop(page, '[data-pile=stock]');
  await clickTop(page, `[data-card="${move.card}"]`);
  await clickTop(page, `[data-pile=${move.to === 'foundation' ? `foundation-${move.card[1]}` : move.to}]`);
}

describe('the examples', () => {
  const open = useBrowser();

  it('the tutorial is played to its end by clicks, and starts again', async (test) => {
    const page = await open(test, `${(await startSite(test)).url}/tutorial.html`);
    await clickMove(page, 'draw');
    await waitForText(page, '#step-task', 'Not that one yet.');
    assert.equal(await page.$eval(TABLE, ({ game }) => game.moveCount), 0);

    for (const { title, move } of STEPS.slice(0, -1)) {
      assert.equal(await textOf(page, '#step-title'), title);
      await inTable(
        page,
        move.card ? `[data-card="${move.card}"][part~=hinted]` : '[data-pile=stock] [part~=hinted]',
      );
      assert.deepEqual(await actionsOf(page), []);
      await clickMove(page, move);
    }
    await clickInTable(page, '[data-action=finish]');
    await waitForText(page, '#step-title', 'You won');
    await inTable(page, '[part~=win-dialog]');
    assert.ok(await (await page.$('[slot=win] a')).isVisible());

    await page.click('#start-again');
    assert.equal(await textOf(page, '#step-count'), 'Step 1 of 7');
  });

  it('the challenge is locked, and lists a win after midnight with its name as text', async (test) => {
    const site = await startSite(test);
    const page = await open(test, `${site.url}/challenge.html`);
    assert.equal(await page.$eval(TABLE, ({ game }) => game.deal), DAILY_DEAL);
    assert.deepEqual(await actionsOf(page), ['restart', 'undo', 'redo', 'help']);
    assert.equal(await (await page.$('#claim')).isVisible(), false);

    const moves = winningMoves(DAILY_DEAL);
    await play(page, moves);
    await inTable(page, '[part~=win-dialog]');
    site.time = '2026-12-26T00:05Z';
    await page.click('#to-claim');
    await page.keyboard.type('  \n');
    await waitForText(page, '#status', 'Type a name');

    const name = '<img src=x onerror=alert(1)>';
    await typeInto(page, '#player', name);
    await page.keyboard.press('Enter');
    await waitForText(page, '#status', `number 1 for ${DAY}`);
    assert.equal(await textOf(page, '#leaderboard bdi'), name);
    assert.equal(await textOf(page, '#leaderboard td:nth-child(3)'), String(moves.length));
    assert.equal(await page.$('#leaderboard img'), null);
  });

  it('the challenge keeps an unsent win through a reload and a silent server', async (test) => {
    const site = await startSite(test);
    const page = await open(test, `${site.url}/challenge.html`);
    await play(page, winningMoves(DAILY_DEAL));
    await page.reload();
    await settle(page);
    await page.waitForSelector('#claim', { visible: true });
    site.close();
    await page.type('#player', 'Player\n');
    await waitForText(page, '#status', 'did not answer');
    assert.ok(await (await page.$('#claim')).isVisible());
  });
});
