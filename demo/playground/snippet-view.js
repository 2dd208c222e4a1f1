// Keeps the snippet in step with the table itself, and copies it.
import { byId } from '../dom.js';
import { themeRules, writeSnippet } from './snippet.js';

/** The text of the themes. The browser's own copy has lost its comments and its layout. */
async function loadThemes() {
  const response = await fetch(byId('theme-sheet').href);
  if (!response.ok) throw new Error(`themes.css: ${response.status}`);
  return response.text();
}

function attributesOf(table, keepDeal) {
  const given = [...table.attributes].filter(({ name, value }) => value || !/^(class|style)$/.test(name));
  const attributes = Object.fromEntries(given.map(({ name, value }) => [name, value]));
  const deal = keepDeal && table.game?.deal;
  return deal ? { ...attributes, deal: [deal].flat().join(' ') } : attributes;
}

export async function connectSnippet(table) {
  const [snippet, status, keepDeal] = ['snippet', 'copy-status', 'keep-deal'].map(byId);
  const sheet = await loadThemes().catch(() => undefined);
  if (sheet === undefined) {
    status.textContent = 'The themes could not be read. Load the page again for the snippet.';
    return;
  }

  function update() {
    const text = writeSnippet({
      attributes: attributesOf(table, keepDeal.checked),
      height: table.offsetHeight,
      rules: themeRules(sheet, table.className),
    });
    if (text === snippet.textContent) return;
    snippet.textContent = text;
    status.textContent = '';
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippet.textContent);
      status.textContent = 'Copied.';
    } catch {
      getSelection().selectAllChildren(snippet);
      status.textContent = 'The browser refused the clipboard. The snippet is selected for you to copy.';
    }
  }

  new MutationObserver(update).observe(table, { attributes: true });
  new ResizeObserver(update).observe(table);
  table.addEventListener('klondike-deal', update);
  keepDeal.addEventListener('change', update);
  byId('copy').addEventListener('click', copy);
}
