// The Rollup plugin that minifies the bundle's chunks.
import { minifySync } from 'oxc-minify';
import { minify as terser } from 'terser';

/** Neither Lit nor we have a property whose name is a dollar sign and more, or a letter and a dollar sign. */
const LETTERS = [...'etnriaosclupdfhmgyvbxwkjqzETNRIAOSCLUPDFHMGYVBXWKJQZ'];
const shortName = (index) =>
  [`$${LETTERS[index]}`, `${LETTERS[index - LETTERS.length]}$`][Math.floor(index / LETTERS.length)] ??
  `$${index}`;

/**
 * Gives one short name, in all chunks, to each of `ownNames` that no dependency mentions, and to Lit's private
 * members. The most used ones get the shortest.
 */
function shortNames(ownNames, modules) {
  const wordsOf = (list) => list.flatMap(({ code }) => code?.match(/[\w$]+/g) ?? []);
  const foreign = new Set(wordsOf(modules.filter(({ id }) => id.includes('node_modules'))));
  const uses = new Map();
  for (const word of wordsOf(modules)) {
    const canShorten = foreign.has(word) ? word.startsWith('_$') : ownNames.includes(word);
    if (canShorten) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const names = [...uses.keys()].sort((a, b) => uses.get(b) - uses.get(a));
  return Object.fromEntries(names.map((name, index) => [name, shortName(index)]));
}

export function minify(ownNames = []) {
  let cache;
  return {
    name: 'minify',
    buildEnd() {
      const modules = [...this.getModuleIds()].sort().map((id) => this.getModuleInfo(id));
      cache = shortNames(ownNames, modules);
    },
    async renderChunk(source, { fileName }) {
      // Terser folds the most code away. Oxc numbers private names class by class, which packs better.
      const folded = await terser(source, {
        module: true,
        ecma: 2022,
        mangle: false,
        compress: { passes: 2 },
      });
      const include = new RegExp(`^(${Object.keys(cache).join('|').replaceAll('$', '\\$')})$`);
      const options = { module: true, compress: { target: 'es2022' }, mangleProps: { include, cache } };
      const { code, errors } = minifySync(fileName, folded.code, options);
      return errors.length ? this.error(errors[0].message) : code;
    },
  };
}
