// Runs the manual's install commands, and the unit tests of the DOM-free core, on Node 24 with current npm and pnpm.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('../..', import.meta.url);
const checkout = fileURLToPath(ROOT);
const CACHE = join(checkout, '.tmp/node-24');
const TOOLS = join(CACHE, 'tools');
const MANAGERS = ['npm@12.2.3', 'pnpm@12.31.0'];
const { name: PACKAGE, version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));

const PATH = [join(TOOLS, 'node_modules/.bin'), join(CACHE, 'bin'), process.env.PATH].join(delimiter);
const env = { ...process.env, PATH, npm_config_audit: 'false', npm_config_prefer_offline: 'true' };

/** Runs a command, which must succeed, and returns what it printed. */
function run(cwd, command, ...args) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

function installTools() {
  const options = ['--yes', '--quiet', '--prefix', CACHE, '--override-channels', '--channel', 'conda-forge'];
  if (!existsSync(join(CACHE, 'bin/node'))) run(checkout, 'micromamba', 'create', ...options, 'nodejs=24');
  if (!existsSync(TOOLS)) run(checkout, 'npm', 'install', '--prefix', TOOLS, ...MANAGERS);
}

const commands = readFileSync(join(checkout, 'docs/frameworks.md'), 'utf8').match(
  /^(npm install|pnpm add) .+/gm,
);

describe('on Node 24', () => {
  before(() => {
    installTools();
    assert.match(run(checkout, 'node', '--version'), /^v24\./);
    assert.match(run(checkout, 'npm', '--version'), /^12\./);
    assert.equal(commands.length, 3);
  });

  for (const command of commands) {
    it(command, (t) => {
      const project = mkdtempSync(join(tmpdir(), 'klondike-install-'));
      t.after(() => rmSync(project, { recursive: true, force: true }));
      writeFileSync(join(project, 'package.json'), '{ "private": true }');
      if (command.includes('.tgz'))
        run(checkout, 'npm', 'pack', '--ignore-scripts', '--pack-destination', project);
      // From git it is the last commit that is installed, and built.
      run(project, ...command.replace("<the repository's URL>", ROOT).split(' '));

      const script = `
        import { KlondikeGame, KlondikeSolitaire } from '${PACKAGE}';
        import { solve } from '${PACKAGE}/solver';
        console.log(typeof KlondikeSolitaire, solve(new KlondikeGame({ deal: 2 })).verdict);`;
      assert.equal(run(project, 'node', '--input-type=module', '--eval', script), 'function winnable\n');
      const installed = join(project, 'node_modules', PACKAGE);
      assert.equal(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).version, version);
      assert.ok(existsSync(join(installed, 'dist/app/service-worker.js')));
      assert.ok(existsSync(join(installed, 'node_modules/@lit/react/index.js')));
      for (const path of ['react', '@types/react', '.pnpm/node_modules/@types/react'])
        assert.ok(!existsSync(join(project, 'node_modules', path)), `${path} was installed.`);
    });
  }

  it('passes the unit tests of the rules and the notation', () => {
    const runner = join(checkout, 'node_modules/.bin/web-test-runner');
    assert.match(run(checkout, runner, '--files', 'test/{core,notation}/*.test.ts'), /all tests passed/);
  });
});
