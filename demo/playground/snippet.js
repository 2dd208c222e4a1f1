// Writes the HTML that puts a table on another page.

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const LINE_WIDTH = 72;

export const SAMPLE_DECK = '/deck/{card}.svg';
const DECK_NOTE = '<!-- For this deck, run "npm install cardsJS" and copy its cards folder to /deck/. -->';

const writeAttribute = ([name, value]) =>
  value ? `${name}="${value.replace(/[&"<>]/g, (character) => ENTITIES[character])}"` : name;

function writeTag(attributes) {
  const words = Object.entries(attributes).map(writeAttribute);
  const line = ['klondike-solitaire', ...words].join(' ');
  const opening = line.length < LINE_WIDTH ? line : `klondike-solitaire\n  ${words.join('\n  ')}\n`;
  return `<${opening}></klondike-solitaire>`;
}

/** The rules of one theme: all between its `Theme:` comment and the next. */
export function themeRules(sheet, theme) {
  const parts = sheet.split(/\/\* Theme: (\w+) \*\//);
  return theme && parts.includes(theme) ? parts[parts.indexOf(theme) + 1].trim() : '';
}

export function writeSnippet({ attributes, height, rules }) {
  const css = `klondike-solitaire {\n  height: ${height}px;\n}\n\n${rules}`.trim().replace(/^(?=.)/gm, '  ');
  return [
    '<script type="module" src="/dist/klondike-solitaire.js"></script>',
    ...(attributes['card-images'] === SAMPLE_DECK ? [DECK_NOTE] : []),
    writeTag(attributes),
    '',
    `<style>\n${css}\n</style>`,
  ].join('\n');
}
