/** `node bench/solver.mjs [part]` measures the solver. docs/contributing/solver.md says what each part reports. */
import { cpus } from 'node:os';

const PARTS = ['baseline', 'numbered', 'shortest', 'hints', 'winnable', 'memory', 'soundness'];
const [part = 'baseline'] = process.argv.slice(2);

if (PARTS.includes(part)) {
  console.log(`Node ${process.versions.node} on one core of ${cpus()[0]?.model}`);
  await import(`./solver/${part}.mjs`);
} else {
  console.error(`There is no part called "${part}". The parts are: ${PARTS.join(', ')}.`);
  process.exitCode = 2;
}
