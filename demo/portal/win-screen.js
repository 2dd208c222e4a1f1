// The page's own win screen, over the table's cascade.
import { byId, make, write, writeTime } from '../dom.js';

const figure = ([name, value]) => make('div', {}, make('dt', {}, name), make('dd', {}, value));

export function connectWinScreen(table) {
  const screen = byId('win');

  function show({ detail: { score, elapsedMs, moveCount, rules } }) {
    const figures = [
      ...(rules.scoring === 'none' ? [] : [['Score', score]]),
      ['Time', writeTime(elapsedMs)],
      ['Moves', moveCount],
    ];
    byId('win-figures').replaceChildren(...figures.map(figure));
    const [{ won, played }] = table.statistics;
    write('win-record', `You have won ${won} of ${played} under these rules.`);
    screen.hidden = false;
    screen.focus();
  }

  function hide() {
    if (screen.contains(document.activeElement)) document.querySelector('.actions button').focus();
    screen.hidden = true;
  }

  table.addEventListener('klondike-win', show);
  table.addEventListener('klondike-deal', hide);
  document.addEventListener('player-change', hide);
  byId('close-win').addEventListener('click', hide);
  screen.addEventListener('keydown', ({ key }) => key === 'Escape' && hide());
  // A panel opens inside the table, which this screen would cover.
  for (const button of document.querySelectorAll('.tools button:not(#pause)'))
    button.addEventListener('click', hide);
}
