// Bundles the modules that `tsc` wrote to dist/lib into a script for any web page, with its lazy chunks beside it.
import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifySync } from 'oxc-minify';
import { internalNames } from './scripts/internal-names.mjs';

/** Minifies each chunk, and gives each of `names` one short form in all of them. */
function minify(names = []) {
  // Lit's own short names have no dollar sign in front of a letter.
  const cache = Object.fromEntries(names.map((name, index) => [name, `$${index.toString(36)}`]));
  const mangleProps = { include: new RegExp(`^(${names.join('|')})$`), cache };
  return {
    name: 'minify',
    renderChunk(source, { fileName }) {
      const options = { module: true, compress: { target: 'es2022' }, mangleProps };
      const { code, errors } = minifySync(fileName, source, options);
      return errors.length ? this.error(errors[0].message) : code;
    },
  };
}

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
