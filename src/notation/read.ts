import { initialPosition, readDeal, type Deal } from '../core/deals.js';
import { KlondikeError, messageOf, refuse } from '../core/errors.js';
import { COLUMNS, type ColumnId } from '../core/position.js';
import { asNumber, readRule, readRules, type Rules } from '../core/rules.js';
import { readFields, TextError, type Field, type Word } from './fields.js';
import { assertLegal, drawsIn, readCardMove } from './moves.js';
import { PILE_LABELS, readPiles } from './piles.js';
import { stepAfter, type Step } from './steps.js';

const MAX_LENGTH = 100_000;
export const MAX_MOVES = 10_000;

export interface WrittenGame {
  /** `null` for a game that begins from a position. */
  readonly deal: Deal | null;
  readonly rules: Rules;
  /** The columns that the text lists, even as empty. */
  readonly namedColumns: readonly ColumnId[];
  /** The start, and then one for each move. */
  readonly steps: readonly Step[];
}

const RULE_LABELS = { draw: 'draw', passes: 'passes', scoring: 'scoring', undolimit: 'undoLimit' } as const;
const LABELS = ['deal', 'moves', ...Object.keys(RULE_LABELS), ...PILE_LABELS];

const tidy = (comment: string): string => comment.replace(/\s+/g, ' ').trim();

function byLabel(list: readonly Field[]): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const field of list) {
    const name = field.label.text
      .toLowerCase()
      .replace(/\W/g, '')
      .replace(/^foundation$/, '$&s');
    const fail = (reason: string) => new TextError('bad-deal', field.label, reason);
    if (!LABELS.includes(name))
      throw fail(
        'the labels are Deal, Draw, Passes, Scoring, Undo limit, 1 to 7, Stock, Waste, Foundations and Moves.',
      );
    if (fields.has(name)) throw fail('this label is there twice.');
    fields.set(name, field);
  }
  return fields;
}

/** Reads a field's value with one of the core's readers, and adds the line to its error. */
function readValue<Value>({ label, words }: Field, read: (text: string) => Value): Value {
  const text = words.map((word) => word.text).join(' ');
  try {
    return read(text);
  } catch (error) {
    const word = words.length === 1 ? words[0]! : label;
    throw new TextError((error as KlondikeError).code, word, messageOf(error));
  }
}

function rulesOf(fields: ReadonlyMap<string, Field>): Rules {
  const given = Object.entries(RULE_LABELS).flatMap(([label, name]) => {
    const field = fields.get(label);
    const read = (text: string) => readRule(name, /^\d+$/.test(text) ? +text : text.toLowerCase());
    return field ? [[name, readValue(field, read)] as const] : [];
  });
  return readRules(Object.fromEntries(given));
}

function dealOf(fields: ReadonlyMap<string, Field>): Deal | null {
  const deal = fields.get('deal');
  const pile = PILE_LABELS.map((label) => fields.get(label)).find(Boolean);
  if (deal && pile) throw new TextError('bad-deal', pile.label, 'give a deal or its piles, not both.');
  if (!deal && !pile) throw new KlondikeError('bad-deal', 'A game needs "Deal:", or piles such as "1: KS".');
  return deal ? readValue(deal, (text) => readDeal(text.replace(/^# ?/, ''))) : null;
}

function play(start: Step, words: readonly Word[], draw: number): Step[] {
  let total = 0;
  const extra = words.find((word) => (total += drawsIn(word) || 1) > MAX_MOVES);
  if (extra) throw new TextError('too-large', extra, `a game has at most ${MAX_MOVES} moves.`);
  const steps = [start];
  for (const word of words) {
    for (let left = drawsIn(word) || 1; left--;) {
      const step = steps.at(-1)!;
      const move = drawsIn(word) ? 'draw' : readCardMove(step.position, word);
      assertLegal(step.position, move, step.recyclesLeft > 0, word);
      steps.push({ ...stepAfter(step, move, draw), comment: left ? '' : tidy(word.comment) });
    }
  }
  return steps;
}

/** Reads a game of which cards may be missing or unknown. Comments that follow no move belong to the start. */
export function readGame(text: unknown): WrittenGame {
  if (typeof text !== 'string') refuse('A game', 'text', text);
  if (text.length > MAX_LENGTH)
    throw new KlondikeError('too-large', `A game has at most ${MAX_LENGTH} characters, not ${text.length}.`);
  const { fields: list, comment } = readFields(text);
  const fields = byLabel(list);
  const [deal, rules, moves] = [dealOf(fields), rulesOf(fields), fields.get('moves')];
  const others = list.flatMap((field) => [field.label, ...(field === moves ? [] : field.words)]);
  const start = {
    position: deal ? initialPosition(deal) : readPiles(fields),
    recyclesLeft: asNumber(rules.passes) - 1,
    comment: tidy(comment + others.map((word) => word.comment).join('')),
  };
  const namedColumns = COLUMNS.filter((_, index) => fields.has(`${index + 1}`));
  return { deal, rules, namedColumns, steps: play(start, moves?.words ?? [], rules.draw) };
}
