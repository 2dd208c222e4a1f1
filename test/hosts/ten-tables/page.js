const table = document.querySelector('#table-3');

table.addEventListener('klondike-move', ({ detail }) => {
  document.querySelector('output').textContent = detail.moveCount;
});

document.querySelector('#spanish').addEventListener('click', () => (table.lang = 'es'));
