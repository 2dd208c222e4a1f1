import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromeArgs, chromePath } from './scripts/browser.mjs';

/** Lets a test send DevTools commands: real touches, media features, blocked requests. */
function devTools() {
  const clients = new WeakMap();
  return {
    name: 'dev-tools',
    async executeCommand({ command, payload, session }) {
      if (command !== 'dev-tools') return undefined;
      const page = session.browser.getPage(session.id);
      if (!clients.has(page)) clients.set(page, await page.createCDPSession());
      return clients.get(page).send(payload.method, payload.params);
    },
  };
}

/** The element's tests know only its public interface, so `npm run test:bundle` runs them on the minified script. */
const BUNDLE_PAGE = (framework) => `<!doctype html>
  <html lang="en">
    <script type="importmap">{ "imports": { "/src/index.ts": "/dist/klondike-solitaire.js" } }</script>
    <body><script type="module" src="${framework}"></script></body>
  </html>`;

const onBundle = process.env.npm_lifecycle_event === 'test:bundle';

export default {
  files: onBundle ? 'test/element/*.test.ts' : 'test/**/*.test.ts',
  ...(onBundle && { testRunnerHtml: BUNDLE_PAGE }),
  nodeResolve: true,
  // Real input and focus go to the page in front, so one page runs at a time.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: chromePath(),
        args: chromeArgs,
      },
    }),
  ],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), devTools()],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  testFramework: { config: { timeout: 90_000 } },
  testsFinishTimeout: 600_000,
};
