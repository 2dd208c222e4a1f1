import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Imports TypeScript files, named from the repository's root, as one module. It needs no build. */
export async function importSource(...paths) {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-'));
  const outfile = join(folder, 'source.mjs');
  const contents = paths.map((path) => `export * from './${path}';`).join('\n');
  try {
    await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, format: 'esm', outfile });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The rows of a tab-separated file, named from the repository's root, as objects. */
export function readRecords(path) {
  const [names, ...rows] = readFileSync(join(ROOT, path), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

/** Shows each hundredth of a job on one line of a terminal, and each quarter in a log. */
export function showProgress(label, done, total) {
  const { isTTY } = process.stderr;
  if (done < total && done % Math.ceil(total / (isTTY ? 100 : 4))) return;
  const line = `${label}: ${done} of ${total}`;
  process.stderr.write(isTTY ? `\r\x1b[K${done < total ? line : ''}` : `${line}\n`);
}

export const percent = (count, total) => `${((100 * count) / total).toFixed(total > 1000 ? 2 : 1)}%`;

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Prints rows as a Markdown table, the first being its heading. */
export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const format = (row) => `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`;
  const [heading, ...body] = rows;
  console.log(
    ['', ...[heading, widths.map((width) => '-'.repeat(width)), ...body].map(format), ''].join('\n'),
  );
}

/** The result of `work`, with how long it took as `ms`. */
export function timed(work) {
  const start = performance.now();
  return { ...work(), ms: performance.now() - start };
}

/** Like `timed`, but in CPU time, which includes the engine's compiler and collector threads. */
export function cpuTimed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { ...result, ms: (user + system) / 1000 };
}

/** Like `items.map(work)`, showing progress. */
export const mapWithProgress = (label, items, work) =>
  items.map((item, index) => {
    const result = work(item);
    showProgress(label, index + 1, items.length);
    return result;
  });

/** The deal numbers from 1 to `count`. */
export const firstDeals = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const nameOf = ({ draw, passes }) =>
  `Draw ${draw}${passes ? `, ${passes} ${passes === 1 ? 'pass' : 'passes'}` : ''}`;

/** Throws unless the moves win the game. */
export function assertWins(game, moves) {
  for (const move of moves) game.play(move);
  if (game.status !== 'won') throw new Error(`The moves for deal ${game.deal} do not win.`);
}
