// Fails if the script and all that it imports at once weigh more than the budget. test/hosts checks in a browser
// that a 390 px page fetches nothing else.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET = 30_000;

const weights = new Map();

function weigh(name) {
  if (weights.has(name)) return;
  const code = readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8');
  weights.set(name, gzipSync(code).length);
  for (const [, imported] of code.matchAll(/\b(?:from|import)\s*["'`]\.\/(.+?)["'`]/g)) weigh(imported);
}

weigh('klondike-solitaire.js');
const total = [...weights.values()].reduce((sum, weight) => sum + weight);
console.log(`First load: ${total} bytes gzipped in ${weights.size} files; the budget is ${BUDGET}.`);
if (total > BUDGET) process.exitCode = 1;
