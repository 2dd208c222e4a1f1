// Deals the server's challenge, and sends it the saved game of a win.
import '../dist/klondike-solitaire.js';
import { byId } from '../dom.js';
import { getChallenge, sendWin } from './api.js';
import { showLeaderboard } from './leaderboard.js';

const table = document.querySelector('klondike-solitaire');
const form = byId('claim');

function showForm(isShown) {
  form.hidden = byId('to-claim').hidden = !isShown;
}

function say(text, isFault = false) {
  byId('status').textContent = text;
  byId('status').classList.toggle('fault', isFault);
}

function verdictOf({ date, entry, place, earlierWinStands }) {
  const checked = `Your win in ${entry.moves} moves is verified.`;
  if (!place) return `${checked} The leaderboard is full of wins that are as short or shorter.`;
  if (earlierWinStands) return `${checked} This name already holds place ${place} with one at least as good.`;
  return `${checked} You are number ${place} for ${date}.`;
}

function begin({ date, deal, rules, leaderboard }) {
  /** The latest win. It can still be sent after a restart. */
  let saved;

  function offerForm(win) {
    saved = win;
    showForm(true);
    say('');
  }

  async function submit(event) {
    event.preventDefault();
    say('Replaying your game…');
    try {
      // The date is that of the deal, not of the clock, which may have passed midnight since.
      const result = await sendWin({ date, name: byId('player').value, saved });
      showLeaderboard(result);
      say(verdictOf(result));
      byId('status').focus();
      showForm(false);
    } catch (error) {
      say(error.message, true);
    }
  }

  table.addEventListener('klondike-win', ({ detail }) => offerForm(detail.saved));
  // A game that was won before the page was loaded again fires no second win.
  table.addEventListener('klondike-deal', () => table.game.status === 'won' && offerForm(table.state));
  form.addEventListener('submit', submit);
  byId('to-claim').addEventListener('click', () => byId('player').focus());

  Object.assign(table, { deal, ...rules, storageKey: 'klondike-challenge', hidden: false });
  const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
  byId('day').textContent = day.format(new Date(date));
  showLeaderboard({ leaderboard });
}

getChallenge().then(begin, (error) => say(error.message, true));
