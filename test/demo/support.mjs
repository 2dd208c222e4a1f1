// The demo's site on a free port, a browser to visit it with, and games to play on it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, before } from 'node:test';
import { KlondikeGame } from 'klondike-solitaire-element/core';
import { dailyDeal } from 'klondike-solitaire-element/daily';
import { solve } from 'klondike-solitaire-element/solver';
import puppeteer from 'puppeteer-core';
import { createSite } from '../../demo/server/site.mjs';
import { chromeArgs, chromePath } from '../../scripts/browser.mjs';
import { listen } from '../../scripts/static-server.mjs';

export const require = createRequire(import.meta.url);

export const TABLE = 'klondike-solitaire';
export const THEMES = ['neon', 'paper', 'desktop', 'walnut'];
export const DAY = '2026-12-25';
export const DAILY_DEAL = dailyDeal(DAY, 1);

/** Serves the demo for the length of a test. Its clock stands at noon on `DAY` until `time` is set. */
export async function startSite(test) {
  const site = { time: `${DAY}T12:00Z` };
  Object.assign(site, await listen(createSite({ now: () => Date.parse(site.time) })));
  test.after(() => site.close());
  return site;
}

export function winningMoves(deal) {
  const { verdict, moves } = solve(new KlondikeGame({ deal }));
  assert.equal(verdict, 'winnable');
  return moves;
}

/** Starts one browser for the suite. The function that it returns opens a page for the length of a test. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await puppeteer.launch({ executablePath: chromePath(), args: chromeArgs })));
  after(() => browser?.close());

  return async (test, url, viewport = { width: 1280, height: 800 }) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('request', (request) => {
      const isElsewhere = /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url());
      if (isElsewhere) faults.push(`Fetched ${request.url()}`);
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.setViewport(viewport);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(url);
    await settle(page);
    return page;
  };
}

/** Waits until the table is on show, with the cards that were asked for. */
export async function settle(page) {
  await page.waitForSelector(`${TABLE}:not([hidden])`);
  await page.$eval(TABLE, (table) => table.ready);
}

/** Puppeteer's own wait for a selector misses changes inside a shadow root. */
export const inTable = (page, selector) =>
  page.waitForFunction(
    (tag, one) => document.querySelector(tag).shadowRoot.querySelector(one),
    {},
    TABLE,
    selector,
  );

export const clickInTable = async (page, selector) => (await inTable(page, selector)).click();

export const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

export const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (one, part) => document.querySelector(one)?.textContent.includes(part),
    {},
    selector,
    text,
  );

/** Plays moves as a host does. */
export const play = (page, moves) =>
  page.$eval(
    TABLE,
    async (table, list) => {
      for (const move of list) table.game.play(move);
      await table.updateComplete;
    },
    moves,
  );

/** Types over what a field holds, and leaves it. */
export async function typeInto(page, selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (input) => input.select());
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press('Tab');
}

/** Sets a colour input, whose picker is the browser's own and out of a test's reach. */
export const pickColour = (page, name, colour) =>
  page.$eval(
    `[type=color][name=${name}]`,
    (input, value) => {
      input.value = value;
      input.dispatchEvent(new Event('input', { bubbles: true }));
    },
    colour,
  );

export const pickTheme = (page, theme) => page.click(`[name=theme][value="${theme}"]`);
