// Holds back each deal that the player asks for, until they have seen the break.
import { byId, write } from '../dom.js';
import { track } from './analytics.js';

const LABELS = { restart: 'Start over', daily: 'Deal today’s game' };

export function connectBreak(table) {
  const dialog = byId('break');
  let request;

  table.addEventListener('klondike-before-deal', (event) => {
    event.preventDefault();
    request = event.detail;
    table.paused = true;
    write('deal-now', LABELS[request.reason] ?? 'Deal');
    // In some browsers Escape leaves the last answer as it is.
    dialog.returnValue = '';
    dialog.showModal();
  });

  document.addEventListener('player-change', () => {
    request = undefined;
    dialog.close();
  });

  dialog.addEventListener('close', () => {
    table.paused = false;
    if (!request) return;
    const { reason, options } = request;
    track('break', { before: reason, answer: dialog.returnValue || 'stay' });
    if (dialog.returnValue !== 'deal') return;
    if (reason === 'restart') table.restart();
    else table.newGame(options);
  });
}
