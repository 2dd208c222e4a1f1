import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mapWithProgress } from '../solver/tools.mjs';

/** The coach was neither fitted nor tuned on the deals from here. */
const FIRST_DEAL = 500_001;

const RULES = {
  draw1: { draw: 1 },
  draw3: { draw: 3 },
  windows1: { draw: 1, scoring: 'windows' },
  vegas1: { draw: 1, passes: 1, scoring: 'vegas' },
  vegas3: { draw: 3, passes: 3, scoring: 'vegas' },
  draw1x3: { draw: 1, passes: 3 },
  draw3x1: { draw: 3, passes: 1 },
};

/** The `[name, rules]` pairs for a comma-separated list of names. */
export const rulesNamed = (names) =>
  names.split(',').map((name) => {
    if (!Object.hasOwn(RULES, name))
      throw new Error(`The rules are ${Object.keys(RULES).join(', ')}, not "${name}".`);
    return [name, RULES[name]];
  });

const DECK = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

/** A shuffle that owes nothing to the numbered deals: the cards in the order of their SHA-256 hashes with a number. */
export const independentShuffle = (number) =>
  DECK.map((card) => [createHash('sha256').update(`${number} ${card}`).digest('hex'), card])
    .sort()
    .map(([, card]) => card);

/** The result of `work`, and the CPU time that the process spent on it, in milliseconds. */
export function cpuTimed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** Runs a generator to its end, and returns its result with the CPU time of all its steps and of the longest. */
export function timeSteps(work) {
  let ms = 0;
  let longestStep = 0;
  for (;;) {
    const start = performance.now();
    const [{ done, value }, stepMs] = cpuTimed(() => work.next());
    ms += stepMs;
    // The compiler's threads add to the CPU time and other processes to the time on the clock, so the less is nearer.
    longestStep = Math.max(longestStep, Math.min(stepMs, performance.now() - start));
    if (done) return { result: value, ms, longestStep };
  }
}

/** Measures each deal. With a `results` folder it keeps each result there, so that a run can be resumed. */
export function measureDeals(label, { first = FIRST_DEAL, deals, results }, measure) {
  const numbers = Array.from({ length: Number(deals) }, (_, index) => Number(first) + index);
  if (!results) return mapWithProgress(label, numbers, measure);
  mkdirSync(results, { recursive: true });
  const file = join(results, `${label}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const kept = new Map(lines.map((line) => JSON.parse(line)));
  return mapWithProgress(label, numbers, (deal) => {
    if (kept.has(deal)) return kept.get(deal);
    const result = measure(deal);
    appendFileSync(file, `${JSON.stringify([deal, result])}\n`);
    return result;
  });
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const asPercent = (share) => `${(100 * share).toFixed(1)}%`;
export const asMs = (ms) => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;

/** Wilson's 95% interval for a share seen in `count` trials. */
export function intervalOf(share, count) {
  const z = 1.96;
  const centre = share + z ** 2 / (2 * count);
  const radius = z * Math.sqrt((share * (1 - share)) / count + z ** 2 / (4 * count ** 2));
  return [centre - radius, centre + radius]
    .map((bound) => asPercent(Math.abs(bound) / (1 + z ** 2 / count)))
    .join(' to ');
}
