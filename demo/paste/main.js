// Shows the text as it is typed, and writes the HTML that shows the same elsewhere.
const [text, puzzle, snippet] = ['#text', '#puzzle', '#snippet'].map((id) => document.querySelector(id));
const viewer = document.querySelector('klondike-viewer');

function show() {
  Object.assign(viewer, { text: text.value, puzzle: puzzle.checked });
  const pre = Object.assign(document.createElement('pre'), { textContent: `\n${text.value.trim()}\n` });
  snippet.value = [
    '<script type="module" src="/klondike/klondike-viewer.js"></script>',
    `<klondike-viewer${puzzle.checked ? ' puzzle' : ''}>${pre.outerHTML}</klondike-viewer>`,
  ].join('\n');
}

addEventListener('input', show);
show();
