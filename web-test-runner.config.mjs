import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { build } from 'esbuild';
import { chromeArgs, chromePath } from './scripts/browser.mjs';

/** A test asks for `/is-intercepted` to learn whether `Fetch.enable` has taken effect. */
async function connectTo(page) {
  const client = await page.createCDPSession();
  client.on('Fetch.requestPaused', ({ request, requestId }) => {
    if (request.url.endsWith('/is-intercepted'))
      void client.send('Fetch.fulfillRequest', { requestId, responseCode: 204 });
  });
  return client;
}

/** Lets a test send DevTools commands: real touches, media features, blocked requests. */
function devTools() {
  const clients = new WeakMap();
  return {
    name: 'dev-tools',
    async executeCommand({ command, payload, session }) {
      if (command !== 'dev-tools') return undefined;
      const page = session.browser.getPage(session.id);
      if (!clients.has(page)) clients.set(page, await connectTo(page));
      // The commands of a batch are sent without waiting, because each reply to input can take a frame.
      return Promise.all(payload.map(({ method, params }) => clients.get(page).send(method, params)));
    },
  };
}

/** Serves @sinonjs/fake-timers as an ES module, because it is published only as CommonJS. */
function fakeTimers() {
  const PATH = '/fake-timers.js';
  const options = { entryPoints: ['@sinonjs/fake-timers'], bundle: true, format: 'esm', write: false };
  let bundle;
  return {
    name: 'fake-timers',
    resolveImport: ({ source }) => (source === '@sinonjs/fake-timers' ? PATH : undefined),
    async serve({ path }) {
      if (path !== PATH) return undefined;
      bundle ??= build({ ...options, external: ['timers', 'timers/promises', 'util'], logLevel: 'error' });
      return (await bundle).outputFiles[0].text;
    },
  };
}

export const pageWith =
  ({ attributes = '', head = '' }) =>
  (framework) =>
    `<!doctype html>
    <html lang="en" ${attributes}>
      <head>${head}</head>
      <body><script type="module" src="${framework}"></script></body>
    </html>`;

/** These keep one renderer process for all test files, because starting one costs more than most files do. */
const REUSE_RENDERER = [
  '--disable-site-isolation-trials',
  '--disable-features=BackForwardCache,SpareRendererForSitePerProcess,RenderDocument,ProactivelySwapBrowsingInstance',
];

/** A window of its own has its own storage, and with emulated focus it takes real input while others do too. */
async function createPage({ context }) {
  const page = await (await context.browser().createBrowserContext()).newPage();
  await (await page.createCDPSession()).send('Emulation.setFocusEmulationEnabled', { enabled: true });
  return page;
}

const launchOptions = { executablePath: chromePath(), args: [...chromeArgs, ...REUSE_RENDERER] };

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: true,
  // The element's tests mostly wait for frames, as each real input event is answered only with the next one.
  concurrency: 3,
  browsers: [chromeLauncher({ launchOptions, createPage })],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    fakeTimers(),
    devTools(),
  ],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  coverageConfig: {
    include: ['src/**'],
    exclude: ['src/generated/**'],
    reportDir: 'coverage',
    reporters: ['text-summary', 'html'],
  },
  testFramework: { config: { timeout: 90_000 } },
  testsFinishTimeout: 600_000,
};
