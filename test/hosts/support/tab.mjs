// A tab is the little that a Player needs of a browser. This one is Puppeteer's, for Chromium and Firefox.
import puppeteer from 'puppeteer-core';
import { chromeArgs, chromePath } from '../../../scripts/browser.mjs';

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 390, height: 750 };

export const halfway = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

export const launchChromium = () => puppeteer.launch({ executablePath: chromePath(), args: chromeArgs });

/** Scripts run in `frame`, whose top left corner is at `corner` of the page. */
export function tabOf(page, frame = page, corner = { x: 0, y: 0 }) {
  const moveTo = ({ x, y }) => page.mouse.move(corner.x + x, corner.y + y);
  return {
    page,
    async open(url, size = DESKTOP) {
      await page.setViewport(size);
      await page.goto(url);
    },
    evaluate: (script, ...args) => frame.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(corner.x + x, corner.y + y),
    async drag(from, to) {
      await moveTo(from);
      await page.mouse.down();
      await moveTo(halfway(from, to));
      await moveTo(to);
      await page.mouse.up();
    },
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
  };
}
