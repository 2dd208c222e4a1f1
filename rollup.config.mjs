// Bundles the modules that `tsc` wrote to dist/lib into a script for any web page, with its lazy chunks beside it.
import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { bundledLit } from './scripts/bundled-lit.mjs';
import { internalNames } from './scripts/internal-names.mjs';
import { minify } from './scripts/minify.mjs';
import { separateChunks } from './scripts/separate-chunks.mjs';

export default [
  {
    input: { 'klondike-solitaire': 'dist/lib/index.js' },
    output: { dir: 'dist', chunkFileNames: '[name]-[hash:6].js', hashCharacters: 'hex' },
    plugins: [
      separateChunks('dist/lib/index.js'),
      nodeResolve(),
      bundledLit(),
      minifyHTMLLiterals({ failOnError: true, options: { minifyOptions: { removeAttributeQuotes: true } } }),
      minify(internalNames()),
    ],
  },
  {
    input: 'dist/lib/assistant/worker.js',
    output: { file: 'dist/klondike-worker.js', format: 'iife' },
    plugins: [minify()],
  },
];
