// Serves the app from a folder deep in a site, as a strict and awkward static host would.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listen, sendFile } from '../../scripts/static-server.mjs';
import { headersOf } from '../hosts/support/site.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const APP = pathOf('../../dist/app');
const PLACE = '/my%20games/patience/';
const HEADERS = {
  ...(await headersOf(pathOf('../hosts/strict'))),
  vary: 'Origin',
  'cache-control': 'no-store',
};

/** The worker takes the page over only once it has every file. */
export const isControlled = () => !!navigator.serviceWorker.controller;

/** A test may point `folder` at another release. The page gets watch.js, which the browser keeps for offline. */
export async function serveApp(t) {
  const server = await listen((_, response, path) => {
    if (path === '/watch.js')
      return sendFile(response, pathOf('../hosts/support'), path, { 'cache-control': 'max-age=3600' });
    if (!path.startsWith(PLACE)) return response.writeHead(404).end();
    const name = path.slice(PLACE.length) || 'index.html';
    if (name !== 'index.html') return sendFile(response, site.folder, name, HEADERS);
    const page = readFileSync(join(site.folder, name), 'utf8');
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...HEADERS })
      .end(page.replace('<head>', '<head><script src="/watch.js"></script>'));
  });
  t.after(server.close);
  const site = { ...server, app: server.url + PLACE, folder: APP };
  return site;
}
