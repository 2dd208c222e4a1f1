// Runs the snippets of the manual. One that is followed by `<!-- From a/file -->` must be an excerpt of that file.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { addTable, startBrowser } from '../../scripts/table-page.mjs';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const SNIPPET = /^```(\w*)\n([^]*?)^```\n(?:\n<!-- From (\S+) -->)?/gm;
/** Commands, diagrams and samples of data, which are not run. */
const PROSE = ['sh', 'text', 'json'];
const unindented = (text) => text.replace(/^ +/gm, '');
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

const { openPage, close } = await startBrowser();
after(close);

/** Runs `use` on a blank page, and checks that it ends with a dealt table and without complaint. */
async function inPage(use) {
  const { page, errors } = await openPage({ width: 800, height: 700 });
  page.on('console', (message) => ['warn', 'error'].includes(message.type()) && errors.push(message.text()));
  await use(page);
  await page.waitForFunction(() =>
    document.querySelector('klondike-solitaire, klondike-viewer').shadowRoot?.querySelector('[data-card]'),
  );
  assert.deepEqual(errors, []);
  await page.close();
}

const RUNNERS = {
  html: (code) =>
    inPage(async (page) => {
      await page.setContent(code.replace('/klondike/', '/'));
      const [tag = 'klondike-solitaire'] = code.match(/klondike-viewer/) ?? [];
      if (!code.includes('src=')) await page.addScriptTag({ type: 'module', url: `/${tag}.js` });
    }),
  css: (code) =>
    inPage(async (page) => {
      await addTable(page);
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
      await page.evaluate(() => window.el.run('settings'));
      const looks = () =>
        page.evaluate(() =>
          [window.el, ...window.el.shadowRoot.querySelectorAll('dialog, dialog [part]')]
            .map((element) => getComputedStyle(element))
            .flatMap(({ background, border, borderRadius, color }) => [
              background,
              border,
              borderRadius,
              color,
            ])
            .join(),
        );
      const before = await looks();
      const style = await page.addStyleTag({ content: code });
      assert.notEqual(await looks(), before);
      assert.equal(await style.evaluate(({ sheet }) => sheet.cssRules.length), code.match(/{/g).length);
    }),
  js: (code) =>
    code.startsWith('import')
      ? execFileSync(process.execPath, ['--input-type=module', '--eval', code])
      : inPage(async (page) => {
          await addTable(page);
          await page.evaluate(`(async () => { ${code} })()`);
        }),
};

RUNNERS.ts = (code) => RUNNERS.js(transformSync(code, { loader: 'ts' }).code);

test('the page of the README keeps its size when the script arrives', async () => {
  const [[, , code]] = readFileSync('README.md', 'utf8').matchAll(SNIPPET);
  await inPage(async (page) => {
    const layout = () => page.$eval('footer', (footer) => footer.offsetTop);
    await page.setContent(`${code.replace(/<script[^]*/, '')}<footer>Below the table</footer>`);
    const before = await layout();
    await page.evaluate(() =>
      import('/klondike-solitaire.js').then(() => document.querySelector('klondike-solitaire').ready),
    );
    assert.equal(await layout(), before);
  });
});

test('the snippets about events and the API compile under strict TypeScript', () => {
  mkdirSync('.tmp/snippets', { recursive: true });
  const files = ['docs/events.md', 'docs/api.md']
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(SNIPPET)])
    .map(([, , code], index) => {
      const file = `.tmp/snippets/${index}.ts`;
      writeFileSync(file, `import 'klondike-solitaire-element';\n${code}`);
      return file;
    });
  const options = { strict: true, skipLibCheck: true, types: [], module: ts.ModuleKind.NodeNext };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  assert.deepEqual(
    faults.map(
      ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText)}`,
    ),
    [],
  );
});

for (const path of PAGES) {
  const text = readFileSync(path, 'utf8');

  test(`${path} names files and commands that exist`, () => {
    const files = [...text.matchAll(/(?:\]\(|<img src=")(?!http|#)([^)"#]+)/g)].map(([, link]) =>
      join(dirname(path), link),
    );
    // The package has no such files, so a page may name them but not link to them.
    assert.deepEqual(
      files.filter((file) => /^(src|test|demo)\b/.test(file)),
      [],
    );
    files.push(...[...text.matchAll(/`((?:src|test|demo)\/[\w./-]+)`/g)].map(([, file]) => file));
    const commands = [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
    assert.deepEqual(
      [...files.filter((file) => !existsSync(file)), ...commands.filter((name) => !scripts[name])],
      [],
    );
  });

  for (const [, language, code, source] of text.matchAll(SNIPPET)) {
    const [firstLine] = code.split('\n');
    if (source) {
      test(`${path} has an excerpt of ${source}: ${firstLine}`, () => {
        const file = readFileSync(source, 'utf8');
        assert.ok(unindented(file).includes(unindented(code)));
      });
    } else if (!PROSE.includes(language)) {
      test(`${path} has a snippet that runs: ${firstLine}`, async () => void (await RUNNERS[language](code)));
    }
  }
}
