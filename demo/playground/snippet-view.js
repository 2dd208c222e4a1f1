// Keeps the snippet in step with the table itself, and copies it.
import { byId } from '../dom.js';
import { themeRules, writeSnippet } from './snippet.js';
import { attributesOf, currentTable, onAttributes, stage } from './stage.js';

/** The text of the themes. The browser's own copy has lost its comments and its layout. */
async function loadThemes() {
  const response = await fetch(byId('theme-sheet').href);
  if (!response.ok) throw new Error(`themes.css: ${response.status}`);
  return response.text();
}

/** No attribute hides the time or the score, so what the player has hidden is left out of `controls`. */
function withoutHiddenReadouts(attributes, { showTime = true, showScore = true } = {}) {
  if (showTime && showScore) return attributes;
  const isShown = { time: showTime, score: showScore };
  const words = [...byId('controls').querySelectorAll(':checked')].map(({ value }) => value);
  return { ...attributes, controls: words.filter((word) => isShown[word] ?? true).join(' ') || 'none' };
}

/** The deal on the table, with those of its rules that Settings would not give it. */
function gameAttributes({ game: { deal, rules }, settings }) {
  const usual = {
    ...settings,
    passes: settings.passes ?? (rules.scoring === 'vegas' ? rules.draw : 'unlimited'),
  };
  const own = Object.entries(rules).filter(([rule, value]) => value !== usual[rule]);
  return {
    deal: [deal].flat().join(' '),
    ...Object.fromEntries(own.map(([rule, value]) => [rule.replace('Limit', '-limit'), String(value)])),
  };
}

function attributesToCopy(table, keepDeal) {
  const { felt, cardBack } = table.settings ?? {};
  const attributes = {
    ...withoutHiddenReadouts(attributesOf(table), table.settings),
    felt,
    'card-back': cardBack,
  };
  for (const name of ['class', 'style', 'felt', 'card-back']) if (!attributes[name]) delete attributes[name];
  return keepDeal && table.game?.deal ? { ...attributes, ...gameAttributes(table) } : attributes;
}

export async function connectSnippet() {
  const [snippet, status, keepDeal, height] = ['snippet', 'copy-status', 'keep-deal', 'height'].map(byId);
  const sheet = await loadThemes().catch(() => undefined);
  if (sheet === undefined) {
    status.textContent = 'The themes could not be read. Load the page again for the snippet.';
    return;
  }

  function update() {
    const table = currentTable();
    const text = writeSnippet({
      attributes: attributesToCopy(table, keepDeal.checked),
      height: height.value,
      rules: themeRules(sheet, table.className),
    });
    byId('height-figure').textContent = height.ariaValueText = `${height.value}px`;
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

  update();
  // The table's settings follow its attributes at its next update.
  onAttributes(async () => {
    await currentTable().updateComplete;
    update();
  });
  height.addEventListener('input', update);
  stage.addEventListener('klondike-settings', update);
  stage.addEventListener('klondike-deal', ({ detail }) => {
    // A deal that the player has named in Settings is part of what they have set up.
    if (detail.reason === 'number' && !keepDeal.checked) keepDeal.click();
    update();
  });
  keepDeal.addEventListener('change', update);
  byId('copy').addEventListener('click', copy);
}
