// Prints what each way of embedding downloads. Fails if a script is too heavy, or if the game takes two requests.
// It also fails if the viewer, or a bundle of the board alone, has anything of the full game.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { LANGUAGE_TAGS } from '../dist/lib/locales/languages.js';

const ENTRY = 'klondike-solitaire.js';
const STANDALONE = 'klondike-solitaire.standalone.js';
const VIEWER = 'klondike-viewer.js';
const LIMITS = { [ENTRY]: 74_000, [VIEWER]: 36_000 };
const NOT_IN_VIEWER = /^lib\/(solver|coach|record|model|assistant|element)\//;
const LANGUAGE_LIMIT = 10_000;
const BOARD_ENTRY = `export * from './board/board.js';
  export * from './board/view.js';
  export * from './board/input/gesture-controller.js';`;
/** Of the core, the board may have the cards, the piles and the moves, and what those import. */
const BOARD_FILES =
  /^(board|cards)\/|^locales\/announcement\.js$|^core\/(cards|position|moves|collecting|values|errors|size)\.js$|node_modules\/(lit|@lit\/reactive-element)/;

const dist = new URL('../dist/', import.meta.url);
const read = (name) => readFileSync(new URL(name, dist), 'utf8');
const staticImportsOf = (name) => parseAst(read(name)).body.flatMap(({ source }) => source?.value ?? []);

const faults = staticImportsOf(ENTRY).map((path) => `${ENTRY} imports ${path}, so it is not one request.`);

const weightOf = (name) => gzipSync(read(name)).length;
const chunkOf = (name) => readdirSync(dist).find((file) => file.replace(/-\w+\.js$/, '') === name);
const languages = LANGUAGE_TAGS.filter((tag) => tag !== 'en').map(chunkOf);

/** What a page downloads to show its first game in English. Small cards and simple faces have no court figures. */
const RECIPES = {
  'The module, on a phone': [ENTRY],
  'The module, on a desktop': [ENTRY, chunkOf('courts')],
  'The module, with faces="simple"': [ENTRY],
  'The standalone script': [STANDALONE],
  'The viewer, on a phone or with faces="simple"': [VIEWER],
  'The viewer, with large cards': [VIEWER, chunkOf('courts')],
  'The viewer, with a puzzle on a phone': [VIEWER, chunkOf('gesture-controller')],
};
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
console.log('Gzipped, each recipe downloads:');
for (const [recipe, files] of Object.entries(RECIPES))
  console.log(`  ${recipe}: ${kB(files.reduce((sum, name) => sum + weightOf(name), 0))}`);
console.log(`  Another language adds at most ${kB(Math.max(...languages.map(weightOf)))}.`);

for (const [name, limit] of Object.entries(LIMITS))
  console.log(`${name} is ${weightOf(name)} bytes gzipped; its limit is ${limit}.`);
for (const name of [...Object.keys(LIMITS), ...languages]) {
  const limit = LIMITS[name] ?? LANGUAGE_LIMIT;
  if (weightOf(name) > limit) faults.push(`${name} is over ${limit} bytes gzipped.`);
}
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
