// Turns the table's events into a portal's analytics, and lists them.
import { byId, make, writeTime } from '../dom.js';

const MOST_LINES = 50;

/** For each event, the name that it is tracked under and the fields that are taken from its detail. */
const TRACKED = {
  'klondike-deal': ['deal', ({ reason, date }) => ({ reason, date })],
  'klondike-start': ['game_start', ({ deal, rules }) => ({ deal, draw: rules.draw })],
  'klondike-end': [
    'game_end',
    ({ outcome, score, moveCount, elapsedMs }) => ({
      outcome,
      score,
      moves: moveCount,
      time: writeTime(elapsedMs),
    }),
  ],
  'klondike-hint': ['hint', ({ move }) => ({ found: move !== null })],
  'klondike-stuck': ['dead_end', ({ moveCount }) => ({ moves: moveCount })],
  'klondike-settings': [
    'settings',
    ({ settings, changed }) => Object.fromEntries(changed.map((name) => [name, settings[name] ?? 'usual'])),
  ],
  'klondike-error': ['error', ({ code }) => ({ code })],
};

/** A real portal would call its analytics service here. */
export function track(name, fields) {
  const pairs = Object.entries(fields).filter(([, value]) => value !== null);
  const text = pairs.map(([field, value]) => `${field}: ${value}`).join(', ');
  byId('log').prepend(make('li', { 'data-name': name }, make('b', {}, name), ' ', make('span', {}, text)));
  byId('log').children[MOST_LINES]?.remove();
}

export function connectAnalytics(table) {
  document.addEventListener('player-change', () => byId('log').replaceChildren());
  for (const [type, [name, fieldsOf]] of Object.entries(TRACKED))
    table.addEventListener(type, ({ detail }) => track(name, fieldsOf(detail)));
}
