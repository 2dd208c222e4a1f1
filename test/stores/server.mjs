// A site with accounts, which keeps one text for each user and misbehaves on request.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { listen, sendFile } from '../../scripts/static-server.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const DIST = pathOf('../../dist');
const FOLDERS = {
  '/player.js': pathOf('../../demo/portal'),
  '/dist/lib/http-storage.js': pathOf('../..'),
  '/localforage.js': dirname(pathOf(import.meta.resolve('localforage'))),
};

export async function startSite() {
  const events = new EventEmitter();
  const site = {
    /** Each user's text. */
    records: new Map(),
    /** The requests for a record that have arrived, as `{ method, user, body }`. */
    requests: [],
    /** Runs before a request for a record is served. It may wait, and may answer in the server's place. */
    intercept: undefined,
    writes: () => site.requests.filter(({ method }) => method === 'PUT'),
    async until(isMet) {
      const signal = AbortSignal.timeout(60_000);
      while (!isMet())
        await once(events, 'change', { signal }).catch(() => assert.fail(`Timed out waiting for ${isMet}`));
    },
  };

  async function serveRecord(request, response, user) {
    const { method, headers } = request;
    const body = await text(request);
    site.requests.push({ method, user, body });
    events.emit('change');
    await site.intercept?.(method, response);
    if (response.headersSent) return;
    if (headers.cookie !== `user=${user}`) return response.writeHead(403).end();
    const etag = `"${createHash('sha256')
      .update(site.records.get(user) ?? '')
      .digest('hex')}"`;
    if (method === 'PUT' && headers['if-match'] !== etag) return response.writeHead(412).end();
    if (method === 'PUT') site.records.set(user, body);
    const record = method === 'GET' ? site.records.get(user) : undefined;
    if (record === undefined) response.writeHead(204, method === 'GET' ? { etag } : {}).end();
    // As behind nginx with gzip, a compressed answer has a weak ETag, which `If-Match` above does not take.
    else response.writeHead(200, { etag: `W/${etag}`, 'content-encoding': 'gzip' }).end(gzipSync(record));
    events.emit('change');
  }

  const server = await listen(async (request, response, path) => {
    const [, user] = /^\/api\/records\/(\w+)$/.exec(path) ?? [];
    // A page that closes can cut a request short.
    if (user) await serveRecord(request, response, user).catch(() => response.destroy());
    else if (path === '/session')
      response.writeHead(204, { 'set-cookie': `user=${await text(request)}` }).end();
    else await sendFile(response, FOLDERS[path] ?? (path.endsWith('.html') ? pathOf('.') : DIST), path);
  });
  return Object.assign(site, server);
}
