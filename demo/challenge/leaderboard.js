import { byId, make } from '../dom.js';

function writeTime(elapsedMs) {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function writeAids({ undos, hints, restarts, assisted }) {
  const counts = Object.entries({ undo: undos, hint: hints, restart: restarts })
    .filter(([, count]) => count)
    .map(([aid, count]) => `${count} ${aid}${count > 1 ? 's' : ''}`);
  return [...counts, ...(assisted ? ['solver'] : [])].join(', ') || 'no aids';
}

/** A name goes in as text, inside `<bdi>` so that one written from right to left leaves the row in order. */
function row({ name, score, moves, claimed }, place, isOwn) {
  const claims = make('small', {}, `${writeTime(claimed.elapsedMs)}, ${writeAids(claimed.aids)}*`);
  return make(
    'tr',
    isOwn ? { 'aria-current': 'true' } : {},
    make('td', {}, place),
    make('th', { scope: 'row' }, make('bdi', {}, name), claims),
    make('td', {}, moves),
    make('td', {}, score),
  );
}

/** `place` is the player's own, if they have one. */
export function showLeaderboard({ leaderboard, place }) {
  const rows = leaderboard.map((entry, index) => row(entry, index + 1, index + 1 === place));
  byId('leaderboard').tBodies[0].replaceChildren(...rows);
  byId('leaderboard').hidden = !rows.length;
  byId('no-wins').hidden = rows.length > 0;
}
