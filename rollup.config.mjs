// Bundles the modules that `tsc` wrote to dist/lib into a script for any web page, with its lazy chunks beside it.
import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { internalNames } from './scripts/internal-names.mjs';
import { minify } from './scripts/minify.mjs';

/**
 * Lit's browser build names these two as it loads. A server has neither, and only has to get through the
 * import, so the bundle has stand-ins of its own and leaves the server's globals alone.
 */
const STAND_INS = {
  'reactive-element.js': 'const { HTMLElement = class {} } = globalThis;',
  'lit-html.js': 'const { document = { createTreeWalker() {} } } = globalThis;',
};

const litOnServers = () => ({
  name: 'lit-on-servers',
  transform: (code, id) => (STAND_INS[id.split(/[\\/]/).at(-1)] ?? '') + code,
});

export default [
  {
    input: { 'klondike-solitaire': 'dist/lib/index.js' },
    output: { dir: 'dist', chunkFileNames: '[name]-[hash:6].js' },
    plugins: [
      nodeResolve(),
      litOnServers(),
      minifyHTMLLiterals({ failOnError: true }),
      minify(internalNames()),
    ],
  },
  {
    input: 'dist/lib/assistant/worker.js',
    output: { file: 'dist/klondike-worker.js', format: 'iife' },
    plugins: [minify()],
  },
];
