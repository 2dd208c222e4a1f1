/**
 * A set of game ids that stays small for years. A page numbers its games, as in `k3x9q2ab.7`, so the set holds each
 * page's name once, with one bit for each number: ` k3x9q2ab:80`. Any other id is a name with bit 0.
 */
export type IdSet = string;

type Bits = Map<string, bigint>;

const MAX_NUMBER = 99_999;

function split(id: string): [name: string, bit: bigint] {
  const [, name = id, number = 0] = /^(.*)\.([1-9]\d{0,4})$/.exec(id) ?? [];
  return [name.replace(/[ :]/g, '_'), 1n << BigInt(number)];
}

const entriesOf = (set: IdSet): [string, bigint][] =>
  [...set.matchAll(/ (.*?):(\w+)/gs)].map(([, name, bits]) => [name!, BigInt(`0x${bits}`)]);

function setOf(entries: Iterable<[string, bigint]>): IdSet {
  const all: Bits = new Map();
  for (const [name, bits] of entries) if (bits) all.set(name, bits | (all.get(name) ?? 0n));
  return [...all]
    .map(([name, bits]) => ` ${name}:${bits.toString(16)}`)
    .sort()
    .join('');
}

export const isIdSet = (value: unknown): boolean =>
  typeof value === 'string' && !value.replace(/ [^ :]*:[\da-f]+/g, '');

export const idSetOf = (ids: readonly string[]): IdSet => setOf(ids.map(split));

/** The ids from `name.1` to `name.count`. */
export const numbered = (name: string, count: number): IdSet =>
  setOf([[split(`${name}.1`)[0], (2n << BigInt(Math.min(count, MAX_NUMBER))) - 2n]]);

export const union = (...sets: IdSet[]): IdSet => setOf(entriesOf(sets.join('')));

export function without(set: IdSet, others: IdSet): IdSet {
  const removed: Bits = new Map(entriesOf(others));
  return setOf(entriesOf(set).map(([name, bits]) => [name, bits & ~(removed.get(name) ?? 0n)]));
}

export const intersection = (a: IdSet, b: IdSet): IdSet => (a === b ? a : without(a, without(a, b)));

/** It searches the text, so that a load need not parse the set. */
export function has(set: IdSet, id: string): boolean {
  const [name, bit] = split(id);
  const start = set.indexOf(` ${name}:`);
  if (start < 0) return false;
  const end = set.indexOf(' ', start + 1);
  return !!(entriesOf(set.slice(start, end < 0 ? undefined : end))[0]![1] & bit);
}

/** About 41 random bits. `crypto.randomUUID` would be longer, and needs a secure context. */
export const randomName = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36).slice(-8);
