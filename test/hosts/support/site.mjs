// Serves a host's folder, with the package's `dist` folder under /klondike/.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listen, sendFile } from '../../../scripts/static-server.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));

/**
 * Pages get watch.js as their first script, and `edit` may change them further. While a test sets `refuses`
 * or `holds` to a pattern, the paths that match it fail, or wait for `release()`.
 */
export async function serveSite({ folder, dist, headers = {}, edit = (page) => page }) {
  const held = [];
  const allHeaders = { 'cache-control': 'no-store', ...headers };

  async function sendPage(response, path) {
    const page = await readFile(join(folder, path.replace(/\/$/, '/index.html')), 'utf8');
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...allHeaders })
      .end(edit(page).replace('<head>', '<head><script src="/watch.js"></script>'));
  }

  const server = await listen(async (_, response, path) => {
    site.requests.push(path);
    if (site.holds?.test(path)) await new Promise((resolve) => held.push(resolve));
    if (site.refuses?.test(path)) response.writeHead(503, allHeaders).end();
    else if (path === '/favicon.ico') response.writeHead(204).end();
    else if (path === '/watch.js') await sendFile(response, here, path);
    else if (path.startsWith('/klondike/'))
      await sendFile(response, dist, path.replace('/klondike', ''), allHeaders);
    else if (/^\/([\w-]+\.html)?$/.test(path)) await sendPage(response, path).catch(() => response.destroy());
    else await sendFile(response, folder, path, allHeaders);
  });

  const site = {
    ...server,
    requests: [],
    refuses: undefined,
    holds: undefined,
    release() {
      site.holds = undefined;
      for (const resolve of held.splice(0)) resolve();
    },
  };
  return site;
}

/** The response headers that a host keeps in its headers.txt. */
export async function headersOf(folder) {
  const lines = (await readFile(join(folder, 'headers.txt'), 'utf8')).trim().split('\n');
  return Object.fromEntries(lines.map((line) => /^(.+?): (.*)$/.exec(line).slice(1)));
}
