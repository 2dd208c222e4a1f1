import 'klondike-solitaire-element';

const table = document.querySelector('klondike-solitaire');
table.createWorker = () => new Worker(new URL('./solver.js', import.meta.url), { type: 'module' });
