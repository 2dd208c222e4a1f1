/** A few lines about a win, which the deal field of Settings can read back. */
import type { Deal } from '../../core/deals.js';
import { KlondikeGame, startOf } from '../../core/game.js';
import type { Position } from '../../core/position.js';
import type { Rules } from '../../core/rules.js';
import type { Translator } from '../../locales/translator.js';
import { readDealRequest } from '../../model/deal-reader.js';
import { formatGame } from '../../notation/index.js';
import type { Day } from '../../record/daily-log.js';
import { dateText } from '../view-state.js';

export interface SharedWin {
  readonly deal: Deal | null;
  /** Set for a game that has neither a number nor a date to name it by. */
  readonly start?: { readonly deal: Deal } | { readonly position: Position } | undefined;
  readonly date: string | undefined;
  readonly rules: Rules;
  readonly isAssisted: boolean;
  /** An old day of the calendar has lost these. */
  readonly figures: { moveCount: number; elapsedMs: number; hints: number; undos: number } | undefined;
}

export function winOfGame(game: KlondikeGame, date: string | undefined): SharedWin {
  const { deal, rules, moveCount, elapsedMs, aids } = game;
  const isNamed = !!date || typeof deal === 'number';
  const start = isNamed ? undefined : deal ? { deal } : { position: startOf(game).start.position };
  return { deal, start, date, rules, isAssisted: aids.assisted, figures: { moveCount, elapsedMs, ...aids } };
}

/** `usualRules` are for an old day, whose own are no longer stored. Its `deal` is still to be looked up. */
export function winOfDay({ result, rules, isAssisted, detail }: Day, usualRules: Rules): SharedWin {
  const figures = detail && {
    moveCount: detail[1],
    elapsedMs: detail[2],
    hints: detail[3],
    undos: detail[4],
  };
  return { deal: null, date: result.date, rules: rules ?? usualRules, isAssisted, figures };
}

const lineOf = (parts: readonly unknown[]): string => parts.filter(Boolean).join(' · ');

/** The figures of a win, and the help that the player had. */
export function resultOf({ rules, isAssisted, figures }: SharedWin, t: Translator): string[] {
  const played = lineOf([
    // Like a deal's number, the draw is read back, and so has no local digits.
    t.text('shareDraw', { draw: String(rules.draw) }),
    figures && `${t.text('moves')} ${t.number(figures.moveCount)}`,
    figures && `${t.text('time')} ${t.duration(figures.elapsedMs)}`,
  ]);
  const help = lineOf([
    figures?.hints && t.text('shareHints', { count: figures.hints }),
    figures?.undos && t.text('shareUndos', { count: figures.undos }),
    isAssisted && t.text('dayAssisted'),
  ]);
  return [played, help || (figures ? t.text('shareNoHelp') : '')].filter(Boolean);
}

/** In a host's own language, whose months the deal field does not know, a date is written in digits. */
function readableDate(date: string, t: Translator): string {
  const words = dateText(date, t);
  try {
    return readDealRequest(words) === date ? words : date;
  } catch {
    return date;
  }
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

export function sharedText(win: SharedWin, t: Translator, streak: number, shareUrl?: string): string {
  const { deal, start, date, rules } = win;
  const name = date
    ? readableDate(date, t)
    : typeof deal === 'number' && t.text('shareDeal', { number: String(deal) });
  return [
    lineOf([t.text('table'), name]),
    ...resultOf(win, t),
    streak && t.text('shareStreak', { count: streak }),
    start && formatGame(new KlondikeGame({ ...rules, ...start })),
    shareUrl && linkTo(win, shareUrl),
  ]
    .filter(Boolean)
    .join('\n');
}
