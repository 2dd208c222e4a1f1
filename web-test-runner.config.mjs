import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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

const pageWith =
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

const chrome = () =>
  chromeLauncher({
    launchOptions: { executablePath: chromePath(), args: [...chromeArgs, ...REUSE_RENDERER] },
  });

/** A second browser runs the other tests while the element's tests wait for frames. */
const inTwoBrowsers = () => ({
  files: 'test/element/*.test.ts',
  groups: [{ name: 'units', files: 'test/!(element)/*.test.ts', browsers: [chrome()] }],
});

/** Its whole games on a slowed processor take too long for CI. */
const HASTY_PLAYER = 'test/element/hasty-player.test.ts';

const longRun = {
  testRunnerHtml: pageWith({ attributes: 'data-long-run' }),
  testFramework: { config: { timeout: 500_000 } },
};

/** What each npm script changes in the configuration below. */
const SCRIPTS = {
  // A group would run even when the command line names files, so it is used only without arguments.
  test: () => (process.argv.length > 2 ? {} : inTwoBrowsers()),
  // The element's tests know only its public interface, so they can also run on the minified script.
  'test:bundle': () => ({
    files: 'test/element/*.test.ts',
    testRunnerHtml: pageWith({
      head: '<script type="importmap">{ "imports": { "/src/index.ts": "/dist/klondike-solitaire.js", "/src/viewer/index.ts": "/dist/klondike-viewer.js" } }</script>',
    }),
  }),
  'test:hasty': () => ({ files: HASTY_PLAYER, ...longRun }),
  'test:long': () => ({
    files: readdirSync('test', { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => readdirSync(join('test', name)).map((file) => `test/${name}/${file}`))
      .filter((path) => path !== HASTY_PLAYER)
      .filter((path) => path.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('/support/long.js')),
    ...longRun,
  }),
};

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: true,
  // Real input and focus go to the page in front, so one page runs at a time.
  concurrency: 1,
  browsers: [chrome()],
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
  ...SCRIPTS[process.env.npm_lifecycle_event]?.(),
};
