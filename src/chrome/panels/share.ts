/** A few lines about a win that give nothing of the deal away, for the share sheet or the clipboard. */
import type { Deal } from '../../core/deals.js';
import type { Rules } from '../../core/rules.js';
import type { MessageKey } from '../../locales/messages.js';
import { dateText, type ViewState } from '../view-state.js';

export interface SharedWin {
  readonly deal: Deal | null;
  readonly date: string | undefined;
  readonly rules: Rules;
  readonly isAssisted: boolean;
  /** An old day of the calendar has lost these. */
  readonly figures: { moveCount: number; elapsedMs: number; hints: number; undos: number } | undefined;
}

function linkTo({ deal, date, rules }: SharedWin, template: string): string {
  const { draw, passes, scoring, undoLimit } = rules;
  const cards = typeof deal === 'number' ? deal : deal?.join(' ');
  const values = Object.entries({ deal: cards, draw, passes, scoring, 'undo-limit': undoLimit, date });
  const href = values.reduce(
    (url, [name, value = '']) => url.replaceAll(`{${name}}`, encodeURIComponent(value)),
    template,
  );
  // A link resolves a relative address against the page.
  return Object.assign(document.createElement('a'), { href }).href;
}

function textOf(win: SharedWin, { translator: t, options }: ViewState, streak: number): string {
  const { deal, date, rules, isAssisted, figures } = win;
  const help = [
    figures?.hints && t.text('shareHints', { count: figures.hints }),
    figures?.undos && t.text('shareUndos', { count: figures.undos }),
    isAssisted && t.text('dayAssisted'),
  ];
  const lines = [
    [
      t.text('table'),
      date ? dateText(date, t) : typeof deal === 'number' && t.text('shareDeal', { number: String(deal) }),
    ],
    [
      t.text('shareDraw', { draw: rules.draw }),
      figures && `${t.text('moves')} ${t.number(figures.moveCount)}`,
      figures && `${t.text('time')} ${t.duration(figures.elapsedMs)}`,
    ],
    help.some(Boolean) ? help : [figures && t.text('shareNoHelp')],
    [date && streak && t.text('shareStreak', { count: streak })],
    [options.shareUrl && linkTo(win, options.shareUrl)],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}

/** Resolves to the message that says what became of it, or to nothing if the player closed the share sheet. */
export async function share(
  win: SharedWin,
  state: ViewState,
  streak: number,
): Promise<MessageKey | undefined> {
  const text = textOf(win, state, streak);
  try {
    // eslint-disable-next-line tscompat/tscompat -- a browser with no share sheet throws, and so gets the clipboard
    await navigator.share({ text });
    return 'shareSent';
  } catch (error) {
    // A second press, while the sheet of the first is still open, gives an `InvalidStateError`.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return undefined;
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'shareCopied';
  } catch {
    return 'shareFailed';
  }
}

/** Shares the game on the table. */
export function shareWin(state: ViewState, streak: number): Promise<MessageKey | undefined> {
  const { deal, rules, moveCount, elapsedMs, aids } = state.game;
  const date = state.deal?.date;
  return share(
    { deal, date, rules, isAssisted: aids.assisted, figures: { moveCount, elapsedMs, ...aids } },
    state,
    streak,
  );
}
