import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromeArgs, chromePath } from './scripts/browser.mjs';

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: true,
  // Real input and focus go to the page in front, so one page runs at a time.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: chromePath(), args: chromeArgs } })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  testFramework: { config: { timeout: 120_000 } },
  testsFinishTimeout: 600_000,
};
