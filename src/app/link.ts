/** Opens the game that the page's address names, and has Share write such addresses. */
import type { KlondikeSolitaire } from '../index.js';

const RULES = ['draw', 'passes', 'scoring', 'undo-limit'];

export function openLink(table: KlondikeSolitaire, alert: Element): void {
  const fields = ['deal', 'date', ...RULES].map((name) => `${name}={${name}}`);
  table.setAttribute('share-url', `${location.origin}${location.pathname}?${fields.join('&')}`);

  const query = new URLSearchParams(location.search);
  // With its date, a daily deal also counts in the visitor's calendar.
  const deal = query.get('date') || query.get('deal');
  const rules = RULES.filter((name) => query.get(name));
  if (deal) table.setAttribute('deal', deal);
  for (const name of rules) table.setAttribute(name, query.get(name)!);
  // The link's rules must come before the visitor's own settings, or it would be another game.
  if (rules.length) table.setAttribute('locked', rules.join(' '));

  table.addEventListener('klondike-error', ({ detail: { code, message } }) => {
    if (code === 'bad-deal' || code === 'bad-option') alert.textContent = `This link is damaged. ${message}`;
  });

  /** Once the player has gone on to another game, the rules are theirs again, and a reload must open that game. */
  function leaveLink(): void {
    history.replaceState(null, '', location.pathname);
    table.removeAttribute('locked');
    alert.textContent = '';
  }

  let hasDealt = false;
  table.addEventListener('klondike-deal', ({ detail }) => {
    if (hasDealt && detail.reason !== 'restart') leaveLink();
    hasDealt = true;
  });
}
