// The demo's site on a free port, a browser to visit it with, and games to play on it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, before } from 'node:test';
import { KlondikeGame } from 'klondike-solitaire-element/core';
import { solve } from 'klondike-solitaire-element/solver';
import puppeteer from 'puppeteer-core';
import { challengeDeal } from '../../demo/server/challenge-deal.mjs';
import { createSite } from '../../demo/server/site.mjs';
import { chromeArgs, chromePath } from '../../scripts/browser.mjs';
import { listen } from '../../scripts/static-server.mjs';

export const require = createRequire(import.meta.url);

export const TABLE = 'klondike-solitaire';
export const THEMES = ['neon', 'paper', 'desktop', 'walnut'];
export const DAY = '2026-12-25';
export const CHALLENGE_DEAL = challengeDeal(DAY);

/**
 * Serves the demo for the length of a test. Its clock stands at noon on `DAY` until `time` is set.
 * `outages` holds, by the start of a path, a function `(serve, response)` that answers in the site's place.
 */
export async function startSite(test) {
  const site = { time: `${DAY}T12:00Z`, outages: new Map() };
  const serve = createSite({ now: () => Date.parse(site.time) });
  function handle(request, response, path) {
    const [, outage] = [...site.outages].find(([start]) => path.startsWith(start)) ?? [];
    return outage ? outage(() => serve(request, response, path), response) : serve(request, response, path);
  }
  Object.assign(site, await listen(handle));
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
    if (!(await page.$('klondike-viewer'))) await settle(page);
    return page;
  };
}

/** Waits until the table is on show, with the cards that were asked for. */
export async function settle(page) {
  await page.waitForSelector(`${TABLE}:defined:not([hidden])`);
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

/** A point near the top, which is all that shows of a covered card. */
export async function topOf(page, selector) {
  const { x, y, width } = await (await inTable(page, selector)).boundingBox();
  return [x + width / 2, y + 8];
}

const clickTop = async (page, selector) => page.mouse.click(...(await topOf(page, selector)));

export async function clickMove(page, move) {
  if (move === 'draw') return clickTop(page, '[data-pile=stock]');
  await clickTop(page, `[data-card="${move.card}"]`);
  await clickTop(page, `[data-pile=${move.to === 'foundation' ? `foundation-${move.card[1]}` : move.to}]`);
}

export const actionsOf = (page) =>
  page.$$eval(`${TABLE} >>> [data-action]`, (buttons) => buttons.map(({ dataset }) => dataset.action));

export async function reload(page) {
  await page.reload();
  await settle(page);
}

export const isShown = async (page, selector) => (await page.$(selector)).isVisible();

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

const axeSource = require('axe-core').source;

export async function assertAccessible(page, context = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  const findings = await page.evaluate(async (selector) => {
    const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
    const { violations } = await window.axe.run(selector, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
  }, context);
  assert.deepEqual(findings, []);
}
