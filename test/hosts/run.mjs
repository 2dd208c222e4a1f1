// Packs the package, installs it with the hosts in a folder outside the checkout, and runs the tests there.
// Arguments name the test files to run. With HOSTS_FOLDER set, that folder is used, kept, and installed only once.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromePath } from '../../scripts/browser.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const checkout = resolve(here, '../..');
const kept = process.env.HOSTS_FOLDER;
const folder = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), 'klondike-hosts-'));

function run(cwd, command, ...args) {
  const env = { ...process.env, HOSTS_FOLDER: folder };
  const { status, error } = spawnSync(command, args, { cwd, env, stdio: 'inherit' });
  if (status !== 0) throw error ?? new Error(`"${[command, ...args].join(' ')}" failed.`);
}

const npm = (cwd, ...args) =>
  run(cwd, 'npm', ...args, '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error');

try {
  chromePath();
  mkdirSync(folder, { recursive: true });
  cpSync(here, folder, { recursive: true });

  // The package is built already, and `prepare` would build it again.
  npm(checkout, 'pack', '--ignore-scripts', '--pack-destination', folder);
  const packed = readdirSync(folder).find((name) => /^klondike-solitaire-element-.*\.tgz$/.test(name));
  renameSync(join(folder, packed), join(folder, 'package.tgz'));

  if (!existsSync(join(folder, 'node_modules'))) npm(folder, 'ci', '--engine-strict');
  rmSync(join(folder, 'node_modules/klondike-solitaire-element'), { recursive: true, force: true });
  npm(folder, 'install', '--engine-strict', '--no-save', './package.tgz');

  const named = process.argv.slice(2);
  const files = named.length ? named : readdirSync(here).filter((name) => name.endsWith('.test.mjs'));
  run(here, process.execPath, '--test', '--test-concurrency=1', '--test-reporter=spec', ...files);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  if (!kept) rmSync(folder, { recursive: true, force: true });
}
