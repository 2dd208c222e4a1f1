// The Rollup options and plugins that make one classic script safe to paste anywhere.
import license from 'rollup-plugin-license';
import { notices } from './licences.mjs';

/**
 * Rollup's own `var` would be no global inside a function or a module. A second copy does not run, so that `Klondike`
 * keeps the classes that the tag uses. An element whose id is "Klondike" is a global too, so the check is for an export.
 */
export const GLOBAL_WRAPPER = {
  name: 'Klondike',
  banner: '(() => { if (globalThis.Klondike?.KlondikeSolitaire) return;',
  footer: 'globalThis.Klondike = Klondike; })();',
};

const TYPES = `import type * as exported from './lib/standalone.js';

declare global {
  var Klondike: typeof exported;
}
`;

/** A classic script is read in the page's encoding. Oxc's `asciiOnly` would leave out Lit's templates. */
const toAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The plugins that follow the minifier. */
export function standalone() {
  let dependencies;
  return [
    license({ thirdParty: { output: (found) => (dependencies = found) } }),
    {
      name: 'standalone',
      generateBundle(_, bundle) {
        const [chunk] = Object.values(bundle);
        // The line breaks and the semicolon part it from a script that ends in a comment or without a semicolon.
        chunk.code = toAscii(`\n/*!\n${notices(dependencies)}\n*/\n;${chunk.code.trimEnd()}\n`);
        this.emitFile({ type: 'asset', fileName: chunk.fileName.replace(/js$/, 'd.ts'), source: TYPES });
      },
    },
  ];
}
