import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { STEPS } from '../../demo/tutorial/lesson.js';
import {
  actionsOf,
  clickMove,
  inTable,
  play,
  startSite,
  TABLE,
  textOf,
  topOf,
  useBrowser,
  waitForText,
} from './support.mjs';

describe('the tutorial', () => {
  const open = useBrowser();
  const visit = async (test, viewport) =>
    open(test, `${(await startSite(test)).url}/tutorial.html`, viewport);

  it('is played to its end by clicks, and starts again', async (test) => {
    const page = await visit(test);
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
    // Finish has only just appeared, so it takes a key but not yet a click.
    await (await inTable(page, '[data-action=finish]')).press('Enter');
    await waitForText(page, '#step-title', 'You won');
    await inTable(page, '[part~=win-dialog]');
    assert.ok(await (await page.$('[slot=win] a')).isVisible());

    await page.click('#start-again');
    assert.equal(await textOf(page, '#step-count'), 'Step 1 of 7');
  });

  it('has the last step and Finish on the first screen of a small phone', async (test) => {
    const page = await visit(test);
    await play(
      page,
      STEPS.slice(0, -1).map(({ move }) => move),
    );
    for (const [width, height] of [
      [360, 640],
      [320, 568],
      [640, 360],
    ]) {
      await page.setViewport({ width, height });
      for (const element of [await page.$('#step-task'), await inTable(page, '[data-action=finish]')]) {
        const box = await element.boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height, `${width} by ${height}`);
      }
    }
  });

  it('explains the rule that a click, a drag, a double-click or a key breaks', async (test) => {
    const page = await visit(test);
    const explains = (text) => waitForText(page, '#step-rule', `That is against the rules. ${text}`);
    await page.mouse.click(...(await topOf(page, '[data-card=JS]')), { count: 2 });
    await explains('A foundation starts with an Ace');

    await page.mouse.move(...(await topOf(page, '[data-card=JD]')));
    await page.mouse.down();
    await page.mouse.move(...(await topOf(page, '[data-card=KC]')), { steps: 5 });
    await page.mouse.up();
    await explains('A card goes on one that is a rank higher');

    await page.mouse.click(...(await topOf(page, '[data-card=AS]')), { count: 2 });
    assert.equal(await textOf(page, '#step-rule'), STEPS[1].rule);
    await play(page, [STEPS[1].move, STEPS[2].move]);
    await clickMove(page, { card: 'JS', to: 'tableau-3' });
    await explains('Only a King');

    for (const key of ['Escape', '7', 'Enter', '5', 'Enter']) await page.keyboard.press(key);
    await explains('A card goes on one that is a rank higher');
    assert.equal(await page.$eval(TABLE, ({ game }) => game.moveCount), 3);
  });
});
