/**
 * The page, its owner's files and the app's script come from the network if that answers in time, so an edit or a
 * release arrives at the next load. Otherwise the script is that of the last release that was stored whole.
 *
 * A new worker takes over only when the old one's tabs have closed, so an open page keeps its chunks.
 */
import { PrecacheController } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';

/** The build fills these in. A release's files are named by their content, so no cache can mix two releases. */
declare const RELEASE: { readonly files: string[]; readonly script: string };
declare const OWNERS_FILES: readonly string[];

/** TypeScript's types for a worker cannot be in one program with the DOM's. */
type LifeEvent = Event & { waitUntil(work: Promise<unknown>): void };
declare function addEventListener(type: 'install' | 'activate', listener: (event: LifeEvent) => void): void;
declare const clients: { claim(): Promise<void> };

const PAGE = 'index.html';
const SCRIPT = 'klondike-app.js';
const TIME_LIMIT_SECONDS = 1.5;
const FOLDER = new URL('./', location.href).href;
const CACHE = `klondike-app-${FOLDER}`;
/** The tag adds a query to a file that has failed once, and a server's `Vary` would hide a stored copy. */
const LOOSELY = { ignoreSearch: true, ignoreVary: true };

/** A file's name in the app's folder. Any other address keeps a slash. */
const nameOf = (address: string): string => address.replace(/[?#].*/, '').replace(FOLDER, '') || PAGE;

/** Some hosts answer with a page of their own for a file that is not there yet. */
const precache = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: ({ response }) =>
        Promise.resolve(
          response.ok && response.headers.get('content-type')?.includes('script') ? response : null,
        ),
    },
  ],
});

const networkFirst = new NetworkFirst({
  cacheName: CACHE,
  networkTimeoutSeconds: TIME_LIMIT_SECONDS,
  matchOptions: LOOSELY,
  plugins: [
    {
      cacheKeyWillBeUsed: ({ request }) => Promise.resolve(FOLDER + nameOf(request.url)),
      // The browser's own cache would hide an edit.
      requestWillFetch: ({ request }) => Promise.resolve(new Request(request, { cache: 'no-cache' })),
      async fetchDidSucceed({ response }) {
        if (response.status >= 500) throw new Error(`The server answered ${response.status}.`);
        if (!response.ok) return response;
        // The time limit must cover the body too, as a network can stall after the headers.
        const whole = new Response(await response.blob(), response);
        whole.headers.set('cache-control', 'no-cache');
        return whole;
      },
      async cacheWillUpdate({ request, response }) {
        const name = nameOf(request.url);
        // The script is stored only with its release, and a page is of no use offline unless it loads that script.
        const isUsable = name === PAGE ? (await response.clone().text()).includes(SCRIPT) : name !== SCRIPT;
        return response.ok && isUsable ? response : null;
      },
    },
  ],
});

/** If this fails, the browser keeps the worker that it has, and tries again at the next visit. */
async function install(event: LifeEvent): Promise<void> {
  await precache.install(event);
  await Promise.all(OWNERS_FILES.flatMap((request) => networkFirst.handleAll({ event, request })));
  const cache = await caches.open(CACHE);
  if (!(await cache.match(PAGE, LOOSELY))) throw new Error(`${PAGE} does not load ${SCRIPT}.`);
  await cache.put(SCRIPT, (await precache.matchPrecache(RELEASE.script))!);
}

precache.addToCacheList(RELEASE.files.map((url) => ({ url, revision: null })));
addEventListener('install', (event) => event.waitUntil(install(event)));
addEventListener('activate', (event) =>
  event.waitUntil(precache.activate(event).then(() => clients.claim())),
);

registerRoute(({ url }) => [SCRIPT, ...OWNERS_FILES].includes(nameOf(url.href)), networkFirst);
// The page may be of a later release than this worker, whose files the waiting worker has stored.
registerRoute(
  ({ url }) => /^[^/]+-[\da-f]{6}\.js$/.test(nameOf(url.href)),
  async ({ request }) => (await caches.match(request, LOOSELY)) ?? fetch(request),
);
