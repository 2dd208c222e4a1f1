// Serves the app from a folder deep in a site, as a strict and awkward static host would.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listen, sendFile } from '../../scripts/static-server.mjs';
import { headersOf } from '../hosts/support/site.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const APP = pathOf('../../dist/app');
const PLACE = '/my%20games/patience/';
const STRICT = await headersOf(pathOf('../hosts/strict'));
const HEADERS = {
  vary: 'Origin',
  'cache-control': 'max-age=3600',
};

/** The worker takes the page over only once it has every file. */
export const isControlled = () => !!navigator.serviceWorker.controller;

/** A copy of the app, which a test may change. */
export function copyApp(t) {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-app-'));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(APP, folder, { recursive: true });
  return folder;
}

export function edit(folder, name, change) {
  writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
}

/** The app as after a change to every script. Its page has `window.isNextRelease`. */
export function nextRelease(t) {
  const folder = copyApp(t);
  const renamed = (text) => text.replace(/-[\da-f]{6}\.js\b/g, '-next$&');
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
    edit(
      folder,
      name,
      (text) => renamed(text) + (name.startsWith('klondike-app') ? 'window.isNextRelease = true;' : ''),
    );
    renameSync(join(folder, name), join(folder, renamed(name)));
  }
  return folder;
}

/**
 * A test may point `folder` at another release, and set `intercept(name, response)`, which returns whether it has taken
 * the request. The page gets watch.js, which the browser keeps for offline.
 */
export async function serveApp(t, { isStrict = true } = {}) {
  const headers = { ...HEADERS, ...(isStrict && STRICT) };
  const server = await listen((_, response, path) => {
    if (path === '/watch.js')
      return sendFile(response, pathOf('../hosts/support'), path, { 'cache-control': 'max-age=3600' });
    // Like many hosts, it gives the page without the last slash too.
    if (!`${path}/`.startsWith(PLACE)) return response.writeHead(404).end();
    const name = path.slice(PLACE.length) || 'index.html';
    if (site.intercept?.(name, response)) return;
    if (name !== 'index.html') return sendFile(response, site.folder, name, headers);
    const page = readFileSync(join(site.folder, name), 'utf8');
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers })
      .end(page.replace('<head>', '<head><script src="/watch.js"></script>'));
  });
  t.after(server.close);
  const site = { ...server, app: server.url + PLACE, folder: APP };
  return site;
}
