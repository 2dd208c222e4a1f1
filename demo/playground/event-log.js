// The table's latest events, the newest first.
import { byId, make } from '../dom.js';

const EVENTS = ['deal', 'before-move', 'move', 'undo', 'score', 'win', 'stuck', 'error'];
const MOST_LINES = 50;

/** A saved game is long, and opaque to a host. */
const describe = (detail) =>
  JSON.stringify(detail, (key, value) => (key === 'saved' ? '…' : value), 1).replace(/\n\s*/g, ' ');

export function connectLog(table) {
  const log = byId('log');
  for (const kind of EVENTS) {
    table.addEventListener(`klondike-${kind}`, ({ type, detail }) => {
      log.prepend(make('li', { class: kind }, make('b', {}, type), ' ', make('span', {}, describe(detail))));
      log.children[MOST_LINES]?.remove();
    });
  }
  byId('clear-log').addEventListener('click', () => log.replaceChildren());
}
