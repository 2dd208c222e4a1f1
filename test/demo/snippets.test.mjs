// Publishes the viewer's snippets as a blog would, each between two lines of prose, and looks for the cards.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { evaluateSync } from '@mdx-js/mdx';
import markdownIt from 'markdown-it';
import { marked } from 'marked';
import { startBrowser } from '../../scripts/table-page.mjs';

const FENCED = /^(`{3,})(html|mdx)\n([^]*?)^\1$/gm;
const SCRIPT = '<script type="module" src="/klondike-viewer.js"></script>';

const snippets = [...readFileSync('docs/viewer.md', 'utf8').matchAll(FENCED)]
  .map(([, , language, code]) => ({ language, code: code.replace(/<script.*/, '').trim() }))
  .filter(({ code }) => code.includes('<klondike-viewer'));
const codesWhere = (isWanted) => snippets.filter(isWanted).map(({ code }) => code);
const forHtml = codesWhere(({ language }) => language === 'html');
const forMdx = codesWhere(({ code }) => !code.includes('<pre>'));

/** A JSX runtime that writes HTML. The snippets have no character that needs an escape. */
function jsx(tag, { children = [], ...props }) {
  if (typeof tag === 'function') return tag({ children, ...props });
  const attributes = Object.entries(props).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${attributes.join('')}>${[children].flat().join('')}</${tag}>`;
}

const articleOf = (codes) => codes.map((code) => `Prose above.\n${code}\n\nProse below.\n\n`).join('');

const article = articleOf(forHtml);
const spaced = article.replaceAll('\nMoves:', '\n\nMoves:');
const markdown = markdownIt({ html: true, typographer: true });
const ARTICLES = {
  html: article,
  'markdown-it': markdown.render(article),
  'markdown-it-with-blank-lines': markdown.render(spaced),
  marked: marked.parse(article),
  'marked-with-blank-lines': marked.parse(spaced),
  mdx: evaluateSync(articleOf(forMdx), { Fragment: 'main', jsx, jsxs: jsx }).default({}),
  empty: `<klondike-viewer id="filled"></klondike-viewer>
    <script type="module">document.querySelector('#filled').text = 'Deal: 1';</script>
    ${marked.parse('Prose above.\n<klondike-viewer>\n<pre>Deal: 1</pre>\n</klondike-viewer>')}`,
};

const { openPage, url, close } = await startBrowser(
  Object.fromEntries(Object.entries(ARTICLES).map(([name, html]) => [`/${name}`, SCRIPT + html])),
);
after(close);

/** What each viewer of an article shows, and the page's warnings. */
async function visit(name) {
  const { page, errors } = await openPage({ width: 400, height: 700 });
  const warnings = [];
  page.on('console', (message) => message.type() === 'warn' && warnings.push(message.text()));
  await page.goto(`${url}/${name}`);
  const shown = await page.$$eval('klondike-viewer', async (viewers) => {
    await Promise.all(viewers.map((viewer) => viewer.updateComplete));
    return viewers.map(({ shadowRoot, textContent }) => ({
      cards: shadowRoot.querySelectorAll('[data-card]').length,
      words: shadowRoot.querySelector('[part~=caption]')?.textContent.replace(/\s+/g, ' '),
      hasTakenProse: textContent.includes('Prose'),
    }));
  });
  await page.close();
  assert.deepEqual(errors, []);
  return { shown, warnings };
}

const plain = await visit('html');

test('the manual’s snippets show cards in plain HTML', () => {
  assert.deepEqual(
    plain.shown.map(({ cards }) => cards),
    [7, 2, 7],
  );
});

for (const name of Object.keys(ARTICLES).filter((name) => name.startsWith('mark')))
  test(`they show the same through ${name}`, async () => assert.deepEqual(await visit(name), plain));

test('the snippet for MDX shows the manual’s first game, and the `text` attribute works there too', async () => {
  assert.deepEqual(await visit('mdx'), { shown: [plain.shown[0], plain.shown.at(-1)], warnings: [] });
});

test('a viewer that a paragraph has closed warns once, and one that a script fills does not', async () => {
  const { warnings } = await visit('empty');
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /is empty.*<div>/);
});
