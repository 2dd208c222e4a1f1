// Fails if the script or a language is too heavy, or if the script takes more than one request.
// It also fails if the viewer, or a bundle of the board alone, has anything of the full game.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { LANGUAGE_TAGS } from '../dist/lib/locales/languages.js';

const ENTRY = 'klondike-solitaire.js';
const STANDALONE = 'klondike-solitaire.standalone.js';
const ALARM = 74_000;
const VIEWER = 'klondike-viewer.js';
const VIEWER_LIMIT = 35_000;
const NOT_IN_VIEWER = /^lib\/(solver|coach|record|model|assistant|element)\//;
const LANGUAGE_LIMIT = 10_000;
const BOARD_ENTRY = `export * from './board/board.js';
  export * from './board/view.js';
  export * from './board/input/gesture-controller.js';`;
/** Of the core, the board may have the cards, the piles and the moves, and what those import. */
const BOARD_FILES =
  /^(board|cards)\/|^core\/(cards|position|moves|collecting|values|errors|size)\.js$|node_modules\/(lit|@lit\/reactive-element)/;

const dist = new URL('../dist/', import.meta.url);
const read = (name) => readFileSync(new URL(name, dist), 'utf8');
const staticImportsOf = (name) => parseAst(read(name)).body.flatMap(({ source }) => source?.value ?? []);

const faults = staticImportsOf(ENTRY).map((path) => `${ENTRY} imports ${path}, so it is not one request.`);

const weight = gzipSync(read(ENTRY)).length;
console.log(`${ENTRY} is ${weight} bytes gzipped; the alarm is at ${ALARM}.`);
console.log(
  `${STANDALONE} is ${read(STANDALONE).length} bytes, and ${gzipSync(read(STANDALONE)).length} gzipped.`,
);
for (const tag of LANGUAGE_TAGS.filter((tag) => tag !== 'en')) {
  const name = readdirSync(dist).find((name) => name.replace(/-\w+\.js$/, '') === tag);
  if (gzipSync(read(name)).length > LANGUAGE_LIMIT)
    faults.push(`${name} is over ${LANGUAGE_LIMIT} bytes gzipped.`);
}
if (weight > ALARM) faults.push(`${ENTRY} is too heavy.`);

const viewerWeight = gzipSync(read(VIEWER)).length;
console.log(`${VIEWER} is ${viewerWeight} bytes gzipped; its limit is ${VIEWER_LIMIT}.`);
if (viewerWeight > VIEWER_LIMIT) faults.push(`${VIEWER} is too heavy.`);
for (const path of JSON.parse(read(`${VIEWER}.map`)).sources)
  if (NOT_IN_VIEWER.test(path)) faults.push(`${VIEWER} has ${path}.`);

const board = await build({
  stdin: { contents: BOARD_ENTRY, resolveDir: fileURLToPath(new URL('lib/', dist)) },
  absWorkingDir: fileURLToPath(new URL('lib/', dist)),
  bundle: true,
  format: 'esm',
  minify: true,
  metafile: true,
  write: false,
});
console.log(`The board alone, with Lit, is ${gzipSync(board.outputFiles[0].contents).length} bytes gzipped.`);
for (const path of Object.keys(board.metafile.inputs))
  if (path !== '<stdin>' && !BOARD_FILES.test(path)) faults.push(`A bundle of the board alone has ${path}.`);

for (const fault of faults) console.error(fault);
if (faults.length) process.exitCode = 1;
