// Lighthouse's scores for the app on a phone, from a server that compresses as static hosts do.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromeArgs, chromePath } from '../scripts/browser.mjs';
import { listen, sendFile } from '../scripts/static-server.mjs';

/** It is large and only this needs it, so npx fetches it. Later versions need Node 22. */
const LIGHTHOUSE = 'lighthouse@12.2.3';
const TARGET = 95;
const APP = fileURLToPath(new URL('../dist/app', import.meta.url));

const compressing = (response) => ({
  writeHead(status, headers) {
    response.writeHead(status, { ...headers, 'content-encoding': 'gzip' });
    return { end: (body) => response.end(gzipSync(body)) };
  },
});

const server = await listen((_, response, path) => sendFile(compressing(response), APP, path));
const flags = ['--headless', ...chromeArgs].join(' ');
const { stdout } = await promisify(execFile)(
  'npx',
  [
    '--yes',
    LIGHTHOUSE,
    server.url,
    '--output=json',
    '--no-enable-error-reporting',
    `--chrome-flags=${flags}`,
  ],
  { env: { ...process.env, CHROME_PATH: chromePath() }, maxBuffer: 1e8 },
).finally(server.close);

const { categories, audits, environment } = JSON.parse(stdout);
console.log(`Lighthouse rates this processor at ${environment.benchmarkIndex}.`);
for (const { title, score, auditRefs } of Object.values(categories)) {
  const points = Math.round(score * 100);
  console.log(`${title}: ${points}`);
  if (points < TARGET) process.exitCode = 1;
  for (const { id } of auditRefs.filter(({ id, weight }) => weight && audits[id].score < 1))
    console.log(`  ${audits[id].title} ${audits[id].displayValue ?? ''}`);
}
