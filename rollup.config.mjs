// Bundles the modules that `tsc` wrote to dist/lib into a script for any web page, with its lazy chunks beside it.
import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

const minify = () =>
  terser({ ecma: 2022, module: true, compress: { passes: 2 }, format: { comments: /^!/ } });

/**
 * Lit's browser build names these two as it loads. A server has neither, and only has to get through the
 * import, so the bundle has stand-ins of its own and leaves the server's globals alone.
 */
const SERVER_STAND_INS = `const { HTMLElement = class {}, document = { createTreeWalker() {} } } = globalThis;`;

const litOnServers = () => ({
  name: 'lit-on-servers',
  transform: (code, id) =>
    /\/(reactive-element|lit-html)\.js$/.test(id) ? { code: SERVER_STAND_INS + code, map: null } : null,
});

export default [
  {
    input: { 'klondike-solitaire': 'dist/lib/index.js' },
    // Lazy chunks import what they share from the entry, so that a page's first load is one file.
    preserveEntrySignatures: 'strict',
    output: { dir: 'dist', chunkFileNames: 'klondike-[name]-[hash].js' },
    plugins: [nodeResolve(), litOnServers(), minifyHTMLLiterals({ failOnError: true }), minify()],
    // `tsc` looks for its decorator helper on `this`, which a module does not have.
    context: 'undefined',
  },
  {
    input: 'dist/lib/assistant/worker.js',
    output: { file: 'dist/klondike-worker.js', format: 'iife' },
    plugins: [minify()],
  },
];
