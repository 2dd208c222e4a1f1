/**
 * `node scripts/coach-weights.mjs [network...]` fits the coach's networks, or the named ones, and writes them to
 * src/coach/weights.ts. It is seeded, so the same source always gives the same file.
 */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { importSource } from '../bench/solver/tools.mjs';
import { decodeWeights, fit } from './coach-fitting.mjs';

const { fingerprintOfFeatures } = await importSource('test/coach/fingerprint.ts');

const FILE = new URL('../src/coach/weights.ts', import.meta.url);

/** The games of each network take the limits in `passes` in turn. */
const NETWORKS = {
  draw1: { draw: 1, passes: [Infinity], units: 16, games: 300_000 },
  draw3: { draw: 3, passes: [Infinity], units: 16, games: 400_000 },
  draw1Limited: { draw: 1, passes: [1, 1, 1, 1, 2, 3, 3, 5, 12], units: 8, games: 80_000 },
  draw3Limited: { draw: 3, passes: [1, 2, 3, 3, 3, 3, 3, 5, 12], units: 8, games: 120_000 },
  draw1Money: {
    goal: 'money',
    draw: 1,
    passes: [1, 1, 1, 1, 1, 1, 1, 2, 3, 5, 12],
    units: 8,
    games: 100_000,
  },
  draw3Money: {
    goal: 'money',
    draw: 3,
    passes: [1, 2, 3, 3, 3, 3, 3, 3, 3, 5, 12],
    units: 8,
    games: 120_000,
  },
};

/** The characters from `#` to `{`, with the weight that each stands for. */
const CHARACTERS = Array.from({ length: 89 }, (_, index) => String.fromCharCode(35 + index));
const LEVELS = decodeWeights(CHARACTERS.join(''));

function encodeWeight(weight) {
  const errors = LEVELS.map((level) => Math.abs(level - weight));
  return CHARACTERS[errors.indexOf(Math.min(...errors))];
}

async function write(name, rows) {
  const { WEIGHTS, FINGERPRINTS } = await importSource('src/coach/weights.ts');
  const text = rows.map((row) => row.map(encodeWeight).join('')).join(' ');
  const source = `// Written by scripts/coach-weights.mjs. \`decodeWeights\` reads each text.
    export const WEIGHTS: Record<'${Object.keys(NETWORKS).join("' | '")}', string> =
    ${JSON.stringify({ ...WEIGHTS, [name]: text }, null, 2)};

    /** The fingerprint of the features to which each network was fitted. */
    export const FINGERPRINTS: Record<keyof typeof WEIGHTS, number> =
    ${JSON.stringify({ ...FINGERPRINTS, [name]: fingerprintOfFeatures() }, null, 2)};`;
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), parser: 'typescript' }));
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(NETWORKS);
const unknown = names.find((name) => !Object.hasOwn(NETWORKS, name));
if (unknown) throw new Error(`The networks are ${Object.keys(NETWORKS).join(', ')}, not "${unknown}".`);

for (const name of names) {
  const before = process.cpuUsage();
  const { rows, result } = fit(name, NETWORKS[name]);
  await write(name, rows);
  const seconds = Math.round(process.cpuUsage(before).user / 1e6);
  console.log(
    `${name} took ${seconds} s of CPU time, and scored ${(100 * result).toFixed(1)}% in its last games.`,
  );
}
