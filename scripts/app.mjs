// Writes dist/app, a whole site, from src/app and the built scripts.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { Resvg } from '@resvg/resvg-js';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'esbuild';
import { boardEnglish } from '../dist/lib/locales/en-board.js';
import { LANGUAGES } from '../dist/lib/locales/languages.js';
import { writeServiceWorker } from './service-worker.mjs';

const FELT = '#14653a';
const SCRIPT = 'klondike-solitaire.js';
const SOLVER = 'klondike-worker.js';

const pathOf = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const read = (relative) => readFileSync(pathOf(relative), 'utf8');
const write = (name, content) => writeFileSync(pathOf(`dist/app/${name}`), content);

/** A name that changes with the content keeps a host's cache from mixing two releases. */
function writeHashed(name, content) {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 6);
  const hashed = name.replace('.', `-${hash}.`);
  write(hashed, content);
  return hashed;
}

async function bundle(entry, define) {
  const { outputFiles } = await build({
    entryPoints: [pathOf(`src/app/${entry}`)],
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: browserslistToEsbuild(),
    define,
    write: false,
  });
  return outputFiles[0].text;
}

rmSync(pathOf('dist/app'), { recursive: true, force: true });
mkdirSync(pathOf('dist/app'));

const { files } = runInNewContext(`${read('dist/klondike-files.js')}; klondikeFiles`);
const chunks = files.filter((name) => !name.startsWith('klondike-'));
for (const name of [...chunks, 'LICENSES.txt'])
  copyFileSync(pathOf(`dist/${name}`), pathOf(`dist/app/${name}`));

const names = { en: boardEnglish.table };
for (const [tag, load] of Object.entries(LANGUAGES)) names[tag] = (await load()).messages.table;

const define = {
  NAMES: JSON.stringify(names),
  SOLVER_FILE: JSON.stringify(writeHashed(SOLVER, read(`dist/${SOLVER}`))),
};
const linked = {
  [SCRIPT]: read(`dist/${SCRIPT}`),
  'app.js': await bundle('main.ts', define),
  'app.css': await bundle('app.css'),
};
let page = read('src/app/index.html');
for (const [name, content] of Object.entries(linked))
  page = page.replace(`"${name}"`, `"${writeHashed(name, content)}"`);
write('index.html', page);

const icon = read('src/app/icon.svg');
write('icon.svg', icon);
for (const value of [180, 192, 512]) {
  const options = { fitTo: { mode: 'width', value }, font: { loadSystemFonts: false } };
  write(`icon-${value}.png`, new Resvg(icon, options).render().asPng());
}

// It has no `id`, which would be relative to the origin: the app is then known by its folder.
const manifest = {
  name: names.en,
  name_localized: names,
  short_name: 'Klondike',
  lang: 'en',
  start_url: './',
  display: 'standalone',
  background_color: FELT,
  theme_color: FELT,
  categories: ['games'],
  icons: ['any', 'maskable'].flatMap((purpose) =>
    [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
};
write('manifest.webmanifest', `${JSON.stringify(manifest, null, 2)}\n`);

await writeServiceWorker(pathOf('dist/app'));
