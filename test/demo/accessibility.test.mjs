import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertAccessible,
  clickInTable,
  CHALLENGE_DEAL,
  inTable,
  pickTheme,
  play,
  startSite,
  TABLE,
  THEMES,
  useBrowser,
  waitForText,
  winningMoves,
} from './support.mjs';

function luminanceOf(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((value) => {
    const share = value / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** axe does not judge drawings. */
async function suitContrast(page, suit) {
  const card = await inTable(page, `[part~=${suit}]`);
  const { color, backgroundColor } = await card.evaluate((node) => {
    const { color, backgroundColor } = getComputedStyle(node);
    return { color, backgroundColor };
  });
  const ratio = (luminanceOf(color) + 0.05) / (luminanceOf(backgroundColor) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

describe('accessibility', () => {
  const open = useBrowser();
  const visit = async (test, path, viewport) =>
    open(test, `${(await startSite(test)).url}/${path}`, viewport);

  for (const viewport of [
    { width: 390, height: 750 },
    { width: 1280, height: 800 },
  ]) {
    for (const path of ['index.html', 'tutorial.html', 'challenge.html'])
      it(`${path} at ${viewport.width} px`, async (test) =>
        assertAccessible(await visit(test, path, viewport)));
  }

  it('the challenge, with its form and then its leaderboard', async (test) => {
    const page = await visit(test, 'challenge.html');
    await play(page, winningMoves(CHALLENGE_DEAL));
    await inTable(page, '[part~=win-dialog]');
    await assertAccessible(page);
    await page.type('#player', 'Player\n');
    await waitForText(page, '#status', 'verified');
    await assertAccessible(page);
  });

  for (const theme of THEMES) {
    it(`the ${theme} theme, in play, in its settings and at the win`, async (test) => {
      const page = await visit(test, 'index.html');
      await pickTheme(page, theme);
      const moves = winningMoves(3);
      await page.$eval(TABLE, (table) => table.newGame({ deal: 3 }));
      await play(page, moves.slice(0, 40));
      await page.click('[name=four-color]');
      for (const suit of ['clubs', 'diamonds', 'hearts', 'spades']) {
        const contrast = await suitContrast(page, suit);
        assert.ok(contrast >= 4.4, `${suit} have ${contrast}`);
      }

      await assertAccessible(page, TABLE);
      await clickInTable(page, '[data-action=settings]');
      await inTable(page, '[part~=settings-dialog]');
      await assertAccessible(page, TABLE);
      await page.keyboard.press('Escape');
      await play(page, moves.slice(40));
      await inTable(page, '[part~=win-dialog]');
      await assertAccessible(page, TABLE);
    });
  }
});
