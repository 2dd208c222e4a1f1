// Opens the built script in Chromium, for the benchmarks and the endurance tests.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { chromeArgs, chromePath } from './browser.mjs';
import { listen, sendFile } from './static-server.mjs';

const DIST = process.env.KLONDIKE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url));
const HEAD = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><body style="margin: 0">`;

export const wonGames = JSON.parse(
  readFileSync(new URL('../test/data/won-games.json', import.meta.url), 'utf8'),
);

/** `bodies` maps the path of each further page to the markup of its body. */
export function serve(bodies = {}, dist = DIST) {
  const pages = { '/': '', ...bodies };
  return listen((_, response, path) =>
    path in pages
      ? response.writeHead(200, { 'content-type': 'text/html' }).end(HEAD + pages[path])
      : sendFile(response, dist, path),
  );
}

export async function startBrowser(bodies = {}) {
  const server = await serve(bodies);
  const browser = await puppeteer.launch({
    executablePath: chromePath(),
    args: chromeArgs,
    protocolTimeout: 900_000,
  });
  return {
    browser,
    url: server.url,
    /** A blank page from which `/klondike-solitaire.js` can be imported, and the errors that it has thrown. */
    async openPage(viewport) {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      await page.setViewport(viewport);
      await page.goto(server.url);
      return { page, errors };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Adds a table that fills the window, as `window.el`. */
export const addTable = (page, attributes = {}) =>
  page.evaluate(async (attributes) => {
    await import('/klondike-solitaire.js');
    const el = (window.el = document.createElement('klondike-solitaire'));
    for (const [name, value] of Object.entries(attributes)) el.setAttribute(name, value);
    el.style.height = '100vh';
    document.body.append(el);
    await el.ready;
  }, attributes);

/** The points on `window.el` that make a move: the stock, or the card and then its destination. */
export const pointsOf = (page, move) =>
  page.evaluate((move) => {
    const pointOn = (selector) => {
      const node = window.el.shadowRoot.querySelector(selector);
      const { left, top, width } = (node.closest('.slot') ?? node).getBoundingClientRect();
      return [left + width / 2, top + width / 8];
    };
    if (move === 'draw') return [pointOn('[data-pile=stock]')];
    const pile = move.to === 'foundation' ? `foundation-${move.card[1]}` : move.to;
    const hasCards = window.el.shadowRoot.querySelector(`[data-pile=${pile}] .slot`);
    return [
      pointOn(`[data-card="${move.card}"]`),
      pointOn(`[data-pile=${pile}] ${hasCards ? '.slot:last-of-type' : ''}`),
    ];
  }, move);
