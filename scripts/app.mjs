// Writes dist/app, a whole site, from src/app and the built scripts.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Resvg } from '@resvg/resvg-js';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'esbuild';
import { boardEnglish } from '../dist/lib/locales/en-board.js';
import { LANGUAGES } from '../dist/lib/locales/languages.js';
import { licencesOf, RULE } from './licences.mjs';

const GAME = 'klondike-solitaire.js';
const SCRIPT = 'klondike-app.js';
const SOLVER = 'klondike-worker.js';

const pathOf = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const read = (relative) => readFileSync(pathOf(relative), 'utf8');
const write = (name, content) => writeFileSync(pathOf(`dist/app/${name}`), content);

function writeHashed(name, content) {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 6);
  const hashed = name.replace('.', `-${hash}.`);
  write(hashed, content);
  return hashed;
}

/** Gives the code of an entry of src/app, with its `constants` filled in, and the names of the packages in it. */
async function bundle(entry, constants) {
  const { outputFiles, metafile } = await build({
    entryPoints: [pathOf(`src/app/${entry}`)],
    bundle: true,
    minify: true,
    format: 'iife',
    charset: 'utf8',
    target: browserslistToEsbuild(),
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    metafile: true,
    write: false,
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  return { code: outputFiles[0].text, packages: [...new Set(packages)] };
}

// The owner's files name nothing of one release, so they can be kept through an update.
rmSync(pathOf('dist/app'), { recursive: true, force: true });
cpSync(pathOf('src/app/site'), pathOf('dist/app'), { recursive: true });
for (const value of [180, 192, 512]) {
  const options = { fitTo: { mode: 'width', value }, font: { loadSystemFonts: false } };
  write(`icon-${value}.png`, new Resvg(read('src/app/site/icon.svg'), options).render().asPng());
}
const ownersFiles = readdirSync(pathOf('dist/app'));

// A set also visits what is added to it, so this finds the chunks of chunks.
const chunksOf = (name) => read(`dist/${name}`).match(/(?<=\.\/)[\w.-]+-[\da-f]{6}\.js/g) ?? [];
const chunks = new Set(chunksOf(GAME));
for (const name of chunks) for (const other of chunksOf(name)) chunks.add(other);
for (const name of chunks) write(name, read(`dist/${name}`));
const solver = writeHashed(SOLVER, read(`dist/${SOLVER}`));

const names = { en: boardEnglish.table };
for (const [tag, load] of Object.entries(LANGUAGES)) names[tag] = (await load()).messages.table;

// One script holds all that starts a game, so a cache that serves an old one still gives a game.
const page = await bundle('main.ts', { NAMES: names, SOLVER_FILE: solver });
const code = `${read(`dist/${GAME}`)}\n${page.code}`;
write(SCRIPT, code);
// The service worker stores this copy, as a CDN may answer the plain name with another release.
const script = writeHashed(SCRIPT, code);

const worker = await bundle('service-worker.ts', {
  RELEASE: { files: [script, solver, ...chunks], script },
  OWNERS_FILES: ownersFiles,
});
write('service-worker.js', `/*! Licences: LICENSES.txt */\n${worker.code}`);

const workbox = worker.packages.map((name) => ({ name, licenseText: read(`node_modules/${name}/LICENSE`) }));
write('LICENSES.txt', `${read('dist/LICENSES.txt')}${RULE}${licencesOf(workbox)}\n`);
