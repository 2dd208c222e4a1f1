const table = document.querySelector('klondike-solitaire');

table.addEventListener('klondike-move', ({ detail }) => {
  document.querySelector('output').textContent = detail.moveCount;
});

document.querySelector('#spanish').addEventListener('click', () => (table.lang = 'es'));

table.addEventListener('klondike-error', ({ detail }) => {
  if (detail.code === 'load') document.querySelector('#offline').hidden = false;
});
