// Has Workbox write the service worker that keeps every file of the app's folder.
import { join } from 'node:path';
import { generateSW } from 'workbox-build';

export async function writeServiceWorker(folder) {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ['*'],
    // The game needs no licence file, and one file that is missing would keep the whole app from working offline.
    globIgnores: ['LICENSES.txt'],
    swDest: join(folder, 'service-worker.js'),
    // A new release waits until the last tab of the old one has closed, so an open page keeps its chunks.
    skipWaiting: false,
    clientsClaim: true,
    // The page reads its query itself, and the tag adds one to a file that has failed once.
    ignoreURLParametersMatching: [/^/],
    // A file that is named by its content is taken from the browser's cache, and not downloaded twice.
    dontCacheBustURLsMatching: /-[\da-f]{6}\.(js|css)$/,
    // Trusted Types would refuse `importScripts`.
    inlineWorkboxRuntime: true,
    mode: 'production',
    sourcemap: false,
  });
  if (warnings.length) throw new Error(warnings.join('\n'));
}
