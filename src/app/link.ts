/** Opens the game that the page's address names, and has Share write such addresses. */
import type { KlondikeSolitaire, NewGameOptions } from '../index.js';

const FIELDS = ['deal', 'date', 'draw', 'passes', 'scoring', 'undo-limit'];

export function shareLinks(table: KlondikeSolitaire): void {
  const query = FIELDS.map((name) => `${name}={${name}}`).join('&');
  table.shareUrl ??= `${location.origin}${location.pathname}?${query}`;
}

export async function openLink(table: KlondikeSolitaire): Promise<void> {
  const query = new URLSearchParams(location.search);
  const values = FIELDS.map((name) => query.get(name) || undefined);
  if (!values.some(Boolean)) return;
  const [deal, date, draw, passes, scoring, undoLimit] = values;
  // With its date, a daily deal also counts in the visitor's calendar. `newGame()` parses and checks the texts.
  const options = { keep: true, deal: date ?? deal, draw, passes, scoring, undoLimit } as NewGameOptions;

  let warning: Element | undefined;
  try {
    await table.newGame(options);
  } catch (error) {
    const textContent = `This link is damaged. ${(error as Error).message}`;
    warning = Object.assign(document.createElement('div'), { lang: 'en', textContent });
    warning.setAttribute('role', 'alert');
    table.before(warning);
    await table.ready;
  }

  // A game is stored from its first move. From then on a reload finds it, or its result, without the link.
  const clearAddress = () => history.replaceState(null, '', location.pathname);
  for (const type of ['klondike-move', 'klondike-undo'])
    table.addEventListener(type, clearAddress, { once: true });
  const { game } = table;
  table.addEventListener('klondike-deal', () => {
    if (table.game === game) return;
    clearAddress();
    warning?.remove();
  });
}
