/** `node bench/coach.mjs [part] [options]` measures the coach. docs/contributing/coach.md says what each part reports. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const PARTS = ['strength', 'numbering', 'grades', 'deals', 'review'];
const text = { type: 'string' };
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    rules: text,
    deals: text,
    first: text,
    samples: text,
    results: text,
    shuffles: { type: 'boolean' },
    stepwise: { type: 'boolean' },
  },
});
const [part = 'strength'] = positionals;

if (PARTS.includes(part)) {
  console.log(`Node ${process.versions.node} on one core of ${cpus()[0]?.model}. Times are CPU time.`);
  const { run } = await import(`./coach/${part}.mjs`);
  run(values);
} else {
  console.error(`There is no part called "${part}". The parts are: ${PARTS.join(', ')}.`);
  process.exitCode = 2;
}
