// Shows the text as it is typed, and writes the HTML that shows the same elsewhere.
const [text, puzzle, snippet] = ['#text', '#puzzle', '#snippet'].map((id) => document.querySelector(id));
const viewer = document.querySelector('klondike-viewer');

function show() {
  Object.assign(viewer, { text: text.value, puzzle: puzzle.checked });
  // In Markdown, a blank line would end the HTML.
  const lines = text.value.split('\n').filter((line) => line.trim());
  const pre = Object.assign(document.createElement('pre'), { textContent: `\n${lines.join('\n')}\n` });
  snippet.value = [
    '<script type="module" src="/klondike/klondike-viewer.js"></script>',
    `<div><klondike-viewer${puzzle.checked ? ' puzzle' : ''}>${pre.outerHTML}</klondike-viewer></div>`,
  ].join('\n');
}

// What is pasted takes the sample's place.
text.addEventListener('paste', () => text.value === text.defaultValue && text.select());
addEventListener('input', show);
// After Back, the browser puts the text back once this script has run, and fires no `input`.
addEventListener('pageshow', show);
show();
