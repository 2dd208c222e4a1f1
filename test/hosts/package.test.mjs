import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { hosts, installed, PACKAGE, run, runTool } from './support/installed.mjs';

const CORE = ['KlondikeError', 'KlondikeGame'];
const ENTRIES = {
  '': [...CORE, 'KlondikeSolitaire'],
  '/core': CORE,
  '/solver': ['solve', 'startSearch'],
  '/coach': ['advise', 'chances', 'grade', 'review'],
  '/daily': ['dailyDeal'],
  '/notation': ['formatGame', 'parseGame'],
  '/viewer': ['KlondikeViewer'],
  '/dist/klondike-viewer.js': ['KlondikeViewer'],
  '/worker': [],
  '/dist/klondike-solitaire.js': [...CORE, 'KlondikeSolitaire'],
  '/dist/klondike-worker.js': [],
};

/** Lit keeps registries under names of its own, and its build for Node adds a `customElements` to render with. */
const GLOBALS_OF_LIT = {
  '': /^(lit[A-Z]\w+|reactiveElementVersions|customElements)$/,
  '/dist/klondike-solitaire.js': /^(lit[A-Z]\w+|reactiveElementVersions)$/,
};
GLOBALS_OF_LIT['/viewer'] = GLOBALS_OF_LIT[''];
GLOBALS_OF_LIT['/dist/klondike-viewer.js'] = GLOBALS_OF_LIT['/dist/klondike-solitaire.js'];

function importInNode(project, specifier) {
  const script = `
    const before = Reflect.ownKeys(globalThis);
    const names = Object.keys(await import('${specifier}'));
    const globals = Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)).map(String);
    console.log(JSON.stringify({ names, globals }));`;
  return JSON.parse(run(project, process.execPath, '--input-type=module', '--eval', script));
}

const proseOf = (page) => readFileSync(join(installed, page), 'utf8').replace(/^```[^]*?^```/gm, '');

/** The links and images of an installed page that lead to a file, and not to a site. */
const linksIn = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(
    ([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    }),
  );

const anchorsIn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('in plain Node', () => {
  for (const [entry, expected] of Object.entries(ENTRIES)) {
    it(`${PACKAGE}${entry} exports its names, and adds no global of its own`, () => {
      const { names, globals } = importInNode(hosts, PACKAGE + entry);
      assert.deepEqual(names, expected);
      assert.deepEqual(
        globals.filter((name) => !GLOBALS_OF_LIT[entry]?.test(name)),
        [],
      );
    });
  }

  it(`${PACKAGE}/react exports the components`, () => {
    assert.deepEqual(importInNode(hosts, `${PACKAGE}/react`).names, ['KlondikeSolitaire', 'KlondikeViewer']);
  });
});

describe('the tarball', () => {
  const packed = readdirSync(installed, { recursive: true });

  it('holds the build, the manifest and the manual, and no more', () => {
    assert.deepEqual(readdirSync(installed), [
      'CHANGELOG.md',
      'CONTRIBUTING.md',
      'LICENSE',
      'README.md',
      'custom-elements.json',
      'dist',
      'docs',
      'node_modules',
      'package.json',
    ]);
    // It is bundled, because as a plain dependency it would bring React's types to every host.
    assert.deepEqual(readdirSync(join(installed, 'node_modules')), ['@lit']);
    assert.deepEqual(readdirSync(join(installed, 'node_modules/@lit')), ['react']);
    assert.ok(packed.includes('dist/app/service-worker.js'));
  });

  it('is at most 8 MB unpacked', () => {
    const files = packed.map((path) => statSync(join(installed, path))).filter((entry) => entry.isFile());
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    assert.ok(bytes <= 8_000_000, `It is ${bytes} bytes.`);
  });

  it('has a manual whose links all work', () => {
    const links = packed.filter((path) => /^(?!node_modules).*\.md$/.test(path)).flatMap(linksIn);
    assert.ok(links.some(({ page, file }) => page === 'README.md' && file === 'docs/api.md'));
    const missing = links.filter(({ file }) => !existsSync(join(installed, file)));
    assert.deepEqual(missing, [], 'Add these to "files" in package.json, or do not link to them.');
    assert.deepEqual(
      links.filter(({ file, anchor }) => anchor && !anchorsIn(file).includes(anchor)),
      [],
    );
  });

  it('passes publint', () => {
    assert.match(runTool('.', 'publint', 'run', 'package.tgz', '--strict'), /All good/);
  });

  it('passes are-the-types-wrong, as ES modules only', () => {
    assert.match(runTool('.', 'attw', 'package.tgz', '--profile', 'esm-only'), /node16 \(from ESM\)/);
  });
});
