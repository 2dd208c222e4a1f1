/** Finds the deal in what a player pastes into Settings: a game as text, a shared result or link, or another program's board. */
import { MAX_TEXT_LENGTH, readDeal } from '../../core/deals.js';
import { startOf } from '../../core/game.js';
import type { Position } from '../../core/position.js';
import type { Rules } from '../../core/rules.js';
import { isObject } from '../../core/values.js';
import type { Translator } from '../../locales/translator.js';
import { DealError, readDealRequest } from '../../model/deal-reader.js';
import type { DealRequest } from '../../model/options.js';
import { parseGame } from '../../notation/index.js';
import { readLink } from '../../notation/link.js';

export interface PastedDeal {
  readonly deal?: DealRequest;
  /** In place of `deal`. */
  readonly position?: Position;
  /** Those that the text names. */
  readonly rules?: Partial<Rules>;
}

interface LinkContext {
  readonly shareUrl: string | undefined;
  readonly today: string;
}

const DECK_SIZE = 52;
const CARD = /(?<![\p{L}\d])(10|[2-9TJQKA])([CDHS]|[♠-♧❤]\ufe0f?)(?![\p{L}\d])/giu;
const ROW_OF_CARDS = new RegExp(`(${CARD.source}[\\s,;]*){${DECK_SIZE},}`, 'iu');
/** "Try this deal: https://…" has none. */
const GAME_LABEL = /(deal|moves|stock|waste|foundations)[\s*]*[:：](?!\s*\S{0,99}\/)/i;
const RULE_LABEL = /(draw|passes|scoring)[\s*]*[:：]/i;
const START_LINE = /^\s*(deal|[1-7]|stock|waste|foundations|draw|passes|scoring):/i;

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A deal after the word for it, in English or in the table's language, as in `Deal 617`. */
function afterItsName(text: string, t: Translator): PastedDeal | undefined {
  const names = (['thisDeal', 'shareDeal'] as const).flatMap((key) =>
    t.text(key).toLowerCase().split('{number}'),
  );
  const rest = [...names, 'deal', 'game'].reduce(
    (left, name) => left.replace(name.trim(), ''),
    text.toLowerCase(),
  );
  return attempt(() => ({ deal: readDealRequest(rest.replace(/^\s*:/, '')) }));
}

function fromGame(text: string): PastedDeal {
  const game = parseGame(text);
  const { draw, passes, scoring } = game.rules;
  const rules = RULE_LABEL.test(text) ? { draw, passes, scoring } : {};
  return game.deal ? { deal: game.deal, rules } : { position: startOf(game).start.position, rules };
}

/** In any language, the part after the first dot of a shared result has the deal's number or date, and then the draw. */
function fromShared(text: string): PastedDeal | undefined {
  const [part = ''] = text.split('·')[1]?.split('http') ?? [];
  for (const { 0: draw, index } of [...part.matchAll(/(?<!\d)[13](?!\d)/g)].reverse()) {
    const before = part.slice(0, index);
    const [, number = before] = /^\D*(\d+)\D*$/.exec(before) ?? [];
    const deal = attempt(() => readDealRequest(number));
    if (deal) return { deal, rules: { draw: draw === '1' ? 1 : 3 } };
  }
  return undefined;
}

/** A shared result above the link has the date and the draw, which the link may lack. */
function fromLink(text: string, { shareUrl, today }: LinkContext): PastedDeal | undefined {
  const template = shareUrl && Object.assign(document.createElement('a'), { href: shareUrl }).href;
  const link = readLink(text, template);
  if (!link) return undefined;
  // A friend's day may not have begun here, and its number gives the same cards.
  const deal = readDealRequest((link.date <= today && link.date) || link.deal || link.date);
  const shared = fromShared(text);
  return { deal, ...shared, rules: { ...link.rules, ...shared?.rules } };
}

/** A shared win with no number or date has its start as a game as text, between its result and its link. */
function withoutResult(text: string): string {
  const lines = text.trim().split('\n');
  const isShared = !lines[0]!.includes(':') && lines[1]?.includes('·');
  return isShared ? lines.filter((line) => START_LINE.test(line)).join('\n') : text;
}

/** The JSON of Solvitaire and lonelybot. Each list has its top card last, so the stock is drawn from its end. */
function fromBoard(text: string): PastedDeal | undefined {
  const board = attempt(
    () => JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as unknown,
  );
  if (!isObject(board)) return undefined;
  return attempt(() => {
    const columns = board['tableau piles'] as string[][];
    if (columns.length !== 7 || columns.some(({ length }, index) => length !== index + 1)) return undefined;
    const dealt = columns.flatMap((_, row) => columns.slice(row).map((column) => column[row]));
    return { deal: readDeal([...dealt, ...(board.stock as string[]).reverse()]) };
  });
}

/** The last word of a comment above the deck may look like a card, as "as" does. */
function fromRowOfCards(text: string): PastedDeal | undefined {
  const cards = ROW_OF_CARDS.exec(text.replaceAll('%20', ' '))?.[0].match(CARD);
  const isOneDeck = cards && cards.length <= DECK_SIZE + Number(text.trimStart().startsWith('#'));
  return isOneDeck ? attempt(() => ({ deal: readDeal(cards.slice(-DECK_SIZE)) })) : undefined;
}

/** It throws a `DealError`, or the error of `parseGame` for a game as text. */
export function readPastedDeal(text: string, t: Translator, context: LinkContext): PastedDeal {
  const isShort = text.length <= MAX_TEXT_LENGTH;
  const linked = isShort && !GAME_LABEL.test(text) && fromLink(text, context);
  if (linked) return linked;
  const named = isShort ? afterItsName(text, t) : undefined;
  if (named) return named;
  if (GAME_LABEL.test(text)) return fromGame(withoutResult(text));
  const found =
    isShort &&
    (fromShared(text) ?? fromBoard(text) ?? (/talon:/i.test(text) ? undefined : fromRowOfCards(text)));
  if (found) return found;
  try {
    return { deal: readDealRequest(text) };
  } catch (error) {
    const hasDeck = isShort && attempt(() => readDeal(text.match(CARD)));
    throw hasDeck ? new DealError('unknownLayout', 'The order of these 52 cards is not known.') : error;
  }
}
