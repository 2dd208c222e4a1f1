// Serves a folder on this machine alone, for the demo, the benchmarks and the tests of hosts.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** Answers a request with the file at `path` under `folder`. */
export async function sendFile(response, folder, path, headers = {}) {
  try {
    // Normalising from the root drops every `..`, so that nothing outside the folder can be named.
    const name = normalize(`/${decodeURIComponent(path)}${path.endsWith('/') ? 'index.html' : ''}`);
    const body = await readFile(join(folder, name));
    response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'text/plain', ...headers }).end(body);
  } catch {
    response.writeHead(404).end('Not found');
  }
}

/** Calls `handle(request, response, path)` for each request. Port 0 is any free one. */
export function listen(handle, port = 0) {
  const server = createServer((request, response) => handle(request, response, request.url.split('?')[0]));
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () =>
      resolve({
        url: `http://127.0.0.1:${server.address().port}`,
        close() {
          server.close();
          server.closeAllConnections();
        },
      }),
    );
  });
}
