// The demo's routes: its own files, the built element, a deck, the daily challenge and the portal's accounts.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sendFile } from '../../scripts/static-server.mjs';
import { Accounts, MOST_RECORD_BYTES } from './accounts.mjs';
import { readJson, readText, sendJson } from './bodies.mjs';
import { Challenge } from './challenge.mjs';
import { Refusal } from './refusal.mjs';

const folderAt = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Each start of a path, and the folder that the rest of it names a file in. */
const FOLDERS = [
  ['/dist/', folderAt('../../dist')],
  ['/deck/', dirname(createRequire(import.meta.url).resolve('cardsJS/cards/AS.svg'))],
  ['/', folderAt('..')],
];
const FILE_HEADERS = { 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };

function sendSiteFile(response, path) {
  if (path === '/custom-elements.json') return sendFile(response, folderAt('../..'), path, FILE_HEADERS);
  const [start, folder] = FOLDERS.find(([start]) => path.startsWith(start)) ?? FOLDERS.at(-1);
  return sendFile(response, folder, path.slice(start.length - 1), FILE_HEADERS);
}

function allowOnly(methods, request, response) {
  if (methods.includes(request.method)) return;
  response.setHeader('allow', methods.join(', '));
  throw new Refusal(405, 'bad-method', `This address takes only ${methods.join(' and ')}.`);
}

/** A request handler with leaderboards and accounts of its own. `now` is the clock, in milliseconds since 1970. */
export function createSite({ now = Date.now } = {}) {
  const challenge = new Challenge(now);
  const accounts = new Accounts();

  async function route(request, response, path) {
    if (path === '/api/wins') {
      allowOnly(['POST'], request, response);
      return sendJson(response, 200, challenge.submit(await readJson(request)));
    }
    if (path === '/api/accounts') {
      allowOnly(['POST'], request, response);
      return sendJson(response, 200, await accounts.signIn((await readJson(request))?.name));
    }
    const [, key] = /^\/api\/records\/([\da-f]{64})$/.exec(path) ?? [];
    if (key) {
      allowOnly(['GET', 'PUT'], request, response);
      if (request.method === 'GET') {
        const { text, etag } = accounts.read(key);
        const headers = { etag, 'content-type': 'text/plain; charset=utf-8', ...FILE_HEADERS };
        return response.writeHead(text === undefined ? 204 : 200, headers).end(text);
      }
      accounts.write(key, await readText(request, MOST_RECORD_BYTES), request.headers['if-match']);
      return response.writeHead(204).end();
    }
    allowOnly(['GET', 'HEAD'], request, response);
    if (path === '/api/challenge') {
      const query = new URLSearchParams(request.url.slice(path.length));
      return sendJson(response, 200, challenge.describe(Object.fromEntries(query)));
    }
    return sendSiteFile(response, path);
  }

  return (request, response, path) =>
    route(request, response, path).catch((error) => {
      if (error instanceof Refusal)
        return sendJson(response, error.status, { code: error.code, message: error.message });
      console.error(error);
      sendJson(response, 500, { code: 'server-error', message: 'The server failed. Its log says why.' });
    });
}
