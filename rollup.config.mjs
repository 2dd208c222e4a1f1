// Builds the game's and the viewer's scripts with their lazy chunks, the standalone script, and the solver's worker.
import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import browserslist from 'browserslist';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { browserslistToTargets } from 'lightningcss';
import license from 'rollup-plugin-license';
import { minify as terser } from 'terser';
import oxc from 'unplugin-oxc/rollup';
import { compiled } from './scripts/compiled.mjs';
import { fileList } from './scripts/file-list.mjs';
import { notices } from './scripts/licences.mjs';
import { linkedChunks } from './scripts/linked-chunks.mjs';
import { moduleOrder } from './scripts/module-order.mjs';
import { GLOBAL_WRAPPER, standalone } from './scripts/standalone.mjs';

/** Lit's browser build reads these two globals as it loads, and a server has neither. */
const STAND_INS = 'const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;';

/** With the first line, V8 compiles the script on another thread as it downloads, and not at each first call. */
const BANNER = `//# allFunctionsCalledOnLoad
/*! Licences: LICENSES.txt. Court figures by Adrian Kennard, CC0. */`;

/** These maps would nearly double the package, so they stay out of it, and no script may point to one. */
const SOURCE_MAP = 'hidden';

const target = browserslistToEsbuild();

const plugins = () => [
  nodeResolve(),
  compiled(),
  minifyHTMLLiterals({
    include: 'dist/lib/**',
    failOnError: true,
    options: { minifyOptions: { minifyCSS: { targets: browserslistToTargets(browserslist()) } } },
  }),
  // This lowers any syntax, ours or Lit's, that a browser in `browserslist` lacks.
  oxc({ exclude: [], resolve: false, transform: { target }, sourcemap: true }),
];

/** Each output is minified in its own way, and an output's plugin may not have the build hooks. */
function minify({ module, sourcemap }) {
  const { name, renderChunk } = oxc({ minify: { module, compress: { target } }, sourcemap });
  return { name, renderChunk };
}

/** Terser is too slow for every file, but it inlines more than Oxc, which then makes shorter names. */
const compressFirstFile = {
  name: 'terser',
  renderChunk: (code, { isEntry }) =>
    isEntry
      ? terser(code, { module: true, ecma: 2022, compress: { passes: 2 }, mangle: false, sourceMap: true })
      : null,
};

/** A script for any page, with its lazy chunks. A chunk that two scripts need alike, such as a language, is one file. */
const moduleScript = (name, input, thirdParty) => ({
  input: { [name]: input },
  // The entry also exports what the chunks need, so that it is one file and not a facade.
  preserveEntrySignatures: 'allow-extension',
  plugins: [...plugins(), moduleOrder(), linkedChunks()],
  output: {
    dir: 'dist',
    chunkFileNames: '[name]-[hash:6].js',
    hashCharacters: 'hex',
    intro: ({ isEntry }) => (isEntry ? STAND_INS : ''),
    sourcemap: SOURCE_MAP,
    plugins: [
      compressFirstFile,
      minify({ module: true, sourcemap: true }),
      license({ banner: { commentStyle: 'none', content: BANNER }, thirdParty }),
    ],
  },
});

export default [
  moduleScript('klondike-solitaire', 'dist/lib/index.js', {
    output: { file: 'dist/LICENSES.txt', template: notices },
  }),
  moduleScript('klondike-viewer', 'dist/lib/viewer/index.js'),
  {
    input: 'dist/lib/standalone.js',
    plugins: plugins(),
    // It has no source map, whose comment would be wrong or in the way once the script is joined to others.
    output: {
      file: 'dist/klondike-solitaire.standalone.js',
      format: 'iife',
      inlineDynamicImports: true,
      intro: STAND_INS,
      ...GLOBAL_WRAPPER,
      // A module is strict already, so minified as one the script would lose its 'use strict'.
      plugins: [minify({ module: false, sourcemap: false }), ...standalone()],
    },
  },
  {
    input: 'dist/lib/assistant/worker.js',
    output: { file: 'dist/klondike-worker.js', format: 'iife', sourcemap: SOURCE_MAP },
    plugins: [...plugins(), minify({ module: true, sourcemap: true }), fileList()],
  },
];
