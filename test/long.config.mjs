// Runs the tests that import test/support/long.ts at their full size.
import { readdirSync, readFileSync } from 'node:fs';
import config, { pageWith } from '../web-test-runner.config.mjs';

export default {
  ...config,
  files: readdirSync('test', { recursive: true })
    .map((name) => `test/${name}`)
    .filter((path) => path.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('/support/long.js')),
  concurrency: 1,
  testRunnerHtml: pageWith({ attributes: 'data-long-run' }),
  testFramework: { config: { timeout: 900_000 } },
  testsFinishTimeout: 3_600_000,
};
