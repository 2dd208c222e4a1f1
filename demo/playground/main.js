import { byId } from '../dom.js';
import { connectAttributes } from './attribute-editor.js';
import { connectLog } from './event-log.js';
import { connectSnippet } from './snippet-view.js';
import { connectThemes } from './theme-editor.js';

const table = document.querySelector('klondike-solitaire');

connectThemes(table);
connectAttributes(table);
connectLog(table);
connectSnippet(table);

// Docking the table lays the page out afresh, which could carry the switch off the screen.
byId('dock').addEventListener('change', ({ target }) => target.scrollIntoView({ block: 'nearest' }));
for (const form of document.forms) form.addEventListener('submit', (event) => event.preventDefault());
