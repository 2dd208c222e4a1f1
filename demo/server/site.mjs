// The demo's routes: its own files, the built element under /dist/, and the daily challenge.
import { fileURLToPath } from 'node:url';
import { sendFile } from '../../scripts/static-server.mjs';
import { Challenge } from './challenge.mjs';
import { readJson, sendJson } from './json.mjs';
import { Refusal } from './refusal.mjs';

const DEMO = fileURLToPath(new URL('..', import.meta.url));
const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const FILE_HEADERS = { 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };

function allowOnly(methods, request, response) {
  if (methods.includes(request.method)) return;
  response.setHeader('allow', methods.join(', '));
  throw new Refusal(405, 'bad-method', `This address takes only ${methods.join(' and ')}.`);
}

/** A request handler with leaderboards of its own. `now` is the clock, in milliseconds since 1970. */
export function createSite({ now = Date.now } = {}) {
  const challenge = new Challenge(now);

  async function route(request, response, path) {
    if (path === '/api/wins') {
      allowOnly(['POST'], request, response);
      return sendJson(response, 200, challenge.submit(await readJson(request)));
    }
    allowOnly(['GET', 'HEAD'], request, response);
    if (path === '/api/challenge') return sendJson(response, 200, challenge.today());
    if (path.startsWith('/dist/')) return sendFile(response, DIST, path.slice('/dist'.length), FILE_HEADERS);
    return sendFile(response, DEMO, path, FILE_HEADERS);
  }

  return (request, response, path) =>
    route(request, response, path).catch((error) => {
      if (error instanceof Refusal)
        return sendJson(response, error.status, { code: error.code, message: error.message });
      console.error(error);
      sendJson(response, 500, { code: 'server-error', message: 'The server failed. Its log says why.' });
    });
}
