/* global klondikeFiles, importScripts, clients */
importScripts('/klondike/klondike-files.js');

// Raise the 1 when your own files change.
const CACHE = `solitaire-1-${klondikeFiles.version}`;
const FILES = ['./', ...klondikeFiles.files.map((name) => `/klondike/${name}`)];

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: 'reload' })));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith('solitaire-') && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(request) {
  // The element adds ?retry= to the address of a file that has failed once.
  // A server's Vary header would make the stored copy of a script look like another file.
  const cached = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return cached ?? fetch(request);
}

addEventListener('install', (event) => event.waitUntil(fillCache()));
addEventListener('activate', (event) => event.waitUntil(takeOver()));
addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
